"""Judging a deduction: does it state each required sentence, and does it also state a decoy?"""

from solo_club.case.model import Case, Element, ElementText
from solo_club.host.backend import ElementFindings
from solo_club.host.embedded.embedder import Embedder
from solo_club.host.embedded.hedging import Hedging
from solo_club.host.embedded.judge import Judge
from solo_club.host.embedded.submission import Submission
from solo_club.host.reading.names import Names, Scope

# Chosen on the benchmark's first and tuning sets.
_STATED_ABOVE = -1.5
_PLAINLY_UNSAID, _PLAINLY_SAID = -4.5, 1.5
_DOUBT = 2.0


class Grader:
    def __init__(self, case: Case, judge: Judge, embedder: Embedder) -> None:
        self._case = case
        self._judge = judge
        self._embedder = embedder
        self._names = Names(case, Scope.ENTRIES)
        self._hedging = Hedging(case, self._names, judge, embedder)

    def grade(self, deduction: str) -> dict[Element, ElementFindings]:
        submission = Submission(deduction, self._names, self._embedder)
        return {element: self._grade_element(submission, element) for element in self._case.elements}

    def _grade_element(self, submission: Submission, element: Element) -> ElementFindings:
        text = self._case.elements[element]
        scores = self._scores(submission, text)
        weakest = min(scores)
        hedged = weakest > _STATED_ABOVE and (
            self._hedging.offers_a_decoy(submission, text)
            # The judge may take anyone who is named for the accused, so the names are weighed together.
            or (element is Element.WHO and self._hedging.prefers_a_decoy(submission, text, weakest))
        )
        stated = tuple(score > _STATED_ABOVE for score in scores)
        return ElementFindings(stated, hedged, abs(weakest - _STATED_ABOVE) > _DOUBT)

    def _scores(self, submission: Submission, text: ElementText) -> list[float]:
        """For each requirement. Where the judge doubts, the truth gives the same idea in other words."""
        scores = [self._score(submission, claim) for claim in text.required]
        if not _is_doubtful(min(scores)) or text.required == (text.truth,):
            return scores
        whole = submission.says(text.truth, self._judge)
        return [(score + whole) / 2 if _is_doubtful(score) else score for score in scores]

    def _score(self, submission: Submission, claim: str) -> float:
        """Other sentences can distract the judge, so in doubt he reads the nearest one alone."""
        score = submission.says(claim, self._judge)
        if _is_doubtful(score) and len(submission.parts) > 1:
            return max(score, submission.narrowed_to(claim).says(claim, self._judge))
        return score


def _is_doubtful(score: float) -> bool:
    return _PLAINLY_UNSAID < score < _PLAINLY_SAID
