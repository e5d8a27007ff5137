"""Seeded dice and shuffles."""

from collections.abc import Iterable, Sequence
from random import Random


class Chance:
    """The luck of one occasion: the same seed and occasion always give the same throws.

    Saves replay from the seed, so this uses only `random()`, whose sequence Python keeps across releases.
    """

    def __init__(self, seed: int, occasion: object) -> None:
        self._fraction = Random(f"{seed} {occasion}").random

    def roll(self, sides: int) -> int:
        return int(self._fraction() * sides) + 1

    def pick[T](self, items: Sequence[T]) -> T:
        return items[self.roll(len(items)) - 1]

    def shuffled[T](self, items: Iterable[T]) -> tuple[T, ...]:
        return tuple(sorted(items, key=lambda _: self._fraction()))

    def roll_off(self, seats: Sequence[int]) -> int:
        """The seat that throws highest on a d6. Those who tie throw again."""
        while len(seats) > 1:
            throws = [self.roll(6) for _ in seats]
            best = max(throws)
            seats = [seat for seat, throw in zip(seats, throws, strict=True) if throw == best]
        return seats[0]
