import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from solo_club.cli import main
from solo_club.host import opening
from tests.fixtures.scripted import CASE_PATH

BATCH = '{"question": "Was it murder?", "kind": "x"}\n{"question": "Brandé: accident?", "previous": null}\n'


def edit(path, old, new):
    """Change a case file, and return the line of the change."""
    text = path.read_text(encoding="utf-8")
    path.write_text(text.replace(old, new, 1), encoding="utf-8")
    return text[: text.index(old)].count("\n") + 1


def test_cases_lists_the_users_own_and_reports_a_bad_one(club, kiln):
    kiln.with_name("bad.yaml").write_text("title: A: B")
    result = club("cases", "--json")
    assert {"slug": "kiln", "title": "The Cold Kiln", "difficulty": 2} in json.loads(result.out)
    assert (result.status, "bad.yaml:1" in result.err) == (0, True)


def test_cases_offers_the_suggested_purse(club, kiln):
    edit(kiln, "difficulty: 2", "suggested_purse: 40")
    assert "The Cold Kiln (try --purse 40)" in club("cases").out


def test_one_question_gives_the_answer_with_progress_kept_apart(club):
    result = club("ask", "kiln", "Was it murder?")
    assert (result.status, result.out) == (0, "yes\n")
    assert "Fetching the models" in result.err


def test_flags_may_stand_between_the_arguments(club):
    assert club("ask", "kiln", "--host", "embedded", "Was it murder?").out == "yes\n"
    assert club("ask", "kiln", "--json", "--", "-was it murder?").objects[0]["answer"] == "yes"
    assert club("grade", "kiln", "--json", "It was murder.").objects[0]["right"] == ["what"]
    assert "Cases: 2." in club("check", "kiln", "--quick", "kiln").err


@pytest.mark.parametrize("extra", ["--jsno", "murder?"])
def test_an_argument_too_many_gets_the_commands_own_usage(extra, club):
    result = club("ask", "kiln", "Was it", extra)
    assert (result.status, result.out) == (2, "")
    assert f"solo-club ask: error: unrecognized arguments: {extra}" in result.err


@pytest.mark.parametrize("command", ["ask kiln", "play kiln --json"])
def test_a_closed_input_is_an_empty_one(command, club, monkeypatch):
    monkeypatch.setattr(sys, "stdin", None)
    assert main(command.split()) == 0


def test_a_draft_takes_questions_but_not_deductions(club, kiln):
    kiln.write_text("format: 1\ntitle: T\nstatement: A man died.\nsolution: It was murder.")
    assert club("ask", kiln, "Was it murder?").out == "yes\n"
    assert "draft" in club("grade", kiln, "It was murder.").err


def test_the_models_flag_reaches_the_host_from_either_side_of_the_command(club, hosts_opened):
    club("ask", "kiln", "Was it murder?", "--models", "a")
    club("--models", "b", "ask", "kiln", "Was it murder?")
    assert [settings.models_folder for settings in hosts_opened] == [Path("a"), Path("b")]


