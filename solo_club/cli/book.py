"""`solo-club book`: the book of honour."""

import argparse
from typing import TYPE_CHECKING

from solo_club.cli.console import Commands, say, warn

if TYPE_CHECKING:
    from solo_club.store.book import Page


def add_command(commands: Commands) -> None:
    commands.add_parser("book", help="read the book of honour").set_defaults(run=run)


def run(arguments: argparse.Namespace) -> int:
    from solo_club.store.book import read_book

    book = read_book()
    say("\n".join(map(entry, book.honours)) or "The book of honour is still empty.")
    for problem in book.problems:
        warn(problem)
    return 0


def entry(page: Page) -> str:
    parts = [
        f"{page.date.astimezone():%Y-%m-%d}  {page.title}: {' and '.join(page.winners)}",
        page.reward is not None and f"£{page.reward}",
        page.seconds is not None and f"{page.seconds / 60:.0f} min",
        page.attempt > 1 and f"attempt {page.attempt}",
        page.on_appeal and "won on appeal",
        page.note,
    ]
    return ", ".join(str(part) for part in parts if part)
