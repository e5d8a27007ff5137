"""The book of honour. Each game has a page, a file of its own, so two copies never lose an entry."""

from dataclasses import dataclass
from pathlib import Path

from pydantic import Field

from solo_club.store.files import Moment, Stored, now, read_folder, write_stored
from solo_club.store.home import home_folder
from solo_club.store.saves import GameKind

CASES_PER_CLICHE = 3


class Page(Stored):
    game_id: str
    kind: GameKind
    title: str
    slug: str | None = None
    winners: tuple[str, ...] = ()
    """Who is honoured: nobody if the game is unfinished, lost, or won on a spoiled case."""
    by_computer: bool = False
    """Whether the winner is a computer player."""
    date: Moment = Field(default_factory=now)
    seconds: float | None = Field(default=None, allow_inf_nan=False)
    reward: int | None = None
    attempt: int = 1
    on_appeal: bool = False
    spoiled: bool = False
    """Whether the player learned the solution in this game."""
    switches: dict[str, bool | int | str | None] = Field(default_factory=dict)
    note: str | None = None


@dataclass(frozen=True)
class Book:
    pages: list[Page]
    """The latest first."""
    problems: list[str]

    @property
    def honours(self) -> list[Page]:
        return [page for page in self.pages if page.winners]

    def pages_on(self, slug: str, title: str) -> list[Page]:
        """The title counts too, since two writers may both send a `case.yaml`."""
        return [page for page in self.pages if page.slug == slug and page.title.split() == title.split()]

    def attempts(self, slug: str, title: str) -> int:
        return len(self.pages_on(slug, title))

    def is_solved(self, slug: str, title: str) -> bool:
        return any(page.winners and not page.by_computer for page in self.pages_on(slug, title))

    def is_spoiled(self, slug: str, title: str, apart_from: str | None = None) -> bool:
        return any(page.spoiled and page.game_id != apart_from for page in self.pages_on(slug, title))

    def cliches_earned(self, detective: str) -> int:
        won = (page for page in self.honours if detective in page.winners and not page.by_computer)
        solved = {(page.slug, page.title) for page in won if page.slug}
        return len(solved) // CASES_PER_CLICHE


def book_folder() -> Path:
    return home_folder() / "book"


def read_book() -> Book:
    pages, problems = read_folder(book_folder(), Page)
    # Where a file has been copied, the game counts once, as it last stood.
    latest = {page.game_id: page for page in sorted(pages.values(), key=lambda page: page.date)}
    return Book(sorted(latest.values(), key=lambda page: page.date, reverse=True), problems)


def write_page(page: Page) -> None:
    """Enters a game, or replaces its earlier entry."""
    write_stored(book_folder() / f"{page.game_id}.json", page)
