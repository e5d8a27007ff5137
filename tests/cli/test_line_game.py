import json

import pytest

from solo_club.cli.line_moves import USAGE
from solo_club.host import opening
from solo_club.host.backend import HostError
from solo_club.meeting.events import Paid
from solo_club.meeting.switches import Switches
from solo_club.rivals.characters import rival_seats
from solo_club.store.book import read_book
from solo_club.store.saves import unfinished_games
from solo_club.table.opening import resume_meeting, start_meeting
from tests.fixtures.meetings import PEOPLE
from tests.fixtures.scripted import (
    CASE_PATH,
    IMPROPER,
    NO,
    NO_CONDITIONED,
    SLUG,
    SOLUTION,
    TWO_RIGHT,
    YES,
)


@pytest.fixture
def plain(club):
    return lambda *lines, flags=(): club("play", CASE_PATH, "--plain", *flags, given=lines).out


@pytest.fixture
def replies(club):
    return lambda *lines, flags=(): club("play", CASE_PATH, "--json", *flags, given=lines).objects


def latest_view():
    with resume_meeting(unfinished_games().games[0].id) as table:
        return table.view


def test_a_meeting_in_json_has_one_object_at_the_start_and_one_a_line(replies, case):
    objects = replies(NO, "/clue", IMPROPER, YES, f"/deduce {TWO_RIGHT}", YES, f"/DEDUCE {SOLUTION}", NO)
    assert [reply["purse"] for reply in objects[:7]] == [15, 14, 13, 13, 12, 9, 8]
    assert [reply["outcome"] for reply in objects] == [None] * 7 + ["solved"] * 2
    results = [[reply[key] for key in ("answer", "right") if key in reply] for reply in objects]
    assert results == [[], ["no"], [], ["improper"], ["yes"], [2], ["yes"], [5], []]
    assert objects[2]["clue"] in [clue.text for clue in case.clues]
    assert "over" in objects[-1]["refused"]


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("", "Type a question"),
        ("/", "no such command"),
        ("/deduse it", "Did you mean /deduce?"),
        ("/deduce", "Where and when: "),
        (f"/deduce {SOLUTION}", "after a yes"),
        ("/flag", "needs a number"),
        ("/refute " + "9" * 5000, "needs a number"),
        ("/nudge whom", "one of: what"),
        ("/solution", "wait until"),
        ("/dispute 1", "wait for the reckoning"),
        ("/again", "Only a lost meeting"),
        ("x" * 501, "500 characters"),
    ],
    ids=lambda text: text[:12],
)
def test_a_refused_line_is_free_and_needs_no_host(line, reason, replies, hosts_opened):
    _, reply = replies(line)
    assert reason in reply["refused"]
    assert (reply["purse"], hosts_opened) == (15, [])


def test_every_command_gets_one_reply_and_quit_reads_no_further(replies):
    commands = [command for command in USAGE if command != "/quit"]
    assert len(replies(*commands, "/quit", NO)) == len(commands) + 2


def test_nothing_secret_is_shown_before_the_solution_is_heard(plain, case):
    before = plain(YES, "/notebook", "/help", "/table", "/statement", "/deduce", "/resign", "/notebook")
    secrets = ["flue", "charcoal", *(text.truth for text in case.elements.values())]
    assert not [secret for secret in secrets if secret in before]
    assert "Nearest evidence: Tom Hale is innocent." in plain(NO, "/resign", "/solution")


def test_resume_continues_after_the_case_file_has_gone(club, kiln):
    club("play", "kiln", "--json", given=[NO, "/note Ask about [b]tea\x1b[0m", "/flag"])
    kiln.unlink()
    assert club("resume", "--json").objects[0]["purse"] == 14
    out = club("resume", "--plain", given=["/notebook"]).out
    assert f"1. {NO} — No. [flagged]" in out
    assert "1. Ask about [b]tea[0m" in out


def test_play_overwrites_nothing_and_a_damaged_save_hides_no_other(club, home):
    club("play", CASE_PATH, "--json", given=[NO])
    club("play", "kiln", "--json", given=[NO, YES])
    assert club("resume", SLUG, "--json").objects[0]["purse"] == 14
    [path] = [path for path in (home / "saves").glob("*.json") if "Cold Kiln" in path.read_text("utf-8")]
    path.write_text(
        json.dumps(json.loads(path.read_bytes()) | {"game": {}, "updated": "2999-01-01T00:00:00Z"})
    )
    result = club("resume", "--json")
    assert (result.objects[0]["purse"], path.name in result.err) == (14, True)


def test_with_nothing_to_resume_or_no_terminal_no_meeting_begins(club):
    result = club("play", "kiln")
    assert (result.status, "--plain" in result.err) == (2, True)
    assert club("resume", "--plain").status == 1


def test_a_host_that_cannot_start_costs_nothing_and_is_tried_again(club, monkeypatch):
    working = opening.open_host

    def fail_once(*_):
        monkeypatch.setattr(opening, "open_host", working)
        raise HostError("No network.")

    monkeypatch.setattr(opening, "open_host", fail_once)
    result = club("play", "kiln", "--json", given=[NO, NO])
    assert [(reply["purse"], reply.get("refused")) for reply in result.objects[1:]] == [
        (15, "No network."),
        (14, None),
    ]
    assert result.status == 1


def test_a_conditioned_answer_is_explained_once_and_a_low_purse_is_warned_of(plain):
    assert plain(NO_CONDITIONED, NO_CONDITIONED).count("(?) on a no") == 1
    assert "less than £4" not in plain(*[NO] * 10)
    assert "Take care with a question or /clue. That leaves less than £4" in plain(*[NO] * 11)


