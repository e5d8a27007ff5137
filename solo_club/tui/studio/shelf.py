"""The door of the studio: begin a case, or take one down."""

from collections.abc import Awaitable, Callable
from functools import partial
from pathlib import Path

from textual import work
from textual.app import ComposeResult
from textual.widgets import Footer, OptionList
from textual.widgets.option_list import Option

from solo_club.case.source import read_source
from solo_club.host.opening import HostSettings
from solo_club.store.library import SUFFIXES, list_cases
from solo_club.studio.sharing.installing import install_case, received_slugs
from solo_club.studio.writing.document import Document
from solo_club.studio.writing.guide import GUIDES
from solo_club.studio.writing.starting import create_file, free_path, is_bundled, start_case
from solo_club.tui.app import ScreenMaker, run_screens
from solo_club.tui.dialogs import AskText, Choose, Confirm, Notice
from solo_club.tui.screen import ClubScreen, Masthead
from solo_club.tui.studio.assisting import AskPremise, drafted
from solo_club.tui.studio.desk import Desk
from solo_club.tui.studio.picking import PickFile
from solo_club.tui.text import label, plain

Errand = Callable[["Shelf"], Awaitable[None]]
SPOILS = "The studio shows the solution, so you could no longer play it fairly."


class Shelf(ClubScreen):
    CSS_PATH = "studio.tcss"

    def __init__(self, first: Errand | None = None) -> None:
        super().__init__()
        self.first = first
        self.errands: list[Errand] = []
        self.premise = ""

    def compose(self) -> ComposeResult:
        yield Masthead("The studio")
        yield label("Write an enigma of your own, try it on the host as you go, and pass it on.", "about")
        yield OptionList(classes="framed")
        yield Footer()

    def on_mount(self) -> None:
        if self.first:
            self.run(self.first)

    def on_screen_resume(self) -> None:
        rows: list[tuple[str, str, Errand]] = [("Begin a new case", "It starts from a title.", Shelf.begin)]
        if self.club.host_settings.has_chat_model:
            rows.append(("Draft from an idea", "The chat model writes a first draft.", Shelf.draft))
        rows.append(("Add a case that a friend sent", "To play: its secrets stay hidden.", Shelf.install))
        rows.append(("Study one of the club's cases", "You get a copy to take apart.", Shelf.study))
        fixed, library = len(rows), list_cases()
        mine = [(c.heading.title, "a draft" * c.heading.draft, c.path) for c in library.cases]
        mine += [(error.path.stem, "needs mending", error.path) for error in library.unreadable]
        rows += [
            (name, note, partial(Shelf.open, path=path)) for name, note, path in mine if not is_bundled(path)
        ]
        self.errands = [errand for _, _, errand in rows]
        options: list[Option | None] = [
            Option(plain(name, "bold") + plain(f"  {note}")) for name, note, _ in rows
        ]
        options.insert(fixed, None)
        shelf = self.query_one(OptionList)
        highlighted = shelf.highlighted or 0
        shelf.set_options(options).highlighted = highlighted

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        self.run(self.errands[event.option_index])

    @work(exclusive=True)
    async def run(self, errand: Errand) -> None:
        with self.explaining():
            await errand(self)

    async def begin(self) -> None:
        guide = GUIDES["title"]
        advice = f"What is it called? {guide.advice} It can be changed later.\ne.g. {guide.example}"
        if title := await self.app.push_screen_wait(AskText("A new case", advice, done="Begin")):
            await self.open(start_case(title))

    async def draft(self) -> None:
        if premise := await self.app.push_screen_wait(AskPremise(self.premise)):
            self.premise = premise
            if path := await drafted(self, premise):
                await self.open(path)

    async def install(self) -> None:
        if path := await self.app.push_screen_wait(PickFile("A case that a friend sent", SUFFIXES)):
            installed = install_case(path)
            news = "is now" if installed.is_new else "was already"
            self.app.push_screen(Notice(installed.title, f"It {news} among the cases that you can play."))

    async def study(self) -> None:
        cases = [(case.heading.title, case.path) for case in list_cases().cases if is_bundled(case.path)]
        if path := await self.app.push_screen_wait(Choose("Study a case", SPOILS, cases)):
            await self.open(copy_of(path))

    async def open(self, path: Path) -> None:
        if is_bundled(path) or path.stem in received_slugs():
            doubt = Confirm("Somebody else wrote this case", SPOILS, "Open it", "Leave it")
            if not await self.app.push_screen_wait(doubt):
                return
        self.app.push_screen(Desk(Document(copy_of(path) if is_bundled(path) else path)))


def copy_of(bundled: Path) -> Path:
    """An update would replace the club's own file."""
    return create_file(free_path(f"{bundled.stem} copy"), read_source(bundled))


def run_studio(settings: HostSettings, path: Path | None, by_slug: bool, ask_title: bool) -> None:
    """A case named by its path is opened as it is, with no questions asked."""
    first: ScreenMaker
    if path and not (by_slug and (is_bundled(path) or path.stem in received_slugs())):
        first = partial(Desk, Document(path))
    else:
        first = partial(Shelf, partial(Shelf.open, path=path) if path else Shelf.begin if ask_title else None)
    run_screens(first, host_settings=settings)
