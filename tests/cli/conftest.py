import io
import json
import sys
from dataclasses import dataclass
from pathlib import Path

import pytest

from solo_club.case.model import Element
from solo_club.cli import main
from solo_club.host import opening
from solo_club.host.backend import Claim, ElementFindings, HostError, QuestionFindings, Truth
from solo_club.host.host import Host
from solo_club.host.progress import Progress

KILN = Path(__file__).parents[1] / "case" / "the-cold-kiln.yaml"
VERDICTS = {
    "murder": Claim(Truth.TRUE, evidence="Mr Brandé was murdered."),
    "alone": Claim(Truth.TRUE, misleading=True),
    "ghost": Claim(Truth.UNKNOWN),
}
EARNED_BY = dict(zip(Element, ["murder", "glaze", "inherit", "breakfast", "tace"], strict=True))


class ScriptedBackend:
    """Rules by a word in the text, and says no to anything else."""

    name = "scripted"

    def judge_question(self, question):
        text = question.text.lower()
        if "break down" in text:
            raise HostError("The host broke down.")
        claim = next((claim for word, claim in VERDICTS.items() if word in text), Claim(Truth.FALSE))
        return QuestionFindings(() if text.startswith("who") else (claim,))

    def judge_deduction(self, deduction):
        return {element: ElementFindings((word in deduction.lower(),)) for element, word in EARNED_BY.items()}


@dataclass
class Result:
    status: int
    out: str
    err: str

    @property
    def objects(self):
        return [json.loads(line) for line in self.out.splitlines()]


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("SOLO_CLUB_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture
def kiln(home):
    """The fixture case, installed as `kiln`."""
    path = home / "cases" / "kiln.yaml"
    path.parent.mkdir(parents=True)
    path.write_bytes(KILN.read_bytes())
    return path


@pytest.fixture
def hosts_opened(monkeypatch):
    opened = []

    def open_host(case, settings, report):
        opened.append(settings)
        report(Progress("Fetching the models", 0.5))
        return Host(case, ScriptedBackend())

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
