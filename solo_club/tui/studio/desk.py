"""The writer's desk: the steps on the left, one step's page, and the host at its side."""

import asyncio
from collections.abc import Callable
from functools import partial
from typing import ClassVar

from textual import on, work
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Container, Horizontal
from textual.content import Content
from textual.widgets import Footer, OptionList, Select
from textual.widgets.option_list import Option

from solo_club.case.faults import FieldPath
from solo_club.case.model import Case
from solo_club.case.reading import FORMAT
from solo_club.errors import ClubError
from solo_club.host.host import Host
from solo_club.studio.findings import Finding
from solo_club.studio.playtest import Playtest
from solo_club.studio.settling.queue import Settling
from solo_club.studio.writing.document import Document, Edit
from solo_club.studio.writing.editing import value_at
from solo_club.studio.writing.played import PlayedDeduction, PlayedQuestion
from solo_club.tui.background import in_background
from solo_club.tui.dialogs import Confirm, Notice
from solo_club.tui.hall.seating import SeatingScreen
from solo_club.tui.host_loader import HostLoader
from solo_club.tui.screen import ClubScreen, Masthead
from solo_club.tui.studio.help import StudioHelp
from solo_club.tui.studio.hosts import Hosts
from solo_club.tui.studio.keys import caught_up
from solo_club.tui.studio.page import Page
from solo_club.tui.studio.records import Records
from solo_club.tui.studio.steps import CHECK, SETTLE, SOURCE, STEPS, Step, step_for
from solo_club.tui.studio.trying import TryPane
from solo_club.tui.studio.watch import Watch
from solo_club.tui.studio.wording import counted, mark_of
from solo_club.tui.text import label, plain

SAVE_EVERY = 0.4


