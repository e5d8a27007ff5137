"""The host: the rules that turn any back end's findings into answers and grades."""

from collections.abc import Sequence

from solo_club.case.model import Answer, Case, Element
from solo_club.host.backend import Backend, Question, QuestionFindings, Truth
from solo_club.host.ruling import Ruling

MAX_QUESTION_LENGTH = 500
MAX_DEDUCTION_LENGTH = 4000


class Host:
    def __init__(self, case: Case, backend: Backend) -> None:
        self.case = case
        self.backend = backend

    def ask(self, question: str, previous: str | None = None, affirmed: Sequence[str] = ()) -> Ruling:
        """Rule on a question. `affirmed` lists the meeting's questions that were answered yes."""
        findings = self.backend.judge_question(Question(question, previous))
        evidence = next((claim.evidence for claim in findings.claims), None)
        return Ruling(decide(findings), evidence=evidence, confidence=findings.confidence)

    def grade(self, deduction: str) -> tuple[Element, ...]:
        """The elements that a deduction earns."""
        findings = self.backend.judge_deduction(deduction)
        return tuple(e for e in Element if all(findings[e].stated) and not findings[e].hedged)


def decide(findings: QuestionFindings) -> Answer:
    truths = {claim.truth for claim in findings.claims}
    if not truths:
        return Answer.IMPROPER
    if Truth.FALSE in truths:
        return Answer.NO_CONDITIONED if findings.joined or len(findings.guesses) > 1 else Answer.NO
    if Truth.UNKNOWN in truths:
        return Answer.UNSURE
    if Truth.TRUE not in truths:
        return Answer.NO_IMPORTANCE
    return Answer.YES_CONDITIONED if any(claim.misleading for claim in findings.claims) else Answer.YES
