"""`solo-club playtest`: how three computer detectives fare on a case."""

import argparse
from contextlib import closing
from dataclasses import asdict

from solo_club.cli.console import Commands, ProgressLine, UsageError, say, say_json
from solo_club.cli.hosting import add_host_flags, start_host


def add_command(commands: Commands) -> None:
    parser = commands.add_parser("playtest", help="seat three computer detectives on a case")
    parser.add_argument("case", metavar="CASE", help="a slug or a path")
    parser.add_argument(
        "--games", type=int, default=100, metavar="N", help="how many meetings (default: 100)"
    )
    parser.add_argument("--seed", type=int, default=0, metavar="N", help="the same seed plays the same games")
    parser.add_argument("--json", action="store_true", help="write one object, with `games` and `solved`")
    add_host_flags(parser)
    parser.set_defaults(run=run)


def run(arguments: argparse.Namespace) -> int:
    from solo_club.case.model import ELEMENT_LABELS
    from solo_club.case.reading import load_playable_case
    from solo_club.store.library import find_case
    from solo_club.studio.playtest import playtest

    if arguments.games < 1:
        raise UsageError("--games must be at least 1.")
    case = load_playable_case(find_case(arguments.case))
    host = start_host(case, arguments)
    with closing(ProgressLine()) as report:
        result = playtest(case, host, arguments.games, arguments.seed, report)
    if arguments.json:
        say_json({**asdict(result), "held_out_longest": result.held_out_longest})
        return 0
    winners = ", ".join(f"{strength} {count}" for strength, count in result.solved_by.items())
    share = result.solved / result.games
    say(f"{case.title}: solved in {result.solved} of {result.games} meetings ({share:.0%}).")
    say(f"Solved by: {winners}.")
    say(f"The table spent £{result.mean_pounds_spent:.0f} over {result.mean_rounds:.1f} rounds, on average.")
    say("Rounds that each element held out:")
    for element, rounds in result.rounds_held.items():
        longest = "  (longest)" if element is result.held_out_longest else ""
        say(f"  {ELEMENT_LABELS[element]:<15}{rounds:5.1f}{longest}")
    if not case.leads:
        say("This case has no leads, so the rivals seldom reach its twist. Add some in the studio.")
    return 0
