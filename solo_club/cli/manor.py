"""`solo-club manor`: Murder By Death, played or simulated."""

import argparse
import secrets
from typing import TYPE_CHECKING

from solo_club.cli.club import need_screen
from solo_club.cli.console import Commands, UsageError, say, say_json

if TYPE_CHECKING:
    from solo_club.manor.state import Challenge, Seat
    from solo_club.table.manor import ManorTable


def add_command(commands: Commands) -> None:
    parser = commands.add_parser("manor", help="play Murder By Death, a board game that needs no host")
    parser.add_argument("--plain", action="store_true", help="play line by line, without the full screen")
    parser.add_argument("--json", action="store_true", help="the same, or the simulation's result, in JSON")
    parser.add_argument("--seed", type=int, metavar="N", help="fixes the board, the cards and the dice")
    parser.add_argument(
        "--simulate", type=int, metavar="N", help="play N unattended games with each of two policies"
    )

    teams = parser.add_argument_group("the teams (two to four)")
    teams.add_argument(
        "--players", type=int, choices=range(1, 5), default=1, metavar="N", help="people (default: 1)"
    )
    teams.add_argument(
        "--computers",
        type=int,
        choices=range(4),
        metavar="N",
        help="computer teams (default: 3 alone, else 0)",
    )
    teams.add_argument("--sharp", action="store_true", help="they plan, swap, count cards and gain skill")
    suits = ["spades", "hearts", "diamonds", "clubs"]
    teams.add_argument(
        "--team", type=str.lower, choices=suits, default=suits[0], help="the first person's suit"
    )
    parser.add_argument(
        "--challenge",
        type=str.lower,
        choices=["gentle", "d3"],
        default="gentle",
        help="an interview takes 1, 1 or 2 dice (the default), or 1, 2 or 3",
    )
    parser.set_defaults(run=run)


def run(arguments: argparse.Namespace) -> int:
    from solo_club.manor.cards import Suit
    from solo_club.manor.moves import Refusal
    from solo_club.manor.rules import seating
    from solo_club.manor.state import Challenge, Setup

    try:
        seats = seating(arguments.players, arguments.computers, arguments.sharp, Suit(arguments.team))
    except Refusal as refusal:
        raise UsageError(str(refusal)) from refusal
    if arguments.sharp and len(seats) == arguments.players:
        raise UsageError(
            "--sharp describes computer teams, and none is playing. Add some with --computers N."
        )
    challenge = Challenge(arguments.challenge)
    if arguments.simulate is not None:
        return report_simulation(arguments, seats, challenge)
    need_screen(arguments, "manor")
    from solo_club.table.manor import start_manor

    seed = secrets.randbits(64) if arguments.seed is None else arguments.seed
    return enter_manor(start_manor(Setup(seats, seed, challenge)), arguments)


def enter_manor(table: ManorTable, arguments: argparse.Namespace) -> int:
    with table:
        if arguments.plain or arguments.json:
            from solo_club.cli.manor_game import ManorLineGame

            return ManorLineGame(table, arguments.json).run()
        from solo_club.cli.hosting import host_settings
        from solo_club.tui.app import home_screen, run_screens
        from solo_club.tui.manor.screen import ManorScreen

        run_screens(home_screen, lambda: ManorScreen(table), host_settings=host_settings(arguments))
        return 0


def report_simulation(arguments: argparse.Namespace, seats: tuple[Seat, ...], challenge: Challenge) -> int:
    from solo_club.manor.simulation import POLICIES, simulate

    games = arguments.simulate
    if games < 1:
        raise UsageError("--simulate must be at least 1.")
    if arguments.players > 1:
        raise UsageError("--simulate plays one seat against computer teams, so leave out --players.")
    tallies = {
        name: simulate(kind, games, arguments.seed or 0, seats, challenge) for name, kind in POLICIES.items()
    }
    if arguments.json:
        say_json(
            {
                "games": games,
                "wins": {name: tally.wins for name, tally in tallies.items()},
                "poker_wins": {name: tally.poker_wins for name, tally in tallies.items()},
                "mean_turns": {name: tally.turns / games for name, tally in tallies.items()},
                "games_with_murder": {name: tally.games_with_murder for name, tally in tallies.items()},
            }
        )
        return 0
    for name, tally in tallies.items():
        say(
            f"The {name} player won {tally.wins:,} of {games:,} ({tally.wins / games:.1%}), "
            f"{tally.poker_wins:,} by poker.\n  Games lasted {tally.turns / games:.1f} turns on average, "
            f"and {tally.games_with_murder / games:.0%} had a murder."
        )
    return 0
