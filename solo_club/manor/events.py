"""What everyone at the table sees happen. No event holds a secret until the game is over."""

from dataclasses import dataclass
from enum import StrEnum

from solo_club.manor.board import Square
from solo_club.manor.cards import Card

PASS_MARK = 4


@dataclass(frozen=True, slots=True)
class TurnBegan:
    turn: int
    first: int


@dataclass(frozen=True, slots=True)
class Walked:
    seat: int
    to: Square


@dataclass(frozen=True, slots=True)
class Interviewed:
    seat: int
    suspect: int
    die: int
    rolls: tuple[int, ...]

    @property
    def passed(self) -> bool:
        return min(self.rolls) >= PASS_MARK


@dataclass(frozen=True, slots=True)
class Murdered:
    victim: Card
    """From the murder deck: a suspect's number, or a team's king or queen."""
    square: Square
    team_lost: bool


@dataclass(frozen=True, slots=True)
class Reshuffled:
    cards: int


@dataclass(frozen=True, slots=True)
class Bargained:
    seat: int
    partner: int
    agreed: bool


class Closing(StrEnum):
    CHALLENGES = "challenges"
    CARDS = "cards"
    IDLE = "idle"


@dataclass(frozen=True, slots=True)
class InquiryClosed:
    reason: Closing


@dataclass(frozen=True, slots=True)
class Ended:
    """By poker, by accusation or, with neither, by the death of the only person's team."""

    killer: Card
    winners: tuple[int, ...]
    pokers: tuple[tuple[int, int], ...] = ()
    """Each winning seat, and the number that it holds four of."""
    accusations: tuple[tuple[int, int], ...] = ()
    """Each surviving seat, and the number that it named."""


Event = TurnBegan | Walked | Interviewed | Murdered | Reshuffled | Bargained | InquiryClosed | Ended
