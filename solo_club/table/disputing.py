"""Disputing an answer or a grade in the reckoning. Each returns the file to send to the case's writer."""

from collections.abc import Sequence
from pathlib import Path

from solo_club.case.model import Answer, Element
from solo_club.meeting.moves import Appeal
from solo_club.meeting.options import Refusal
from solo_club.store.disputes import Dispute, DisputedAnswer, DisputedGrade, add_dispute
from solo_club.table.table import Table
from solo_club.text import printable


def dispute_answer(table: Table, number: int, comment: str = "", expected: Answer | None = None) -> Path:
    put = disputed(table, table.meeting.exchanges, number, "answer").put
    said = put.verdict
    dispute = DisputedAnswer(
        question=put.question,
        previous=said.previous,
        answer=said.answer,
        evidence=said.evidence,
        expected=expected,
    )
    return lodge(table, dispute, comment)


def dispute_grade(
    table: Table, number: int, comment: str = "", expected: Sequence[Element] | None = None
) -> Path:
    made = disputed(table, table.meeting.stakes, number, "deduction").made
    claimed = None if expected is None else tuple(expected)
    return lodge(table, DisputedGrade(deduction=made.text, right=made.earned, expected=claimed), comment)


def appeal(table: Table, number: int, comment: str = "") -> Path:
    """Enters a refused deduction in the book as won on appeal, and disputes its grade."""
    table.check(Appeal(number))
    path = dispute_grade(table, number, comment, tuple(Element))
    table.play(Appeal(number))
    return path


def disputed[T](table: Table, entries: Sequence[T], number: int, what: str) -> T:
    if not table.view.reckoning:
        raise Refusal("Disputes wait for the reckoning. Until then you may flag an answer as doubtful.")
    if not 1 <= number <= len(entries):
        raise Refusal(f"There is no {what} {number}.")
    return entries[number - 1]


def lodge(table: Table, dispute: Dispute, comment: str) -> Path:
    dispute.comment = printable(comment).strip()
    dispute.host = table.host.backend.name if table.host else None
    return add_dispute(table.view.slug, table.view.title, dispute)
