"""`solo-club new`: starts a case."""

import argparse
import sys
from pathlib import Path

from solo_club.cli.console import Commands, UsageError, say, warn
from solo_club.cli.hosting import add_host_flags
from solo_club.cli.write import open_studio


def add_command(commands: Commands) -> None:
    parser = commands.add_parser("new", help="start a case of your own")
    parser.add_argument("name", metavar="TITLE_OR_PATH", nargs="*", help="its title, or the file to create")
    parser.add_argument("--no-studio", action="store_true", help="only create the file")
    add_host_flags(parser)
    parser.set_defaults(run=run)


def run(arguments: argparse.Namespace) -> int:
    from solo_club.studio.writing.starting import names_a_file, start_case, title_for

    name = " ".join(arguments.name)
    opens = sys.stdin.isatty() and sys.stdout.isatty() and not arguments.no_studio
    if not name:
        if not opens:
            raise UsageError('Give the case a title or a path: solo-club new "The Stopped Mill"')
        return open_studio(arguments, ask_title=True)
    given = Path(name).expanduser() if names_a_file(name) else None
    path = start_case(title_for(given) if given else name, given)
    if opens:
        return open_studio(arguments, path)
    say(str(path))
    warn(f"Open it in the studio with `solo-club write {given or path.stem}`, or in any editor.")
    return 0
