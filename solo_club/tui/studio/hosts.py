"""The host of a case that keeps changing."""

import asyncio
import threading
from typing import TYPE_CHECKING

from solo_club.case.model import Case
from solo_club.errors import ClubError
from solo_club.host.host import Host
from solo_club.host.opening import HostSettings
from solo_club.host.progress import ignore
from solo_club.tui.background import in_background
from solo_club.tui.host_loader import HostLoader

if TYPE_CHECKING:
    from solo_club.tui.app import ClubApp


class Hosts:
    """The loader shows the first opening, which may be a download. Later ones are quick, and unseen."""

    def __init__(self, club: "ClubApp", loader: HostLoader) -> None:
        self._club, self._loader = club, loader
        self._loaded = asyncio.Event()
        self._error: ClubError | None = None
        self._latest: dict[str, Host] = {}
        self._opening = threading.Lock()

    @property
    def are_ready(self) -> bool:
        return self._loaded.is_set() and not self._error

    @property
    def unmetered(self) -> HostSettings:
        """For questions asked in bulk: the embedded host alone, unless the writer does without it."""
        settings = self._club.host_settings
        return settings.model_copy(update={"kind": "embedded"}) if settings.kind == "assisted" else settings

    def load(self, case: Case) -> None:
        self._loaded.clear()
        self._loader.load(case)

    def loaded(self, outcome: Host | ClubError) -> None:
        self._error = outcome if isinstance(outcome, ClubError) else None
        if isinstance(outcome, Host):
            self._latest[self._club.host_settings.kind] = outcome
        self._loaded.set()

    async def of(self, case: Case, settings: HostSettings | None = None) -> Host:
        """After a failure, tries again."""
        if self._error and self._loaded.is_set():
            self.load(case)
        await self._loaded.wait()
        if self._error:
            raise self._error
        return await in_background(lambda: self._open(case, settings or self._club.host_settings))

    def _open(self, case: Case, settings: HostSettings) -> Host:
        with self._opening:
            host = self._latest.get(settings.kind)
            if host is None or host.case != case:
                host = self._latest[settings.kind] = self._club.open_host(case, settings, ignore)
            return host
