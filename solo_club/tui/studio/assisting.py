"""Help from a chat model: a whole draft, or suggestions. Nothing is kept unless the writer accepts it."""

from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, ClassVar

from textual import on, work
from textual.binding import Binding, BindingType
from textual.widget import Widget
from textual.widgets import Button, TextArea

from solo_club.errors import ClubError
from solo_club.host.opening import HostSettings
from solo_club.host.progress import Reporter
from solo_club.meeting.pages import reflowed
from solo_club.studio.assistant.assistant import Assistant
from solo_club.studio.assistant.suggestions import Suggestion, Topic
from solo_club.studio.writing.starting import create_file, free_path
from solo_club.tui.dialogs import Confirm, Dialog, Notice, buttons
from solo_club.tui.screen import ClubScreen
from solo_club.tui.studio.proposals import Proposals
from solo_club.tui.studio.wording import counted
from solo_club.tui.studio.working import Working

if TYPE_CHECKING:
    from solo_club.tui.studio.desk import Desk
    from solo_club.tui.studio.forms import Offers


class Consulting[T](Dialog[T]):
    """Gives the job's result. Escape breaks off the request, and a failure is shown as a notice."""

    def __init__(self, settings: HostSettings, job: Callable[[Assistant, Reporter], T]) -> None:
        super().__init__("The chat model is at work", f"Asking {settings.model}.")
        self.assistant, self.job, self.working = Assistant(settings), job, Working()

    def controls(self) -> Iterable[Widget]:
        yield self.working
        yield buttons(cancel="Break off (Esc)")

    @work
    async def on_mount(self) -> None:
        try:
            result = await self.working.on(partial(self.job, self.assistant))
        except ClubError as error:
            self.answer(None)
            self.app.push_screen(Notice("The chat model could not help", str(error)))
        else:
            self.notify(self.assistant.describe(), markup=False)
            self.answer(result)

    def on_unmount(self) -> None:
        self.assistant.cancel()


def suggestions(desk: "Desk", topic: Topic) -> "Offers":
    """A page's button, where there is a chat model to ask."""
    return {"Suggest": partial(suggest, topic=topic)} if desk.club.host_settings.has_chat_model else {}


def suggest(desk: "Desk", topic: Topic) -> None:
    def ask(assistant: Assistant, report: Reporter) -> list[Suggestion]:
        return assistant.suggest(desk.case, topic, desk.rejected)

    def offer(proposals: list[Suggestion] | None) -> None:
        if proposals:
            desk.app.push_screen(Proposals(desk, "Suggestions", proposals))
        elif proposals is not None:
            desk.notify("The chat model had nothing new to suggest.")

    with desk.explaining("The chat model could not help"):
        desk.app.push_screen(Consulting(desk.club.host_settings, ask), offer)


class AskPremise(Dialog[str]):
    BINDINGS: ClassVar[list[BindingType]] = [Binding("ctrl+s", "submit", show=False)]

    def __init__(self, premise: str) -> None:
        super().__init__("A draft from an idea", "Give a premise in a line or two, or paste a whole story.")
        self.area = TextArea(
            premise, placeholder="e.g. A miller drowns while his sluice is shut.", id="premise"
        )

    def controls(self) -> Iterable[Widget]:
        yield self.area
        yield buttons(submit="Draft it (Ctrl+S)", cancel="Never mind (Esc)")

    @on(Button.Pressed, "#submit")
    def action_submit(self) -> None:
        self.answer(self.area.text.strip())


async def drafted(screen: ClubScreen, premise: str) -> Path | None:
    """The new case's file, if the writer keeps the draft. Await it from a worker."""
    ask = screen.app.push_screen_wait
    draft = await ask(
        Consulting(screen.club.host_settings, lambda helper, report: helper.draft(premise, report))
    )
    if draft is None:
        return None
    summary = (
        f"{reflowed(draft.case.statement)}\n\n{reflowed(draft.case.solution)}\n\n{counted(draft.findings)}."
    )
    if await ask(Confirm(draft.case.title, summary, "Keep it", "Throw it away")):
        return create_file(free_path(draft.case.title), draft.text)
    return None
