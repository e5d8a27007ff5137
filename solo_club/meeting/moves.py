"""What a player can do. A move is made by whichever detective the meeting is waiting for."""

from collections.abc import Mapping
from dataclasses import dataclass

from solo_club.case.model import ELEMENT_LABELS, Element


@dataclass(frozen=True)
class Ask:
    question: str


@dataclass(frozen=True)
class Interrupt:
    cliche: str
    question: str


@dataclass(frozen=True)
class Pass:
    """Passes a turn, or declines whatever is on offer."""


@dataclass(frozen=True)
class Deduce:
    text: str
    fields: tuple[tuple[Element, str], ...] = ()

    @classmethod
    def by_field(cls, fields: Mapping[Element, str]) -> Deduce:
        filled = tuple((e, " ".join(fields[e].split())) for e in Element if fields.get(e, "").strip())
        return cls("\n".join(f"{ELEMENT_LABELS[element]}: {text}" for element, text in filled), filled)


@dataclass(frozen=True)
class Refute:
    count: int


@dataclass(frozen=True)
class BuyClue:
    cliche: str | None = None
    """The cliché, a part of it, its heading or its number. None spends the first unused one."""


@dataclass(frozen=True)
class Borrow:
    pass


@dataclass(frozen=True)
class Resign:
    """Leaves the table. When the last person leaves, the meeting ends, so that no rival spoils the case."""


@dataclass(frozen=True)
class CarryOn:
    """Goes on off the record after a lost meeting."""


@dataclass(frozen=True)
class Nudge:
    element: Element


@dataclass(frozen=True)
class Reveal:
    element: Element


@dataclass(frozen=True)
class SeeSolution:
    pass


@dataclass(frozen=True)
class Appeal:
    """Has a refused deduction entered in the book as won on appeal."""

    deduction: int


@dataclass(frozen=True)
class AddNote:
    text: str


@dataclass(frozen=True)
class RemoveNote:
    number: int


@dataclass(frozen=True)
class Flag:
    """Marks an answer as doubtful, or takes the mark off."""

    question: int
    doubtful: bool = True


Jotting = AddNote | RemoveNote | Flag
"""The moves that are free and allowed at any moment."""

Move = (
    Ask
    | Interrupt
    | Pass
    | Deduce
    | Refute
    | BuyClue
    | Borrow
    | Resign
    | CarryOn
    | Nudge
    | Reveal
    | SeeSolution
    | Appeal
    | Jotting
)
