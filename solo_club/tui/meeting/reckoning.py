"""The reckoning: the solution, what each answer rested on, and the remedies for a host who erred."""

from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path

from textual import on
from textual.widget import Widget
from textual.widgets import OptionList, TabPane

from solo_club.case.model import Answer
from solo_club.meeting.narration import ANSWER_WORDS
from solo_club.meeting.pages import reckoning_sections
from solo_club.table.disputing import appeal, dispute_answer, dispute_grade
from solo_club.table.table import Table
from solo_club.tui.dialogs import AskText, Choose, Notice
from solo_club.tui.folio import Folio, reading_page, refill
from solo_club.tui.ledger import BLANK, Row
from solo_club.tui.meeting.widgets import Figures
from solo_club.tui.meeting.wording import ITEM_MARGIN, item_prompts, pick, section_rows
from solo_club.tui.text import label, plain


class ReckoningScreen(Folio):
    def __init__(self, table: Table) -> None:
        super().__init__()
        self.table = table

    def masthead(self) -> Widget:
        return Figures(self.table, f"The reckoning: {self.table.view.title}")

    def pages(self) -> Iterable[TabPane]:
        view = self.table.view
        sections = reckoning_sections(view)
        story: list[Row] = [(None, plain(sections[0].items[0].text)), BLANK]
        yield TabPane(
            "The solution",
            reading_page(story + section_rows(pick(sections, "The five elements")), ITEM_MARGIN),
        )
        if view.notebook.deductions:
            advice = "Choose a deduction to dispute its grade"
            advice += ", or to appeal for it." if view.reckoning and view.reckoning.appealable else "."
            yield TabPane("Deductions", OptionList(id="deductions"), label(advice, "muted"))
        if answers := view.notebook.questions:
            flagged = sum(answer.flagged for answer in answers)
            name = f"Answers ({flagged} flagged)" if flagged else "Answers"
            yield TabPane(name, OptionList(id="answers"), label("Choose an answer to dispute it.", "muted"))

    def on_mount(self) -> None:
        self.show()

    def show(self) -> None:
        sections = reckoning_sections(self.table.view)
        for entries in self.query(OptionList):
            refill(entries, item_prompts(sections, str(entries.id).capitalize()))

    @on(OptionList.OptionSelected, "#answers")
    def dispute_an_answer(self, event: OptionList.OptionSelected) -> None:
        note = self.table.view.notebook.questions[event.option_index]
        choices = [
            (ANSWER_WORDS[answer], partial(dispute_answer, self.table, note.number, expected=answer))
            for answer in Answer
            if not answer.is_free and answer is not note.answer
        ]
        message = f"“{note.question}”\nWhat should the host have said?"
        self.ask(Choose(f"Dispute answer {note.number}", message, choices), self.lodge)

    @on(OptionList.OptionSelected, "#deductions")
    def dispute_a_grade(self, event: OptionList.OptionSelected) -> None:
        number, reckoning = event.option_index + 1, self.table.view.reckoning
        choices = [("Dispute its grade", partial(dispute_grade, self.table, number))]
        if reckoning and number in reckoning.appealable:
            choices.append(
                ("Appeal: it was right, so enter it in the book", partial(appeal, self.table, number))
            )
        self.ask(Choose(f"Deduction {number}", "", choices), self.lodge)

    def lodge(self, dispute: Callable[[str], Path]) -> None:
        def send(comment: str) -> None:
            with self.explaining("The dispute was not saved"):
                before = self.table.view.conversation
                path = dispute(comment)
                self.show()
                news = [line.text for line in self.table.view.conversation[len(before) :]]
                message = "\n\n".join([*news, f"You may send this file to the case's writer:\n{path}"])
                self.enter(Notice("The dispute is saved", message))

        self.ask(AskText("A word for the writer", "Say what went wrong, if you wish.", done="Save"), send)
