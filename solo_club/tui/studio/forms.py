"""Pages of labelled fields."""

from collections.abc import Callable, Iterable, Mapping
from functools import partial
from typing import TYPE_CHECKING

from textual import events
from textual.app import ComposeResult
from textual.containers import VerticalScroll
from textual.content import Content
from textual.widget import Widget
from textual.widgets import Button

from solo_club.case.faults import FieldPath
from solo_club.errors import ClubError
from solo_club.studio.findings import Finding
from solo_club.studio.writing.editing import (
    value_at,
    with_value,
)
from solo_club.studio.writing.guide import Guide
from solo_club.tui.dialogs import buttons
from solo_club.tui.studio.fields import Field
from solo_club.tui.studio.page import Page
from solo_club.tui.studio.wording import finding_text
from solo_club.tui.text import label, plain

if TYPE_CHECKING:
    from solo_club.tui.studio.desk import Desk

NOTES_PER_FIELD = 3

Offers = Mapping[str, Callable[["Desk"], object]]
"""A page's buttons: each label, with what it does."""


class Form(Page):
    def __init__(self, desk: "Desk", fields: Iterable[Field], offers: Offers | None = None) -> None:
        super().__init__(desk)
        self.fields = list(fields)
        self.guide = self.fields[0].guide
        self.offers = {f"offer{n}": offer for n, offer in enumerate((offers or {}).items())}
        self.sheet = VerticalScroll(*self.fields, can_focus=False, classes="sheet")
        self.advice = label(classes="advice")
        self.findings: list[Finding] = []
        self._refusals: dict[FieldPath, str] = {}

    def compose(self) -> ComposeResult:
        yield from self.above()
        yield self.sheet
        yield self.advice

    def above(self) -> Iterable[Widget]:
        if self.offers:
            yield buttons(**{name: text for name, (text, _) in self.offers.items()})

    def on_mount(self) -> None:
        self.reload()
        self.advise(self.guide)

    def on_button_pressed(self, event: Button.Pressed) -> None:
        if event.button.id in self.offers:
            self.desk.save_typing()
            self.offers[event.button.id][1](self.desk)

    def on_descendant_focus(self, event: events.DescendantFocus) -> None:
        for field in self.fields:
            if field.editor is event.widget:
                self.advise(field.guide)

    def advise(self, guide: Guide) -> None:
        example = plain(f"e.g. {guide.example}", "italic $muted")
        self.advice.update(Content("\n").join([plain(guide.advice), example]))

    def reload(self) -> None:
        for field in self.fields:
            field.show(value_at(self.desk.case, field.path))

    def save_typing(self) -> None:
        for field in self.fields:
            continuing, field.being_typed = field.being_typed, field.is_changed
            if not field.is_changed:
                continue
            refusal, merges = self._refusals.pop(field.path, None), self.desk.document.outside_edits
            try:
                edit = partial(with_value, path=field.path, value=field.value())
                self.desk.document.change(f'your change to "{field.guide.label}"', edit, continuing)
            except ClubError as error:
                self._refusals[field.path] = f"Not saved. {error}"
            # After another editor's work has been merged in, the field must be read again.
            is_own = merges == self.desk.document.outside_edits
            field.saved_as(value_at(self.desk.case, field.path) if is_own else object())
            if refusal != self._refusals.get(field.path):
                self.show_findings(self.findings)

    def show_findings(self, findings: list[Finding]) -> None:
        self.findings = findings
        for field in self.fields:
            here = [finding for finding in findings if self.field_for(finding.field) is field]
            # An empty field shows its example, which says enough.
            notes = [finding_text(finding) for finding in here[:NOTES_PER_FIELD] if field.entered]
            if refusal := self._refusals.get(field.path):
                notes.insert(0, plain(refusal, "bold $error"))
            field.annotate(notes)

    def field_for(self, path: FieldPath) -> Field | None:
        """What is said of a whole element or list belongs to its first field."""
        return next((f for f in self.fields if path and path[: len(f.path)] == f.path[: len(path)]), None)

    def widget_for(self, path: FieldPath, line: int | None = None) -> Widget | None:
        field = self.field_for(path) or self.fields[0]
        field.point_at(path[len(field.path) :])
        return field.editor
