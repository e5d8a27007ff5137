import errno
import json
import os
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import nullcontext
from pathlib import Path

import pytest

from solo_club.meeting.detectives import READY_MADE
from solo_club.meeting.moves import AddNote, Ask, CarryOn, Deduce, Resign
from solo_club.store import files
from solo_club.store.book import read_book
from solo_club.store.detectives import list_detectives, remove_detective, save_detective, usual_detective
from solo_club.store.files import InUseError, StoreError
from solo_club.store.saves import unfinished_games
from solo_club.store.settings import editing_settings, load_settings, settings_path
from solo_club.table.opening import resume_meeting, start_meeting
from tests.fixtures.scripted import NO, SLUG, SOLUTION, YES

ROOT = Path(__file__).parents[2]


@pytest.fixture
def table(case, host, now):
    with start_meeting(case, SLUG, host=host, now=now) as table:
        table.play(Ask(YES))
        yield table


def unfinished():
    return [game.id for game in unfinished_games().games]


def test_a_meeting_resumes_as_it_was_with_no_case_file_or_host(table):
    table.close()
    with resume_meeting(*unfinished()) as resumed:
        assert resumed.meeting == table.meeting


def test_games_never_overwrite_each_other_and_the_latest_comes_first(table, case):
    with start_meeting(case, SLUG) as second:
        assert unfinished() == [second.save.slot.id, table.save.slot.id]
        table.play(Ask(NO))
        assert unfinished() == [table.save.slot.id, second.save.slot.id]


def test_a_lost_meeting_is_finished_until_he_carries_on(table):
    table.play(Resign())
    assert unfinished() == []
    table.close()
    with resume_meeting(table.save.slot.id) as resumed:
        resumed.play(CarryOn())
    assert unfinished() == [table.save.slot.id]


def test_a_second_copy_cannot_open_the_same_meeting(table):
    with pytest.raises(InUseError, match="another copy"):
        resume_meeting(table.save.slot.id)


PLAYER = """
from solo_club.case.reading import load_case
from solo_club.meeting.moves import AddNote
from solo_club.table.opening import start_meeting
from pathlib import Path
import itertools
table = start_meeting(load_case(Path("tests/fixtures/the-cold-conservatory.yaml")), "slug")
for number in itertools.count(1):
    table.play(AddNote(str(number)))
    print(number, flush=True)
"""


def test_a_killed_process_loses_no_acknowledged_move_and_leaves_no_lock():
    with subprocess.Popen([sys.executable, "-c", PLAYER], stdout=subprocess.PIPE, cwd=ROOT) as player:
        acknowledged = [player.stdout.readline() for _ in range(5)]
        player.kill()
        acknowledged += player.stdout.readlines()
    with resume_meeting(*unfinished()) as resumed:
        assert len(resumed.view.notebook.notes) >= int(acknowledged[-1])


@pytest.mark.parametrize("code", [errno.ENOSPC, errno.EROFS])
def test_a_failed_save_names_its_cause_and_changes_nothing(table, monkeypatch, code):
    def fail(descriptor):
        raise OSError(code, os.strerror(code))

    before, saved = table.view, table.save.slot.path.read_bytes()
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", fail)
        with pytest.raises(StoreError, match=os.strerror(code)):
            table.play(Deduce(SOLUTION))
    assert (table.view, table.save.slot.path.read_bytes()) == (before, saved)
    assert not list(table.save.slot.path.parents[1].rglob("*.part"))
    table.play(Deduce(SOLUTION))
    assert read_book().is_solved(SLUG, table.view.title)


def test_a_home_that_cannot_be_made_is_explained(case, home):
    home.write_text("a file is in the way")
    with pytest.raises(StoreError, match="SOLO_CLUB_HOME"):
        start_meeting(case, SLUG)


@pytest.mark.parametrize(
    "damage", [b"", b'{"format": 1', b"[]", b"\xff\x00\x81", b'{"format": 1}', b'{"format": 2}']
)
def test_one_bad_file_hides_no_other_and_is_left_alone(table, home, damage):
    table.play(Deduce(SOLUTION))
    with start_meeting(table.meeting.case, "other") as good:
        for folder in ("saves", "book"):
            (home / folder / "bad.json").write_bytes(damage)
        assert (unfinished(), len(read_book().honours)) == ([good.save.slot.id], 1)
        assert "bad.json" in unfinished_games().problems[0]
        assert "bad.json" in read_book().problems[0]
    with pytest.raises(StoreError, match="newer" if b"2" in damage else "damaged"):
        resume_meeting("bad")
    assert (home / "saves" / "bad.json").read_bytes() == damage


