"""`solo-club` with no command: the club, on the full screen."""

import argparse
import sys

from solo_club.cli.console import UsageError
from solo_club.cli.hosting import add_host_flags


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_host_flags(parser)
    parser.set_defaults(run=run)


def run(arguments: argparse.Namespace) -> int:
    need_terminal("`solo-club cases`, then `solo-club play CASE --plain`")
    return 0


def need_terminal(instead: str) -> None:
    if not (sys.stdin.isatty() and sys.stdout.isatty()):
        raise UsageError(f"The full screen needs a terminal. Without one, use {instead}.")
