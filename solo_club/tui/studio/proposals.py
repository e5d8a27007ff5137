"""Accepting or rejecting proposed text, one key for each."""

from collections.abc import Iterable, Sequence
from functools import partial
from typing import TYPE_CHECKING, ClassVar

from textual.binding import Binding, BindingType
from textual.widget import Widget
from textual.widgets import Button

from solo_club.studio.assistant.suggestions import Suggestion
from solo_club.studio.writing.editing import with_items
from solo_club.studio.writing.facts import proposed_facts
from solo_club.tui.background import in_background
from solo_club.tui.dialogs import Dialog, Notice, buttons
from solo_club.tui.studio.dialogs import AskSentence
from solo_club.tui.text import label, plain

if TYPE_CHECKING:
    from solo_club.tui.studio.desk import Desk


class Proposals(Dialog[None]):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("a,y", "accept", show=False),
        Binding("r,n", "reject", show=False),
        Binding("e", "edit", show=False),
    ]

    def __init__(self, desk: "Desk", heading: str, proposals: Sequence[Suggestion]) -> None:
        super().__init__(heading)
        self.desk, self.proposals, self.index = desk, list(proposals), 0
        self.count, self.text = label(classes="muted"), label(classes="proposal")

    def controls(self) -> Iterable[Widget]:
        yield self.count
        yield self.text
        yield buttons(accept="Accept (a)", reject="Reject (r)", edit="Edit (e)", cancel="Stop (Esc)")

    def on_mount(self) -> None:
        self.show(0)

    def show(self, index: int) -> None:
        self.index = index
        if index >= len(self.proposals):
            return self.answer(None)
        proposal = self.proposals[index]
        self.count.update(plain(f"{index + 1} of {len(self.proposals)} · {proposal.label}"))
        return self.text.update(plain(proposal.text))

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return self.index < len(self.proposals)

    async def on_button_pressed(self, event: Button.Pressed) -> None:
        if event.button.id != "cancel":
            await self.run_action(str(event.button.id))

    def action_accept(self) -> None:
        proposal = self.proposals[self.index]
        if self.desk.change(
            "accepting a proposal", partial(with_items, path=proposal.field, added=[proposal.value])
        ):
            self.show(self.index + 1)

    def action_reject(self) -> None:
        self.desk.rejected.append(self.proposals[self.index].text)
        self.show(self.index + 1)

    def action_edit(self) -> None:
        proposal = self.proposals[self.index]

        def accept(text: str | None) -> None:
            if text:
                self.desk.rejected.append(proposal.text)
                self.proposals[self.index] = proposal.reworded(text)
                self.call_later(self.action_accept)

        self.app.push_screen(AskSentence("Your wording", "", proposal.text, "Accept"), accept)


def propose_facts(desk: "Desk") -> None:
    async def propose() -> None:
        facts = await in_background(partial(proposed_facts, desk.case))
        advice = "Keep it if it is one true claim, with names"
        proposals = [Suggestion(("facts",), fact, advice) for fact in facts if fact not in desk.rejected]
        heading = "Facts from the solution"
        nothing = (
            "The solution has no sentence that is not already a fact. Write more of it, or add facts here."
        )
        desk.app.push_screen(Proposals(desk, heading, proposals) if proposals else Notice(heading, nothing))

    desk.run_worker(propose(), group="proposing", exclusive=True)
