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
from solo_club.words import lemma, pattern, sentences, tidy, words

HEADING = "Deduction: "
"""Under it the judge asks what a text says. Without it, he takes whatever is left unsaid to be false."""
_READ_AT_ONCE = 800
"""Characters. From a longer deduction, each claim is judged against the sentences nearest to it."""
_LONGEST_PIECE = 300
_DECOYS_TRIED = 3
_DECOY_WORDS_SAID = 0.5
_STATED_ABOVE = -1.5
_PLAINLY_UNSAID, _PLAINLY_SAID = -4.5, 1.5
_AFTERTHOUGHT = pattern(r", (?:unless|or failing that)\b([^.;\n]*)")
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
        findings = {}
        for element, text in self._case.elements.items():
            margins = [score - _STATED_ABOVE for score in self._scores(submission, text)]
            hedged = min(margins) > 0 and self._offers_a_decoy(submission, deduction, text)
            stated = tuple(margin > 0 for margin in margins)
            findings[element] = ElementFindings(stated, hedged, abs(min(margins)) > _DOUBT)
        return findings

    def _scores(self, submission: Submission, text: ElementText) -> list[float]:
        """For each requirement. Where the judge doubts, the truth gives the same idea in other words."""
        scores = [self._stated(submission, claim) for claim in text.required]
        if not _PLAINLY_UNSAID < min(scores) < _PLAINLY_SAID or text.required == (text.truth,):
            return scores
        whole = self._stated(submission, text.truth)
        return [(score + whole) / 2 if score < _PLAINLY_SAID else score for score in scores]

    def _offers_a_decoy(self, submission: Submission, typed: str, text: ElementText) -> bool:
        # The judge overlooks a rival answer that is only tacked on.
        if any(self._decoy_shares(" ".join(_AFTERTHOUGHT.findall(typed)), text).values()):
            return True
        shares = self._decoy_shares(typed, text)
        likeliest = sorted(shares, key=lambda decoy: -shares[decoy])[:_DECOYS_TRIED]
        suspected = (decoy for decoy in likeliest if shares[decoy] >= _DECOY_WORDS_SAID)
        return any(self._stated(submission, decoy) > _DECOY_ABOVE for decoy in suspected)

    def _decoy_shares(self, typed: str, text: ElementText) -> dict[str, float]:
        """How much of each decoy's own wording appears. What it shares with the truth can fool the judge."""
        wordings = [self._terms(decoy) for decoy in text.decoys]
        counts = Counter(term for terms in wordings for term in terms)
        frame = {term for term, count in counts.items() if count >= max(2, len(wordings) / 2)}
        frame |= self._terms(" ".join([text.truth, *text.requires]))
        said = self._terms(typed)
        return {
            decoy: len((terms - frame) & said) / max(1, len(terms - frame))
            for decoy, terms in zip(text.decoys, wordings, strict=True)
        }

    def _terms(self, text: str) -> set[str]:
        return set(map(lemma, words(self._names.unify(tidy(text))))) - FUNCTION_WORDS

    def _stated(self, submission: Submission, claim: str) -> float:
        return float(self._judge.logits(submission.pair(claim))[Output.STATED])
