"""How likely a rival thinks each candidate. No evidence is final, since the host can err."""

from collections.abc import Callable, Iterable

from solo_club.case.model import Answer, Element
from solo_club.meeting.view import DeductionNote, QuestionNote
from solo_club.rivals.briefing import Candidate, Inquiry
from solo_club.rivals.knowledge import Knowledge, covers

RULED_OUT = 0.02
DOUBTED = 0.4
SUGGESTED = 2.5
UNRECOGNISED = 0.2
"""The chance that words which match no candidate earn their element."""
MISCOUNT = 0.05


class Beliefs:
    def __init__(
        self, knowledge: Knowledge, remembers: Callable[[QuestionNote], bool], studious: bool
    ) -> None:
        """Only a `studious` rival reasons from the wording of clues and from deductions' counts."""
        self.knowledge = knowledge
        self.candidates = knowledge.briefing.candidates
        self._weights = {candidate: 1.0 for group in self.candidates.values() for candidate in group}
        heard: set[Inquiry] = set()
        for note, inquiry in knowledge.notes:
            if remembers(note) and inquiry not in heard:
                if inquiry and inquiry.fits:
                    heard.add(inquiry)
                    self._weigh_answer(inquiry, note.answer)
                else:
                    self._weigh_words(note)
        if studious:
            for candidate in self._weights:
                if not candidate.suspect and candidate.marks & knowledge.clue_terms:
                    self._weights[candidate] *= 1.5
            for deduction in knowledge.view.notebook.deductions:
                self._weigh_count(deduction)

    def chance(self, candidates: Iterable[Candidate]) -> float:
        """That one of these, all of one element, is true."""
        group = list(candidates)
        if not group:
            return 0.0
        return sum(self._weights[c] for c in group) / sum(
            self._weights[c] for c in self.candidates[group[0].element]
        )

    def chances_of(self, deduction: DeductionNote) -> dict[Element, float]:
        meant = self._candidates_in(deduction)
        return {element: self.chance([c]) if c else UNRECOGNISED for element, c in meant.items()}

    def _weigh_answer(self, inquiry: Inquiry, answer: Answer) -> None:
        for candidate in self.candidates[inquiry.fits[0].element]:
            if (candidate in inquiry.fits) != (answer.plain is Answer.YES):
                self._weights[candidate] *= RULED_OUT if answer is not Answer.NO_IMPORTANCE else 0.1

    def _weigh_words(self, note: QuestionNote) -> None:
        terms = self.knowledge.terms_of(note) - self.knowledge.briefing.background
        for candidate in self._weights:
            if terms and covers(candidate.marks, terms, 2 / 3):
                self._weights[candidate] *= {Answer.YES: SUGGESTED, Answer.NO: DOUBTED}.get(note.answer, 1.0)

    def _weigh_count(self, deduction: DeductionNote) -> None:
        right = deduction.right
        if right is None:
            return
        chances = self.chances_of(deduction)
        for element, candidate in self._candidates_in(deduction).items():
            if candidate:
                others = count_odds(chance for other, chance in chances.items() if other is not element)
                self._weights[candidate] *= (others.get(right - 1, 0) + MISCOUNT) / (
                    others.get(right, 0) + MISCOUNT
                )

    def _candidates_in(self, deduction: DeductionNote) -> dict[Element, Candidate | None]:
        """For each element that the deduction may speak of, the one candidate that it seems to state."""
        found: dict[Element, Candidate | None] = {}
        for element, text in (deduction.fields or dict.fromkeys(Element, deduction.text)).items():
            terms = self.knowledge.briefing.terms(text)
            stated = [
                c
                for c in self.candidates[element]
                if (c.suspect and c.suspect == text) or " ".join(s.text for s in c.statements) == text
            ] or [
                c
                for c in self.candidates[element]
                if c.marks and all(covers(terms, statement.marks, 2 / 3) for statement in c.statements)
            ]
            found[element] = stated[0] if len(stated) == 1 else None
        return found


def count_odds(chances: Iterable[float]) -> dict[int, float]:
    """The chance of each number of elements being right."""
    odds = {0: 1.0}
    for chance in chances:
        odds = {n: odds.get(n, 0) * (1 - chance) + odds.get(n - 1, 0) * chance for n in range(len(odds) + 1)}
    return odds
