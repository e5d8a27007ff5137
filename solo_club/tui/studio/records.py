"""Pages that list people, clues or the like."""

from collections.abc import Iterable, Mapping, Sequence
from functools import partial
from typing import TYPE_CHECKING, ClassVar

from textual import on
from textual.binding import Binding, BindingType
from textual.content import Content
from textual.widget import Widget
from textual.widgets import Button, OptionList
from textual.widgets.option_list import Option

from solo_club.case.faults import FieldPath
from solo_club.case.model import Entry
from solo_club.studio.findings import Finding
from solo_club.studio.writing.editing import (
    value_at,
    with_items,
    with_items_swapped,
    without_item,
)
from solo_club.studio.writing.guide import GUIDES
from solo_club.studio.writing.renaming import renamed
from solo_club.tui.dialogs import AskText, buttons
from solo_club.tui.studio.dialogs import AskSentence
from solo_club.tui.studio.fields import Field
from solo_club.tui.studio.forms import Form, Offers
from solo_club.tui.studio.keys import ask_at_once
from solo_club.tui.studio.wording import mark_of
from solo_club.tui.text import plain

if TYPE_CHECKING:
    from solo_club.tui.studio.desk import Desk


class Records(Form):
    """A list of people, clues or the like, above the form of the chosen one."""

    BINDINGS: ClassVar[list[BindingType]] = [Binding("ctrl+o", "add", "Add", priority=True)]

    def __init__(
        self,
        desk: "Desk",
        fields: Iterable[Field],
        noun: str,
        first_key: str,
        defaults: Mapping[str, object] | None = None,
        offers: Offers | None = None,
    ) -> None:
        """`first_key` is the field that is asked for on adding, and that the list shows."""
        super().__init__(desk, fields, offers)
        self.group = str(self.fields[0].path[0])
        self.noun, self.first_key, self.defaults = noun, first_key, defaults or {}
        self.guide = GUIDES[f"{self.group}.{first_key}"]
        self.index = 0
        self.list = RecordList(classes="framed")
        self._rows: list[Content] | None = None

    @property
    def records(self) -> Sequence[object]:
        return value_at(self.desk.case, (self.group,)) or ()

    def above(self) -> Iterable[Widget]:
        yield self.list
        other = {"rename": "r Rename"} if self.first_key == "name" else {"up": "- Earlier", "down": "+ Later"}
        offered = {name: text for name, (text, _) in self.offers.items()}
        yield buttons(add="a Add", **other, remove="x Remove", **offered)

    def on_mount(self) -> None:
        for button in self.query(Button):
            button.can_focus = button.id in self.offers  # the list has a key for each of the others

    def reload(self) -> None:
        self.index = max(0, min(self.index, len(self.records) - 1))
        self.sheet.display = bool(self.records)
        for field in self.fields:
            path = (self.group, self.index, field.path[-1])
            field.path, moved = path, path != field.path
            field.show(value_at(self.desk.case, path), afresh=moved)
        self.show_findings(self.findings)

    def show_findings(self, findings: list[Finding]) -> None:
        shown = {field.path[-1] for field in self.fields}
        # What is said of the record as a whole, or of its name, is shown under its first field.
        super().show_findings(
            [
                f
                if f.field[:2] != (self.group, self.index) or shown.intersection(f.field[2:3])
                else Finding(f.line, f.severity, f.message, self.fields[0].path)
                for f in findings
            ]
        )
        self.findings = findings
        rows = [
            mark_of([finding for finding in findings if finding.field[:2] == (self.group, index)], " ")
            + plain(f" {index + 1} {' '.join(getattr(record, self.first_key).split())}")
            for index, record in enumerate(self.records)
        ]
        rows.append(plain(f"  + Add a {self.noun}", "italic"))
        if rows != self._rows:
            self._rows = rows
            with self.prevent(OptionList.OptionHighlighted):
                self.list.set_options(map(Option, rows))
                self.list.highlighted = self.index

    def choose(self, index: int) -> None:
        self.desk.save_typing()
        self.index = index
        self.reload()
        with self.prevent(OptionList.OptionHighlighted):
            self.list.highlighted = self.index

    def widget_for(self, path: FieldPath, line: int | None = None) -> Widget | None:
        if not (path[1:] and isinstance(path[1], int) and self.records):
            return self.list
        self.choose(path[1])
        return super().widget_for(path)

    @on(OptionList.OptionHighlighted, "RecordList")
    def browse(self, event: OptionList.OptionHighlighted) -> None:
        if event.option_index == self.list.highlighted and event.option_index < len(self.records):
            self.choose(event.option_index)

    @on(OptionList.OptionSelected, "RecordList")
    async def click(self, event: OptionList.OptionSelected) -> None:
        await self.open(event.option_index)

    async def open(self, index: int) -> None:
        if index < len(self.records):
            self.choose(index)
            self.screen.set_focus(self.fields[0].editor)
        else:
            await self.action_add()

    @on(Button.Pressed, "#add")
    async def action_add(self) -> None:
        def add(text: str) -> None:
            record = {self.first_key: text, **self.defaults}
            edit = partial(with_items, path=(self.group,), added=[record])
            if self.desk.change(f"adding a {self.noun}", edit):
                self.choose(len(self.records) - 1)
                unfilled = next(field for field in self.fields if field.path[-1] != self.first_key)
                self.screen.set_focus(unfilled.editor)

        advice = f"{self.guide.advice}\ne.g. {self.guide.example}"
        await ask_at_once(self.desk, AskSentence(f"A new {self.noun}", advice, "", "Add"), add)

    @on(Button.Pressed, "#remove")
    def action_remove(self) -> None:
        edit = partial(without_item, path=(self.group,), index=self.index)
        if self.records and self.desk.change(f"removing a {self.noun}", edit):
            self.notify(f"The {self.noun} is removed. Ctrl+Z undoes it.")

    @on(Button.Pressed, "#up, #down")
    def press_to_move(self, event: Button.Pressed) -> None:
        self.action_move(-1 if event.button.id == "up" else 1)

    def action_move(self, step: int) -> None:
        target = self.index + step
        edit = partial(with_items_swapped, path=(self.group,), first=self.index, second=target)
        if 0 <= target < len(self.records) and self.desk.change(f"moving a {self.noun}", edit):
            self.choose(target)

    @on(Button.Pressed, "#rename")
    async def action_rename(self) -> None:
        self.desk.save_typing()
        entry = value_at(self.desk.case, (self.group, self.index))
        if not isinstance(entry, Entry):
            return

        def rename(name: str) -> None:
            if self.desk.change("the renaming", lambda case: renamed(case, entry, name)):
                now = value_at(self.desk.case, (self.group, self.index))
                kept = ", ".join(alias for alias in entry.aliases if alias in now.aliases)
                others = f" These other names stay as they were: {kept}." if kept else ""
                self.notify(f"{entry.name} is now {name}.{others} Ctrl+Z undoes it.", markup=False)

        message = "The new name takes the old one's place in every sentence of the case."
        await ask_at_once(self.desk, AskText(f"Rename {entry.name}", message, entry.name, "Rename"), rename)


class RecordList(OptionList):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "open", show=False, priority=True),
        Binding("a", "records('add')", show=False, priority=True),
        Binding("r", "records('rename')", show=False, priority=True),
        Binding("delete,x", "records('remove')", show=False),
        Binding("shift+up,minus", "records('move(-1)')", show=False),
        Binding("shift+down,plus", "records('move(1)')", show=False),
    ]

    async def action_open(self) -> None:
        await self.query_ancestor(Records).open(self.highlighted or 0)

    async def action_records(self, action: str) -> None:
        await self.query_ancestor(Records).run_action(action)
