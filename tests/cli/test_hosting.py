import _thread
import json

import pytest

from solo_club.case.reading import load_playable_case
from solo_club.host import opening
from solo_club.store.settings import load_settings, settings_path
from tests.fixtures.chat_server import RUNG_PATH, completion, error, judgement
from tests.fixtures.drafts import drafted_parts

KEY = "sk-very-secret"
QUESTION = "Was Ned awake?"


@pytest.fixture
def hosts_opened(backend, monkeypatch):
    """Real chat hosts, with the scripted back end for the embedded one."""
    monkeypatch.setattr(opening, "_embedded_backend", lambda *_: backend)


def test_a_batch_reports_its_tokens_apart_from_its_answers(club, server):
    lines = [json.dumps({"question": question}) for question in (QUESTION, "Was Ned asleep?")]
    result = club("ask", RUNG_PATH, *server.flags, given=lines)
    assert [reply["answer"] for reply in result.objects] == ["yes", "yes"]
    assert f"tiny at 127.0.0.1:{server.server_port}: 240 tokens (40 out) in 2 requests" in result.err


def test_an_assisted_batch_reports_the_requests_saved(club, server):
    lines = [json.dumps({"question": question}) for question in (QUESTION, "Was it suicide?")]
    assert (
        "1 of 2 requests saved (50%)"
        in club("ask", RUNG_PATH, *server.flags, "--host", "assisted", given=lines).err
    )


def test_a_fault_in_a_batch_gives_no_answer(club, server):
    server.will(error(404, "model not found"))
    result = club("ask", RUNG_PATH, QUESTION, *server.flags)
    assert (result.status, result.out) == (1, "")
    assert "no model called tiny" in result.err


def test_after_a_fault_the_player_retries_or_goes_on_with_the_embedded_host(club, server, home, monkeypatch):
    monkeypatch.setenv("SOLO_CLUB_API_KEY", KEY)
    server.will(error(401, KEY), judgement("true"), error(401, KEY))
    lines = [QUESTION, QUESTION, "Was it suicide?", "/host embedded", "Was it suicide?"]
    result = club("play", RUNG_PATH, "--json", *server.flags, given=lines)
    assert [reply["purse"] for reply in result.objects] == [15, 15, 14, 14, 14, 13]
    assert "refused the API key" in result.objects[1]["refused"]
    assert "/host embedded" in result.err
    assert "120 tokens" in result.err
    stored = "".join(path.read_text(encoding="utf-8") for path in home.rglob("*.json"))
    assert QUESTION in stored
    assert KEY not in result.out + result.err + stored


def test_ctrl_c_withdraws_a_question_in_a_game_and_stops_a_batch(club, server):
    def interrupt(_):
        _thread.interrupt_main()
        return completion(judgement("true"))

    server.will(interrupt, judgement("true"), interrupt)
    result = club("play", RUNG_PATH, "--json", *server.flags, given=[QUESTION, QUESTION])
    assert "Withdrawn" in result.objects[1]["refused"]
    assert [reply["purse"] for reply in result.objects] == [15, 15, 14]
    assert club("ask", RUNG_PATH, QUESTION, *server.flags).status == 130


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("--host openai", "--model"),
        ("--host openai --model m", "OPENAI_API_KEY"),
        ("--model m", "--host openai"),
        ("--host assisted --model m --base-url localhost:1", "http://"),
        ("--timeout 0", "whole seconds"),
    ],
)
def test_flags_that_cannot_work_are_refused_before_a_meeting_starts(club, home, flags, cause):
    result = club("play", RUNG_PATH, "--plain", *flags.split())
    assert result.status == 2
    assert cause in result.err
    assert not list(home.rglob("*.json"))


def test_saved_settings_serve_every_command_until_a_flag_says_otherwise(club, server):
    saved = club("host", *server.flags, "--key", "--save", given=[KEY])
    assert saved.status == 0
    assert not server.bodies
    assert club("ask", RUNG_PATH, QUESTION).out == "yes\n"
    assert server.headers[0]["authorization"] == f"Bearer {KEY}"
    assert club("ask", RUNG_PATH, QUESTION, "--host", "embedded").out == "unsure\n"
    assert KEY not in saved.out + club("host").out
    club("host", "--key", "--save", given=[""])
    assert load_settings().host == server.settings()


def test_settings_that_fail_their_test_are_not_saved(club, server):
    server.will(error(404, "model not found"), {"ready": True})
    assert club("host", *server.flags, "--test", "--save").status == 1
    assert not settings_path().exists()
    assert "replied in" in club("host", *server.flags, "--test").out
    assert not settings_path().exists()


def test_a_pasted_story_becomes_a_case_and_no_file_is_overwritten(club, server, rung, home):
    server.will(*drafted_parts(rung).values())
    result = club("draft", *server.flags[2:], given=["A sexton fell.", "He was pushed."])
    path = home / "cases" / "the-missing-rung.yaml"
    assert (result.status, result.out.strip()) == (0, str(path))
    assert load_playable_case(path).solution == rung.solution
    assert server.data(0) == {"premise": "A sexton fell.\nHe was pushed."}
    assert club("draft", "Another.", "--to", path, *server.flags).status == 2
    assert len(server.bodies) == 4
