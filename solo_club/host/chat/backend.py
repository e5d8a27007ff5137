"""A chat model as the host's back end: one request for a question, and one for a deduction."""

from collections.abc import Mapping
from typing import Annotated, Literal

from pydantic import Field

from solo_club.case.model import Case, Element
from solo_club.host import relevance
from solo_club.host.backend import Claim, ElementFindings, Question, QuestionFindings, Truth
from solo_club.host.chat.brief import Brief
from solo_club.host.chat.client import ChatClient, prompt
from solo_club.host.chat.grading import Grading
from solo_club.host.chat.replies import Sentence, Shape


class Judged(Shape):
    claim: Sentence
    line: int
    verdict: Literal["true", "false", "unimportant", "unknown"]


class Judgement(Shape):
    claims: Annotated[list[Judged], Field(max_length=5)]
    guesses: Annotated[list[Element], Field(max_length=len(Element))]
    joined: bool


class ChatBackend:
    def __init__(self, case: Case, client: ChatClient) -> None:
        self.client = client
        self._brief = Brief(case)
        self._grading = Grading(case)
        self._question_prompt = f"{self._brief.text}\n\n{prompt('question')}"
        self._deduction_prompt = f"{self._brief.text}\n\n{self._grading.instructions}"
        # No server promises the same reply twice, even at temperature 0.
        self._judged: dict[Question, QuestionFindings] = {}
        self._graded: dict[str, Mapping[Element, ElementFindings]] = {}

    @property
    def name(self) -> str:
        return str(self.client.endpoint)

    def spent(self) -> str:
        return str(self.client.usage)

    def cancel(self) -> None:
        self.client.cancel()

    def judge_question(self, question: Question) -> QuestionFindings:
        if question not in self._judged:
            with self.client.job():
                rulings = self._brief.rulings_near(question.text)
                data = {"rulings": rulings, "previous": question.previous, "question": question.text}
                given = {key: value for key, value in data.items() if value}
                reply = self.client.ask(self._question_prompt, given, Judgement)
            claims = tuple(map(self._claim, reply.claims))
            joined = reply.joined and len(claims) > 1
            self._judged[question] = QuestionFindings(claims, frozenset(reply.guesses), joined)
        return self._judged[question]

    def judge_deduction(self, deduction: str) -> Mapping[Element, ElementFindings]:
        if not self._grading.shape.model_fields:  # a draft with no elements yet
            return {}
        if deduction not in self._graded:
            reply = self.client.ask(self._deduction_prompt, {"deduction": deduction}, self._grading.shape)
            self._graded[deduction] = self._grading.findings(deduction, reply)
        return self._graded[deduction]

    def touches(self, cliche: str, question: str) -> bool:
        return relevance.touches(cliche, question)

    def _claim(self, judged: Judged) -> Claim:
        truth = Truth(judged.verdict)
        misleading = truth is Truth.TRUE and self._brief.misleads(judged.line)
        return Claim(truth, misleading, self._brief.sentence(judged.line))
