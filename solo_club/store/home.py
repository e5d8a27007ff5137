"""The folders that hold a user's own files. Nothing is created here: whoever writes makes the folder."""

import os
from pathlib import Path

from platformdirs import user_data_path


def home_folder() -> Path:
    moved = os.environ.get("SOLO_CLUB_HOME")
    return Path(moved).expanduser() if moved else user_data_path("solo-club", appauthor=False)


def saves_folder() -> Path:
    return home_folder() / "saves"


def cases_folder() -> Path:
    return home_folder() / "cases"


def disputes_folder() -> Path:
    return home_folder() / "disputes"
