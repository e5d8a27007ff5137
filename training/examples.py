"""Everything in training/data, as exactly what the judge reads in play and in the studio."""

import random
from collections.abc import Iterator
from pathlib import Path

from benchmarks.labelled import load_folder
from solo_club.host.embedded.embedder import Embedder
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
