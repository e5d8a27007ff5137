"""`solo-club cases`: the library, without spoilers."""

import argparse
from typing import TYPE_CHECKING

from solo_club.cli.console import Commands, say, say_json, warn

if TYPE_CHECKING:
    from solo_club.case.heading import Heading


def add_command(commands: Commands) -> None:
    parser = commands.add_parser("cases", help="list the cases, without spoilers")
    parser.add_argument("--json", action="store_true", help="write an array of {slug, title, difficulty}")
    parser.set_defaults(run=run)


def run(arguments: argparse.Namespace) -> int:
    from solo_club.store.home import cases_folder
    from solo_club.store.library import list_cases

    library = list_cases()
    if arguments.json:
        say_json(
            [
                {"slug": case.slug, "title": case.heading.title, "difficulty": case.heading.difficulty}
                for case in library.cases
            ]
        )
    else:
        width = max((len(case.slug) for case in library.cases), default=0)
        for case in library.cases:
            say(f"{case.slug:<{width}}  {case.heading.title}{remarks(case.heading)}")
        warn(f"\nPlay one with `solo-club play SLUG`. To add your own, put its file in {cases_folder()}")
    for error in library.unreadable:
        warn(str(error))
    return 0


def remarks(heading: Heading) -> str:
    parts = [
        heading.tutorial and "start here",
        heading.difficulty and f"difficulty {heading.difficulty}",
        heading.suggested_purse and f"try --purse {heading.suggested_purse}",
        heading.draft and "draft",
    ]
    shown = ", ".join(str(part) for part in parts if part)
    return f" ({shown})" if shown else ""
