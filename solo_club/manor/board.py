"""The floor of the manor: squares, distances and the way from one to another."""

from functools import cache
from typing import NamedTuple

from solo_club.manor.cards import NUMBERS
from solo_club.manor.chance import Chance

SIZE = 12
STRIDE = 3
SUSPECTS_APART = 3
COLUMNS = "abcdefghijkl"


class Square(NamedTuple):
    column: int
    row: int

    def __str__(self) -> str:
        return f"{COLUMNS[self.column]}{self.row + 1}"


SQUARES = tuple(Square(column, row) for row in range(SIZE) for column in range(SIZE))
INNER_SQUARES = tuple(square for square in SQUARES if min(square) > 0 and max(square) < SIZE - 1)
CORNERS = (Square(0, 0), Square(SIZE - 1, SIZE - 1), Square(SIZE - 1, 0), Square(0, SIZE - 1))
"""In the order in which they are taken, so that two teams face each other."""


def distance(one: Square, other: Square) -> int:
    """Steps, a diagonal counting as one."""
    return max(abs(one.column - other.column), abs(one.row - other.row))


def turns_to_reach(start: Square, goal: Square) -> int:
    """How many moves it takes to stand beside `goal`."""
    return (distance(start, goal) + STRIDE - 2) // STRIDE


@cache
def within(steps: int, centre: Square) -> frozenset[Square]:
    return frozenset(square for square in SQUARES if distance(square, centre) <= steps)


@cache
def approaches(start: Square, goal: Square) -> tuple[Square, ...]:
    """Where one move may end, nearest to `goal` first. Standing still beats a move that gains nothing."""

    def remoteness(square: Square) -> tuple[int, bool, int, Square]:
        across, down = abs(square.column - goal.column), abs(square.row - goal.row)
        return max(across, down), square != start, across + down, square

    return tuple(sorted(within(STRIDE, start), key=remoteness))


def place_suspects(chance: Chance) -> dict[int, Square]:
    while True:
        free, taken = list(INNER_SQUARES), list[Square]()
        while free and len(taken) < len(NUMBERS):
            taken.append(chance.pick(free))
            too_near = within(SUSPECTS_APART - 1, taken[-1])
            free = [square for square in free if square not in too_near]
        # An unlucky spread can leave no room for the last of them.
        if len(taken) == len(NUMBERS):
            return dict(zip(NUMBERS, taken, strict=True))
