"""The optional rules of a meeting."""

from dataclasses import dataclass
from typing import Literal

from pydantic import BaseModel, ConfigDict, Field

Purse = Literal[15, 25, 40]
PURSES: tuple[Purse, ...] = (15, 25, 40)


class Switches(BaseModel):
    model_config = ConfigDict(frozen=True)

    purse: Purse = 15
    clock: int | None = Field(default=60, ge=1)
    """Minutes; None is untimed."""
    first: int | None = Field(default=None, ge=0)
    """The seat that starts with the marker; None draws lots."""
    passive_play: bool = True
    no_repeats: bool = True
    loans: bool = True
    auto_pass: bool = False
    experience: bool = False
    last_word: bool = True


@dataclass(frozen=True)
class SwitchNote:
    key: str
    label: str
    help: str
    alone: bool = True
    in_company: bool = True


SWITCH_NOTES = (
    SwitchNote("purse", "Purse", "What each detective holds, and what the host bets."),
    SwitchNote("clock", "Clock", "Minutes to solve the case. It runs only while you think."),
    SwitchNote("first", "First detective", "Who starts with the marker: by lot, or by choice.", alone=False),
    SwitchNote("passive_play", "Passing ends it", "A round of nothing but passes ends the meeting."),
    SwitchNote("no_repeats", "No repeats", "A deduction that repeats an earlier one is refused, free."),
    SwitchNote("loans", "Loans", "A penniless detective may borrow once, but cannot then win.", alone=False),
    SwitchNote("auto_pass", "Auto-pass", "Ten seconds without a keystroke passes or declines.", alone=False),
    SwitchNote("experience", "Experience", "Every third case solved earns a new cliché, with its clue."),
    SwitchNote("last_word", "Last word", "Your last £3 may be staked without a yes.", in_company=False),
)


def switches_for(seats: int) -> tuple[SwitchNote, ...]:
    """The switches that have any effect at a table of this size."""
    return tuple(note for note in SWITCH_NOTES if (note.alone if seats == 1 else note.in_company))
