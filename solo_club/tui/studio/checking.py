"""Everything that the checks have found, with a way to each."""

from typing import TYPE_CHECKING, ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.widgets import Button, OptionList
from textual.widgets.option_list import Option

from solo_club.studio.findings import Finding, mark_intended
from solo_club.studio.writing.editing import with_value
from solo_club.tui.dialogs import buttons
from solo_club.tui.studio.page import Page
from solo_club.tui.studio.wording import counted, finding_text
from solo_club.tui.studio.working import Working
from solo_club.tui.text import label, plain

if TYPE_CHECKING:
    from solo_club.tui.studio.desk import Desk


class Checking(Page):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("o", "other", show=False),
        Binding("i", "intend", show=False),
        Binding("c", "check", show=False),
        Binding("b", "bring_back", show=False),
    ]

    def __init__(self, desk: "Desk") -> None:
        super().__init__(desk)
        self.status, self.working = label(), Working()
        self.list = OptionList(classes="framed findings")
        self.findings: list[Finding] = []

    def compose(self) -> ComposeResult:
        self.list.border_subtitle = "Enter goes there"
        yield self.status
        yield self.working
        yield self.list
        yield buttons(other="o The other place", intend="i It is intended")
        yield buttons(check="c Check fully now", bring_back="b Bring back intended")

    def on_mount(self) -> None:
        self.set_interval(0.3, self.show_progress)

    def show_progress(self) -> None:
        watch = self.desk.checks
        self.working.display = False
        if watch.progress:
            self.working.show(watch.progress)

    def show_findings(self, findings: list[Finding]) -> None:
        watch, highlighted = self.desk.checks, self.list.highlighted or 0
        depth = "The host has read it through." if watch.is_full else "The host has yet to read it through."
        self.status.update(
            plain(watch.error, "$error") if watch.error else plain(f"{counted(findings)}. {depth}")
        )
        self.query_one("#bring_back").display = bool(self.desk.document.case and self.desk.case.intended)
        self.findings = findings
        rows = (plain(f"{self.desk.place_of(f)}\n", "bold") + finding_text(f) for f in findings)
        self.list.set_options(option for row in rows for option in (Option(row), None))
        self.list.highlighted = min(highlighted, len(findings) - 1) if findings else None
        self.on_option_list_option_highlighted()

    @property
    def chosen(self) -> Finding | None:
        return None if self.list.highlighted is None else self.findings[self.list.highlighted]

    def on_option_list_option_highlighted(self) -> None:
        self.query_one("#other").disabled = not (self.chosen and self.chosen.other_line)
        self.query_one("#intend").disabled = not (self.chosen and self.chosen.mark)

    def on_option_list_option_selected(self) -> None:
        if self.chosen:
            self.desk.call_later(self.desk.go_to, self.chosen.field, self.chosen.line)

    async def on_button_pressed(self, event: Button.Pressed) -> None:
        await self.run_action(str(event.button.id))

    def action_other(self) -> None:
        if self.chosen and self.chosen.other_line:
            self.desk.call_later(self.desk.go_to, self.chosen.other_field, self.chosen.other_line)

    def action_intend(self) -> None:
        finding = self.chosen
        if (
            finding
            and finding.mark
            and self.desk.change("marking a warning", lambda c: mark_intended(c, finding))
        ):
            self.desk.checks.forget(finding)

    def action_bring_back(self) -> None:
        if self.desk.change("bringing back the warnings", lambda case: with_value(case, ("intended",), [])):
            self.action_check()

    def action_check(self) -> None:
        self.desk.checks.restart(fully=True)
