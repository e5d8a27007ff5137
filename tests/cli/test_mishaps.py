"""Every command, on a disk that fails, beside another copy, and on a console that is not UTF-8."""

import errno
import json
import os
import shutil
import subprocess
import sys
from contextlib import ExitStack

import pytest

from solo_club.store.book import read_book
from solo_club.store.detectives import list_detectives
from tests.fixtures.scripted import CASE_PATH, YES
from tests.fixtures.stored import FORMAT_1

WRITERS = [
    "play kiln --plain",
    "resume the-cold-conservatory --plain",
    "manor --plain",
    "detectives --add a b c d e f",
    "host --save",
    "new Title",
    "install {home}/sent.yaml",
    "export kiln --to {home}",
]
PROGRAM = [sys.executable, "-m", "solo_club"]


@pytest.fixture
def used_home(home, kiln):
    shutil.copytree(FORMAT_1, home, dirs_exist_ok=True)
    shutil.copy(CASE_PATH, home / "sent.yaml")
    return home


def contents(folder):
    return {p: p.read_bytes() for p in folder.rglob("*") if p.is_file() and ".locks" not in p.parts}


def fill_the_disk(monkeypatch):
    def fsync(descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(os, "fsync", fsync)
    return "No space left"


def forbid_writing(monkeypatch):
    """Permissions would not stop a test that is run by the superuser."""
    real_open = os.open

    def open_to_read(path, flags, *mode):
        if flags & (os.O_WRONLY | os.O_RDWR):
            raise OSError(errno.EROFS, "Read-only file system")
        return real_open(path, flags, *mode)

    monkeypatch.setattr(os, "open", open_to_read)
    return "Read-only file system"


@pytest.mark.parametrize("mishap", [fill_the_disk, forbid_writing])
@pytest.mark.parametrize("command", WRITERS)
def test_a_failing_disk_is_named_with_a_way_on_and_no_file_changes(club, used_home, command, mishap):
    before = contents(used_home)
    with pytest.MonkeyPatch.context() as monkeypatch:
        cause = mishap(monkeypatch)
        result = club(*(word.format(home=used_home) for word in command.split()), given=["/note Hm."])
    assert (result.status, cause in result.err, "SOLO_CLUB_HOME" in result.err) == (1, True, True)
    assert contents(used_home) == before


@pytest.mark.parametrize("command", ["cases", "book", "detectives", "host", "ask kiln murder"])
def test_what_only_reads_works_in_a_read_only_home(club, used_home, command):
    with pytest.MonkeyPatch.context() as monkeypatch:
        forbid_writing(monkeypatch)
        assert club(*command.split()).status == 0


WINNER = """
import sys
from solo_club.case.reading import load_case
from solo_club.meeting.detectives import Detective
from solo_club.meeting.moves import Ask, Deduce
from solo_club.store.detectives import save_detective
from solo_club.table.opening import start_meeting
from tests.fixtures.scripted import CASE_PATH, SOLUTION, YES, ScriptedHost
case = load_case(CASE_PATH)
print(flush=True)
sys.stdin.read()
for name in (f"{sys.argv[1]}{number}" for number in range(10)):
    save_detective(Detective.of(name, *"bcdef"))
    with start_meeting(case, name, host=ScriptedHost(case)) as table:
        table.play(Ask(YES))
        table.play(Deduce(SOLUTION))
"""


def test_two_processes_at_once_lose_no_honour_and_no_detective(pytestconfig):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "cwd": pytestconfig.rootpath}
    with ExitStack() as stack:
        copies = [
            stack.enter_context(subprocess.Popen([sys.executable, "-c", WINNER, n], **pipes)) for n in "ab"
        ]
        for copy in copies:
            copy.stdout.readline()
        for copy in copies:  # both are ready, and set off together
            copy.stdin.close()
        assert [copy.wait() for copy in copies] == [0, 0]
    assert (len(read_book().honours), len(list_detectives())) == (20, 20)


def test_a_game_that_another_process_holds_is_refused_until_that_one_dies(club):
    command = [*PROGRAM, "play", "kiln", "--json"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as other:
        other.stdout.readline()
        refused = club("resume", "--json", given=[YES])
        other.kill()
    assert (refused.status, refused.out, "another copy" in refused.err) == (1, "", True)
    assert club("resume", "--json", given=[YES]).objects[-1]["purse"] == 14


def test_redirected_text_is_utf_8_under_a_legacy_code_page():
    cliches = ["Łucja Wójcik", *"bcdef"]
    environment = os.environ | {"PYTHONIOENCODING": "cp1252"}
    printed = subprocess.check_output([*PROGRAM, "detectives", "--add", *cliches], env=environment)
    assert printed.decode().startswith("Łucja Wójcik (you)")


def test_a_pattern_and_a_tilde_need_no_shell_to_expand_them(club, kiln, monkeypatch):
    shutil.copy(kiln, kiln.with_name("second.yaml"))
    assert "Cases: 2. Errors: 0." in club("check", "--quick", kiln.with_name("*.yaml")).err
    for variable in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(variable, str(kiln.parent))
    assert json.loads(club("check", "--quick", "--json", "~/second.yaml").out) == []


def test_a_name_too_long_for_any_file_is_merely_not_found(club):
    assert "There is no case or file" in club("play", "x" * 5000, "--plain").err


def test_the_version_is_printed(club):
    assert club("--version").out.startswith("solo-club 0.")