def test_only_the_tutorial_gives_tips_and_each_once(club, kiln):
    assert "Tip:" not in club("play", "kiln", "--plain").out
    kiln.write_bytes(kiln.read_bytes() + b"tutorial: true\n")
    out = club("play", "kiln", "--plain", given=[NO, NO, YES]).out
    assert [out.count(tip) for tip in ("Begin with a broad", "buy one clue", "stake £3")] == [1, 1, 1]


def test_after_a_loss_the_player_may_go_on_off_the_record(plain, case):
    out = plain("/pass", "/carry-on", "/nudge where and when", "/reveal who", f"/deduce {TWO_RIGHT}")
    assert "Next: /again | /carry-on | /solution" in out
    assert "Host: Where and when: " in out
    assert f"Host: Who: {case.elements['who'].required[0]}" in out
    assert "are right: what, how." in out


def test_a_second_attempt_can_win_honour(replies, club):
    assert replies(NO, "/resign", "/again", YES, f"/deduce {SOLUTION}")[3]["purse"] == 15
    assert "attempt 2" in club("book").out


def test_a_case_does_not_spoil_another_whose_file_has_the_same_name(club, kiln, tmp_path):
    other = tmp_path / kiln.name
    other.write_bytes(CASE_PATH.read_bytes())
    club("play", "kiln", "--plain", given=["/resign", "/solution"])
    assert "earns no honour" in club("play", "kiln", "--plain").out
    club("play", other, "--plain", given=[YES, f"/deduce {SOLUTION}"])
    [page] = read_book().honours
    assert (page.title, page.attempt) == ("The Cold Conservatory", 1)


def test_disputes_are_saved_and_an_appeal_enters_the_book(plain, club, home):
    lost = (YES, f"/deduce {TWO_RIGHT}", "/resign", "/solution")
    out = plain(*lost, "/dispute 1 surely not", "/dispute deduction 1 too few", "/appeal")
    [path] = (home / "disputes").glob("*.json")
    assert str(path) in out
    assert "surely not" in path.read_text("utf-8")
    assert "won on appeal" in club("book").out


def test_every_switch_has_a_flag(plain):
    flags = "--purse 40 --clock off --first 1 --no-passive-play --repeats --no-loans --auto-pass --experience"
    plain(flags=[*flags.split(), "--no-last-word"])
    defaults = Switches().model_dump()
    assert [key for key, value in latest_view().switches if value == defaults[key]] == []


@pytest.mark.parametrize(
    "flags", ["--purse 7", "--clock 0", "--first 2", "--rivals 5", "--rivals 4 --friend Ann", "--friend \x1b"]
)
def test_a_table_that_cannot_be_set_is_wrong_usage(flags, club):
    assert club("play", "kiln", "--plain", *flags.split()).status == 2


def test_a_created_detective_becomes_the_usual_one(club, plain):
    cliches = ["Ida Roe", "Leeds", "nurse", "Girton", "a bishop's aunt", "never sleeps"]
    assert "Ida Roe (you): nurse" in club("detectives", "--add", *cliches).out
    plain(flags=["--friend", "quill", "--friend", "Tom"])
    assert [seat.name for seat in latest_view().seats] == ["Ida Roe", "Mrs Leonora Quill", "Tom"]


def test_friends_interrupt_and_refute(plain):
    lines = ["Was it arsenic?", f"/interrupt physician: {YES}", f"/deduce {TWO_RIGHT}", "/refute 2"]
    out = plain(*lines, flags=["--friend", "Ann", "--first", "2"])
    assert "/interrupt [CLICHÉ:] QUESTION (as physician) £1 | Enter to decline" in out
    assert "Dr Edmund Thorne interrupts" in out
    assert "Ann bet rightly" in out


def test_a_penniless_friend_may_borrow(plain):
    round_ = [NO, "/pass", "", ""]
    out = plain(*round_ * 14, NO, "/borrow", flags=["--friend", "Ann", "--first", "1"])
    assert "Dr Edmund Thorne borrows £5" in out


def test_rivals_move_until_it_is_the_persons_turn(replies):
    objects = replies(*["/pass"] * 6, flags=["--rivals", "2", "--seed", "1"])
    assert len(objects) == 7
    assert any(line.startswith("Host: ") for reply in objects for line in reply["text"])
    assert not any("answer" in reply or (reply.get("refused") and not reply["outcome"]) for reply in objects)


@pytest.mark.parametrize(
    ("line", "is_over"), [("/notebook", False), (YES, False), ("/resign", True), ("", True), ("/pass", True)]
)
def test_rivals_wait_for_leave_to_go_on_without_the_player(line, is_over, club, case):
    with start_meeting(case, SLUG, [PEOPLE[0], *rival_seats(2, seed=1)], Switches(first=0), 1) as table:
        table.meeting.record(Paid(0, "reserve", 14, "levy"))
        table.save.write(table.meeting)
    out = club("resume", "--plain", given=[NO, line]).out
    waiting, _, afterwards = out.partition("the case is spoiled for you.")
    assert (waiting.count("Host: "), "The meeting is over." in afterwards) == (1, is_over)
    assert ("Next: /again" in afterwards) or line != "/resign"


def test_the_full_screen_is_handed_the_meeting(club, monkeypatch):
    from solo_club.cli import club as command

    opened = []
    monkeypatch.setattr(command, "need_terminal", lambda instead: None)
    monkeypatch.setattr(command, "open_full_screen", lambda _, table: opened.append(table.view.purse) or 0)
    assert club("play", "kiln", "--purse", "25").status == club("resume").status == 0
    assert opened == [25, 25]