@pytest.mark.parametrize(
    "event",
    [
        {"kind": "question_answered"},
        {"kind": "awaiting", "phase": "turn", "seat": 7},
        {"kind": "awaiting", "phase": "interruption", "seat": 0},
        {"kind": "clue_heard", "seat": 0, "clue": 99, "cliche": None},
        {"kind": "unheard_of"},
    ],
)
def test_a_save_with_impossible_events_is_called_damaged(table, event):
    table.close()
    save = json.loads(table.save.slot.path.read_bytes())
    save["game"]["events"].append(event)
    table.save.slot.path.write_text(json.dumps(save))
    for _ in range(2):  # the first refusal must not keep the lock
        with pytest.raises(StoreError, match="damaged"):
            resume_meeting(table.save.slot.id)


def test_a_save_with_no_events_is_called_damaged(table):
    table.close()
    save = json.loads(table.save.slot.path.read_bytes())
    save["game"]["events"].clear()
    table.save.slot.path.write_text(json.dumps(save))
    with pytest.raises(StoreError, match="damaged"):
        resume_meeting(table.save.slot.id)


def test_copies_at_once_lose_no_detective_and_no_honour(case, host):
    def win(detective):
        save_detective(detective)
        with start_meeting(case, detective.name, host=host) as table:
            table.play(Ask(YES))
            table.play(Deduce(SOLUTION))

    with ThreadPoolExecutor(5) as pool:
        list(pool.map(win, READY_MADE))
    assert (set(list_detectives()), len(read_book().honours)) == (set(READY_MADE), 5)


def test_the_usual_detective_is_the_last_saved_or_ready_made():
    assert usual_detective() == READY_MADE[0]
    for index in (2, 1, 2):
        save_detective(READY_MADE[index])
    assert list_detectives() == [READY_MADE[2], READY_MADE[1]]
    remove_detective(READY_MADE[2].name)
    assert usual_detective() == READY_MADE[1]


def test_settings_are_private_and_a_newer_file_is_not_overwritten():
    with editing_settings() as settings:
        settings.theme = "light"
    assert load_settings().theme == "light"
    assert sys.platform == "win32" or settings_path().stat().st_mode & 0o077 == 0
    settings_path().write_text('{"format": 2}')
    with pytest.raises(StoreError, match="newer"), editing_settings():
        pass
    assert settings_path().read_text() == '{"format": 2}'


def test_a_copied_or_renamed_save_opens_as_itself_and_a_copied_page_counts_once(table, home):
    table.close()
    backup = shutil.copy(table.save.slot.path, home / "saves" / "my backup.json")
    (page,) = (home / "book").glob("*.json")
    shutil.copy(page, home / "book" / "page (conflicted copy).json")
    (home / "saves" / "._my backup.json").write_bytes(b"\x00\x05\x16\x07")
    table.save.slot.path.unlink()
    assert (unfinished(), unfinished_games().problems) == ([backup.stem], [])
    assert read_book().attempts(SLUG, table.view.title) == 1
    with resume_meeting(*unfinished()) as resumed:
        assert resumed.meeting == table.meeting


def test_a_restored_backup_of_a_finished_game_opens_unfinished(table):
    path = table.save.slot.path
    backup = path.read_bytes()
    table.play(Resign())
    table.close()
    path.write_bytes(backup)
    with resume_meeting(*unfinished()) as resumed:
        assert resumed.view.outcome is None


@pytest.mark.parametrize(("refusals", "is_saved"), [(2, True), (3, False)])
def test_a_save_waits_a_moment_for_a_reader_as_windows_needs(table, monkeypatch, refusals, is_saved):
    replace, errors = os.replace, [PermissionError(errno.EACCES, "Access is denied")] * refusals

    def replace_when_let(source, target):
        if errors:
            raise errors.pop()
        replace(source, target)

    monkeypatch.setattr(files, "PAUSES_FOR_READERS", (0, 0))
    monkeypatch.setattr(os, "replace", replace_when_let)
    with nullcontext() if is_saved else pytest.raises(StoreError, match="Access is denied"):
        table.play(AddNote("Waited for."))
    assert ("Waited for." in table.save.slot.path.read_text(encoding="utf-8")) is is_saved
