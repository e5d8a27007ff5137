"""Labelled questions, with the evidence that the judge would read for them in play."""

import random
from collections.abc import Iterator

from benchmarks.labelled import Row, without_rulings
from solo_club.case.model import Answer, Case, Element
from solo_club.host.embedded.briefs import GLANCE, STORY, STUDY, Briefs
from solo_club.host.embedded.deberta import Output
from solo_club.host.embedded.embedder import Embedder
from solo_club.host.reading.reader import Reader, Reading
from solo_club.host.stated import Stated
from training.example import Example

_VERDICTS = {
    Answer.YES: Output.TRUE,
    Answer.NO: Output.FALSE,
    Answer.NO_IMPORTANCE: Output.UNIMPORTANT,
    Answer.IMPROPER: Output.IMPROPER,
}
_TURNED = {Output.TRUE: Output.FALSE, Output.FALSE: Output.TRUE}
_WELL_MATCHED = 0.75
_RULED_KEPT = 0.45
"""Of the questions on cases with rulings, which would otherwise crowd out the rest."""


def question_examples(
    case: Case, rows: list[Row], embedder: Embedder, chance: random.Random
) -> Iterator[Example]:
    reader, stated = Reader(case), Stated(case)
    ruled, bare = Briefs(case, embedder), Briefs(without_rulings(case), embedder)
    for row in chance.sample(rows, int(_RULED_KEPT * len(rows))) if case.rulings.facts else rows:
        reading = _read(reader, row, chance.choice(rows)["question"] if chance.random() < 0.6 else None)
        if reading.objection:
            continue
        inquiry = ruled.inquire(reading.question)
        if ruled.is_story:
            pairs = [ruled.pair(inquiry, STORY)]
        elif not case.rulings.facts:
            pairs = [ruled.pair(inquiry, STUDY if chance.random() < 0.55 else GLANCE)]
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
