"""`solo-club` with no command, and the choice between the full screen and the line game."""

import argparse
import sys
from typing import TYPE_CHECKING

from solo_club.cli.console import UsageError, say
from solo_club.cli.hosting import add_host_flags, flagged_settings, host_settings

if TYPE_CHECKING:
    from solo_club.table.table import Table


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--version", action="store_true", help="print the version")
    add_host_flags(parser)
    parser.set_defaults(run=run)


def run(arguments: argparse.Namespace) -> int:
    if arguments.version:
        from importlib.metadata import version

        say(f"solo-club {version('solo-club')}")
        return 0
    need_terminal("`solo-club cases`, then `solo-club play CASE --plain`")
    return open_full_screen(arguments)


def add_screen_flags(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--plain", action="store_true", help="play line by line, without the full screen")
    parser.add_argument("--json", action="store_true", help="the same, replying with one JSON object a line")
    add_host_flags(parser)


def need_terminal(instead: str) -> None:
    if not (sys.stdin.isatty() and sys.stdout.isatty()):
        raise UsageError(f"The full screen needs a terminal. Without one, use {instead}.")


def need_screen(arguments: argparse.Namespace, command: str) -> None:
    if flagged_settings(arguments):
        host_settings(arguments)  # flags that cannot work are refused before a game is begun
    if not (arguments.plain or arguments.json):
        need_terminal(f"`solo-club {command} --plain`")


def sit_down(table: Table, arguments: argparse.Namespace) -> int:
    with table:
        if not (arguments.plain or arguments.json):
            return open_full_screen(arguments, table)
        from solo_club.cli.line_game import LineGame

        return LineGame(table, arguments).run()


def open_full_screen(arguments: argparse.Namespace, table: Table | None = None) -> int:
    from solo_club.tui.app import run_club

    run_club(host_settings(arguments), table)
    return 0
