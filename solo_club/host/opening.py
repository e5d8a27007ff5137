"""Choosing a host and starting it. The heavy libraries are imported only here, and late."""

from pathlib import Path
from typing import Literal

from pydantic import BaseModel, Field

from solo_club.case.model import Case
from solo_club.host.backend import Backend
from solo_club.host.chat import endpoint
from solo_club.host.host import Host
from solo_club.host.progress import Progress, Reporter, ignore


class HostSettings(BaseModel):
    kind: Literal["embedded", "openai", "assisted"] = "embedded"
    models_folder: Path | None = None
    base_url: str | None = None
    """None is OpenAI's own."""
    model: str | None = None
    timeout: int = Field(default=endpoint.DEFAULT_TIMEOUT, ge=1, le=endpoint.LONGEST_TIMEOUT)
    keys: dict[str, str] = Field(default_factory=dict, repr=False)
    """By address, so that a change of server never takes a key along."""

    @property
    def has_chat_model(self) -> bool:
        return bool(self.model)

    def chat_endpoint(self) -> endpoint.Endpoint:
        """Raises `SettingsError` for whatever is plainly missing or wrong, before anything is sent."""
        url = endpoint.tidy_url(self.base_url)
        if not (model := (self.model or "").strip()) or not model.isprintable():
            raise endpoint.SettingsError("Name the chat model, with --model or in the host's settings.")
        key = endpoint.key_for(url, self.keys)
        if url == endpoint.OPENAI_URL and not key:
            raise endpoint.SettingsError(
                f"OpenAI needs an API key: set {endpoint.OPENAI_KEY_VARIABLE}, or save one in the host's "
                "settings. For another server, give its address (--base-url)."
            )
        return endpoint.Endpoint(url, model, key, self.timeout)

    def with_key(self, key: str) -> HostSettings:
        """With this key for the present address. An empty one forgets it."""
        keys = self.keys | {endpoint.tidy_url(self.base_url): endpoint.tidy_key(key)}
        return self.model_copy(update={"keys": {url: key for url, key in keys.items() if key}})


def open_host(case: Case, settings: HostSettings, report: Reporter = ignore) -> Host:
    """Blocks, for minutes on a first run. Models load once a process, so a second case opens quickly.

    Nothing is sent to a chat model until a question is asked.
    """
    if settings.kind == "embedded":
        return Host(case, _embedded_backend(case, settings, report))
    from solo_club.host.assisted import AssistedBackend
    from solo_club.host.chat import transport  # noqa: F401 - so that the first question does not wait for it
    from solo_club.host.chat.backend import ChatBackend
    from solo_club.host.chat.client import ChatClient

    chat = ChatBackend(case, ChatClient(settings.chat_endpoint()))
    if settings.kind == "openai":
        return Host(case, chat)
    return Host(case, AssistedBackend(_embedded_backend(case, settings, report), chat))


def _embedded_backend(case: Case, settings: HostSettings, report: Reporter) -> Backend:
    from solo_club.host.embedded.backend import EmbeddedBackend
    from solo_club.host.embedded.models import load_models

    models = load_models(settings.models_folder, report)
    report(Progress("The host is reading the case"))
    return EmbeddedBackend(case, models)
