"""Turning the labelled questions and deductions into exactly what the judge reads in play."""

import random
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from benchmarks.labelled import Labelled, Row, load_folder, without_rulings
from solo_club.case.model import Answer, Case, Element
from solo_club.host.embedded.briefs import GLANCE, STORY, STUDY, Briefs
from solo_club.host.embedded.deberta import Output
from solo_club.host.embedded.embedder import Embedder
from solo_club.host.embedded.grading import Submission
from solo_club.host.embedded.judge import Pair
from solo_club.host.reading.names import Names, Scope
from solo_club.host.reading.reader import Reader, Reading
from solo_club.host.stated import Stated

DATA = Path(__file__).with_name("data")

_VERDICTS = {
    Answer.YES: Output.TRUE,
    Answer.NO: Output.FALSE,
    Answer.NO_IMPORTANCE: Output.UNIMPORTANT,
    Answer.IMPROPER: Output.IMPROPER,
}
_TURNED = {Output.TRUE: Output.FALSE, Output.FALSE: Output.TRUE}
_WELL_MATCHED = 0.75


@dataclass(frozen=True)
class Example:
    pair: Pair
    verdicts: frozenset[int] = frozenset()
    """The verdicts that are fair, for a question."""
    flags: dict[int, bool] = field(default_factory=dict)
    """The yes-or-no outputs that this example teaches."""


def all_examples(embedder: Embedder, chance: random.Random) -> list[Example]:
    examples: list[Example] = []
    for item in load_folder(DATA):
        examples += case_examples(item, embedder, chance)
    return examples


def case_examples(item: Labelled, embedder: Embedder, chance: random.Random) -> Iterator[Example]:
    yield from _question_examples(item.case, item.questions, embedder, chance)
    yield from _deduction_examples(item.case, item.deductions, embedder, chance)


def _question_examples(
    case: Case, rows: list[Row], embedder: Embedder, chance: random.Random
) -> Iterator[Example]:
    reader, stated = Reader(case), Stated(case)
    ruled, bare = Briefs(case, embedder), Briefs(without_rulings(case), embedder)
    for row in rows:
        reading = _read(reader, row, chance.choice(rows)["question"] if chance.random() < 0.6 else None)
        if reading.objection:
            continue
        inquiry = ruled.inquire(reading.question)
        if ruled.is_story:
            pairs = [ruled.pair(inquiry, STORY)] if chance.random() < 0.8 else []
        else:
            # Time is short on two cores, so it goes where the evidence is thin.
            is_easy = inquiry.matches[0].score > _WELL_MATCHED and row["kind"] not in (
                "compound",
                "near_miss",
                "time",
            )
            shares = (
                (0.3, 0.0) if stated.find(reading.question.text) else (0.8, 0.06) if is_easy else (1.0, 0.3)
            )
            without = bare.inquire(reading.question)
            choices = [
                (ruled.pair(inquiry, GLANCE), shares[0]),
                (ruled.pair(inquiry, STUDY), shares[1]),
                (bare.pair(without, GLANCE), 0.2),
                (bare.pair(without, STUDY), 0.22),
            ]
            pairs = [pair for pair, share in choices if chance.random() < share]
        yield from (
            Example(pair, _verdicts(row, reading), _flags(row) if case.is_complete else {}) for pair in pairs
        )


def _read(reader: Reader, row: Row, unrelated: str | None) -> Reading:
    """In play every question has a previous one. The judge must learn to ignore an unrelated one."""
    reading = reader.read(row["question"], row.get("previous"))
    distracted = reader.read(row["question"], unrelated)
    return distracted if "previous" not in row and distracted.referents == reading.referents else reading


def _verdicts(row: Row, reading: Reading) -> frozenset[int]:
    fair = (_VERDICTS[Answer(answer).plain] for answer in (row["answer"], *row["also"]))
    return frozenset(_TURNED.get(verdict, verdict) if reading.denied else verdict for verdict in fair)


def _flags(row: Row) -> dict[int, bool]:
    if row["answer"] == Answer.IMPROPER:
        return {}
    guesses = {Output.FIRST_GUESS + index: element in row["guesses"] for index, element in enumerate(Element)}
    return {Output.COMPOUND: row.get("joined", False) or len(row["guesses"]) > 1, **guesses}


def _deduction_examples(
    case: Case, rows: list[Row], embedder: Embedder, chance: random.Random
) -> Iterator[Example]:
    reader, names = Reader(case), Names(case, Scope.ENTRIES)

    def example(deduction: str, claim: str, is_stated: bool) -> Example:
        return Example(Submission(deduction, names, embedder).pair(claim), flags={Output.STATED: is_stated})

    for row in rows:
        deduction = reader.clean(row["deduction"])
        for element, text in case.elements.items():
            is_hedged = element in row["hedged"]
            if is_hedged and len(text.required) > 1:
                continue  # the label does not say which of the sentences is hedged
            for number, claim in enumerate(text.required, 1):
                is_stated = f"{element}{number}" in row["said"] and not is_hedged
                is_subtle = not is_stated and row["kind"] in ("near_miss", "hedged")
                if chance.random() < (1.0 if is_subtle else 0.45):
                    yield example(deduction, claim, is_stated)
            if element in row["right"] and text.decoys and chance.random() < 0.22:
                if chance.random() < 0.25:
                    decoy = chance.choice(text.decoys)
                    yield example(f"{deduction}\n{decoy}", decoy, True)
                else:
                    yield example(
                        deduction, Submission(deduction, names, embedder).nearest(text.decoys, 1)[0], False
                    )
