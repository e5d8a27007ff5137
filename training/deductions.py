"""Labelled deductions, and others made from a case's own truths and decoys, set against its requirements."""

import random
from collections.abc import Iterator

from benchmarks.labelled import Row
from solo_club.case.model import Case, Element
from solo_club.host.embedded.deberta import Output
from solo_club.host.embedded.embedder import Embedder
from solo_club.host.embedded.submission import Submission
from solo_club.host.reading.names import Names, Scope
from solo_club.host.reading.reader import Reader
from solo_club.words import sentences
from training.example import Example

# The share of pairs kept, by kind of deduction. A near miss is a full one but for what it leaves unsaid.
_STATED_KEPT = {"full": 0.8, "partial": 0.4}
_OTHER_STATED_KEPT = 0.12
_UNSTATED_KEPT = {"near_miss": 1.0, "hedged": 1.0}
_OTHER_UNSTATED_KEPT = 0.55
_DECOYS_KEPT = 0.06


class Deductions:
    def __init__(self, case: Case, embedder: Embedder, chance: random.Random) -> None:
        self._case, self._embedder, self._chance = case, embedder, chance
        self._reader, self._names = Reader(case), Names(case, Scope.ENTRIES)

    def examples(self, rows: list[Row]) -> Iterator[Example]:
        for row in rows:
            for element in self._case.elements:
                yield from self._requirements(row, element)
                if element in row["right"] and self._chance.random() < _DECOYS_KEPT:
                    yield from self._decoys(row["deduction"], element)
        for element in self._case.elements:
            yield from self._own_words(element)

    def _requirements(self, row: Row, element: Element) -> Iterator[Example]:
        required, is_hedged = self._case.elements[element].required, element in row["hedged"]
        if is_hedged and len(required) > 1:
            return  # the label does not say which of the sentences is hedged
        for number, claim in enumerate(required, 1):
            is_stated = f"{element}{number}" in row["said"] and not is_hedged
            if is_stated:
                share = _STATED_KEPT.get(row["kind"], _OTHER_STATED_KEPT)
            else:
                share = _UNSTATED_KEPT.get(row["kind"], _OTHER_UNSTATED_KEPT)
            if self._chance.random() < share:
                yield self._example(row["deduction"], claim, is_stated)

    def _decoys(self, deduction: str, element: Element) -> Iterator[Example]:
        decoys = self._case.elements[element].decoys
        if self._chance.random() < 0.25:
            decoy = self._chance.choice(decoys)
            yield self._example(f"{deduction}\n{decoy}", decoy, True)
        else:
            yield self._example(deduction, self._submission(deduction).nearest(decoys), False)

    def _own_words(self, element: Element) -> Iterator[Example]:
        """The truth and the solution earn an element. A decoy does not, nor does the statement."""
        text, pick = self._case.elements[element], self._chance.choice
        yield self._example(text.truth, pick(text.required), True)
        if self._chance.random() < 0.5:
            yield self._example(self._case.solution.replace("\n", " "), pick(text.required), True)
        if len(text.required) == 1:
            for wrong in (*self._chance.sample(text.decoys, 2), pick(sentences(self._case.statement))):
                yield self._example(wrong, text.required[0], False)

    def _submission(self, deduction: str) -> Submission:
        cleaned = "\n".join(map(self._reader.clean, deduction.splitlines()))
        return Submission(cleaned, self._names, self._embedder)

    def _example(self, deduction: str, claim: str, is_stated: bool) -> Example:
        return Example(self._submission(deduction).pair(claim), flags={Output.STATED: is_stated})
