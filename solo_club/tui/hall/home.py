"""The first screen."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from typing import ClassVar

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Center, VerticalGroup
from textual.content import Content
from textual.widgets import Footer, OptionList

from solo_club.errors import ClubError
from solo_club.store.book import read_book
from solo_club.store.detectives import usual_detective
from solo_club.store.library import list_cases
from solo_club.store.saves import SaveInfo, unfinished_games
from solo_club.tui.dialogs import Choose, Notice
from solo_club.tui.folio import refill
from solo_club.tui.rooms import RESUMERS, ROOMS, make_screen
from solo_club.tui.screen import ClubScreen
from solo_club.tui.text import label, plain

SIGN = """\
╔═╗ ╔═╗ ╦   ╔═╗    ╔═╗ ╦   ╦ ╦ ╔╗ 
╚═╗ ║ ║ ║   ║ ║    ║   ║   ║ ║ ╠╩╗
╚═╝ ╚═╝ ╩═╝ ╚═╝    ╚═╝ ╩═╝ ╚═╝ ╚═╝"""  # noqa: W291
FIRESIDE = """\
                 '     ╭───╮     '
                 ╽     │ └ │     ╽
              ═╤═╧═════╧═══╧═════╧═╤═
 ╭────╮        │  ╭─────────────╮  │        ╭────╮
 │    │        │  │    )  (     │  │        │    │
 │    ╰───╮    │  │   ( )) ))   │  │    ╭───╯    │
 ╰┬──────┬╯    │  │  ((( ( )))  │  │    ╰┬──────┬╯
──┴──────┴────═╧══╧═╪═╪═╪═╪═╪═╪═╧══╧═────┴──────┴──"""
MOTTO = "The host never lies. Mind what you ask him."


@dataclass(frozen=True)
class Door:
    key: str
    name: str
    about: str
    enter: Callable[[], object]

    @property
    def prompt(self) -> Content:
        return plain(f" {self.key}  ", "bold $primary") + plain(f"{self.name:<20}") + plain(self.about, "dim")


def described(game: SaveInfo) -> str:
    return f"{game.title}, left {game.updated.astimezone():%d %b at %H:%M}"


class HomeScreen(ClubScreen):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("escape", "app.bell", show=False),
        Binding("f1", "enter('solo_club.tui.help:HelpScreen')", "Help"),
        Binding("ctrl+t", "app.change_light", "Light or dark", priority=True),
        Binding("ctrl+q", "app.quit", "Leave", priority=True),
    ]
    doors: tuple[Door, ...] = ()

    def compose(self) -> ComposeResult:
        with VerticalGroup(id="hall"):
            fire = plain(FIRESIDE).highlight_regex(r"[()']", style="bold $warning")
            fireside = label(id="fireside")
            fireside.update(fire)
            yield Center(fireside)
            yield Center(label(SIGN, id="sign"))
            yield Center(label(MOTTO, id="motto"))
            yield OptionList()
        yield Footer()

    def on_screen_resume(self) -> None:
        doors, menu = tuple(self.list_doors()), self.query_one(OptionList)
        if [door.key for door in doors] != [door.key for door in self.doors]:
            menu.highlighted = None
        self.doors = doors
        refill(menu, [door.prompt for door in doors])

    def list_doors(self) -> Iterator[Door]:
        unfinished, book, library = unfinished_games(), read_book(), list_cases()
        problems = [*unfinished.problems, *book.problems, *map(str, library.unreadable)]
        games = [game for game in unfinished.games if game.kind in RESUMERS]
        if games:
            yield Door("r", "Resume", games[0].title, partial(self.resume, games[0]))
        if len(games) > 1:
            yield Door("u", "Unfinished games", f"{len(games)} in all", partial(self.choose_game, games))
        tutorial = next((case for case in library.cases if case.heading.tutorial), None)
        begun = {game.slug for game in games}
        if (
            tutorial
            and tutorial.slug not in begun
            and not book.attempts(tutorial.slug, tutorial.heading.title)
        ):
            start = partial(self.action_enter, "solo_club.tui.meeting.screen:begun", str(tutorial.path))
            yield Door("t", "Your first case", "Five minutes, and it teaches as it goes", start)
        solved = sum(book.is_solved(case.slug, case.heading.title) for case in library.cases)
        try:
            detective = f"You are {usual_detective().name}"
        except ClubError as error:
            detective = ""
            problems.append(str(error))
        honours = len(book.honours)
        entries = (
            f"{honours:,} {'entry' if honours == 1 else 'entries'}" if honours else "Awaiting its first name"
        )
        for key, name, about, screen in (
            ("c", "Choose a case", f"{solved} of {len(library.cases)} solved", "hall.cases:CasesScreen"),
            ("d", "Detectives", detective, "hall.detectives:DetectivesScreen"),
            ("b", "Book of honour", entries, "hall.book:BookScreen"),
            ("h", "How to play", "The rules and the keys", "help:HelpScreen"),
        ):
            yield Door(key, name, about, partial(self.action_enter, f"solo_club.tui.{screen}"))
        for room in ROOMS:
            yield Door(room.key, room.name, room.about, partial(self.action_enter, room.screen))
        if problems:
            tell = partial(self.tell, "Files that would not open", "\n\n".join(problems))
            yield Door("!", "Unreadable files", f"{len(problems)} would not open: see why", tell)
        yield Door("q", "Leave the club", "", self.app.exit)

    def on_key(self, event: events.Key) -> None:
        for door in self.doors:
            if door.key == (event.character or "").lower() and self.is_active:
                door.enter()

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        if self.is_active:
            self.doors[event.option_index].enter()

    def action_enter(self, screen: str, *arguments: str) -> None:
        with self.explaining("That would not open"):
            self.app.push_screen(make_screen(screen, *arguments))

    def tell(self, heading: str, message: str) -> None:
        self.app.push_screen(Notice(heading, message))

    def choose_game(self, games: list[SaveInfo]) -> None:
        self.ask(Choose("Unfinished games", "", [(described(game), game) for game in games]), self.resume)

    def resume(self, game: SaveInfo) -> None:
        self.action_enter(RESUMERS[game.kind], game.id)
