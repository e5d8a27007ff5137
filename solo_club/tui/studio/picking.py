"""Choosing a file that somebody sent, without typing a path."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from pathlib import Path

from platformdirs import user_desktop_path, user_documents_path, user_downloads_path
from textual import on
from textual.widget import Widget
from textual.widgets import Input, OptionList
from textual.widgets.option_list import Option

from solo_club.tui.dialogs import Dialog, buttons
from solo_club.tui.dropping import dropped_path
from solo_club.tui.text import plain

MOST_OFFERED = 30


def recent_files(suffixes: Sequence[str]) -> list[Path]:
    """From the places where a sent file usually lands, the newest first."""
    dates: dict[Path, float] = {}
    for folder in (user_downloads_path(), user_desktop_path(), user_documents_path(), Path()):
        with suppress(OSError):
            for path in folder.resolve().iterdir():
                if path.suffix.lower() in suffixes and path.is_file():
                    dates[path] = path.stat().st_mtime
    return sorted(dates, key=dates.__getitem__, reverse=True)[:MOST_OFFERED]


class PickFile(Dialog[Path]):
    def __init__(self, heading: str, suffixes: Sequence[str]) -> None:
        self.files = recent_files(suffixes)
        found = "Choose the file, or drag it into the box." if self.files else "Drag the file into the box."
        super().__init__(heading, f"{found} Files in Downloads, Desktop and Documents are listed here.")

    def controls(self) -> Iterable[Widget]:
        if self.files:
            rows = (plain(path.name) + plain(f"  in {path.parent.name}", "$muted") for path in self.files)
            yield OptionList(*map(Option, rows))
        yield Input(placeholder="Drag a file here, then press Enter")
        yield buttons(cancel="Never mind (Esc)")

    @on(OptionList.OptionSelected)
    def choose(self, event: OptionList.OptionSelected) -> None:
        self.answer(self.files[event.option_index])

    def on_input_submitted(self, event: Input.Submitted) -> None:
        if event.value.strip():
            self.answer(dropped_path(event.value))