@pytest.mark.parametrize(
    "batch",
    [
        BATCH.encode(),
        BATCH.encode("utf-8-sig"),
        BATCH.replace("\n", "\r\n").encode("utf-16"),
        BATCH.replace("\n", "  \n\n").encode(),
        BATCH.replace("question", "Question").strip().encode(),
    ],
)
def test_a_batch_reads_the_same_however_it_was_saved(batch, club, hosts_opened):
    result = club("ask", "kiln", given=batch)
    assert [reply["answer"] for reply in result.objects] == ["yes", "no"]
    assert all(set(reply) == {"answer", "seconds"} for reply in result.objects)
    assert (result.status, len(hosts_opened)) == (0, 1)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        (b"Was it murder?", "not JSON"),
        (b"[" * 100_000, "not JSON"),
        (b"[1]", "not a JSON object"),
        (b'{"text": "Was it murder?"}', '"question" is missing'),
        (b'{"question": "Brand\xe9?"}', "UTF-8"),
        (b'{"question": "' + b"x" * 501 + b'"}', "500 characters"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_line_keeps_its_place_and_the_batch_goes_on(line, cause, club):
    result = club("ask", "kiln", given=line + b"\n" + BATCH.encode())
    assert cause in result.objects[0]["error"]
    assert [reply["answer"] for reply in result.objects[1:]] == ["yes", "no"]
    assert (result.status, "Line 1" in result.err) == (1, True)


def test_a_failing_host_gives_a_message_and_no_answer(club, backend):
    backend.failing = True
    result = club("ask", "kiln", given=BATCH.encode())
    assert (result.status, result.out) == (1, "")
    assert "called away" in result.err


def test_grade_lists_the_elements(club):
    assert club("grade", CASE_PATH, "The housekeeper murdered him.").out == "what who\n"
    assert club("grade", "kiln", given=['{"deduction": "He fell over."}']).objects[0]["right"] == []


def test_an_overlong_text_is_refused_before_the_host_loads(club, hosts_opened):
    assert "4,000 characters" in club("grade", "kiln", "x" * 4001).err
    assert not hosts_opened


def test_the_host_the_table_and_the_commands_word_a_limit_alike(club, host):
    long = "x" * 501
    [reply] = club("ask", "kiln", given=[json.dumps({"question": long})]).objects
    _, move = club("play", "kiln", "--json", given=[long]).objects
    reason = "A question may have at most 500 characters, and that has 501. Shorten it."
    assert reply["error"] == move["refused"] == host.ask(long).advice == reason
    assert "answer" in club("ask", "kiln", f" {long[1:]} ", "--json").objects[0]


def test_a_sound_case_has_no_findings(club):
    result = club("check", "kiln", "--json")
    assert (result.status, result.out) == (0, "[]\n")


@pytest.mark.parametrize(
    ("old", "new", "severity", "cause"),
    [
        ("misleading:", "misleeding:", "error", "`misleading`"),
        ("[Miss Tace,", "[The Potter,", "error", "also names the entry on line 12"),
        ("[The doctor did it., A stranger did it.]", "[]", "error", "too few decoys"),
        ("Was it suicide?", "Was it murder?", "error", "answers `yes`, not `no`"),
        ("Was it suicide?", "Was it a ghost?", "warning", "answers `unsure`"),
    ],
)
def test_check_gives_each_finding_its_line_and_severity(old, new, severity, cause, club, kiln):
    line = edit(kiln, old, new)
    result = club("check", kiln, "--json")
    [finding] = json.loads(result.out)
    assert cause in finding.pop("message")
    assert finding == {"file": str(kiln), "line": line, "severity": severity}
    assert result.status == (severity == "error")


def test_quick_check_needs_no_host_and_goes_on_past_a_missing_file(club, kiln, hosts_opened):
    edit(kiln, "  - text: Only one person took coffee.\n", "")
    result = club("check", "--quick", "nowhere.yaml", "kiln")
    assert "no case or file called nowhere.yaml" in result.out
    assert "6 clues or more" in result.out
    assert (result.status, hosts_opened) == (1, [])


def test_wrong_usage_and_the_club_without_a_terminal_exit_with_2(club):
    assert club("ask").status == 2
    result = club()
    assert (result.status, "--plain" in result.err) == (2, True)


def test_ctrl_c_is_quiet(club, monkeypatch):
    def interrupt(*_):
        raise KeyboardInterrupt

    monkeypatch.setattr(opening, "open_host", interrupt)
    result = club("ask", "kiln", "Was it murder?")
    assert (result.status, result.err) == (130, "")


@pytest.mark.skipif(os.name == "nt", reason="Windows reports a closed pipe as an invalid argument")
def test_a_closed_pipe_is_quiet():
    reader, writer = os.pipe()
    os.close(reader)
    done = subprocess.run([sys.executable, "-m", "solo_club", "cases"], stdout=writer, stderr=subprocess.PIPE)
    os.close(writer)
    assert done.stderr == b""
