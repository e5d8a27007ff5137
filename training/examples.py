"""Everything in training/data, as exactly what the judge reads in play and in the studio."""

import random
from collections.abc import Iterator
from pathlib import Path

from benchmarks.labelled import Labelled, load_folder, read_rows
from solo_club.host.embedded.deberta import Output
from solo_club.host.embedded.embedder import Embedder
from solo_club.host.reading.names import Names, Scope
from solo_club.studio.checks.critic import comparison
from training.deductions import Deductions
from training.example import Example
from training.questions import question_examples

DATA = Path(__file__).with_name("data")
DEDUCTION_DRAWS = 2
"""A solution is refused if any one of its seven or so claims is missed, so grading gets the most practice."""


def all_examples(embedder: Embedder, chance: random.Random) -> Iterator[Example]:
    for item in load_folder(DATA):
        yield from question_examples(item.case, item.questions, embedder, chance)
        deductions = Deductions(item.case, embedder, chance)
        for _ in range(DEDUCTION_DRAWS):
            yield from deductions.examples(item.deductions)
        yield from comparison_examples(item, chance)


def comparison_examples(item: Labelled, chance: random.Random) -> Iterator[Example]:
    names = Names(item.case, Scope.ALL)
    for row in read_rows(DATA / "comparisons" / f"{item.slug}.jsonl"):
        fact, claim, relation = row["fact"], row["claim"], row["relation"]
        if chance.random() < 0.15:  # only a denial holds both ways
            yield Example(comparison(names, claim, fact), flags={Output.DENIED: relation == "denied"})
        yield Example(
            comparison(names, fact, claim),
            flags={Output.STATED: relation == "stated", Output.DENIED: relation == "denied"},
        )
