import json
import socket
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from solo_club.case.model import Answer
from solo_club.host.backend import HostError
from solo_club.host.chat.backend import Judgement
from solo_club.host.chat.client import ChatClient
from solo_club.host.chat.endpoint import Endpoint
from solo_club.host.chat.faults import ChatError, Fault, Withdrawn, seconds_to_wait
from solo_club.host.chat.replies import UnusableError, parse
from solo_club.host.chat.trial import Readiness, try_connection
from solo_club.host.opening import open_host
from solo_club.meeting.moves import Ask
from solo_club.table.opening import start_meeting
from solo_club.table.table import Cancelled
from tests.fixtures.chat_server import DROP, HANG, PATIENCE, TRICKLE, Reply, completion, error, judgement

KEY = "sk-very-secret"
ECHO = f"Mr Finch killed Garth. {KEY}"
YES = json.dumps(judgement("true"))
QUESTION = "Was Ned awake?"


@pytest.fixture
def chat(rung, server):
    return open_host(rung, server.settings().with_key(KEY))


def fault_of(host):
    with pytest.raises(ChatError) as raised:
        host.ask(QUESTION)
    return raised.value


FAULTS = [
    (error(401, f"Incorrect API key provided: {ECHO}"), Fault.WRONG_KEY, "refused the API key"),
    (error(403, ECHO), Fault.FORBIDDEN, "does not allow"),
    (
        error(404, f"model 'tiny' not found, try pulling it. {ECHO}"),
        Fault.UNKNOWN_MODEL,
        "no model called tiny",
    ),
    (Reply("404 page not found", 404), Fault.WRONG_PATH, "/v1"),
    (error(429, ECHO, retry_after="90"), Fault.RATE_LIMIT, "in 90 seconds"),
    (error(429, ECHO), Fault.RATE_LIMIT, "a little while"),
    (error(429, "insufficient_quota"), Fault.NO_CREDIT, "credit"),
    (error(500, ECHO), Fault.SERVER, "HTTP 500"),
    (Reply("<html>Bad gateway</html>", 502), Fault.SERVER, "HTTP 502"),
    (Reply({"error": {"code": 429, "message": ECHO}}), Fault.RATE_LIMIT, "HTTP 429"),
    (Reply({"error": {"code": 502, "message": ECHO}}), Fault.SERVER, "HTTP 502"),
    (error(400, "request (900 tokens) exceeds the available context size"), Fault.CONTEXT, "2,048 tokens"),
    (error(400, "Unsupported parameter: 'response_format'"), Fault.PARAMETER, "`response_format`"),
    (error(400, ECHO), Fault.REJECTED, "HTTP 400"),
    (DROP, Fault.DROPPED, "was lost"),
    (Reply("<html>Sign in</html>"), Fault.NOT_CHAT, "not a chat completion"),
    (Reply({"choices": [{"message": None}]}), Fault.NOT_CHAT, "not a chat completion"),
    (Reply({"choices": []}), Fault.EMPTY, "empty"),
    (completion(None), Fault.EMPTY, "empty"),
    (completion(YES[:20], "length"), Fault.CUT_OFF, "cut off"),
    (completion(f"<think>Perhaps {YES}"), Fault.CUT_OFF, "cut off"),
    (completion(None, refusal=ECHO), Fault.REFUSAL, "refused"),
    (completion("", "content_filter"), Fault.REFUSAL, "filter"),
    (completion(f"I’m sorry, I cannot discuss that. {ECHO}"), Fault.REFUSAL, "refused"),
    (completion(YES[:-2]), Fault.MALFORMED, "malformed JSON"),
    (completion(f"```json\n{YES[:-2]}\n```"), Fault.MALFORMED, "malformed JSON"),
    (completion(f"Either {YES} or {YES}"), Fault.MALFORMED, "malformed JSON"),
    (completion(f"Yes. {ECHO}"), Fault.SCHEMA, "ignored the JSON schema"),
    (completion({"answer": ECHO}), Fault.SCHEMA, "ignored the JSON schema"),
    (completion(judgement("probably")), Fault.SCHEMA, "ignored the JSON schema"),
]


