from solo_club.text import UNPRINTABLE
from tests.fixtures.hostile import HOSTILE, MARK, install_hostile
from tests.fixtures.scripted import SOLUTION, YES

MEETING = [
    f"{HOSTILE} {YES}",
    "/clue",
    f"/note {HOSTILE}",
    "/notebook",
    "/table",
    "/deduce",
    f"/deduce {SOLUTION}",
]


def test_every_command_prints_hostile_words_as_text(club, case):
    path = install_hostile(case)
    for command in [
        ("detectives", "--add", *(f"{HOSTILE}{number}" for number in range(6))),
        ("cases",),
        ("play", path.stem, "--plain"),
        ("book",),
        ("playtest", path, "--games", 1),
        ("install", path),
        ("play", HOSTILE),
    ]:
        result = club(*command, given=MEETING)
        assert MARK in result.out + result.err, command
        assert not UNPRINTABLE.search(result.out + result.err), command


def test_the_printed_sheets_escape_them(club, case, tmp_path):
    club("export", install_hostile(case), "--to", tmp_path)
    sheets = [sheet.read_text(encoding="utf-8") for sheet in tmp_path.glob("*.html")]
    assert [("[/][b]&lt;i&gt;" in s, "<i>" in s, UNPRINTABLE.search(s)) for s in sheets] == [
        (True, False, None)
    ] * 2
