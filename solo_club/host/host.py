"""The host: the rules that turn any back end's findings into answers and grades."""

from collections.abc import Hashable, Mapping, Sequence
from dataclasses import replace
from typing import Literal

from solo_club.case.model import Answer, Case, Element
from solo_club.errors import ClubError
from solo_club.host.accusation import Accusation
from solo_club.host.backend import Backend, Claim, ElementFindings, QuestionFindings, Truth
from solo_club.host.reading.framing import without_negators
from solo_club.host.reading.reader import Reader, Reading
from solo_club.host.reading.screening import NOT_A_QUESTION, SIMPLER
from solo_club.host.ruling import Ruling
from solo_club.host.stated import Stated, wording
from solo_club.words import tidy, words

MAX_QUESTION_LENGTH = 500
MAX_DEDUCTION_LENGTH = 4000


def why_too_long(what: Literal["question", "deduction"], text: str) -> str | None:
    limit = MAX_QUESTION_LENGTH if what == "question" else MAX_DEDUCTION_LENGTH
    if (length := len(text.strip())) > limit:
        return f"A {what} may have at most {limit:,} characters, and that has {length:,}. Shorten it."
    return None


class Host:
    def __init__(self, case: Case, backend: Backend) -> None:
        self.case = case
        self.backend = backend
        self._reader = Reader(case)
        self._stated = Stated(case)
        self._decoys = {tidy(decoy) for element in case.elements.values() for decoy in element.decoys}
        self._accusation = Accusation(case)

    def ask(self, question: str, previous: str | None = None, affirmed: Sequence[str] = ()) -> Ruling:
        """Rule on a question. `affirmed` lists the meeting's questions that were answered yes."""
        if reason := why_too_long("question", question):
            return Ruling(Answer.IMPROPER, reason)
        reading = self._reader.read(question, previous)
        stated = self._stated.find(reading.question.text)
        if reading.objection and not stated:
            return Ruling(Answer.IMPROPER, reading.objection)
        if reading.ambiguous:
            return Ruling(
                Answer.UNSURE, f'Whom do you mean by "{reading.ambiguous}"? Ask again with the name.'
            )
        findings = self.backend.judge_question(reading.question)
        if stated:
            misleading = stated.misleading or any(claim.misleading for claim in findings.claims)
            findings = replace(findings, claims=(replace(stated, misleading=misleading),), confidence=1.0)
            if stated.evidence in self._decoys:  # a decoy guesses at its own element and no other
                findings = replace(findings, guesses=frozenset(), joined=False)
        claim = combine(findings.claims)
        if claim is None:
            return Ruling(Answer.IMPROPER, NOT_A_QUESTION)
        answer = decide(replace(claim, truth=claim.truth.opposite) if reading.denied else claim, findings)
        if answer.plain is Answer.YES and not stated and self._contradicts(reading, affirmed):
            answer = Answer.UNSURE
        if answer is Answer.UNSURE:
            return Ruling(answer, SIMPLER, reading.referents, confidence=findings.confidence)
        return Ruling(answer, None, reading.referents, claim.evidence, findings.confidence, bool(stated))

    def grade(self, deduction: str) -> tuple[Element, ...]:
        """The elements that a deduction earns."""
        return self.grade_with_findings(deduction)[0]

    def grade_with_findings(
        self, deduction: str
    ) -> tuple[tuple[Element, ...], Mapping[Element, ElementFindings]]:
        """The findings give the solution away, so they are for the writer alone."""
        if reason := why_too_long("deduction", deduction):
            raise ClubError(reason)
        if not words(deduction):
            return (), {}
        text = "\n".join(map(self._reader.clean, deduction.splitlines()))
        findings = self.backend.judge_deduction(text)
        earned = {element for element, found in findings.items() if all(found.stated) and not found.hedged}
        if not self._accusation.is_plain(text):
            earned.discard(Element.WHO)
        elif self._accusation.is_outright(text) and not findings[Element.WHO].hedged:
            earned.add(Element.WHO)
        return tuple(element for element in Element if element in earned), findings

    def touches(self, cliche: str, question: str) -> bool:
        """Whether a cliché gives its owner the right to interrupt a question."""
        return self.backend.touches(cliche, question)

    def _contradicts(self, reading: Reading, affirmed: Sequence[str]) -> bool:
        """Catches the denials that are too tangled for the reader to take off."""
        claim, denies = _polarity(reading)
        return (claim, not denies) in (_polarity(self._reader.read(earlier)) for earlier in affirmed)


def _polarity(reading: Reading) -> tuple[Hashable, bool]:
    text, negators = without_negators(reading.question.text)
    return wording(text), (negators + reading.denied) % 2 == 1


def combine(claims: Sequence[Claim]) -> Claim | None:
    """The claim that decides: one false part makes the whole false, and trivia never outweigh a truth."""
    order = [Truth.FALSE, Truth.UNKNOWN, Truth.TRUE, Truth.UNIMPORTANT]
    return min(claims, key=lambda claim: (order.index(claim.truth), not claim.misleading), default=None)


def decide(claim: Claim, findings: QuestionFindings) -> Answer:
    match claim.truth:
        case Truth.TRUE:
            return Answer.YES_CONDITIONED if claim.misleading else Answer.YES
        case Truth.FALSE:
            return Answer.NO_CONDITIONED if findings.joined or len(findings.guesses) > 1 else Answer.NO
        case Truth.UNIMPORTANT:
            return Answer.NO_IMPORTANCE
        case Truth.UNKNOWN:
            return Answer.UNSURE
