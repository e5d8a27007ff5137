"""What one team can work out from its own view."""

from dataclasses import dataclass

from solo_club.manor.cards import NUMBERS, Card, Suit
from solo_club.manor.state import View


@dataclass(frozen=True)
class Entry:
    number: int
    alive: bool
    eligible: bool
    """Whether this team may interview him now."""
    held: tuple[Suit, ...]
    seen: tuple[Suit, ...]
    """Every suit that has passed through the hand, those still held included."""
    chance: float
    """Of being the killer."""


def notebook(view: View) -> list[Entry]:
    """Any unseen card of a living suspect is as likely as another to be the one removed.

    A murder clears its victim and says nothing of the rest, who were all as likely to commit it.
    """
    living, cards = view.scene.suspects, view.hand.seen
    seen = {number: tuple(suit for suit in Suit if Card(number, suit) in cards) for number in NUMBERS}
    unseen = {number: len(Suit) - len(seen[number]) for number in living}
    return [
        Entry(
            number,
            alive=number in living,
            eligible=number in living and number not in view.team.tried,
            held=tuple(suit for suit in seen[number] if Card(number, suit) in view.hand.cards),
            seen=seen[number],
            chance=unseen.get(number, 0) / sum(unseen.values()),
        )
        for number in NUMBERS
    ]


def prime_suspects(view: View) -> list[int]:
    """The living suspects of whom this team has seen the fewest cards."""
    entries = notebook(view)
    highest = max(entry.chance for entry in entries)
    return [entry.number for entry in entries if entry.chance == highest]


def whereabouts(view: View) -> dict[Card, int]:
    """The cards that this team has given away and not had back, each with the seat that took it."""
    given: dict[Card, int] = {}
    for glimpse in view.hand.glimpses:
        given.pop(glimpse.gained, None)
        if glimpse.given and glimpse.partner is not None:
            given[glimpse.given] = glimpse.partner
    return given
