"""The book of honour."""

from textual.app import ComposeResult
from textual.content import Content
from textual.widgets import Footer, OptionList, Static

from solo_club.meeting.switches import SWITCH_NOTES
from solo_club.store.book import Page, read_book
from solo_club.tui.folio import refill
from solo_club.tui.screen import ClubScreen, Masthead
from solo_club.tui.text import cell, label, plain

SWITCH_NAMES = {note.key: note.label.lower() for note in SWITCH_NOTES}


def row(page: Page) -> Content:
    return (
        plain(f" {page.date.astimezone():%d %b %Y}  ", "dim")
        + cell(plain(page.title), 28)
        + cell(plain(" and ".join(page.winners), "dim" if page.by_computer else "bold $primary"), 22)
        + cell(plain("" if page.reward is None else f"£{page.reward}"), 5)
        + plain("on appeal" if page.on_appeal else "", "italic")
    )


def particulars(page: Page) -> str:
    won = [
        f"{page.title}: won by {' and '.join(page.winners)}",
        page.by_computer and "(a computer player)",
        page.on_appeal and "on appeal",
        page.seconds is not None and f"in {max(1, round(page.seconds / 60))} min",
        page.attempt > 1 and f"at attempt {page.attempt}",
    ]
    switches = ", ".join(
        f"{SWITCH_NAMES.get(key, key)} {'on' if value is True else value or 'off'}"
        for key, value in page.switches.items()
        if key != "first"
    )
    sentences = [" ".join(str(part) for part in won if part), page.note, switches and f"Switches: {switches}"]
    return " ".join(f"{sentence.rstrip('.')}." for sentence in sentences if sentence)


class BookScreen(ClubScreen):
    def compose(self) -> ComposeResult:
        self.honours = read_book().honours
        yield Masthead("The book of honour")
        if self.honours:
            yield label(f"{' Date':<14}{'Case':<28}{'Detective':<22}Reward", "columns")
            yield OptionList()
            yield label(id="about")
        else:
            yield label(
                "The pages are blank, and the ink is ready.\nSolve a case, and yours is the first name.",
                "empty",
            )
        yield Footer()

    def on_mount(self) -> None:
        for entries in self.query(OptionList):
            refill(entries, [row(page) for page in self.honours])

    def on_option_list_option_highlighted(self, event: OptionList.OptionHighlighted) -> None:
        self.query_one("#about", Static).update(plain(particulars(self.honours[event.option_index])))