class Desk(ClubScreen):
    CSS_PATH = "studio.tcss"
    AUTO_FOCUS = ""
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("ctrl+n", "next_step", "Next", priority=True),
        Binding("f2,ctrl+r", "try_host", "Try the host", priority=True),
        Binding("f8,ctrl+g", "next_finding", "Finding", priority=True),
        Binding("ctrl+z", "undo", "Undo", priority=True),
        Binding("ctrl+y", "redo", show=False, priority=True),
        Binding("ctrl+s", "save", show=False, priority=True),
        Binding("enter", "choose_step", show=False, priority=True),
        Binding("tab", "app.focus_next", show=False, priority=True),
        Binding("shift+tab", "app.focus_previous", show=False, priority=True),
        Binding("f1", "help", "Help"),
        Binding("ctrl+o", "add", show=False, priority=True),
        Binding("escape", "step_back", "Back", priority=True),
    ]

    def __init__(self, document: Document) -> None:
        super().__init__()
        self.document = document
        self._sound = Case(format=FORMAT, title=document.path.stem, statement="", solution="")
        self.step, self.page = STEPS[0], Page(self)
        self.steps = OptionList(*(Option(step.name) for step in STEPS), id="steps")
        self.holder, self.trying, self.loader = Container(id="page"), TryPane(self), HostLoader()
        self.masthead, self.problem = Masthead(""), label(id="unsaved")
        self.checks = Watch(self, self.show_findings)
        self.settling = Settling(document.path)
        self.rejected: list[str] = []
        self.to_review: list[PlayedQuestion | PlayedDeduction] = []
        self.playtested: tuple[Case, Playtest] | None = None
        self._detoured_from: Step | None = None
        self._shown = document.reading
        self._turning = asyncio.Lock()
        self._outside_edits = self._rescues = self._stale = self._jumps = 0

    @property
    def case(self) -> Case:
        """As it last read without a fault."""
        self._sound = self.document.case or self._sound
        return self._sound

    def compose(self) -> ComposeResult:
        yield self.masthead
        yield Horizontal(self.steps, self.holder, self.trying)
        yield self.problem
        yield self.loader
        yield Footer()

    async def on_mount(self) -> None:
        self.hosts = Hosts(self.club, self.loader)
        self.hosts.load(self.case)
        await self.open(
            next((step for step in STEPS[:2] if not value_at(self.case, step.paths[0])), STEPS[0])
        )
        self.show_steps()
        self.checks.restart()
        self.count_stale()
        self.set_interval(SAVE_EVERY, self.keep_up)

    def on_unmount(self) -> None:
        self.page.save_typing()
        self.document.close()

    def on_host_loader_ready(self, event: HostLoader.Ready) -> None:
        self.hosts.loaded(event.host)
        self.checks.restart()

    def on_host_loader_failed(self, event: HostLoader.Failed) -> None:
        self.hosts.loaded(event.error)
        self.notify(
            f"{event.error}\nYou can go on writing.", title="No host", severity="warning", markup=False
        )

    async def host(self) -> Host:
        """The host of the case as it now stands."""
        self.save_typing()
        return await self.hosts.of(self.case)

    def change(self, name: str, edit: Edit) -> bool:
        """Whether it was made. A refusal is explained."""
        self.save_typing()
        with self.explaining():
            self.document.change(name, edit)
            self.follow_document()
            return True
        return False

    def save_typing(self) -> None:
        self.page.save_typing()
        self.follow_document()

    def keep_up(self) -> None:
        # Typing goes in first, to the text that it was typed against. Then other editors' work is merged.
        self.page.save_typing()
        self.document.sync()
        self.follow_document()

    def follow_document(self) -> None:
        document = self.document
        self.problem.display = bool(document.problem)
        if document.problem:
            self.problem.update(plain(f"Not saved. {document.problem}"))
        if document.reading is self._shown:
            return
        self._shown = document.reading
        if len(document.rescued) > self._rescues:
            clash = "Another editor changed the same lines, and its version stands. Yours is kept as"
            self.app.push_screen(Notice("Two edits clashed", f"{clash} {document.rescued[-1]}"))
        elif document.outside_edits > self._outside_edits:
            self.notify("An edit from another editor has been taken in.")
        self._outside_edits, self._rescues = document.outside_edits, len(document.rescued)
        self.page.reload()
        self.checks.restart()
        self.count_stale()
        if document.case is None and self.step not in (CHECK, SOURCE):
            self.call_later(self.open, self.step)

    @work(exclusive=True, group="stale")
    async def count_stale(self) -> None:
        self._stale = await in_background(partial(self.settling.stale, self.case))
        self.show_steps()

    def show_findings(self) -> None:
        self.page.show_findings(self.checks.findings)
        self.show_steps()

    def show_steps(self) -> None:
        findings = self.checks.findings
        to_write = not self.case.is_complete and self.document.case
        self.masthead.show(" ".join(self.case.title.split()), "A draft" if to_write else counted(findings))
        for index, step in enumerate(STEPS):
            self.steps.replace_option_prompt_at_index(index, self.mark(step) + plain(f" {step.name}"))

    def mark(self, step: Step) -> Content:
        if step is SETTLE and self._stale:
            return plain("!", "$warning")
        if step.paths and not any(value_at(self.case, path) for path in step.paths):
            return plain("·", "$muted")
        own = [f for f in self.checks.findings if step is CHECK or step is step_for(f.field)]
        return mark_of(own, "✓" if step.paths else " ", "$success")

    def place_of(self, finding: Finding) -> str:
        step = step_for(finding.field)
        return f"Source, line {finding.line}" if step is SOURCE else step.name

    async def open(
        self, step: Step, path: FieldPath = (), line: int | None = None, focus: bool = True
    ) -> None:
        async with self._turning:
            await caught_up(self.focused)
            self.save_typing()
            if self.document.case is None and step not in (CHECK, SOURCE):
                self.notify("The source has a fault. Mend it, or undo it, to use the other steps.")
                step, line, focus = SOURCE, self.document.reading.faults[0].line, True
            if step is not self.step or not self.page.is_attached:
                held_up_the_check = self.page.needs_host and not self.checks.progress
                self.step, self.page, self._detoured_from = step, step.page(self), None
                with self.app.batch_update():
                    await self.holder.remove_children()
                    await self.holder.mount(self.page)
                self.page.show_findings(self.checks.findings)
                if held_up_the_check:
                    self.checks.restart()
            if focus:
                with self.prevent(OptionList.OptionHighlighted):
                    self.steps.highlighted = STEPS.index(step)
                self.set_focus(self.page.widget_for(path, line))

    async def go_to(self, path: FieldPath, line: int) -> None:
        await self.open(SOURCE if self.step is SOURCE else step_for(path), path, line)

    async def detour(self, path: FieldPath) -> None:
        """Goes to a field, from which Escape comes back."""
        origin = self.step
        await self.open(step_for(path), path)
        self._detoured_from = origin
        self.notify(f"Escape goes back to {origin.name}.", timeout=3)

    @on(OptionList.OptionHighlighted, "#steps")
    async def browse(self, event: OptionList.OptionHighlighted) -> None:
        if event.option_index == self.steps.highlighted and self.steps.has_focus:
            await self.open(STEPS[event.option_index], focus=False)

    @on(OptionList.OptionSelected, "#steps")
    async def action_choose_step(self) -> None:
        await self.open(STEPS[self.steps.highlighted or 0])

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "step_back":
            return not any(select.expanded for select in self.query(Select))  # there Escape closes the menu
        return action not in ("choose_step", "add") or self.focused is self.steps

    async def action_add(self) -> None:
        await self.open(STEPS[self.steps.highlighted or 0], focus=False)
        if isinstance(self.page, Records):
            await self.page.action_add()

    async def action_next_step(self) -> None:
        await self.open(STEPS[(STEPS.index(self.step) + 1) % len(STEPS)])

    async def action_next_finding(self) -> None:
        if not (findings := self.checks.findings):
            return self.notify("Nothing is amiss.")
        finding = findings[self._jumps % len(findings)]
        self._jumps += 1
        return await self.go_to(finding.field, finding.line)

    def action_try_host(self) -> None:
        if self.trying.has_focus_within:
            self.set_focus(self.page.widget_for(()))
        else:
            self.add_class("-trying")
            self.set_focus(self.trying.question)

    def action_undo(self) -> None:
        self.travel("Undid", self.document.undo)

    def action_redo(self) -> None:
        self.travel("Redid", self.document.redo)

    def travel(self, verb: str, move: Callable[[], str]) -> None:
        self.save_typing()
        self.app.clear_notifications()
        try:
            self.notify(f"{verb} {move()}.", markup=False, timeout=2)
        except ClubError as error:
            self.notify(str(error), severity="warning", markup=False)
        self.follow_document()

    def action_save(self) -> None:
        self.keep_up()
        if not self.document.problem:
            self.notify("Saved. Everything is saved as you type.", timeout=2)

    def action_help(self) -> None:
        self.app.push_screen(StudioHelp())

    async def action_step_back(self) -> None:
        """From the host to the page, from there to the steps, and from there out of the studio."""
        await caught_up(self.focused)
        self.keep_up()
        if self.trying.has_focus_within:
            self.remove_class("-trying")
            self.set_focus(self.page.widget_for(()))
        elif self._detoured_from and self.page.has_focus_within:
            await self.open(self._detoured_from)
        elif not self.steps.has_focus:
            self.remove_class("-trying")
            self.set_focus(self.steps)
        elif self.document.problem:
            self.leave_unsaved(self.document.problem)
        else:
            self.action_back()

    @work
    async def leave_unsaved(self, problem: str) -> None:
        if await self.app.push_screen_wait(
            Confirm("Your latest changes are not saved", problem, "Lose them", "Stay")
        ):
            self.action_back()

    def is_playable(self) -> bool:
        """If not, says why."""
        if not self.case.is_complete:
            lacks = "It needs a title, a statement, a solution, and the truth of all five elements."
            self.app.push_screen(Notice("The case is still a draft", lacks))
        return self.case.is_complete

    def play(self) -> None:
        with self.explaining():
            self.app.push_screen(SeatingScreen(self.case, self.document.path.stem))
