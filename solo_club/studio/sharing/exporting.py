"""Writing out the files that a writer hands on."""

import json
import os
from contextlib import suppress
from pathlib import Path

from platformdirs import user_documents_path

from solo_club.case.model import Case
from solo_club.store.files import explained, write_atomically
from solo_club.store.home import home_folder
from solo_club.studio.sharing.schema import case_schema
from solo_club.studio.sharing.sheets import handout, host_sheet


def sharing_folder() -> Path:
    """Somewhere that a writer can find without being told a path."""
    return (
        home_folder() / "shared" if os.environ.get("SOLO_CLUB_HOME") else user_documents_path() / "Solo Club"
    )


def schema_text() -> str:
    return json.dumps(case_schema(), indent=1)


def export(path: Path, text: str) -> Path:
    with explained(path):
        write_atomically(path, text.encode())
    with suppress(OSError):  # some drives have no permissions
        path.chmod(0o644)
    return path


def export_sheets(case: Case, slug: str, folder: Path) -> tuple[Path, Path]:
    """The host's sheet and the handout."""
    return (
        export(folder / f"{slug}-host-sheet.html", host_sheet(case)),
        export(folder / f"{slug}-handout.html", handout(case)),
    )
