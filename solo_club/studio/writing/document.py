"""A case file that is open for writing: every change is saved at once, and can be undone."""

import hashlib
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from solo_club.case.faults import CaseError, UnreadableError
from solo_club.case.model import Case
from solo_club.case.reading import Reading, read_case_text
from solo_club.case.source import read_source, tidy_source
from solo_club.errors import ClubError
from solo_club.store.files import EDIT_PATIENCE, StoreError, explained, take_lock, write_atomically
from solo_club.store.home import home_folder
from solo_club.studio.writing.editing import tidied
from solo_club.studio.writing.merging import merge
from solo_club.studio.writing.patching import patch

UNDO_DEPTH = 300

Edit = Callable[[Case], Case]


class EditError(ClubError):
    """A change was refused, and the case is as it was."""


@dataclass(frozen=True)
class Step:
    label: str
    before: str
    after: str


class Document:
    def __init__(self, path: Path) -> None:
        self.path = path.resolve()
        self.problem: str | None = None
        """Why the latest changes are not on disk. They are kept, and `sync` tries again."""
        self.outside_edits = 0
        """How many times another program's edits have been taken in."""
        self.rescued: list[Path] = []
        """Copies of the studio's text from each time that it could not go into the file."""
        self._undone: list[Step] = []
        self._done: deque[Step] = deque(maxlen=UNDO_DEPTH)
        self._on_disk, self._newline = self._read_disk()
        self.text = self._on_disk
        self.reading: Reading = read_case_text(self.text)

    @property
    def case(self) -> Case | None:
        """None while the text has a fault."""
        return self.reading.case

    def change(self, label: str, edit: Edit, continuing: bool = False) -> None:
        """`label` names the change for undo. A `continuing` one is undone together with the last."""
        if self.case is None:
            fault = self.reading.faults[0]
            raise EditError(f"Mend line {fault.line} of the source first. {fault.for_writer}")
        wanted = tidied(edit(self.case))
        if wanted == self.case:
            return
        text = patch(self.text, self.case, wanted)
        reading = read_case_text(text)
        if reading.case != wanted:
            cause = reading.faults[0].message if reading.faults else "Make it in the source instead."
            raise EditError(f"That change cannot be saved. {cause}")
        self._take_step(label, text, reading, continuing)

    def retype(self, text: str, continuing: bool = False) -> None:
        """Takes the whole source as typed, faults and all."""
        try:
            text = tidy_source(text)
        except UnreadableError as error:
            raise EditError(error.faults[0].message) from error
        if text != self.text:
            self._take_step("the source", text, read_case_text(text), continuing)

    def undo(self) -> str:
        """Returns the label of what was undone. Other programs' edits stay."""
        if not self._done:
            raise EditError("There is nothing to undo.")
        step = self._done[-1]
        self._replay(step.after, step.before)
        self._undone.append(self._done.pop())
        return step.label

    def redo(self) -> str:
        if not self._undone:
            raise EditError("There is nothing to redo.")
        step = self._undone[-1]
        self._replay(step.before, step.after)
        self._done.append(self._undone.pop())
        return step.label

    def sync(self) -> None:
        """Takes in what another program has written, and saves what is unsaved. See `problem`."""
        try:
            self._take_in()
            if self.text != self._on_disk or not self.path.exists():
                self._save()
        except ClubError as error:
            self.problem = str(error)
        else:
            self.problem = None

    def close(self) -> None:
        """What still cannot be saved is rescued, if the home folder can take it."""
        self.sync()
        if self.problem and self.text != self._on_disk:
            with suppress(StoreError):
                self._rescue()

    def _take_step(self, label: str, text: str, reading: Reading, continuing: bool) -> None:
        joins = (
            continuing and self._done and (self._done[-1].label, self._done[-1].after) == (label, self.text)
        )
        self._done.append(Step(label, self._done.pop().before if joins else self.text, text))
        self._undone.clear()
        self.text, self.reading = text, reading
        self.sync()

    def _replay(self, start: str, end: str) -> None:
        self.sync()
        text = merge(start, end, self.text)
        if text is None:
            raise EditError(
                "Those lines have since been changed in another editor, so they stay as they are."
            )
        self.text, self.reading = text, read_case_text(text)
        self.sync()

    def _read_disk(self) -> tuple[str, str]:
        try:
            raw = read_source(self.path)
            return tidy_source(raw), "\r\n" if "\r\n" in raw else "\n"
        except UnreadableError as error:
            raise CaseError(self.path, error.faults) from error

    def _take_in(self) -> None:
        if not self.path.exists():
            return
        theirs, self._newline = self._read_disk()
        if theirs == self._on_disk:
            return
        text = merge(self._on_disk, self.text, theirs)
        if text is None:
            self._rescue()
            text = theirs
        self._on_disk, self.text, self.reading = theirs, text, read_case_text(text)
        self.outside_edits += 1

    def _rescue(self) -> None:
        copy = home_folder() / "rescued" / f"{self.path.stem}-{datetime.now():%Y-%m-%d-%H%M%S-%f}.yaml"
        with explained(copy):
            write_atomically(copy, self.text.encode())
        self.rescued.append(copy)

    def _save(self) -> None:
        # The lock lies at home, so that nothing is left beside a file that the writer keeps elsewhere.
        lock = take_lock(home_folder() / hashlib.sha256(bytes(self.path)).hexdigest()[:16], EDIT_PATIENCE)
        try:
            self._take_in()
            with explained(self.path):
                mode = self.path.stat().st_mode if self.path.exists() else 0o644
                if not mode & 0o200:
                    raise StoreError(f"{self.path} is read-only. Allow writing to it, and it will be saved.")
                write_atomically(self.path, self.text.replace("\n", self._newline).encode())
            self._on_disk = self.text
            with suppress(OSError):  # some drives have no permissions
                self.path.chmod(mode)
        finally:
            lock.release()
