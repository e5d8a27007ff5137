"""Choosing, creating and changing detectives."""

from collections.abc import Iterable
from functools import partial
from typing import ClassVar

from pydantic import ValidationError
from textual import on
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import HorizontalGroup
from textual.widget import Widget
from textual.widgets import Button, Footer, Input, OptionList, Static

from solo_club.errors import ClubError
from solo_club.meeting.detectives import CLICHE_PROMPTS, READY_MADE, Detective
from solo_club.store.detectives import (
    add_earned_cliche,
    cliches_owed,
    known_detectives,
    remove_detective,
    save_detective,
    usual_detective,
)
from solo_club.tui.dialogs import AskText, Confirm, Dialog, buttons
from solo_club.tui.folio import refill
from solo_club.tui.ledger import Ledger
from solo_club.tui.screen import ClubScreen, Masthead
from solo_club.tui.text import cell, label, plain


class DetectiveForm(Dialog[Detective]):
    """Saves the detective, and gives him. Unless `usual`, the usual detective stays as he was."""

    def __init__(self, changing: Detective | None = None, usual: bool = True) -> None:
        message = "Six clichés make a detective. Each buys one clue, and lets you interrupt on its subject."
        super().__init__("Change a detective" if changing else "A new detective", message)
        self.changing, self.usual = changing, usual

    def controls(self) -> Iterable[Widget]:
        for key, prompt in CLICHE_PROMPTS.items():
            example, value = f"e.g. {getattr(READY_MADE[0], key)}", getattr(self.changing, key, "")
            yield HorizontalGroup(label(prompt), Input(value, example, id=key, compact=True))
        yield label(classes="problem")
        yield buttons(save="Save", cancel="Never mind (Esc)")

    @on(Input.Submitted)
    def go_on(self, event: Input.Submitted) -> None:
        if event.input is self.query(Input).last():
            self.save()
        else:
            self.focus_next()

    @on(Button.Pressed, "#save")
    def save(self) -> None:
        typed = {field.id: field.value for field in self.query(Input)}
        try:
            detective = Detective.model_validate({**typed, "earned": getattr(self.changing, "earned", ())})
            self.keep(detective)
        except ValidationError as error:
            fault = error.errors()[0]
            key = str(fault["loc"][0])
            self.complain(f"{CLICHE_PROMPTS[key]}: {fault['ctx']['error']}.", key)
        except ClubError as error:
            self.complain(str(error), "name")
        else:
            self.answer(detective)

    def keep(self, detective: Detective) -> None:
        usual, former = usual_detective(), getattr(self.changing, "name", None)
        taken = {other.name.casefold() for other in known_detectives() if other.name != former}
        if detective.name.casefold() in taken:
            raise ClubError(f"There is already a detective called {detective.name}.")
        save_detective(detective)
        if former and former != detective.name:
            remove_detective(former)
        if not self.usual:
            save_detective(usual)

    def complain(self, problem: str, field: str) -> None:
        self.query_one(".problem", Static).update(plain(problem))
        self.query_one(f"#{field}").focus()


class DetectivesScreen(ClubScreen):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("n", "create", "New detective"),
        Binding("e", "change", "Edit"),
        Binding("x", "learn", "Choose an earned cliché"),
        Binding("delete,backspace", "remove", "Remove"),
        *(Binding(str(number), f"sit({number - 1})", show=False) for number in range(1, 10)),
    ]

    def __init__(self) -> None:
        super().__init__()
        self.detectives = known_detectives()
        self.chosen, self.owed = self.detectives[0], 0

    def compose(self) -> ComposeResult:
        yield Masthead("Detectives")
        yield label(" Press a number, or Enter, to sit as that detective.", "columns")
        yield OptionList()
        yield Static(id="cliches", classes="framed")
        yield Footer()

    def on_mount(self) -> None:
        self.show()

    def show(self) -> None:
        self.detectives = known_detectives()
        rows = [
            plain(f" {number if number < 10 else ' '}  ", "bold $primary")
            + cell(plain(one.name), 32)
            + cell(plain(one.profession, "dim"), 26)
            + plain("✓ you" if number == 1 else "", "bold $success")
            for number, one in enumerate(self.detectives, 1)
        ]
        refill(self.query_one(OptionList), rows)

    def on_option_list_option_highlighted(self, event: OptionList.OptionHighlighted) -> None:
        self.chosen = self.detectives[min(event.option_index, len(self.detectives) - 1)]
        self.owed = cliches_owed(self.chosen)
        cliches = [(prompt, getattr(self.chosen, key)) for key, prompt in CLICHE_PROMPTS.items()]
        cliches += [("Earned by experience", cliche) for cliche in self.chosen.earned]
        card = self.query_one("#cliches", Static)
        card.border_title = "Clichés"
        card.update(Ledger(((plain(prompt, "$muted"), plain(cliche)) for prompt, cliche in cliches), 36))
        self.refresh_bindings()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        return {"learn": bool(self.owed), "remove": self.chosen not in READY_MADE}.get(action, True)

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        self.action_sit(event.option_index)

    def action_sit(self, place: int) -> None:
        if place < len(self.detectives):
            with self.explaining():
                save_detective(self.detectives[place])
                self.action_back()

    def action_create(self) -> None:
        self.ask(DetectiveForm(), self.show_first)

    def action_change(self) -> None:
        self.ask(DetectiveForm(self.chosen), self.show_first)

    def show_first(self, _: Detective) -> None:
        self.query_one(OptionList).highlighted = None
        self.show()

    def action_learn(self) -> None:
        def learn(cliche: str) -> None:
            with self.explaining():
                self.show_first(add_earned_cliche(self.chosen, cliche))

        self.ask(AskText("Experience", f"What has {self.chosen.name} learned? It buys one more clue."), learn)

    def action_remove(self) -> None:
        question = f"Strike {self.chosen.name} from the list? The book of honour keeps every entry."
        self.ask(Confirm("Remove a detective", question, "Remove", "Keep"), partial(self.strike, self.chosen))

    def strike(self, detective: Detective, _: bool) -> None:
        with self.explaining():
            remove_detective(detective.name)
            self.show()
