"""The members who may be invited as rivals."""

import random
from dataclasses import dataclass

from solo_club.meeting.detectives import Detective, Seat, Strength
from solo_club.meeting.options import Refusal
from solo_club.meeting.state import MAX_SEATS


@dataclass(frozen=True)
class Temperament:
    name: str
    description: str
    daring: float = 0.0
    """Lowers the odds that it needs before it deduces or bets."""
    rudeness: float = 0.25
    """The share of its chances to interrupt that it takes."""
    curiosity: float = 0.3
    """The share of clues that it buys while it still has good questions."""


@dataclass(frozen=True)
class Character:
    detective: Detective
    temperament: Temperament


STEADY = Temperament("steady", "Takes things as they come.")

CHARACTERS = (
    Character(
        Detective.of(
            "Colonel Bagshot",
            "Bengal",
            "cavalry officer",
            "the Afghan war",
            "a shooting estate",
            "loves a wager",
        ),
        Temperament("rash", "Stakes early, and bets on anything.", daring=0.15, rudeness=0.4, curiosity=0.15),
    ),
    Character(
        Detective.of(
            "Canon Meek", "a Norfolk village", "clergyman", "logic at Oxford", "runs a charity", "keeps bees"
        ),
        Temperament("cautious", "Says nothing until he is sure.", daring=-0.1, rudeness=0.1),
    ),
    Character(
        Detective.of(
            "Lady Carbury",
            "Mayfair",
            "society hostess",
            "painting in Florence",
            "inherited a fortune",
            "knows every love affair",
        ),
        Temperament("overbearing", "Cannot let another person finish.", rudeness=0.6, curiosity=0.2),
    ),
    Character(
        Detective.of(
            "Miss Oyelaran",
            "Lagos",
            "hospital nurse",
            "a dispenser of poisons",
            "a family of merchants",
            "notices handwriting",
        ),
        Temperament("inquisitive", "Would sooner have a clue than a guess.", rudeness=0.2, curiosity=0.6),
    ),
    Character(
        Detective.of(
            "Inspector Grice",
            "Whitechapel",
            "retired policeman",
            "criminal law",
            "knows every thief",
            "picks locks",
        ),
        STEADY,
    ),
    Character(
        Detective.of(
            "Mr Lindqvist",
            "Gothenburg",
            "railway engineer",
            "ten years at sea",
            "friends in banking",
            "collects clocks",
        ),
        Temperament("thrifty", "Parts with a pound unwillingly.", daring=-0.05, rudeness=0.35, curiosity=0.1),
    ),
)


def temperament_of(name: str) -> Temperament:
    return next((one.temperament for one in CHARACTERS if one.detective.name == name), STEADY)


def rival_seats(count: int, strength: Strength | None = None, seed: int = 0) -> tuple[Seat, ...]:
    """Rivals drawn by lot. With no strength given they are mixed, so three are one of each."""
    if not 0 <= count <= MAX_SEATS:
        raise Refusal(f"The table seats at most {MAX_SEATS} detectives.")
    mixed = (Strength.SEASONED, Strength.NOVICE, Strength.MASTER)
    invited = random.Random(seed).sample(CHARACTERS, count)
    return tuple(
        Seat(detective=one.detective, strength=strength or mixed[place % len(mixed)])
        for place, one in enumerate(invited)
    )
