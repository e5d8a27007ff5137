"""What a team can do. A save is the set-up and a list of these; `kind` tells them apart there."""

from dataclasses import dataclass
from typing import Literal

from solo_club.errors import ClubError
from solo_club.manor.board import Square
from solo_club.manor.cards import Card


class Refusal(ClubError):
    """The move is not allowed, and nothing has changed."""


@dataclass(frozen=True, slots=True)
class Walk:
    to: Square
    kind: Literal["walk"] = "walk"


@dataclass(frozen=True, slots=True)
class Interview:
    suspect: int
    kind: Literal["interview"] = "interview"


@dataclass(frozen=True, slots=True)
class Offer:
    """Proposes a swap, laying `card` face down."""

    partner: int
    card: Card
    kind: Literal["offer"] = "offer"


@dataclass(frozen=True, slots=True)
class Reply:
    """Accepts a swap with `card`, or declines with None."""

    card: Card | None
    kind: Literal["reply"] = "reply"


@dataclass(frozen=True, slots=True)
class EndTurn:
    kind: Literal["end"] = "end"


@dataclass(frozen=True, slots=True)
class CallTime:
    """After a turn in which nobody stirred, goes to the accusations or plays on."""

    confirmed: bool
    kind: Literal["time"] = "time"


@dataclass(frozen=True, slots=True)
class Accuse:
    suspect: int
    kind: Literal["accuse"] = "accuse"


Move = Walk | Interview | Offer | Reply | EndTurn | CallTime | Accuse
