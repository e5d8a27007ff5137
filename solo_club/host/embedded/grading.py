"""Judging a deduction: does it state each required sentence, and does it also state a decoy?"""

import textwrap
from collections.abc import Sequence

import numpy as np

from solo_club.case.model import Case, Element
from solo_club.host.backend import ElementFindings
from solo_club.host.embedded.deberta import Floats, Output
from solo_club.host.embedded.embedder import Embedder
from solo_club.host.embedded.judge import Judge, Pair
from solo_club.host.reading.names import Names, Scope
from solo_club.words import sentences, tidy

_READ_AT_ONCE = 800
"""Characters. From a longer deduction, each claim is judged against the sentences nearest to it."""
_LONGEST_PIECE = 300
_DECOYS_TRIED = 2
_STATED_ABOVE = 0.0
_DECOY_ABOVE = 2.0
_DOUBT = 2.0


class Submission:
    """A deduction, ready to be set against claims."""

    def __init__(self, deduction: str, names: Names, embedder: Embedder) -> None:
        self._names = names
        self._embedder = embedder
        lines = [
            line if line[-1] in ".!?;," else f"{line}." for line in map(tidy, deduction.splitlines()) if line
        ]
        parts = [
            part
            for line in lines
            for sentence in sentences(line)
            for part in textwrap.wrap(sentence, _LONGEST_PIECE)
        ]
        self._pieces = [names.gloss(part) for part in parts]

    def pair(self, claim: str) -> Pair:
        hypothesis = self._names.shorten(tidy(claim))
        kept = list(range(len(self._pieces)))
        if sum(map(len, self._pieces)) > _READ_AT_ONCE:
            nearest = np.argsort(-self._likeness([claim])[0], kind="stable")
            fits = np.cumsum([len(self._pieces[index]) for index in nearest]) <= _READ_AT_ONCE
            kept = sorted(nearest[fits])
        return "Deduction: " + " ".join(self._pieces[index] for index in kept), hypothesis

    def nearest(self, claims: Sequence[str], count: int) -> list[str]:
        if not claims:
            return []
        return [
            claims[index] for index in np.argsort(-self._likeness(claims).max(axis=1), kind="stable")[:count]
        ]

    def _likeness(self, claims: Sequence[str]) -> Floats:
        claimed = self._embedder.embed([self._names.shorten(tidy(claim)) for claim in claims])
        return claimed @ self._embedder.embed(self._pieces).T


class Grader:
    def __init__(self, case: Case, judge: Judge, embedder: Embedder) -> None:
        self._case = case
        self._judge = judge
        self._embedder = embedder
        self._names = Names(case, Scope.ENTRIES)

    def grade(self, deduction: str) -> dict[Element, ElementFindings]:
        submission = Submission(deduction, self._names, self._embedder)
        return {element: self._grade_element(submission, element) for element in self._case.elements}

    def _grade_element(self, submission: Submission, element: Element) -> ElementFindings:
        text = self._case.elements[element]
        margins = [self._stated(submission, claim) - _STATED_ABOVE for claim in text.required]
        decoys = submission.nearest(text.decoys, _DECOYS_TRIED) if min(margins) > 0 else []
        hedged = any(self._stated(submission, decoy) > _DECOY_ABOVE for decoy in decoys)
        return ElementFindings(tuple(margin > 0 for margin in margins), hedged, abs(min(margins)) > _DOUBT)

    def _stated(self, submission: Submission, claim: str) -> float:
        return float(self._judge.logits(submission.pair(claim))[Output.STATED])
