"""A game, in three parts that never change once made: the public scene, each team's hand, and the secrets.

They are named tuples because a simulation makes millions of them.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from solo_club.manor.board import Square
from solo_club.manor.cards import SKILL_DICE, Card, Suit, skill_die
from solo_club.manor.events import Ended, Event
from solo_club.manor.moves import Move

CHALLENGES = 50


class Player(StrEnum):
    PERSON = "person"
    STEADY = "steady"
    """A computer team that follows the solo rules."""
    SHARP = "sharp"
    """A computer team that plays by a person's rules, and plays to win."""


class Challenge(StrEnum):
    GENTLE = "gentle"
    D3 = "d3"


@dataclass(frozen=True)
class Seat:
    suit: Suit
    player: Player


@dataclass(frozen=True)
class Setup:
    seats: tuple[Seat, ...]
    """Clockwise."""
    seed: int
    challenge: Challenge = Challenge.GENTLE


class Phase(StrEnum):
    """What is awaited. A team's turn runs through the first three, and may skip any of them."""

    WALK = "walk"
    INTERVIEW = "interview"
    SWAP = "swap"
    REPLY = "reply"
    STALLED = "stalled"
    ACCUSE = "accuse"
    OVER = "over"


class Team(NamedTuple):
    suit: Suit
    player: Player
    square: Square
    has_detective: bool = True
    has_companion: bool = True
    tried: frozenset[int] = frozenset()
    """The suspects interviewed since its list was last wiped."""
    interviews: int = 0
    cards_held: int = 0

    @property
    def alive(self) -> bool:
        return self.has_detective or self.has_companion


class Scene(NamedTuple):
    """All that lies face up."""

    teams: tuple[Team, ...]
    suspects: Mapping[int, Square]
    """The living."""
    deck_size: int
    aside_size: int = 0
    challenges_left: int = CHALLENGES
    turn: int = 0
    phase: Phase = Phase.WALK
    actor: int = 0
    """The seat whose move is awaited."""
    to_play: tuple[int, ...] = ()
    """The seat whose turn it is, then those still to come in this turn."""
    log: tuple[Event, ...] = ()

    @property
    def ending(self) -> Ended | None:
        return self.log[-1] if isinstance(self.log[-1], Ended) else None

    @property
    def people(self) -> list[int]:
        return [seat for seat, team in enumerate(self.teams) if team.player is Player.PERSON]

    @property
    def survivors(self) -> list[int]:
        return [seat for seat, team in enumerate(self.teams) if team.alive]


class Glimpse(NamedTuple):
    """The private side of a public event: the card gained and, in a swap, what went to whom."""

    event: int
    gained: Card
    given: Card | None = None
    partner: int | None = None


class Hand(NamedTuple):
    cards: tuple[Card, ...] = ()
    """The longest held first."""
    glimpses: tuple[Glimpse, ...] = ()

    @property
    def seen(self) -> set[Card]:
        return {glimpse.gained for glimpse in self.glimpses}


class Secrets(NamedTuple):
    killer: Card
    deck: tuple[Card, ...]
    murder_deck: tuple[Card, ...]
    aside: tuple[Card, ...] = ()
    spent: tuple[Card, ...] = ()
    """Jokers that have been won."""
    offered: Card | None = None
    """Laid face down for a swap. It stays in its hand until the swap is agreed."""
    accusations: tuple[tuple[int, int], ...] = ()


class View(NamedTuple):
    """All that one team knows. Screens and computer teams are given nothing else."""

    seat: int
    scene: Scene
    hand: Hand

    @property
    def team(self) -> Team:
        return self.scene.teams[self.seat]

    @property
    def die(self) -> int:
        team = self.team
        if team.player is Player.STEADY:
            return SKILL_DICE[0]
        return skill_die(self.hand.cards, team.has_detective, team.has_companion)


class Game(NamedTuple):
    setup: Setup
    scene: Scene
    hands: tuple[Hand, ...]
    secrets: Secrets
    moves: tuple[Move, ...] = ()

    def view(self, seat: int) -> View:
        return View(seat, self.scene, self.hands[seat])
