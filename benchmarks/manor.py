"""Win rates and speed in Murder By Death: `python -m benchmarks.manor`."""

import argparse
import math
import time

from solo_club.manor.computers import Careful, Haphazard, Sharp
from solo_club.manor.rules import seating
from solo_club.manor.simulation import POLICIES, simulate
from solo_club.manor.state import Challenge

TIMED_GAMES = 1000
MATCHES = [
    ("careful, against steady teams", Careful, seating(), Challenge.GENTLE),
    ("random, against steady teams", Haphazard, seating(), Challenge.GENTLE),
    ("careful, with d3 challenges", Careful, seating(), Challenge.D3),
    ("sharp, against steady teams", Sharp, seating(), Challenge.GENTLE),
    ("careful, against sharp teams", Careful, seating(sharp=True), Challenge.GENTLE),
]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=4000, help="for each win rate")
    parser.add_argument("--seed", type=int, default=100)
    arguments = parser.parse_args()

    wall, cpu = time.perf_counter(), time.process_time()
    for policy in POLICIES.values():
        simulate(policy, TIMED_GAMES)
    wall, cpu = time.perf_counter() - wall, time.process_time() - cpu
    print(f"{TIMED_GAMES:,} games for each of two policies: {cpu:.1f} CPU seconds, {wall:.1f} by the clock")

    games = arguments.games
    for name, policy, seats, challenge in MATCHES:
        tally = simulate(policy, games, arguments.seed, seats, challenge)
        rate = tally.wins / games
        margin = 1.96 * math.sqrt(rate * (1 - rate) / games)
        print(
            f"{name:<31} wins {rate:.1%} ± {margin:.1%}, by poker {tally.poker_wins / games:.1%}, "
            f"{tally.turns / games:.1f} turns, a murder in {tally.games_with_murder / games:.1%}",
            flush=True,
        )


if __name__ == "__main__":
    main()
