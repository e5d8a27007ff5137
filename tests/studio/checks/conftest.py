import pytest

from solo_club.case.reading import read_case_text
from tests.fixtures.scripted import CASE_PATH


@pytest.fixture
def edited():
    """The fixture case with texts replaced (old, new, ...): its reading, and a way to find a text's line."""

    def edit(*changes):
        text = CASE_PATH.read_text(encoding="utf-8")
        for old, new in zip(changes[::2], changes[1::2], strict=True):
            assert old in text
            text = text.replace(old, new, 1)
        return read_case_text(text), lambda part: text[: text.index(part)].count("\n") + 1

    return edit
