"""`solo-club write`: opens the studio."""

import argparse
from pathlib import Path

from solo_club.cli.club import need_terminal
from solo_club.cli.console import CASE_HELP, Commands
from solo_club.cli.hosting import add_host_flags, host_settings


def add_command(commands: Commands) -> None:
    parser = commands.add_parser("write", help="open the studio, to write and test a case")
    parser.add_argument("case", metavar="CASE", nargs="?", help=f"{CASE_HELP} (default: choose one)")
    add_host_flags(parser)
    parser.set_defaults(run=run)


def run(arguments: argparse.Namespace) -> int:
    from solo_club.store.library import find_case

    path = find_case(arguments.case) if arguments.case else None
    need_terminal("any editor, with `solo-club check` and `solo-club ask`")
    return open_studio(arguments, path, by_slug=path is not None and path.name != Path(arguments.case).name)


def open_studio(
    arguments: argparse.Namespace, path: Path | None = None, by_slug: bool = False, ask_title: bool = False
) -> int:
    from solo_club.tui.studio.shelf import run_studio

    run_studio(host_settings(arguments), path, by_slug, ask_title)
    return 0
