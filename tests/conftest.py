import pytest
from hypothesis import settings

from solo_club.case.reading import load_case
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
