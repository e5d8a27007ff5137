import pytest

from tests.fixtures.scripted import CASE_PATH


@pytest.fixture(autouse=True)
def library(tmp_path, monkeypatch):
    """Three small cases stand in for the bundled ones."""
    folder = tmp_path / "bundled"
    folder.mkdir()
    body = "".join(
        line
        for line in CASE_PATH.read_text(encoding="utf-8").splitlines(keepends=True)
        if not line.startswith(("title:", "difficulty:"))
    )
    headings = {
        "first": "title: A First Case\ndifficulty: 1\ntutorial: true\n",
        "cold": "title: The Cold Conservatory\ndifficulty: 2\n",
        "hard": "title: 'The [b]Hard[/] One'\ndifficulty: 5\nsuggested_purse: 25\n",
    }
    for slug, heading in headings.items():
        (folder / f"{slug}.yaml").write_text(heading + body, encoding="utf-8")
    monkeypatch.setattr("solo_club.store.library.bundled_folder", lambda name: folder)
    return folder
