import pytest

from solo_club.case.reading import load_playable_case
from solo_club.errors import ClubError
from solo_club.store.home import cases_folder
from solo_club.store.library import find_case, list_cases

DRAFT = "format: 1\nstatement: S.\nsolution: X.\n"


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.setenv("SOLO_CLUB_HOME", str(tmp_path))
    cases_folder().mkdir()
    return cases_folder()


def test_every_bundled_case_plays_and_is_listed_as_it_reads(folder):
    library = list_cases()
    assert library.cases and not library.unreadable
    for listed in library.cases:
        case = load_playable_case(listed.path)
        assert vars(listed.heading) == {"draft": False} | case.model_dump(include=set(vars(listed.heading)))


def test_tutorials_come_first_and_unrated_cases_last(folder):
    (folder / "zz.yaml").write_text(
        DRAFT + "title: Z\nrulings:\n  facts: [A.]\ntutorial: true\ndifficulty: 5\n"
    )
    (folder / "aa.YML").write_text(DRAFT + "Title: 1893\n", encoding="utf-16")
    cases = list_cases().cases
    assert "zz" in [case.slug for case in cases[:2]]
    assert (cases[-1].heading.title, cases[-1].heading.draft) == ("1893", True)
    rated = [case.heading.difficulty for case in cases[:-1] if not case.heading.tutorial]
    assert rated == sorted(rated)


def test_a_bad_case_hides_no_other(folder):
    before = list_cases().cases
    (folder / "bad.yaml").write_text("facts:\n  - A.\ntitle: A: B\n")
    library = list_cases()
    assert library.cases == before
    assert [(error.path.name, error.faults[0].line) for error in library.unreadable] == [("bad.yaml", 3)]


def test_a_case_is_found_by_slug_in_any_case_or_by_path(folder, tmp_path):
    for path in (folder / "my-case.yaml", tmp_path / "elsewhere.yaml"):
        path.write_text(DRAFT)
    assert find_case("My Case") == folder / "my-case.yaml"
    assert find_case(str(tmp_path / "elsewhere.yaml")) == tmp_path / "elsewhere.yaml"


def test_an_unknown_slug_suggests_the_nearest(folder):
    with pytest.raises(ClubError, match="Did you mean the-tidy-burglar"):
        find_case("tidy-burgler")
