"""Murder By Death as a line-by-line dialogue, for screen readers, pipes and scripts."""

import sys
from collections.abc import Callable

from solo_club.cli.console import NOT_UTF8, UNDECODED, input_lines, say_json, warn
from solo_club.cli.line_output import JsonOutput, PlainOutput
from solo_club.cli.manor_orders import ORDERS, obvious_order, order_in, words_in
from solo_club.cli.manor_pages import board_page, hand_page, notebook_page, prompt, where_page
from solo_club.errors import ClubError
from solo_club.manor.cast import TITLE
from solo_club.manor.guide import PROLOGUE, RULES
from solo_club.manor.moves import Refusal
from solo_club.manor.narration import narrate, news_begins, team_name
from solo_club.manor.options import eligible
from solo_club.manor.state import View
from solo_club.table.manor import ManorTable

PAGES: dict[str, Callable[[View], str]] = {
    "hand": hand_page,
    "notebook": notebook_page,
    "where": where_page,
    "board": board_page,
    "log": lambda view: "\n".join(line.text for line in narrate(view)),
    "rules": lambda _: "\n\n".join(f"{heading}. {text}" for heading, text in RULES.items()),
    "help": lambda _: "\n".join(f"  {order}: {meaning}" for order, meaning in ORDERS.items()),
}
WIPE_SCREEN_AND_SCROLLBACK = "\x1b[H\x1b[2J\x1b[3J"


class ManorLineGame:
    def __init__(self, table: ManorTable, as_json: bool) -> None:
        self.table = table
        self.output = JsonOutput() if as_json else PlainOutput()
        self.seat = table.awaited
        """Whose view is shown."""
        self.hides_hands = table.shared and not as_json  # a script plays every seat
        self.covered = self.hides_hands
        self.heard = {seat: news_begins(table.scene, seat) for seat in table.scene.people}
        self.failed = False

    @property
    def view(self) -> View:
        return self.table.view(self.seat)

    def run(self) -> int:
        """Plays to the end, to `quit` or to the end of input. Returns 1 if a save failed on the way."""
        self.output.tell(
            f"{TITLE}\n\n{PROLOGUE} Type `rules` to learn the game.\n\n{where_page(self.view)}\n"
        )
        self.reply()
        try:
            self.converse()
        finally:
            # Whoever resumes the game must not find the last hand above it.
            if self.hides_hands and not self.table.scene.ending:
                wipe_terminal()
        if not self.table.scene.ending:
            warn("The game is saved. `solo-club resume` continues it.")
        return int(self.failed)

    def converse(self) -> None:
        as_json = isinstance(self.output, JsonOutput)
        for line in input_lines(prompt="" if as_json else "> "):
            if words_in(line) in (["quit"], ["exit"]):
                if as_json:
                    self.reply()
                return
            try:
                self.obey(line)
            except ClubError as error:
                self.failed |= not isinstance(error, Refusal)
                self.output.refuse(str(error))
            self.reply()
            if self.table.scene.ending:
                return

    def obey(self, line: str) -> None:
        words = words_in(line)
        if self.covered:
            self.covered = words != ["show"]  # one Enter too many must not lift it
        elif self.seat != self.table.awaited:
            self.seat, self.covered = self.table.awaited, True
            wipe_terminal()
        elif UNDECODED in line:
            raise Refusal(NOT_UTF8)
        elif len(words) == 1 and words[0] in PAGES:
            self.output.tell(PAGES[words[0]](self.view))
        elif order := order_in(line, self.view) if line else obvious_order(self.view, self.table.goal):
            if isinstance(order, int):
                self.table.visit(order)
            else:
                self.table.play(order)

    def reply(self) -> None:
        tell, scene = self.output.tell, self.table.scene
        if not self.covered:
            for line in narrate(self.view, self.heard[self.seat]):
                tell(f"\n{line.text}\n" if line.kind == "grave" else line.text)
            self.heard[self.seat] = len(scene.log)
        if isinstance(self.output, JsonOutput):
            self.seat = self.table.awaited
        next_team = f"{team_name(scene, self.table.awaited)} ({scene.teams[self.table.awaited].suit})"
        if self.covered:
            tell(f"Pass the keyboard to {next_team}. Type `show` when the others have looked away.")
        elif self.seat != self.table.awaited and not scene.ending:
            tell(f"Press Enter to hide this, and hand over to {next_team}.")
        elif not scene.ending:
            tell(f"\n{prompt(self.view, self.table.goal)}")
        if isinstance(self.output, JsonOutput):
            say_json(standing(self.view) | self.output.results | {"text": self.output.said})
            self.output = JsonOutput()


def wipe_terminal() -> None:
    """Leaves nothing for the next person to scroll back to, or to recall with the up arrow."""
    if not sys.stdout.isatty():
        return
    from rich.console import Console

    console = Console()
    console.clear()
    if not console.legacy_windows:
        print(WIPE_SCREEN_AND_SCROLLBACK, end="", flush=True)
    if readline := sys.modules.get("readline"):
        readline.clear_history()


def standing(view: View) -> dict[str, object]:
    scene, ending = view.scene, view.scene.ending
    return {
        "seat": view.seat,
        "phase": scene.phase,
        "turn": scene.turn,
        "challenges_left": scene.challenges_left,
        "square": str(view.team.square),
        "hand": [str(card) for card in view.hand.cards],
        "skill": view.die,
        "to_try": eligible(scene, view.seat),
        "outcome": ending and ("won" if set(ending.winners) & set(scene.people) else "lost"),
        "winners": ending and ending.winners,
        "killer": ending and ending.killer.number,
    }
