"""The user's preferences. The file may hold an API key, so only its owner can read it."""

from contextlib import AbstractContextManager
from pathlib import Path

from pydantic import Field

from solo_club.host.opening import HostSettings
from solo_club.meeting.switches import Switches
from solo_club.store.files import Stored, editing, read_or_default
from solo_club.store.home import home_folder


class Settings(Stored):
    host: HostSettings = Field(default_factory=HostSettings)
    theme: str | None = None
    switches: Switches = Switches()
    """Those last chosen on the full screen."""


def settings_path() -> Path:
    return home_folder() / "settings.json"


def load_settings() -> Settings:
    return read_or_default(settings_path(), Settings)


def editing_settings() -> AbstractContextManager[Settings]:
    """Saves on leaving the block, and keeps whatever another copy has changed since this one started."""
    return editing(settings_path(), Settings)
