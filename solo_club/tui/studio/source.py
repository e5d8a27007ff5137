"""The case as YAML, for those who prefer it."""

from typing import TYPE_CHECKING

from textual.app import ComposeResult
from textual.content import Content
from textual.widget import Widget
from textual.widgets import TextArea

from solo_club.case.faults import FieldPath
from solo_club.errors import ClubError
from solo_club.studio.findings import Finding
from solo_club.tui.studio.page import Page
from solo_club.tui.studio.wording import finding_text
from solo_club.tui.text import label, plain

if TYPE_CHECKING:
    from solo_club.tui.studio.desk import Desk


class Source(Page):
    def __init__(self, desk: "Desk") -> None:
        super().__init__(desk)
        self._typed = self._saved = desk.document.text
        self.area = TextArea(self._saved, show_line_numbers=True)
        self.advice = label(classes="advice")
        self.findings: list[Finding] = []
        self._being_typed = False

    def compose(self) -> ComposeResult:
        self.area.border_title = plain(self.desk.document.path.name)
        yield self.area
        yield self.advice

    def save_typing(self) -> None:
        continuing, self._being_typed = self._being_typed, self.area.text != self._typed
        if self._being_typed:
            self._typed, edits = self.area.text, self.desk.document.outside_edits
            try:
                self.desk.document.retype(self._typed, continuing)
            except ClubError as error:
                self.notify(str(error), title="Not saved", severity="error", markup=False)
            if edits == self.desk.document.outside_edits:
                self._saved = self.desk.document.text

    def reload(self) -> None:
        if self.desk.document.text != self._saved:
            cursor = self.area.cursor_location
            self._saved = self.desk.document.text
            self.area.load_text(self._saved)
            self.area.move_cursor(cursor)
            self._typed = self.area.text

    def show_findings(self, findings: list[Finding]) -> None:
        self.findings = findings
        self.on_text_area_selection_changed()

    def on_text_area_selection_changed(self) -> None:
        """Shows the finding nearest to the cursor."""
        line = self.area.cursor_location[0] + 1
        if nearest := min(self.findings, key=lambda finding: abs(finding.line - line), default=None):
            self.advice.update(
                Content.assemble(f"Line {nearest.line} ", finding_text(nearest, for_source=True))
            )
        else:
            self.advice.update(plain("Nothing is amiss. Edits made in another editor appear here.", "$muted"))

    def widget_for(self, path: FieldPath, line: int | None = None) -> Widget | None:
        if line:
            self.area.move_cursor((line - 1, 0))
            self.call_after_refresh(self.area.scroll_cursor_visible, center=True)
        return self.area
