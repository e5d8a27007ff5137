"""The two decks, and what a hand is worth."""

from collections import Counter
from collections.abc import Iterable
from enum import StrEnum
from typing import NamedTuple

NUMBERS = tuple(range(2, 10))
JOKER, QUEEN, KING = 0, 12, 13
POKER = 4
SKILL_DICE = (6, 8, 10)


class Suit(StrEnum):
    SPADES = "spades"
    HEARTS = "hearts"
    DIAMONDS = "diamonds"
    CLUBS = "clubs"

    @property
    def symbol(self) -> str:
        return SYMBOLS[self]


SYMBOLS = dict(zip(Suit, "♠♥♦♣", strict=True))


class Card(NamedTuple):
    number: int
    suit: Suit

    def __str__(self) -> str:
        return f"{self.number} of {self.suit}"


SUSPECT_CARDS = tuple(Card(number, suit) for number in NUMBERS for suit in Suit)
JOKERS = (Card(JOKER, Suit.SPADES), Card(JOKER, Suit.HEARTS))


def murder_cards(playing: Iterable[Suit]) -> list[Card]:
    suspects = [Card(number, Suit.SPADES) for number in NUMBERS]
    return suspects + [Card(rank, suit) for suit in playing for rank in (KING, QUEEN)]


def set_sizes(cards: Iterable[Card]) -> Counter[int]:
    return Counter([card.number for card in cards])


def poker_in(cards: tuple[Card, ...]) -> int | None:
    """The number that is held four times, if any."""
    if len(cards) < POKER:
        return None
    return next((number for number, size in set_sizes(cards).items() if size == POKER), None)


def skill_die(cards: Iterable[Card], has_detective: bool = True, has_companion: bool = True) -> int:
    """The sides of the die that a hand earns, less the price of its dead (M13, M17, M18)."""
    levels = sorted((min(size, len(SKILL_DICE)) - 1 for size in set_sizes(cards).values()), reverse=True)
    best, second = [*levels, 0, 0][:2]
    lost = 2 * (not has_detective) + (not has_companion)
    return SKILL_DICE[max(best - lost, second)]
