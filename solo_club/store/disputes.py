"""Disputes: one file for each case, to send to its writer. docs/rules.md describes the format."""

from pathlib import Path
from typing import Annotated, Literal

from pydantic import BaseModel, Field

from solo_club.case.model import Answer, Element
from solo_club.store.files import Moment, Stored, editing, now
from solo_club.store.home import disputes_folder


class Objection(BaseModel):
    comment: str = ""
    host: str | None = None
    date: Moment = Field(default_factory=now)


class DisputedAnswer(Objection):
    kind: Literal["answer"] = "answer"
    question: str
    previous: str | None = None
    answer: Answer
    evidence: str | None = None
    expected: Answer | None = None


class DisputedGrade(Objection):
    kind: Literal["grade"] = "grade"
    deduction: str
    right: tuple[Element, ...]
    expected: tuple[Element, ...] | None = None


Dispute = Annotated[DisputedAnswer | DisputedGrade, Field(discriminator="kind")]


class Disputes(Stored):
    case: str = ""
    title: str = ""
    disputes: list[Dispute] = Field(default_factory=list)


def add_dispute(slug: str, title: str, dispute: Dispute) -> Path:
    """Disputing the same thing again replaces the earlier objection."""
    path = disputes_folder() / f"{Path(slug).name}.json"
    grounds = {"question", "previous", "deduction"}
    with editing(path, Disputes) as file:
        others = [
            d for d in file.disputes if d.model_dump(include=grounds) != dispute.model_dump(include=grounds)
        ]
        file.case, file.title, file.disputes = slug, title, [*others, dispute]
    return path
