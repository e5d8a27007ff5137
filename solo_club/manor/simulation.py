"""Unattended games, with a policy in the person's seat."""

from dataclasses import dataclass

from solo_club.manor.chance import Chance
from solo_club.manor.computers import Careful, Haphazard, Steady, computers_in, luck_of, play_on
from solo_club.manor.events import Murdered
from solo_club.manor.rules import begin, seating
from solo_club.manor.state import Challenge, Seat, Setup

POLICIES: dict[str, type[Steady]] = {"careful": Careful, "random": Haphazard}
PERSON = 0


@dataclass
class Tally:
    wins: int = 0
    poker_wins: int = 0
    turns: int = 0
    games_with_murder: int = 0


def simulate(
    policy: type[Steady],
    games: int,
    seed: int = 0,
    seats: tuple[Seat, ...] = seating(),
    challenge: Challenge = Challenge.GENTLE,
) -> Tally:
    """With one seed, every policy gets the same deals."""
    tally, seeds = Tally(), Chance(seed, "simulation")
    for _ in range(games):
        setup = Setup(seats, seeds.roll(2**48), challenge)
        scene = play_on(begin(setup), computers_in(setup) | {PERSON: policy(luck_of(setup, PERSON))}).scene
        assert scene.ending
        won = PERSON in scene.ending.winners
        tally.wins += won
        tally.poker_wins += won and bool(scene.ending.pokers)
        tally.turns += scene.turn
        tally.games_with_murder += any(isinstance(event, Murdered) for event in scene.log)
    return tally
