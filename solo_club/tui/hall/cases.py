"""Choosing a case. Nothing here tells more than its title."""

from collections.abc import Callable
from functools import partial
from operator import call
from pathlib import Path
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.content import Content
from textual.widgets import Footer, OptionList

from solo_club.case.reading import load_playable_case
from solo_club.store.book import Book, read_book
from solo_club.store.home import cases_folder
from solo_club.store.library import ListedCase, find_case, list_cases
from solo_club.store.saves import unfinished_games
from solo_club.tui.dialogs import AskText, Choose
from solo_club.tui.dropping import dropped_path
from solo_club.tui.folio import refill
from solo_club.tui.hall.seating import SeatingScreen
from solo_club.tui.meeting.screen import resumed
from solo_club.tui.screen import ClubScreen, Masthead
from solo_club.tui.text import cell, label, plain

HARDEST = 5


def standing(case: ListedCase, book: Book, unfinished: bool) -> Content:
    if case.heading.draft:
        return plain("a draft", "dim")
    if book.is_solved(case.slug, case.heading.title):
        return plain("✓ solved", "bold $success")
    if unfinished:
        return plain("unfinished", "$warning")
    if book.is_spoiled(case.slug, case.heading.title):
        return plain("solution heard", "dim")
    if book.attempts(case.slug, case.heading.title):
        return plain("unsolved", "dim")
    return plain("start here" if case.heading.tutorial else "", "bold $primary")


def row(case: ListedCase, status: Content) -> Content:
    heading = case.heading
    stars = min(heading.difficulty or 0, HARDEST)
    difficulty = plain("◆" * stars, "$primary") + plain(
        "◇" * (HARDEST - stars) if stars else "unrated", "dim"
    )
    purse = plain(f"£{heading.suggested_purse or 15}")
    return cell(plain(f" {heading.title}"), 38) + cell(difficulty, 12) + cell(purse, 8) + status


class CasesScreen(ClubScreen):
    BINDINGS: ClassVar[list[BindingType]] = [Binding("o", "open_file", "Open a case file")]

    def compose(self) -> ComposeResult:
        yield Masthead("The cases")
        yield label(f"{' Case':<38}{'Difficulty':<12}Purse", "columns")
        yield OptionList()
        yield label("Enter chooses a case. The purse is its writer's suggestion.", id="about")
        yield Footer()

    def on_screen_resume(self) -> None:
        self.cases, book = list_cases().cases, read_book()
        self.unfinished = {game.slug: game.id for game in reversed(unfinished_games().games)}
        rows = [row(case, standing(case, book, case.slug in self.unfinished)) for case in self.cases]
        fresh = (n for n, case in enumerate(self.cases) if not book.is_spoiled(case.slug, case.heading.title))
        refill(self.query_one(OptionList), rows, highlight=next(fresh, 0))
        solved = sum(book.is_solved(case.slug, case.heading.title) for case in self.cases)
        self.query_one(Masthead).show(aside=f"{solved} of {len(self.cases)} solved")

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        case = self.cases[event.option_index]
        begin = partial(self.lay_table, case.path)
        if game_id := self.unfinished.get(case.slug):
            ways: list[tuple[str, Callable[[], None]]] = [
                ("Resume it", partial(self.resume, game_id)),
                ("Begin another, and keep that one", begin),
            ]
            self.ask(Choose(case.heading.title, "You left a meeting on this case unfinished.", ways), call)
        else:
            begin()

    def resume(self, game_id: str) -> None:
        with self.explaining("That would not open"):
            self.app.switch_screen(resumed(game_id))

    def lay_table(self, path: Path) -> None:
        with self.explaining("That case cannot be played"):
            self.enter(SeatingScreen(load_playable_case(path), path.stem))

    def action_open_file(self) -> None:
        message = f"Type the path of the file. To keep a case in this list, put it in {cases_folder()}"
        self.ask(AskText("Open a case file", message, done="Open"), self.open_file)

    def open_file(self, typed: str) -> None:
        if typed:
            with self.explaining("That case cannot be played"):
                self.lay_table(find_case(str(dropped_path(typed))))
