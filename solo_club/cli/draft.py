"""`solo-club draft`: a chat model turns a premise or a story into a case."""

import argparse
import sys
from contextlib import closing
from pathlib import Path

from solo_club.cli.console import (
    NOT_UTF8,
    UNDECODED,
    Commands,
    ProgressLine,
    UsageError,
    input_lines,
    say,
    warn,
)
from solo_club.cli.hosting import add_host_flags, as_usage_errors, settings_with_flags
from solo_club.errors import ClubError


def add_command(commands: Commands) -> None:
    parser = commands.add_parser("draft", help="have a chat model draft a case from a premise or a story")
    parser.add_argument("premise", metavar="PREMISE", nargs="?", help="without it, reads the input")
    parser.add_argument(
        "--to", type=Path, metavar="PATH", help="the file to create (default: among your cases)"
    )
    add_host_flags(parser)
    parser.set_defaults(run=run)


def run(arguments: argparse.Namespace) -> int:
    from solo_club.studio.assistant.assistant import Assistant
    from solo_club.studio.writing.starting import create_file, free_path

    if arguments.to and arguments.to.exists():
        raise UsageError(f"{arguments.to} already exists. Choose another name.")
    with as_usage_errors():
        assistant = Assistant(settings_with_flags(arguments))
    premise = read_premise() if arguments.premise is None else arguments.premise
    with closing(ProgressLine()) as report:
        draft = assistant.draft(premise, report)
    warn(assistant.describe())
    try:
        path = create_file(arguments.to or free_path(draft.case.title), draft.text)
    except ClubError:
        say(draft.text)  # it has been paid for
        raise
    say(str(path))
    for finding in draft.findings:
        warn(f"{path}:{finding.line}: {finding.severity}: {finding.message}")
    return 1 if draft.errors else 0


def read_premise() -> str:
    if sys.stdin.isatty():
        warn("Type or paste the premise or story, then end the input.")
    premise = "\n".join(input_lines())
    if UNDECODED in premise:
        raise ClubError(NOT_UTF8)
    return premise
