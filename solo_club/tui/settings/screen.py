"""The host's settings: who answers, and where the chat model is."""

import os
from functools import partial
from typing import ClassVar

from textual import on, work
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import HorizontalGroup, VerticalScroll
from textual.content import Content
from textual.widgets import Button, Footer, Input, RadioButton, RadioSet, Static

from solo_club.errors import ClubError
from solo_club.host.chat.client import ChatClient
from solo_club.host.chat.endpoint import OPENAI_URL, SettingsError, key_variable, tidy_timeout, tidy_url
from solo_club.host.chat.trial import try_connection
from solo_club.host.opening import HostSettings
from solo_club.store.settings import editing_settings
from solo_club.tui.background import in_background
from solo_club.tui.dialogs import Confirm, buttons
from solo_club.tui.screen import ClubScreen, Masthead
from solo_club.tui.text import label, plain

KINDS = {
    "embedded": "Embedded host: on this computer, private and free",
    "openai": "Chat model: nothing to download; every question goes to its server",
    "assisted": "Assisted: the embedded host, and the chat model when he is unsure",
}
FIELDS = {"base_url": "Address", "model": "Model", "key": "API key", "timeout": "Timeout (s)"}
ADDRESSES = "Ollama http://localhost:11434 · LM Studio :1234 · llama.cpp :8080 · vLLM :8000"


class Choice(RadioButton):
    def render(self) -> Content:
        self.BUTTON_INNER = "●" if self.value else "○"  # Textual shows the choice by colour alone
        return super().render()


class HostSettingsScreen(ClubScreen):
    """Saving also sets the app's `host_settings`."""

    CSS_PATH = "settings.tcss"
    AUTO_FOCUS = "RadioSet"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("ctrl+r", "test", "Test connection"),
        Binding("ctrl+s", "save", "Save"),
        Binding("up", "app.focus_previous", show=False),
        Binding("down", "app.focus_next", show=False),
    ]

    def __init__(self) -> None:
        super().__init__()
        self.opened_with = self.club.host_settings
        self.keys = dict(self.opened_with.keys)
        self.testing: ChatClient | None = None

    def compose(self) -> ComposeResult:
        settings = self.opened_with
        typed = {"base_url": settings.base_url, "model": settings.model, "timeout": str(settings.timeout)}
        hints = {"base_url": f"{OPENAI_URL} if left empty", "model": "as the server names it"}
        yield Masthead("The host")
        with VerticalScroll(can_focus=False):
            yield label("Who answers (Enter chooses)", "section")
            choices = (Choice(plain(text), kind == settings.kind) for kind, text in KINDS.items())
            yield RadioSet(*choices, compact=True)
            yield label("The chat model, which also helps writers in the studio", "section")
            for key, name in FIELDS.items():
                field = Input(typed.get(key), hints.get(key, ""), password=key == "key", id=key, compact=True)
                yield HorizontalGroup(label(name), field, classes="field")
            yield label(ADDRESSES, "muted", id="addresses")
            yield buttons(test="Test connection", save="Save", forget="Forget the key")
            yield label(id="report")
        yield Footer()

    def on_mount(self) -> None:
        for _ in range(list(KINDS).index(self.opened_with.kind)):  # the cursor starts on the first button
            self.query_one(RadioSet).action_next_button()
        self.show_key_in_use()

    def on_unmount(self) -> None:
        self.stop_test()

    def typed(self, key: str) -> str:
        return self.query_one(f"#{key}", Input).value.strip()

    def chosen(self) -> HostSettings:
        """Raises `SettingsError` for a field that cannot be used."""
        address = self.typed("base_url")
        changes = {
            "kind": list(KINDS)[self.query_one(RadioSet).pressed_index],
            "base_url": tidy_url(address) if address else None,
            "model": self.typed("model") or None,
            "timeout": tidy_timeout(self.typed("timeout")),
            "keys": self.keys,
        }
        settings = self.opened_with.model_copy(update=changes)
        return settings.with_key(self.typed("key")) if self.typed("key") else settings

    @property
    def url(self) -> str:
        try:
            return tidy_url(self.typed("base_url"))
        except SettingsError:
            return ""

    @on(Input.Changed, "#base_url")
    def show_key_in_use(self) -> None:
        """A saved key is never put in the field, so it cannot follow a change of address."""
        variable = key_variable(self.url)
        hint = "paste it here" if self.url == OPENAI_URL else "none; a local server seldom needs one"
        hint = f"taken from {variable}" if os.environ.get(variable) else hint
        self.query_one("#key", Input).placeholder = (
            "saved for this address" if self.url in self.keys else hint
        )
        self.query_one("#forget").display = self.url in self.keys

    @on(Input.Changed)
    def on_edit(self) -> None:
        self.stop_test()
        self.tell("")

    @on(Input.Submitted)
    def go_on(self) -> None:
        self.focus_next()

    @on(Button.Pressed, "#forget")
    def forget_key(self) -> None:
        self.keys = {url: key for url, key in self.keys.items() if url != self.url}
        self.query_one("#save").focus()
        self.show_key_in_use()
        self.tell("The key will be forgotten when you save.")

    def tell(self, text: str, style: str = "") -> None:
        report = self.query_one("#report", Static)
        report.update(plain(text, style))
        if text:
            self.call_after_refresh(report.scroll_visible)

    @on(Button.Pressed, "#test")
    def action_test(self) -> None:
        self.stop_test()
        self.test_connection()

    @work(group="test")
    async def test_connection(self) -> None:
        try:
            endpoint = self.chosen().chat_endpoint()
            self.tell(f"Asking {endpoint}… Escape stops waiting.", "$muted")
            self.testing = ChatClient(endpoint)
            self.tell(await in_background(partial(try_connection, self.testing)), "$success")
        except ClubError as error:
            self.tell(str(error), "$error")

    def stop_test(self) -> bool:
        """Whether one was running."""
        stopped = self.workers.cancel_group(self, "test")
        if self.testing:
            self.testing.cancel()
        return bool(stopped)

    @on(Button.Pressed, "#save")
    def action_save(self) -> None:
        try:
            settings = self.chosen()
            if settings.kind != "embedded":
                settings.chat_endpoint()
            with editing_settings() as saved:
                # A folder of models given by a flag is for this run only.
                saved.host = settings.model_copy(update={"models_folder": saved.host.models_folder})
        except ClubError as error:
            self.tell(str(error), "$error")
        else:
            self.club.host_settings = settings
            self.notify("The host's settings are saved.", markup=False)
            super().action_back()

    def action_back(self) -> None:
        leave = super().action_back
        if self.stop_test():
            self.tell("The test was stopped.")
        elif self.is_changed:
            self.ask(
                Confirm("Not saved", "Leave without saving your changes?", "Leave", "Stay"), lambda _: leave()
            )
        else:
            leave()

    @property
    def is_changed(self) -> bool:
        before = self.opened_with
        try:
            return self.chosen() != before.model_copy(
                update={"base_url": before.base_url and tidy_url(before.base_url)}
            )
        except SettingsError:
            return True
