"""The field notebook, which fills itself."""

from collections.abc import Iterable
from typing import ClassVar

from textual import on
from textual.binding import Binding, BindingType
from textual.widget import Widget
from textual.widgets import Input, OptionList, TabPane

from solo_club.meeting.moves import AddNote, Flag, Jotting, RemoveNote
from solo_club.meeting.narration import CONDITIONED_MEANS
from solo_club.meeting.pages import Item, Section, cliche_words, notebook_sections, seat_words
from solo_club.table.table import Table
from solo_club.tui.dialogs import Confirm
from solo_club.tui.folio import Folio, reading_page, refill
from solo_club.tui.meeting.widgets import Figures
from solo_club.tui.meeting.wording import (
    INTRODUCTIONS,
    ITEM_MARGIN,
    item_prompts,
    pick,
    section_rows,
    statement_rows,
)
from solo_club.tui.text import label


class NotebookScreen(Folio):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("ctrl+n,f2", "back", show=False, priority=True),
        Binding("down", "to_notes", show=False),
    ]

    def __init__(self, table: Table, page: str = "") -> None:
        super().__init__(page or ("answers" if table.view.notebook.questions else "people"))
        self.table = table

    def masthead(self) -> Widget:
        return Figures(self.table, "Field notebook")

    def pages(self) -> Iterable[TabPane]:
        view = self.table.view
        heard = {note.answer for note in view.notebook.questions}
        advice = [meaning for answer, meaning in CONDITIONED_MEANS.items() if answer in heard]
        advice.append("Enter flags an answer as doubtful." if heard else "Each answer will be written here.")
        yield TabPane(
            "Answers", OptionList(id="answer-list"), label("\n".join(advice), "muted"), id="answers"
        )
        yield TabPane("Clues", self.written("No clue has been heard yet.", "Clues", "Hints"))
        yield TabPane("Deductions", self.written("Nobody has deduced yet.", "Deductions"))
        yield TabPane("Who and what", self.written("Nobody is introduced.", *INTRODUCTIONS), id="people")
        yield TabPane(
            "Notes",
            Input(placeholder="Write a note of your own, and press Enter"),
            OptionList(id="note-list"),
            label("Choose a note to strike it out.", "muted"),
            id="notes",
        )
        yield TabPane("Statement", reading_page(statement_rows(view), 0), id="statement")
        seats = (
            Item(
                f"{seat_words(seat)}:",
                f"Clichés with a clue to come: {cliche_words(seat)}",
            )
            for seat in view.seats
        )
        yield TabPane(
            "Table", reading_page(section_rows([Section("At the table", tuple(seats))]), ITEM_MARGIN)
        )

    def written(self, otherwise: str, *headings: str) -> Widget:
        rows = section_rows(pick(notebook_sections(self.table.view), *headings))
        return reading_page(rows, ITEM_MARGIN) if rows else label(otherwise, "empty")

    def on_mount(self) -> None:
        self.show()

    def show(self) -> None:
        sections = notebook_sections(self.table.view)
        for heading, name in (("Answers", "#answer-list"), ("Notes", "#note-list")):
            prompts = item_prompts(sections, heading)
            refill(self.query_one(name, OptionList), prompts, highlight=len(prompts) - 1)

    def action_to_notes(self) -> None:
        if isinstance(self.focused, Input) and self.table.view.notebook.notes:
            self.query_one("#note-list").focus()

    def jot(self, jotting: Jotting) -> bool:
        with self.explaining():
            self.table.play(jotting)
            self.show()
            return True
        return False

    @on(OptionList.OptionSelected, "#answer-list")
    def flag(self, event: OptionList.OptionSelected) -> None:
        answer = self.table.view.notebook.questions[event.option_index]
        self.jot(Flag(answer.number, not answer.flagged))

    @on(OptionList.OptionSelected, "#note-list")
    def strike_out(self, event: OptionList.OptionSelected) -> None:
        note, strike = self.table.view.notebook.notes[event.option_index], RemoveNote(event.option_index + 1)
        self.ask(
            Confirm("Strike out this note?", note, "Strike it out", "Keep it"), lambda _: self.jot(strike)
        )
        self.query_one(Input).focus()

    def on_input_changed(self) -> None:
        self.table.keystroke()

    def on_input_submitted(self, event: Input.Submitted) -> None:
        if event.value.strip() and self.jot(AddNote(event.value)):
            event.input.clear()
