"""Choosing a host and starting it. The heavy libraries are imported only here, and late."""

from pathlib import Path
from typing import Literal

from pydantic import BaseModel

from solo_club.case.model import Case
from solo_club.host.host import Host
from solo_club.host.progress import Reporter, ignore


class HostSettings(BaseModel):
    kind: Literal["embedded"] = "embedded"
    models_folder: Path | None = None


def open_host(case: Case, settings: HostSettings, report: Reporter = ignore) -> Host:
    """Blocks, for minutes on a first run. Models load once a process, so a second case opens quickly."""
    from solo_club.host.embedded.backend import EmbeddedBackend
    from solo_club.host.embedded.models import load_models

    return Host(case, EmbeddedBackend(case, load_models(settings.models_folder, report)))
