"""The playtest, and its chart."""

from collections.abc import Mapping
from functools import partial
from typing import TYPE_CHECKING

from textual import work
from textual.app import ComposeResult
from textual.containers import VerticalScroll
from textual.content import Content
from textual.widgets import Button

from solo_club.case.model import ELEMENT_LABELS
from solo_club.errors import ClubError
from solo_club.studio.playtest import Playtest, playtest
from solo_club.tui.dialogs import buttons
from solo_club.tui.studio.page import Page
from solo_club.tui.studio.wording import bar
from solo_club.tui.studio.working import Working
from solo_club.tui.text import label, plain

if TYPE_CHECKING:
    from solo_club.tui.studio.desk import Desk

GAMES = 30
BAR_WIDTH = 22
ABOUT = f"Three computer detectives, one of each strength, play your case {GAMES} times."


class Playtesting(Page):
    needs_host = True

    def __init__(self, desk: "Desk") -> None:
        super().__init__(desk)
        self.working, self.chart = Working(), label()

    def compose(self) -> ComposeResult:
        yield label(ABOUT)
        yield buttons(run="Run the playtest", play="Play it yourself")
        yield self.working
        yield VerticalScroll(self.chart, classes="sheet")

    def on_mount(self) -> None:
        self.reload()

    def reload(self) -> None:
        if self.desk.playtested:
            case, result = self.desk.playtested
            notes = [] if case == self.desk.case else ["The case has changed since this playtest."]
            if not case.leads:
                notes.append("With no leads, the rivals seldom reach a twist. Write some under Leads.")
            self.chart.update(Content("\n\n").join([chart(result), *(plain(n, "$muted") for n in notes)]))

    def on_button_pressed(self, event: Button.Pressed) -> None:
        if self.desk.is_playable():
            self.workers.cancel_node(self)
            if event.button.id == "run":
                self.run()
            else:
                self.desk.play()

    @work(exclusive=True)
    async def run(self) -> None:
        try:
            host = await self.desk.host()
            result = await self.working.on(partial(playtest, host.case, host, GAMES, 0))
        except ClubError as error:
            self.chart.update(plain(str(error), "$error"))
        else:
            self.desk.playtested = host.case, result
            self.reload()


def chart(result: Playtest) -> Content:
    spent = (
        f"The table spent £{result.mean_pounds_spent:.0f} over {result.mean_rounds:.1f} rounds, on average."
    )
    held = {ELEMENT_LABELS[element]: rounds for element, rounds in result.rounds_held.items()}
    winners = {strength.capitalize(): count for strength, count in result.solved_by.items()}
    lines = [
        plain(f"Solved in {result.solved} of {result.games} meetings.", "bold"),
        plain(spent),
        plain("\nRounds that each element held out", "bold $primary"),
        *bars(held, max(held.values()), "{:.1f}"),
        plain("\nWho solved it", "bold $primary"),
        *bars({**winners, "Nobody": result.games - result.solved}, result.games, "{:.0f}"),
    ]
    return Content("\n").join(lines)


def bars(values: Mapping[str, float], scale: float, figure: str) -> list[Content]:
    return [
        plain(f"{name:<15}")
        + plain(bar(value / (scale or 1), BAR_WIDTH), "$secondary")
        + plain(f" {figure.format(value)}")
        for name, value in values.items()
    ]
