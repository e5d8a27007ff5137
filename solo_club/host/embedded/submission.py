"""What the judge reads for a deduction. Training reads the same."""

import textwrap
from collections.abc import Sequence
from functools import cached_property

import numpy as np

from solo_club.host.embedded.deberta import Floats, Output
from solo_club.host.embedded.embedder import Embedder
from solo_club.host.embedded.judge import Judge, Pair
from solo_club.host.reading.names import Names
from solo_club.words import sentences, tidy

HEADING = "Deduction: "
"""Under it the judge asks what a text says. Without it, he takes whatever is left unsaid to be false."""
_READ_AT_ONCE = 800
"""Characters. From a longer deduction, each claim is judged against the sentences nearest to it."""
_LONGEST_PIECE = 300


class Submission:
    """A deduction, ready to be set against claims."""

    def __init__(self, deduction: str, names: Names, embedder: Embedder) -> None:
        self._names = names
        self._embedder = embedder
        self.text = deduction
        lines = [
            line if line[-1] in ".!?;," else f"{line}." for line in map(tidy, deduction.splitlines()) if line
        ]
        self.parts = [
            part
            for line in lines
            for sentence in sentences(line)
            for part in textwrap.wrap(sentence, _LONGEST_PIECE)
        ]
        self._pieces = [names.gloss(names.spell_out(part)) for part in self.parts]

    def says(self, claim: str, judge: Judge) -> float:
        """Above zero where the judge finds the claim in it."""
        return float(judge.logits(self.pair(claim))[Output.STATED])

    def pair(self, claim: str) -> Pair:
        hypothesis = self._names.shorten(tidy(claim))
        kept = list(range(len(self._pieces)))
        if sum(map(len, self._pieces)) > _READ_AT_ONCE:
            nearest = np.argsort(-self._likeness([claim])[0], kind="stable")
            fits = np.cumsum([len(self._pieces[index]) for index in nearest]) <= _READ_AT_ONCE
            kept = sorted(nearest[fits])
        return HEADING + " ".join(self._pieces[index] for index in kept), hypothesis

    def narrowed_to(self, claim: str) -> Submission:
        """The one sentence that is most like the claim."""
        return Submission(self.parts[int(self._likeness([claim])[0].argmax())], self._names, self._embedder)

    def nearest(self, claims: Sequence[str]) -> str:
        return claims[int(self._likeness(claims).max(axis=1).argmax())]

    def _likeness(self, claims: Sequence[str]) -> Floats:
        claimed = self._embedder.embed([self._names.shorten(tidy(claim)) for claim in claims])
        likeness: Floats = claimed @ self._vectors.T
        return likeness

    @cached_property
    def _vectors(self) -> Floats:
        return self._embedder.embed(self._pieces)
