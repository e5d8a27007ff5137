"""Laying the table: who sits at it, and the switches."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.widgets import Footer, OptionList, Static
from textual.widgets.option_list import Option

from solo_club.case.model import Case
from solo_club.errors import ClubError
from solo_club.meeting.detectives import Detective, Seat, Strength
from solo_club.meeting.state import MAX_SEATS
from solo_club.meeting.switches import PURSES, Switches, switches_for
from solo_club.rivals.characters import CHARACTERS, rival_seats, temperament_of
from solo_club.store.detectives import cliches_owed, known_detectives, usual_detective
from solo_club.store.settings import editing_settings, load_settings
from solo_club.table.opening import start_meeting
from solo_club.tui.dialogs import Choose
from solo_club.tui.hall.detectives import DetectiveForm, DetectivesScreen
from solo_club.tui.meeting.screen import MeetingScreen
from solo_club.tui.screen import ClubScreen, Masthead
from solo_club.tui.text import cell, label, plain

CLOCKS = (15, 30, 60, 90, 120, None)


@dataclass(frozen=True)
class Setting:
    name: str
    value: str
    about: str
    choose: Callable[[], object]
    step: Callable[[int], None] | None = None
    """What the left and right keys do."""


def next_of(values: Sequence[object], value: object, step: int) -> object:
    return values[(values.index(value) + step) % len(values)] if value in values else values[0]


class SeatingScreen(ClubScreen):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("b", "begin", "Begin"),
        Binding("r", "invite_rival", "Invite a rival"),
        Binding("f", "seat_friend", "Seat a friend"),
        Binding("right", "step(1)", "Change", key_display="←→"),
        Binding("left", "step(-1)", show=False),
    ]

    def __init__(self, case: Case, slug: str) -> None:
        super().__init__()
        self.case, self.slug = case, slug
        self.you = usual_detective()
        self.company: list[Seat] = []
        self.switches = load_settings().switches.model_copy(
            update={"purse": case.suggested_purse or PURSES[0]}
        )
        self.settings: list[Setting | None] = []

    @property
    def seats(self) -> list[Seat]:
        return [Seat(detective=self.you), *self.company]

    def compose(self) -> ComposeResult:
        yield Masthead(self.case.title, "Laying the table")
        yield OptionList()
        yield label(id="about")
        yield Footer()

    def on_screen_resume(self) -> None:
        with suppress(ClubError):
            self.you = usual_detective()
        self.show()

    def show(self) -> None:
        self.settings = list(self.list_settings())
        choices = self.query_one(OptionList)
        place = choices.highlighted or 0
        choices.set_options(
            Option(cell(plain(f" {one.name}"), 30) + plain(one.value, "bold $primary"))
            if one
            else Option(" ", disabled=True)
            for one in self.settings
        )
        place = min(place, len(self.settings) - 1)
        choices.highlighted = place if self.settings[place] else place - 1

    def list_settings(self) -> Iterator[Setting | None]:
        company = "in company" if self.company else "alone"
        yield Setting("Begin the meeting", "", f"Sit down with the host, {company}.", self.action_begin)
        yield None
        owed = self.switches.experience and cliches_owed(self.you)
        about = "Experience has earned you a new cliché. Enter chooses it." if owed else cliches(self.you)
        yield Setting("Your detective", self.you.name, about, lambda: self.enter(DetectivesScreen()))
        for place, seat in enumerate(self.company):
            name, change = seat.detective.name, partial(self.change_seat, place)
            if seat.strength:
                about = f"{temperament_of(name).description} {cliches(seat.detective)}"
                yield Setting(
                    name, f"{seat.strength} rival", about, change, partial(self.step_strength, place)
                )
            else:
                yield Setting(name, "at this keyboard", cliches(seat.detective), change)
        if len(self.seats) < MAX_SEATS:
            about = "A computer detective, who hears what you hear and may solve the case first."
            yield Setting("Invite a rival…", "", about, self.action_invite_rival)
            yield Setting("Seat a friend…", "", "You take turns at this keyboard.", self.action_seat_friend)
        yield None
        for note in switches_for(len(self.seats)):
            step = partial(self.step_switch, note.key)
            yield Setting(note.label, self.switch_words(note.key), note.help, partial(step, 1), step)

    def switch_words(self, key: str) -> str:
        value = getattr(self.switches, key)
        match key:
            case "purse":
                return f"£{value}{' (suggested)' if value == self.case.suggested_purse else ''}"
            case "clock":
                return f"{value} minutes" if value else "off"
            case "first":
                return "by lot" if value is None else self.seats[value].detective.name
        return "on" if value else "off"

    def step_switch(self, key: str, step: int) -> None:
        ranges: dict[str, Sequence[object]] = {
            "purse": PURSES,
            "clock": CLOCKS,
            "first": (None, *range(len(self.seats))),
        }
        value = next_of(ranges.get(key, (True, False)), getattr(self.switches, key), step)
        self.switches = self.switches.model_copy(update={key: value})
        self.show()

    def step_strength(self, place: int, step: int) -> None:
        seat = self.company[place]
        self.company[place] = seat.model_copy(
            update={"strength": next_of(list(Strength), seat.strength, step)}
        )
        self.show()

    def on_option_list_option_highlighted(self, event: OptionList.OptionHighlighted) -> None:
        if setting := self.highlighted:
            self.query_one("#about", Static).update(plain(setting.about))

    @property
    def highlighted(self) -> Setting | None:
        return self.settings[self.query_one(OptionList).highlighted or 0]

    def on_option_list_option_selected(self) -> None:
        if setting := self.highlighted:
            setting.choose()

    def action_step(self, step: int) -> None:
        if (setting := self.highlighted) and setting.step:
            setting.step(step)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        return action not in ("invite_rival", "seat_friend") or len(self.seats) < MAX_SEATS

    def is_seated(self, detective: Detective) -> bool:
        return any(seat.detective.name == detective.name for seat in self.seats)

    def action_invite_rival(self) -> None:
        strength = rival_seats(1 + sum(not seat.is_human for seat in self.company))[-1].strength
        members = [
            (
                cell(plain(one.detective.name), 18) + plain(one.temperament.description, "dim"),
                Seat(detective=one.detective, strength=strength),
            )
            for one in CHARACTERS
            if not self.is_seated(one.detective)
        ]
        self.ask(Choose("Invite a rival", "These members are in the club tonight.", members), self.add_seat)

    def action_seat_friend(self) -> None:
        def chosen(friend: Detective | str) -> None:
            if isinstance(friend, Detective):
                self.add_seat(Seat(detective=friend))
            else:
                self.ask(DetectiveForm(usual=False), chosen)

        with self.explaining():
            choices: list[tuple[str, Detective | str]] = [("A new detective…", "new")]
            choices += [(one.name, one) for one in known_detectives() if not self.is_seated(one)]
            self.ask(Choose("Seat a friend", "Who will your friend be?", choices), chosen)

    def add_seat(self, seat: Seat) -> None:
        self.reseat([*self.company, seat])

    def change_seat(self, place: int) -> None:
        seat, before, after = self.company[place], self.company[:place], self.company[place + 1 :]
        choices = [
            (
                f"Plays as a {strength} rival",
                [*before, seat.model_copy(update={"strength": strength}), *after],
            )
            for strength in Strength
            if seat.strength
        ]
        self.ask(
            Choose(seat.detective.name, "", [*choices, ("Leaves the table", before + after)]), self.reseat
        )

    def reseat(self, company: list[Seat]) -> None:
        if len(company) < len(self.company):
            self.switches = self.switches.model_copy(update={"first": None})
        self.company = company
        self.refresh_bindings()
        self.show()

    def action_begin(self) -> None:
        if not self.is_active:
            return
        with self.explaining("The meeting could not begin"):
            # The purse and the marker belong to this case and this table, so they are not remembered.
            with editing_settings() as settings:
                settings.switches = Switches(**self.switches.model_dump(exclude={"purse", "first"}))
            self.app.switch_screen(
                MeetingScreen(start_meeting(self.case, self.slug, self.seats, self.switches))
            )


def cliches(detective: Detective) -> str:
    return f"Clichés: {'; '.join(cliche for cliche in detective.cliches(True) if cliche != detective.name)}."
