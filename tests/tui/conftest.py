import pytest

from solo_club.tui.app import ClubApp
from tests.fixtures.scripted import ScriptedHost


@pytest.fixture
def club():
    """Makes the app on a scripted host: `club()` for the home screen, or `club(lambda: SomeScreen())`."""

    def make(*screens, open_host=lambda case, settings, report: ScriptedHost(case)):
        app = ClubApp(*screens, open_host=open_host)
        app.animation_level = "none"
        return app

    return make
