"""`solo-club detectives`: lists and creates detectives without the full screen."""

import argparse

from solo_club.cli.console import Commands, UsageError, say

CLICHES = ("NAME", "ORIGIN", "PROFESSION", "EDUCATION", "CONNECTIONS", "TRAIT")


def add_command(commands: Commands) -> None:
    parser = commands.add_parser("detectives", help="list the detectives, or create yours")
    parser.add_argument("--add", nargs=6, metavar=CLICHES, help="create a detective, and play as him or her")
    parser.add_argument("--earn", metavar="CLICHÉ", help="choose a cliché that experience has earned")
    parser.set_defaults(run=run)


def run(arguments: argparse.Namespace) -> int:
    from solo_club.meeting.detectives import Detective, tidy_cliche
    from solo_club.store import detectives as roster

    if arguments.add:
        try:
            cliches = [tidy_cliche(cliche) for cliche in arguments.add]
        except ValueError as error:
            raise UsageError(f"That will not do: {error}.") from error
        roster.save_detective(Detective.of(*cliches))
    if arguments.earn:
        roster.add_earned_cliche(roster.usual_detective(), arguments.earn)
    usual = roster.usual_detective()
    for detective in roster.known_detectives():
        others = (cliche for cliche in detective.cliches(experience=True) if cliche != detective.name)
        say(f"{detective.name}{' (you)' if detective == usual else ''}: {'; '.join(others)}")
    if owed := roster.cliches_owed(usual):
        say(f"New clichés that {usual.name} may choose with --earn: {owed}.")
    return 0
