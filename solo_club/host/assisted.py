"""The embedded host, with a chat model to settle what it is not sure of."""

from collections.abc import Mapping

from solo_club.case.model import Element
from solo_club.host.backend import Backend, ElementFindings, Question, QuestionFindings, Truth
from solo_club.host.chat.backend import ChatBackend
from solo_club.host.host import combine


class AssistedBackend:
    def __init__(self, embedded: Backend, chat: ChatBackend) -> None:
        self._embedded = embedded
        self._chat = chat
        self.settled_here = 0
        self.passed_on = 0

    @property
    def name(self) -> str:
        return f"{self._embedded.name}, assisted by {self._chat.name}"

    def spent(self) -> str:
        if not (total := self.settled_here + self.passed_on):
            return self._chat.spent()
        return f"{self._chat.spent()}; {self.settled_here} of {total} saved ({self.settled_here / total:.0%})"

    def cancel(self) -> None:
        self._chat.cancel()

    def judge_question(self, question: Question) -> QuestionFindings:
        with self._chat.client.job():
            findings = self._embedded.judge_question(question)
            deciding = combine(findings.claims)
            if deciding is None or deciding.truth is not Truth.UNKNOWN:
                self.settled_here += 1
                return findings
            findings = self._chat.judge_question(question)
        self.passed_on += 1
        return findings

    def judge_deduction(self, deduction: str) -> Mapping[Element, ElementFindings]:
        with self._chat.client.job():
            findings = self._embedded.judge_deduction(deduction)
            if all(found.sure for found in findings.values()):
                self.settled_here += 1
                return findings
            second_opinion = self._chat.judge_deduction(deduction)
        self.passed_on += 1
        return {
            element: found if found.sure else second_opinion[element] for element, found in findings.items()
        }

    def touches(self, cliche: str, question: str) -> bool:
        return self._embedded.touches(cliche, question)
