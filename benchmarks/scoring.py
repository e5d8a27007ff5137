"""Scoring answers and grades against their labels."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from math import comb
from typing import Literal

from benchmarks.labelled import Row
from solo_club.case.model import Answer, Element

Mark = Literal["right", "unsure", "wrong"]
MEETING_LENGTH = 12


def fair_answers(row: Row) -> set[Answer]:
    return {Answer(answer) for answer in (row["answer"], *row.get("also", ()))}


def mark(answer: Answer, row: Row) -> Mark:
    """The (?) mark is scored apart. A free answer misleads nobody, so it is never wrong."""
    if answer.plain in {fair.plain for fair in fair_answers(row)}:
        return "right"
    return "unsure" if answer.is_free else "wrong"


@dataclass(frozen=True)
class Answered:
    slug: str
    row: Row
    answer: Answer
    confidence: float
    seconds: float

    @property
    def mark(self) -> Mark:
        return mark(self.answer, self.row)


@dataclass(frozen=True)
class Graded:
    slug: str
    row: Row
    earned: tuple[Element, ...]
    seconds: float


def share(outcomes: Iterable[bool]) -> str:
    counted = list(outcomes)
    return f"{sum(counted) / len(counted):.1%} ({sum(counted)}/{len(counted)})" if counted else "-"


def conditioning(answers: Sequence[Answered], *, needed: bool) -> str:
    """Of the right answers that must carry (?), or must not, the share that do."""
    return share(
        item.answer.is_conditioned
        for item in answers
        if item.mark == "right"
        and not item.answer.is_free
        and {fair.is_conditioned for fair in fair_answers(item.row) if fair.plain is item.answer.plain}
        == {needed}
    )


def clean_meetings(answers: Sequence[Answered]) -> float:
    """The chance that twelve paid answers, drawn from one case's, hold no wrong one. Averaged over cases."""
    chances = []
    for slug in {item.slug for item in answers}:
        paid = [item.mark for item in answers if item.slug == slug and not item.answer.is_free]
        drawn = min(MEETING_LENGTH, len(paid))
        chances.append(comb(paid.count("right"), drawn) / comb(len(paid), drawn))
    return sum(chances) / len(chances)