@pytest.mark.parametrize(("reply", "fault", "cause"), FAULTS, ids=[fault.name for _, fault, _ in FAULTS])
def test_each_fault_names_its_cause_quotes_nothing_and_can_be_retried(chat, server, reply, fault, cause):
    server.will(reply)
    raised = fault_of(chat)
    assert raised.fault is fault
    assert cause in str(raised)
    assert not [secret for secret in ("Finch", KEY) if secret in f"{raised} {raised.server_said}"]
    assert raised.__cause__ is None
    assert len(server.bodies) <= 3
    server.will(YES)
    assert chat.ask(QUESTION).answer is Answer.YES
    assert server.bodies[-1] == server.bodies[0]


def test_no_server(chat, server):
    server.stop()
    assert fault_of(chat).fault is Fault.NO_SERVER


def test_https_to_a_plain_server(rung, server):
    host = open_host(rung, server.settings(base_url=server.url.replace("http", "https")))
    assert fault_of(host).fault is Fault.CERTIFICATE


def test_a_missing_key_is_not_called_a_wrong_one(rung, server):
    server.will(error(401, "Invalid API Key"))
    assert "SOLO_CLUB_API_KEY" in str(raised := fault_of(open_host(rung, server.settings())))
    assert raised.fault is Fault.NO_KEY


@pytest.mark.parametrize("reply", [HANG, TRICKLE], ids=["silent", "trickling"])
def test_a_hang_ends_at_the_timeout_and_is_not_retried(server, reply):
    server.will(reply)
    with pytest.raises(HostError, match=r"did not reply within 0\.6 seconds"):
        try_connection(ChatClient(Endpoint(server.url, "tiny", timeout=0.6)))
    assert len(server.bodies) <= 1


@pytest.mark.parametrize("cancelling", [False, True])
def test_a_name_that_is_slow_to_look_up_does_not_hold_the_player(monkeypatch, cancelling):
    client = ChatClient(Endpoint("http://localhost/v1", "tiny", timeout=PATIENCE if cancelling else 1))
    released, finished = threading.Event(), threading.Event()

    def look_up(*_, **__):
        if cancelling:
            client.cancel()
        released.wait(PATIENCE)
        finished.set()
        raise socket.gaierror

    monkeypatch.setattr(socket, "getaddrinfo", look_up)
    with pytest.raises(HostError, match="Withdrawn" if cancelling else "did not reply"):
        try_connection(client)
    assert not finished.is_set()
    released.set()


@pytest.mark.parametrize(
    ("variable", "value"),
    [
        ("all_proxy", "socks://me:secret@{server}"),
        ("all_proxy", "http://me:secret@{server}port"),
        ("SSL_CERT_FILE", "no-such-file.pem"),
        ("OPENAI_ORG_ID", "“secret”"),
    ],
)
def test_an_unusable_setting_in_the_environment_is_named_unquoted(chat, server, monkeypatch, variable, value):
    monkeypatch.setattr(Endpoint, "is_on_this_computer", False)
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    monkeypatch.setenv(variable, value.format(server=f"127.0.0.1:{server.server_port}"))
    message = str(fault_of(chat))
    assert variable.upper() in message
    assert "secret" not in message
    assert not server.bodies


def test_a_prompt_that_the_server_cut_short_in_silence_is_not_trusted(rung, server):
    long_case = rung.model_copy(update={"facts": tuple(f"The bell rang on day {n}." for n in range(600))})
    server.will(completion(YES, usage=(2048, 20)))
    assert fault_of(open_host(long_case, server.settings())).fault is Fault.CONTEXT


@pytest.mark.parametrize("first", [error(429, "Slow down", retry_after="0"), error(503, "Loading model")])
def test_a_passing_fault_is_tried_once_more(chat, server, first):
    server.will(first, YES)
    assert chat.ask(QUESTION).answer is Answer.YES
    assert len(server.bodies) == 2


