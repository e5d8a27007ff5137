"""The people of Harrowmere, and its rooms. They are scenery: no rule depends on them."""

from typing import NamedTuple

from solo_club.manor.board import SIZE, Square
from solo_club.manor.cards import KING, QUEEN, Card, Suit

TITLE = "Murder By Death"
MANOR = "Harrowmere"


class Suspect(NamedTuple):
    name: str
    tag: str
    """Five letters at most, to fit a square."""
    role: str
    death: str
    motive: str


class Sleuths(NamedTuple):
    name: str
    detective: str
    companion: str


SUSPECTS = {
    2: Suspect(
        "Lady Thrale",
        "Lady",
        "the dowager",
        "sits bolt upright, her own pearls drawn three turns too tight",
        "She had buried two husbands for less.",
    ),
    3: Suspect(
        "Major Huxley",
        "Major",
        "late of the Lancers",
        "has been run through with the sabre that he never tired of describing",
        "Sir Ambrose had looked him up in the Army List, and not found him.",
    ),
    4: Suspect(
        "Dr Sallow",
        "Doc",
        "the physician",
        "has taken his own medicine, at forty times the dose",
        "His patient had begun to ask what was in the drops.",
    ),
    5: Suspect(
        "Miss Larkin",
        "Miss",
        "the governess",
        "lies beneath a marble bust that did not fall by itself",
        "Under the old will, and her real name, the house was hers.",
    ),
    6: Suspect(
        "Canon Peverel",
        "Canon",
        "the chaplain",
        "kneels as if at prayer, with a paper-knife between his shoulders",
        "The roof fund was to be audited on Monday.",
    ),
    7: Suspect(
        "Mrs Oddie",
        "Cook",
        "the cook",
        "has tasted the sauce for the last time",
        "For thirty years he had salted her soup before he tried it.",
    ),
    8: Suspect(
        "Signor Belli",
        "Tenor",
        "the tenor",
        "has been silenced with the top string of the piano",
        "Sir Ambrose had learned who really sang behind the curtain.",
    ),
    9: Suspect(
        "Grimsdyke",
        "Grim",
        "the butler",
        "lies beside the dinner gong, having spilled not a drop from his tray",
        "He felt that it was expected of him.",
    ),
}

TEAMS = {
    Suit.SPADES: Sleuths("Rooke & Tuppen", "Inspector Rooke", "Sergeant Tuppen"),
    Suit.HEARTS: Sleuths("Sorel & Fitch", "Madame Sorel", "Polly Fitch"),
    Suit.DIAMONDS: Sleuths("Anand & Wick", "Professor Anand", "Miss Wick"),
    Suit.CLUBS: Sleuths("Agnes & Noll", "Sister Agnes", "Old Noll"),
}

ROOMS = (
    ("Library", "Gallery", "Study"),
    ("Chapel", "Great Hall", "Ballroom"),
    ("Kitchen", "Parlour", "Orangery"),
)
ROOM_SIZE = SIZE // len(ROOMS)


def room_of(square: Square) -> str:
    return ROOMS[square.row // ROOM_SIZE][square.column // ROOM_SIZE]


def victim_name(victim: Card) -> str:
    if victim.number in (KING, QUEEN):
        team = TEAMS[victim.suit]
        return team.detective if victim.number == KING else team.companion
    return SUSPECTS[victim.number].name
