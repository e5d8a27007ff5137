import io
import json
import sys
from dataclasses import dataclass
from pathlib import Path

import pytest

from solo_club.cli import main
from solo_club.host import opening
from solo_club.host.progress import Progress
from tests.fixtures.scripted import ScriptedHost

KILN = Path(__file__).parents[1] / "case" / "the-cold-kiln.yaml"


@dataclass
class Result:
    status: int
    out: str
    err: str

    @property
    def objects(self):
        return [json.loads(line) for line in self.out.splitlines()]


@pytest.fixture
def kiln(home):
    """The fixture case, installed as `kiln`."""
    path = home / "cases" / "kiln.yaml"
    path.parent.mkdir(parents=True)
    path.write_bytes(KILN.read_bytes())
    return path


@pytest.fixture
def hosts_opened(backend, monkeypatch):
    opened = []

    def open_host(case, settings, report):
        opened.append(settings)
        report(Progress("Fetching the models", 0.5))
        return ScriptedHost(case, backend)

    monkeypatch.setattr(opening, "open_host", open_host)
    return opened


@pytest.fixture
def club(kiln, hosts_opened, monkeypatch, capsys):
    """Runs a command with the scripted host. Its input is bytes, or lines of text."""

    def run(*arguments, given=()):
        data = given if isinstance(given, bytes) else "".join(f"{line}\n" for line in given).encode()
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BufferedReader(io.BytesIO(data))))
        try:
            status = main([str(argument) for argument in arguments])
        except SystemExit as stop:
            status = stop.code
        return Result(status, *capsys.readouterr())

    return run
