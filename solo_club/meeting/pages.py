"""The notebook and the reckoning as headed lists of plain text, for any screen to lay out."""

import math
import re
from collections.abc import Iterable
from dataclasses import dataclass

from solo_club.case.model import ELEMENT_LABELS, Element
from solo_club.meeting.narration import ANSWER_WORDS, element_names
from solo_club.meeting.view import DeductionNote, Known, QuestionNote, SeatView, View


@dataclass(frozen=True)
class Item:
    text: str
    detail: str | None = None
    number: int | None = None
    """The number by which it is flagged, disputed or removed."""


@dataclass(frozen=True)
class Section:
    heading: str
    items: tuple[Item, ...]


def reflowed(text: str) -> str:
    """A case's prose with each paragraph on one line, so that it wraps to any width."""
    return re.sub(r"(?<!\n)\n(?!\n)", " ", text)


def time_left(seconds: float | None) -> str:
    if seconds is None:
        return "untimed"
    minutes = math.ceil(seconds / 60)
    return f"{minutes} minute{'' if minutes == 1 else 's'} left"


def cliche_words(seat: SeatView) -> str:
    """Those with a clue to come. A name counts as one, which would otherwise look like a slip."""
    cliches = (f"{one} (the name)" if one == seat.name else one for one in seat.unspent_cliches)
    return "; ".join(cliches) or "none"


def seat_words(seat: SeatView) -> str:
    remarks = [
        f"£{seat.purse}",
        seat.strength and f"{seat.strength} rival",
        seat.has_marker and "holds the marker",
        seat.borrowed and f"owes £{seat.borrowed}",
        seat.out and "out",
    ]
    return f"{seat.name} ({', '.join(str(remark) for remark in remarks if remark)})"


def briefing_sections(view: View) -> list[Section]:
    """What a detective must know before the first question."""
    asks = (Item(f"{ELEMENT_LABELS[element]}: {question}") for element, question in view.asks.items())
    return [*_entry_sections(view), *sections(("A deduction must answer", asks))]


def _entry_sections(view: View) -> list[Section]:
    notebook = view.notebook
    return sections(
        ("People", introduced(notebook.people)),
        ("Places", introduced(notebook.places)),
        ("Things", introduced(notebook.things)),
    )


def notebook_sections(view: View) -> list[Section]:
    notebook = view.notebook
    return _entry_sections(view) + sections(
        ("Answers", (answer_item(view, note) for note in notebook.questions)),
        ("Clues", (Item(clue.text, number=clue.number) for clue in notebook.clues)),
        ("Deductions", (deduction_item(view, note, note.which) for note in notebook.deductions)),
        ("Hints", (Item(hint) for hint in notebook.hints)),
        ("Notes", (Item(note, number=number) for number, note in enumerate(notebook.notes, 1))),
    )


def reckoning_sections(view: View) -> list[Section]:
    """Empty until the solution has been read."""
    if not (reckoning := view.reckoning):
        return []
    truths = (Item(f"{ELEMENT_LABELS[element]}: {truth}") for element, truth in reckoning.truths.items())
    return sections(
        ("The solution", [Item(reflowed(reckoning.solution))]),
        ("The five elements", truths),
        ("Deductions", (deduction_item(view, note, earned) for note, earned in reckoning.deductions)),
        ("Answers", (answer_item(view, note, grounds(evidence)) for note, evidence in reckoning.answers)),
    )


def sections(*headed: tuple[str, Iterable[Item]]) -> list[Section]:
    every = (Section(heading, tuple(items)) for heading, items in headed)
    return [section for section in every if section.items]


def introduced(known: Iterable[Known]) -> list[Item]:
    return [Item(f"{entry.name}: {entry.intro}") for entry in known]


def grounds(evidence: str | None) -> str:
    return f"Nearest evidence: {evidence}" if evidence else "It rested on no one sentence of the case."


def said_by(view: View, seat: int, text: str) -> str:
    return text if view.alone else f"{view.seats[seat].name}: {text}"


def answer_item(view: View, note: QuestionNote, detail: str | None = None) -> Item:
    meant = "".join(f" [{word}: {name}]" for word, name in note.referents)
    flag = " [flagged]" if note.flagged else ""
    text = f"{note.question}{meant} — {ANSWER_WORDS[note.answer]}{flag}"
    return Item(said_by(view, note.seat, text), detail, note.number)


def deduction_item(view: View, note: DeductionNote, earned: tuple[Element, ...] | None) -> Item:
    count = "Not yet counted" if note.right is None else f"{note.right} of five right"
    detail = f"{count}: {element_names(earned)}." if earned else f"{count}."
    if view.reckoning and view.reckoning.won_on_appeal == note.number:
        detail += " Won on appeal."
    return Item(said_by(view, note.seat, note.text), detail, note.number)
