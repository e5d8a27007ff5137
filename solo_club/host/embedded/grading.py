"""Judging a deduction: does it state each required sentence, and does it also state a decoy?"""

import textwrap
from collections import Counter
from collections.abc import Sequence

import numpy as np

from solo_club.case.model import Case, Element, ElementText
from solo_club.host.backend import ElementFindings
from solo_club.host.embedded.deberta import Floats, Output
from solo_club.host.embedded.embedder import Embedder
from solo_club.host.embedded.index import FUNCTION_WORDS
from solo_club.host.embedded.judge import Judge, Pair
from solo_club.host.reading.names import Names, Scope
from solo_club.words import lemma, sentences, tidy, words

HEADING = "Deduction: "
"""Under it the judge asks what a text says. Without it, he takes whatever is left unsaid to be false."""
_READ_AT_ONCE = 800
"""Characters. From a longer deduction, each claim is judged against the sentences nearest to it."""
_LONGEST_PIECE = 300
_DECOYS_TRIED = 3
_DECOY_WORDS_SAID = 0.5
_STATED_ABOVE = -2.0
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
        self._pieces = [names.gloss(names.spell_out(part)) for part in parts]

    def pair(self, claim: str) -> Pair:
        hypothesis = self._names.shorten(tidy(claim))
        kept = list(range(len(self._pieces)))
        if sum(map(len, self._pieces)) > _READ_AT_ONCE:
            nearest = np.argsort(-self._likeness([claim])[0], kind="stable")
            fits = np.cumsum([len(self._pieces[index]) for index in nearest]) <= _READ_AT_ONCE
            kept = sorted(nearest[fits])
        return HEADING + " ".join(self._pieces[index] for index in kept), hypothesis

    def nearest(self, claims: Sequence[str]) -> str:
        return claims[int(self._likeness(claims).max(axis=1).argmax())]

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
        return {
            element: self._grade_element(submission, deduction, text)
            for element, text in self._case.elements.items()
        }

    def _grade_element(self, submission: Submission, typed: str, text: ElementText) -> ElementFindings:
        margins = [self._stated(submission, claim) - _STATED_ABOVE for claim in text.required]
        decoys = self._suspected_decoys(typed, text) if min(margins) > 0 else []
        hedged = any(self._stated(submission, decoy) > _DECOY_ABOVE for decoy in decoys)
        return ElementFindings(tuple(margin > 0 for margin in margins), hedged, abs(min(margins)) > _DOUBT)

    def _suspected_decoys(self, typed: str, text: ElementText) -> list[str]:
        """Decoys whose own words appear. The frame that they share with the truth can fool the judge."""
        wordings = [self._terms(decoy) for decoy in text.decoys]
        counts = Counter(term for terms in wordings for term in terms)
        frame = {term for term, count in counts.items() if count >= max(2, len(wordings) / 2)}
        frame |= self._terms(" ".join([text.truth, *text.requires]))
        said = self._terms(typed)
        shares = {
            decoy: len((terms - frame) & said) / max(1, len(terms - frame))
            for decoy, terms in zip(text.decoys, wordings, strict=True)
        }
        suspected = [decoy for decoy, share in shares.items() if share >= _DECOY_WORDS_SAID]
        return sorted(suspected, key=lambda decoy: -shares[decoy])[:_DECOYS_TRIED]

    def _terms(self, text: str) -> set[str]:
        return set(map(lemma, words(self._names.unify(tidy(text))))) - FUNCTION_WORDS

    def _stated(self, submission: Submission, claim: str) -> float:
        return float(self._judge.logits(submission.pair(claim))[Output.STATED])
