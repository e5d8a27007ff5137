"""`solo-club resume`: continues the latest unfinished game."""

import argparse
from pathlib import Path

from solo_club.cli.club import add_screen_flags, need_screen, sit_down
from solo_club.cli.console import Commands, warn
from solo_club.cli.manor import enter_manor
from solo_club.errors import ClubError


def add_command(commands: Commands) -> None:
    parser = commands.add_parser("resume", help="continue the latest unfinished game")
    parser.add_argument("case", metavar="CASE", nargs="?", help="continue the latest meeting on this case")
    add_screen_flags(parser)
    parser.set_defaults(run=run)


def run(arguments: argparse.Namespace) -> int:
    from solo_club.store.files import StoreError
    from solo_club.store.saves import unfinished_games
    from solo_club.table.manor import ManorTable, resume_manor
    from solo_club.table.opening import resume_meeting

    unfinished = unfinished_games()
    for problem in unfinished.problems:
        warn(problem)
    wanted = arguments.case and Path(arguments.case).stem.lower()
    for game in unfinished.games:
        if wanted and (game.slug or "").lower() != wanted:
            continue
        need_screen(arguments, "resume")
        try:
            table = resume_manor(game.id) if game.kind == "manor" else resume_meeting(game.id)
        except StoreError as error:
            warn(str(error))  # one bad save must not hide the next
        else:
            if isinstance(table, ManorTable):
                return enter_manor(table, arguments)
            return sit_down(table, arguments)
    raise ClubError("There is no unfinished game that can be resumed. `solo-club play CASE` starts one.")
