"""One step of the studio."""

from typing import TYPE_CHECKING

from textual.containers import Vertical
from textual.widget import Widget

from solo_club.case.faults import FieldPath
from solo_club.studio.findings import Finding

if TYPE_CHECKING:
    from solo_club.tui.studio.desk import Desk


class Page(Vertical):
    needs_host = False
    """Whether the page keeps the host busy, so that the full check should wait."""

    def __init__(self, desk: "Desk") -> None:
        super().__init__()
        self.desk = desk

    def save_typing(self) -> None:
        """Puts into the document whatever has been typed since the last call."""

    def reload(self) -> None:
        """The document has changed."""

    def show_findings(self, findings: list[Finding]) -> None:
        """The findings have changed."""

    def widget_for(self, path: FieldPath, line: int | None = None) -> Widget | None:
        """Brings a field or a line into view, and gives what should have the focus."""
        return next((widget for widget in self.query("*") if widget.focusable), None)
