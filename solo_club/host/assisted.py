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
        return f"{self._embedded.name} + {self._chat.client.endpoint.model}"

    def spent(self) -> str:
        usage = self._chat.client.usage
        if not (total := self.settled_here + self.passed_on):
            return str(usage)
        saved = f"{self.settled_here} of {total} requests saved ({self.settled_here / total:.0%})"
        return f"{usage.tokens:,} tokens; {saved}" if usage.tokens else saved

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
