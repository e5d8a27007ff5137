"""How the line game speaks: in prose for people, or in one JSON object a line for scripts."""

import shutil
import sys
import textwrap
from collections.abc import Iterable

from solo_club.cli.console import say, say_json
from solo_club.cli.line_moves import USAGE, command_for
from solo_club.meeting.guidance import ONLY_RIVALS_LEFT
from solo_club.meeting.narration import Line
from solo_club.meeting.options import Action, Option
from solo_club.meeting.pages import Section, time_left
from solo_club.meeting.view import View

WIDEST = 100


class PlainOutput:
    def tell(self, text: str) -> None:
        say(wrapped(text) if sys.stdout.isatty() else text)

    def show(self, sections: Iterable[Section]) -> None:
        for section in sections:
            self.tell(f"\n{section.heading}")
            for item in section.items:
                text = f"{item.number}. {item.text}" if item.number else item.text
                self.tell(textwrap.indent(text, "  ") + (f"\n     {item.detail}" if item.detail else ""))

    def hear(self, line: Line, by_a_person: bool) -> None:
        just_typed = by_a_person and line.kind in ("question", "deduction") and sys.stdin.isatty()
        if not just_typed:
            label = {"clue": "Clue", "deduction": f"{line.speaker} deduces"}.get(line.kind, line.speaker)
            self.tell(f"{label}: {line.text}" if label else line.text)

    def refuse(self, reason: str) -> None:
        self.tell(reason)

    def end_reply(self, view: View, seconds_left: float | None) -> None:
        say()
        if not view.ending:
            purses = f"Purse £{view.purse}"
            if not view.alone:
                purses = ", ".join(f"{seat.name} £{seat.purse}" for seat in view.seats if not seat.out)
            self.tell(f"{purses}; reserve £{view.reserve}; {time_left(seconds_left)}.")
        prompt = ONLY_RIVALS_LEFT if view.awaits_rival and view.only_rivals_left else view.prompt
        self.tell(prompt + "".join(f" {warning}" for warning in warnings(view)))
        self.tell(f"Next: {' | '.join(offers(view))}")


class JsonOutput(PlainOutput):
    def __init__(self) -> None:
        self.said: list[str] = []
        self.results: dict[str, object] = {}

    def tell(self, text: str) -> None:
        self.said.append(text.strip())

    def hear(self, line: Line, by_a_person: bool) -> None:
        super().hear(line, by_a_person)
        results = {
            "answer": line.answer,
            "right": line.right,
            "clue": line.text if line.kind == "clue" else None,
        }
        if by_a_person:
            self.results |= {key: value for key, value in results.items() if value is not None}

    def refuse(self, reason: str) -> None:
        self.results["refused"] = reason

    def end_reply(self, view: View, seconds_left: float | None) -> None:
        standing = {"purse": view.purse, "reserve": view.reserve, "outcome": view.outcome}
        moves = [option.action for option in view.options]
        say_json(standing | self.results | {"seat": view.you, "options": moves, "text": self.said})
        self.said, self.results = [], {}


def wrapped(text: str) -> str:
    width = min(WIDEST, shutil.get_terminal_size().columns - 1)
    lines = ((line, " " * (len(line) - len(line.lstrip()))) for line in text.split("\n"))
    return "\n".join(
        textwrap.fill(line, width, subsequent_indent=indent, break_long_words=False, break_on_hyphens=False)
        for line, indent in lines
    )


def offers(view: View) -> list[str]:
    if view.awaits_rival:
        return ["Enter to go on", "/resign", "/quit"]
    words = [offer(option, view) for option in view.options]
    if view.option(Action.CARRY_ON):
        words.insert(0, "/again")
    if view.reckoning:
        words.append(USAGE["/dispute"])
    return [*words, "/quit" if view.ending else "/help"]


def offer(option: Option, view: View) -> str:
    if option.action is Action.PASS and option.label == "Decline":
        return "Enter to decline"
    words = "a question" if option.action is Action.ASK else USAGE[command_for(option.action)]
    if option.action is Action.INTERRUPT:
        words += f" (as {' or '.join(option.cliches)})"
    return f"{words} £{option.cost}" if option.cost else words


def warnings(view: View) -> list[str]:
    """Nothing is confirmed here, so what the full screen would ask about is said beforehand."""
    commands: dict[str, list[str]] = {}
    for option in view.options:
        if option.warning and option.action not in (Action.RESIGN, Action.DEDUCE):
            name = "a question" if option.action is Action.ASK else command_for(option.action)
            commands.setdefault(option.warning, []).append(name)
    return [f"Take care with {' or '.join(names)}. {warning}" for warning, names in commands.items()]
