"""The commands, and the line-by-line game.

Each command is a module with `add_command(commands)` and `run(arguments)`. Every one is imported to build
`--help`, so each imports what it works with inside `run`.
"""

import argparse
import io
import os
import sys
from collections.abc import Sequence
from typing import Any

from solo_club.cli import (
    ask,
    book,
    cases,
    check,
    club,
    detectives,
    draft,
    grade,
    host,
    manor,
    new,
    play,
    playtest,
    resume,
    sharing,
    write,
)
from solo_club.cli.console import UsageError, warn
from solo_club.cli.hosting import report_spending
from solo_club.errors import ClubError

COMMANDS = (
    play,
    resume,
    manor,
    cases,
    detectives,
    book,
    host,
    ask,
    grade,
    new,
    draft,
    write,
    sharing,
    check,
    playtest,
)
INTERRUPTED = 130


class CommandParser(argparse.ArgumentParser):
    """Lets flags stand between a command's arguments, as in `ask CASE --json QUESTION`."""

    def parse_known_args(self, args: Any = None, namespace: Any = None) -> Any:
        parsed, left_over = super().parse_known_args(args, namespace)
        return (self.parse_intermixed_args(args, namespace) if left_over else parsed), []


def build_parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="solo-club",
        description="Question a host, and solve Victorian mysteries. With no command, opens the club.",
    )
    club.add_arguments(parser)
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", parser_class=CommandParser)
    for command in COMMANDS:
        command.add_command(commands)
    return parser


def main(argv: Sequence[str] | None = None) -> int:
    sys.stdin = sys.stdin or io.StringIO()  # a scheduler may start us with the input closed
    if isinstance(sys.stdout, io.TextIOWrapper):
        # Windows would send a pipe or a file its legacy code page, which has no suits and few accents.
        sys.stdout.reconfigure(encoding=None if sys.stdout.isatty() else "utf-8", errors="replace")
    arguments = build_parser().parse_args(argv)
    try:
        return int(arguments.run(arguments))
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:
        # Python flushes once more as it exits, and would report the same closed pipe.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    except (ClubError, OSError) as error:
        warn(str(error))
        return 2 if isinstance(error, UsageError) else 1
    finally:
        report_spending(arguments)