def test_retry_after_may_be_a_date():
    assert seconds_to_wait("Wed, 21 Oct 2015 07:28:00 GMT") == 0
    assert seconds_to_wait("Fri, 01 Jan 2100 00:00:00 GMT") > 3600
    assert seconds_to_wait("soon") is None


@pytest.mark.parametrize(
    "content",
    [
        f"```json\n{YES}\n```",
        f"```json\n{YES}",
        f"Here it is:\n```\n{YES}\n```\n",
        f"Certainly! {YES}",
        f"{YES}\nI hope that helps.",
        f"<think>Is it {{so}}?</think>\n{YES}",
    ],
)
def test_sound_json_in_a_fence_amid_prose_or_after_thoughts_is_accepted(chat, server, content):
    server.will(content)
    assert chat.ask(QUESTION).answer is Answer.YES


@given(
    st.lists(st.sampled_from(["```", "json", "{", "}", "[", '"', "</think>", YES]) | st.text()).map("".join)
)
def test_any_content_is_read_or_refused(content):
    with suppress(UnusableError):
        assert isinstance(parse(content, Judgement), Judgement)


def reasoning_model(body):
    if "max_tokens" in body:
        return error(400, "Unsupported parameter: 'max_tokens'. Use 'max_completion_tokens' instead.")
    return error(400, "'temperature' does not support 0") if "temperature" in body else completion(YES)


def without_schemas(body):
    is_plain = body["response_format"] == {"type": "json_object"}
    return completion(YES) if is_plain else error(500, "('body', 'response_format', 'type'): bad input")


def counting_the_cap(body):
    message = "The maximum context length is 4096 tokens. You requested 900, and 4096 in the completion."
    return error(400, message) if "max_tokens" in body else completion(YES)


@pytest.mark.parametrize("kind", [reasoning_model, without_schemas, counting_the_cap])
def test_a_rejected_parameter_is_done_without_from_then_on(chat, server, kind):
    server.will(kind)
    assert chat.ask(QUESTION).answer is Answer.YES
    requests = len(server.bodies)
    assert chat.ask("Was Ned asleep?").answer is Answer.YES
    assert len(server.bodies) == requests + 1


def test_the_trial_sends_no_case_and_says_what_the_server_lacks_or_said(server):
    client = ChatClient(server.settings().chat_endpoint())
    server.will(error(400, "json_schema is not supported"), {"ready": True})
    assert "takes no JSON schema" in try_connection(client)
    server.will(error(400, "System role \x1b[31mnot supported"))
    with pytest.raises(HostError, match=r"The server said: .*System role") as raised:
        try_connection(client)
    assert "\x1b" not in str(raised.value)


def test_a_cancellation_between_the_steps_of_a_job_withdraws_the_rest(server):
    client = ChatClient(server.settings().chat_endpoint())
    with client.job(), pytest.raises(Withdrawn):
        client.cancel()
        client.ask("", {}, Readiness)
    assert not server.bodies


@pytest.mark.parametrize("reply", [HANG, error(429, "Slow down", retry_after="5")], ids=["hang", "pause"])
def test_the_player_cancels_a_wait_and_it_costs_nothing(chat, rung, server, reply):
    server.will(reply, YES)
    with start_meeting(rung, "rung", host=chat) as table, ThreadPoolExecutor() as pool:
        waiting = pool.submit(table.play, Ask(QUESTION))
        assert server.asked.wait(PATIENCE)
        seconds_left = table.seconds_left
        assert table.seconds_left == seconds_left
        table.cancel()
        assert isinstance(waiting.exception(PATIENCE), Cancelled)
        assert reply is not HANG or server.hung_up.wait(PATIENCE)
        assert (table.view.purse, len(server.bodies)) == (15, 1)
        table.play(Ask(QUESTION))
        assert table.view.purse == 14
