"""The way in from the home screen: who plays, and against whom."""

import secrets
from collections.abc import Iterable
from typing import Any, ClassVar

from textual import on
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import HorizontalGroup, VerticalScroll
from textual.widgets import Button, Footer, Select

from solo_club.manor.cast import TEAMS, TITLE
from solo_club.manor.guide import PROLOGUE
from solo_club.manor.rules import seating
from solo_club.manor.state import Challenge, Setup
from solo_club.table.manor import start_manor
from solo_club.tui.dialogs import buttons
from solo_club.tui.manor.dialogs import rules_page
from solo_club.tui.manor.screen import ManorScreen
from solo_club.tui.screen import ClubScreen, Masthead
from solo_club.tui.text import label, plain

HOUSE = """\
   ▟▙          ▄   ▟▙   ▄          ▟▙
  ▟██▙  ▄▄▄▄▄▄▄█▄▄▟██▙▄▄█▄▄▄▄▄▄▄  ▟██▙
  █▌▐█▄▟███████████▌▐███████████▙▄█▌▐█
  ██████ ██ ██ ██████████ ██ ██ ██████
  █▌▐█████████████▀  ▀█████████████▌▐█
▄▄██████▄██▄██▄███    ███▄██▄██▄██████▄▄"""
CHOICES: dict[str, list[tuple[str, Any]]] = {
    "People": [
        ("One", 1),
        ("Two at this keyboard", 2),
        ("Three at this keyboard", 3),
        ("Four at this keyboard", 4),
    ],
    "Computers": [("Three teams", 3), ("Two teams", 2), ("One team", 1), ("None", 0)],
    "Their wits": [
        ("Steady: they wander, and always swap", False),
        ("Sharp: they plan and count cards", True),
    ],
    "First team": [
        (f"{suit.symbol} {team.detective}, {team.companion}", suit) for suit, team in TEAMS.items()
    ],
    "Challenges": [
        ("Gentle: one die, sometimes two", Challenge.GENTLE),
        ("d3: one to three dice", Challenge.D3),
    ],
}


class PorchScreen(ClubScreen):
    CSS_PATH = "manor.tcss"
    AUTO_FOCUS = "#begin"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("f1,question_mark", "rules", "Rules"),
        Binding("tab", "app.focus_next", "Next choice"),
    ]

    def __init__(self) -> None:
        super().__init__()
        self._selects = {name: select(choices) for name, choices in CHOICES.items()}

    def compose(self) -> ComposeResult:
        yield Masthead(TITLE)
        with VerticalScroll(can_focus=False):
            yield HorizontalGroup(label(HOUSE, id="house"))
            yield HorizontalGroup(label(PROLOGUE, id="prologue"))
            for name, chooser in self._selects.items():
                yield HorizontalGroup(label(name, "field"), chooser)
            yield buttons(begin="Ring the bell", rules="Read the rules")
        yield Footer()

    @on(Select.Changed)
    def fill_the_table(self, event: Select.Changed) -> None:
        if event.select is self._selects["People"]:
            people = int(str(event.value))
            self._selects["Computers"].value = len(seating(people)) - people

    @on(Button.Pressed, "#begin")
    def begin(self) -> None:
        if not self.is_active:
            return
        chosen: list[Any] = [chooser.value for chooser in self._selects.values()]
        people, computers, sharp, suit, challenge = chosen
        with self.explaining("The game cannot begin"):
            setup = Setup(seating(people, computers, sharp, suit), secrets.randbits(64), challenge)
            self.app.switch_screen(ManorScreen(start_manor(setup)))

    @on(Button.Pressed, "#rules")
    def action_rules(self) -> None:
        self.enter(rules_page())


def select(choices: Iterable[tuple[str, Any]]) -> Select[Any]:
    return Select([(plain(text), value) for text, value in choices], allow_blank=False, compact=True)
