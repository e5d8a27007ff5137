from contextlib import nullcontext

import pytest
from hypothesis import settings

from solo_club.case.reading import load_case
from solo_club.host import opening
from solo_club.studio.checks import bench
from tests.fixtures.scripted import CASE_PATH, FakeTime, ScriptedBackend, ScriptedHost

pytest_plugins = ["tests.fixtures.chat"]

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test touches the user's own saves."""
    folder = tmp_path / "home"
    monkeypatch.setenv("SOLO_CLUB_HOME", str(folder))
    return folder


@pytest.fixture(autouse=True)
def scripted_checks(request, monkeypatch):
    """A full check loads no model. Its probes go to a scripted host, or to the one that a test has set up."""
    unpatched = opening.open_host

    def open_bench(case, settings, report, compare):
        is_local = opening.open_host is unpatched and settings.kind != "openai"
        host = ScriptedHost(case) if is_local else opening.open_host(case, settings, report)
        return nullcontext(bench.Bench(host, None))

    if not request.node.get_closest_marker("model"):
        monkeypatch.setattr(bench, "open_bench", open_bench)


@pytest.fixture(scope="session")
def case():
    return load_case(CASE_PATH)


@pytest.fixture
def backend():
    return ScriptedBackend()


@pytest.fixture
def host(case, backend):
    return ScriptedHost(case, backend)


@pytest.fixture
def now():
    return FakeTime()
