import logging

import pytest

from solo_club.host.backend import HostError
from solo_club.host.chat.endpoint import OPENAI_URL, Endpoint, SettingsError, tidy_url
from solo_club.host.opening import HostSettings, open_host
from tests.fixtures.chat import CASSETTES
from tests.fixtures.chat_server import ChatServer, Reply

QUESTION = "Was Ned awake?"


def key_for(url, **keys):
    return HostSettings(kind="openai", model="m", base_url=url, keys=keys).chat_endpoint().key


def test_a_key_in_the_environment_chooses_nothing(monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "sk-openai")
    assert HostSettings().kind == "embedded"
    assert not HostSettings().has_chat_model


def test_opening_a_host_sends_nothing(rung, server):
    open_host(rung, server.settings())
    assert not server.bodies


def test_openais_key_is_for_openais_address_alone(monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", " sk-openai\n")
    assert key_for(None) == key_for("HTTPS://API.OpenAI.com/") == "sk-openai"
    for url in (
        "http://api.openai.com/v1",
        "https://api.openai.com.example/v1",
        "https://api.openai.com:8/v1",
    ):
        assert key_for(url) is None


def test_the_other_servers_key_is_not_for_openai(monkeypatch):
    monkeypatch.setenv("SOLO_CLUB_API_KEY", "other")
    with pytest.raises(SettingsError, match="OPENAI_API_KEY"):
        key_for(None)


def test_nothing_meant_for_openai_reaches_another_server(rung, server, monkeypatch):
    for name in ("API_KEY", "ADMIN_KEY", "ORG_ID", "PROJECT_ID"):
        monkeypatch.setenv(f"OPENAI_{name}", "private")
    monkeypatch.setenv("OPENAI_CUSTOM_HEADERS", "Authorization: Bearer private\nX-Gateway: private")
    open_host(rung, server.settings()).ask(QUESTION)
    assert "private" not in str(server.headers)
    assert "authorization" not in server.headers[0]


def test_a_saved_key_goes_to_its_own_address_and_comes_before_the_variable(rung, server, monkeypatch):
    monkeypatch.setenv("SOLO_CLUB_API_KEY", "general")
    settings = server.settings().with_key("particular")
    open_host(rung, settings).ask(QUESTION)
    open_host(rung, settings.model_copy(update={"base_url": f"{server.url}/other"})).ask(QUESTION)
    assert [headers["authorization"] for headers in server.headers] == ["Bearer particular", "Bearer general"]
    assert settings.with_key("").keys == {}


def test_neither_a_redirect_nor_a_proxy_takes_a_local_request_elsewhere(rung, server, monkeypatch):
    elsewhere = ChatServer()
    monkeypatch.setenv("http_proxy", elsewhere.url.removesuffix("/v1"))
    monkeypatch.setenv("no_proxy", "")
    server.will(Reply("", 307, {"location": f"{elsewhere.url}/chat/completions"}))
    with pytest.raises(HostError, match="redirects"):
        open_host(rung, server.settings().with_key("secret")).ask(QUESTION)
    elsewhere.stop()
    assert not elsewhere.bodies


def test_every_spelling_of_this_computer_is_known():
    def is_local(host):
        return Endpoint(tidy_url(f"http://{host}:8000"), "m").is_on_this_computer

    assert all(map(is_local, ["LocalHost", "127.0.0.1", "127.0.1.1", "0.0.0.0", "[::1]", "[::]"]))
    assert not any(map(is_local, ["192.0.2.1", "localhost.example", "gpu_box.example.", "[2001:db8::1]"]))


def test_no_key_is_in_a_log_or_a_repr(rung, server, caplog):
    caplog.set_level(logging.DEBUG)
    settings = server.settings().with_key("sk-secret")
    open_host(rung, settings).ask(QUESTION)
    assert "chat/completions" in caplog.text
    assert "sk-secret" not in f"{caplog.text} {settings!r} {settings} {settings.chat_endpoint()!r}"


def test_no_cassette_holds_a_credential():
    recordings = [path.read_text(encoding="utf-8").lower() for path in CASSETTES.glob("*.yaml")]
    assert recordings
    assert not [word for word in ("authorization", "bearer", "cookie") if word in "".join(recordings)]


@pytest.mark.parametrize("key", ["sk-a b", "sk-a\nb", "sk-“a”"])
def test_a_mangled_key_is_refused_unquoted(key):
    with pytest.raises(SettingsError, match="Copy it again") as raised:
        HostSettings().with_key(key)
    assert "sk-" not in str(raised.value)


@pytest.mark.parametrize(
    "typed",
    [" http://LocalHost:1234 ", "http://localhost:1234/v1/", "http://localhost:1234/v1/chat/completions"],
)
def test_an_address_as_people_type_it(typed):
    assert tidy_url(typed) == "http://localhost:1234/v1"
    assert tidy_url("") == OPENAI_URL


@pytest.mark.parametrize(
    "typed",
    [
        "localhost:1234",
        "sk-secret",
        "http://",
        "http://a:port",
        "http://[",
        "http://[::1]x:1",
        "http://[v1.x]",
        "http://192.168.1.300:8080",
        "http://127.0.0.01",
        "http://my..server",
        "http://localhost\\v1",
        f"http://{'a' * 64}.example",
        "http://me:secret@a",
        "http://a?k=secret",
    ],
)
def test_an_address_that_cannot_be_used_is_refused_unquoted(typed):
    with pytest.raises(SettingsError, match="address") as raised:
        tidy_url(typed)
    assert "secret" not in str(raised.value)
