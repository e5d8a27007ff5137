"""Handing the case on."""

from pathlib import Path

from textual.app import ComposeResult
from textual.widgets import OptionList
from textual.widgets.option_list import Option

from solo_club.studio.sharing.exporting import export, export_sheets, schema_text, sharing_folder
from solo_club.tui.dialogs import Confirm
from solo_club.tui.studio.page import Page
from solo_club.tui.text import plain

WAYS = {
    "case": ("A copy to send to a friend", "They add it from their studio, and see none of its secrets."),
    "sheet": ("The host's sheet", "Everything, to print for hosting at a real table."),
    "handout": ("The players' handout", "The statement, the cast and a deduction form. No spoilers."),
    "schema": ("The JSON Schema", "Lets another editor complete and check the file as you type."),
}


class Sharing(Page):
    def compose(self) -> ComposeResult:
        rows = (plain(f"{name}\n", "bold") + plain(f"{about}\n") for name, about in WAYS.values())
        ways = OptionList(*(Option(row, way) for row, way in zip(rows, WAYS, strict=True)), classes="framed")
        ways.border_title = "Make"
        yield ways

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        way = str(event.option_id)
        if way == "case" and not self.desk.is_playable():
            return
        with self.desk.explaining():
            path = self.make(way)
            shown = path if path.suffix == ".html" else path.parent
            message = f"{path.name} is ready, in {path.parent}"
            self.app.push_screen(
                Confirm(WAYS[way][0], message, "Open it", "Done"),
                lambda wanted: self.app.open_url(shown.resolve().as_uri()) if wanted else None,
            )

    def make(self, way: str) -> Path:
        folder, document = sharing_folder(), self.desk.document
        if way == "case":
            copy = folder / document.path.name
            return copy if copy.resolve() == document.path else export(copy, document.text)
        if way == "schema":
            return export(folder / "solo-club-case.schema.json", schema_text())
        sheet, handout = export_sheets(self.desk.case, document.path.stem, folder)
        return sheet if way == "sheet" else handout
