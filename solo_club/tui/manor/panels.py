"""What lies around the board: the hand and dice, the notebook, the teams and the log."""

from dataclasses import dataclass
from itertools import groupby

from textual import events
from textual.app import ComposeResult
from textual.containers import VerticalScroll
from textual.content import Content
from textual.message import Message
from textual.widget import Widget
from textual.widgets import Static

from solo_club.manor.cards import NUMBERS, Card, Suit
from solo_club.manor.cast import SUSPECTS
from solo_club.manor.events import PASS_MARK, Interviewed
from solo_club.manor.narration import counted, losses, narrate, signed, signed_name
from solo_club.manor.notebook import Entry, notebook
from solo_club.manor.state import Phase, Player, View
from solo_club.tui.text import label, plain

NEWLINE = Content("\n")
CARD_HEIGHT = 4
ROOMY = 52
LINE_STYLES = {"turn": "$muted", "walk": "$muted", "own": "bold", "other": "", "grave": "bold $error"}


def ink(suit: Suit) -> str:
    return "bold $error" if suit in (Suit.HEARTS, Suit.DIAMONDS) else "bold $foreground"


class Panel(Widget):
    """Draws one team's view, to fit its own width."""

    ALLOW_SELECT = False
    _view: View | None = None

    def show(self, view: View) -> None:
        self._view = view
        self.border_title = plain(self.heading(view))
        self.refresh()

    def render(self) -> Content:
        return NEWLINE.join(self.lines(self._view, self.size.width) if self._view else [])

    def heading(self, view: View) -> str:
        raise NotImplementedError

    def lines(self, view: View, width: int) -> list[Content]:
        raise NotImplementedError


class HandPanel(Panel):
    def heading(self, view: View) -> str:
        return f"{signed_name(view.scene, view.seat)} · skill d{view.die}"

    def lines(self, view: View, width: int) -> list[Content]:
        return [*fanned(view.hand.cards, width), last_throw(view, width)]


def fanned(cards: tuple[Card, ...], width: int) -> list[Content]:
    """Each set as a fan, squeezed if need be. The newest card has a bright edge."""
    if not cards:
        return [Content(), plain("No cards yet. Interview a suspect.", "italic $muted"), Content(), Content()]
    sets = [list(alike) for _, alike in groupby(sorted(cards), key=lambda card: card.number)]
    face = next((face for face in (3, 2, 1) if len(cards) * (face + 1) + len(sets) <= width), None)
    if face is None:
        names = Content(" ").join(plain(signed(card), ink(card.suit)) for card in sorted(cards))
        per_line = (width + 1) // 3 * 3
        return [names[line * per_line : (line + 1) * per_line - 1] for line in range(CARD_HEIGHT)]
    rows: list[list[tuple[str, str]]] = [[] for _ in range(CARD_HEIGHT)]
    for alike in sets:
        for card in alike:
            edge = "$primary" if card == cards[-1] else "$muted"
            rows[0].append(("╭" + "─" * face, edge))
            rows[1] += [("│", edge), (str(card.number).ljust(face), ink(card.suit))]
            rows[2] += [("│", edge), (card.suit.symbol.center(face), ink(card.suit))]
            rows[3].append(("╰" + "─" * face, edge))
        for row, side in zip(rows, "╮││╯", strict=True):
            row.append((side, edge))
    return [Content.assemble(*row) for row in rows]


def last_throw(view: View, width: int) -> Content:
    own = (e for e in reversed(view.scene.log) if isinstance(e, Interviewed) and e.seat == view.seat)
    if not (throw := next(own, None)):
        return plain(f"Every die must show {PASS_MARK} or more.", "italic $muted")
    dice = (
        (f"[{roll}]", f"bold reverse {'$success' if roll >= PASS_MARK else '$error'}") for roll in throw.rolls
    )
    verdict = ("✓ passed", "bold $success") if throw.passed else ("✗ failed", "bold $error")
    line = Content.assemble(
        (f"d{throw.die} ", "$muted"), Content(" ").join(plain(*die) for die in dice), " ", verdict
    )
    with_whom = f" with {SUSPECTS[throw.suspect].name}"
    return line + plain(with_whom, "$muted") if len(line) + len(with_whom) <= width else line


class NotebookPanel(Panel):
    @dataclass
    class Clicked(Message):
        suspect: int

    def heading(self, view: View) -> str:
        return " Notebook: cards seen, and guilt "

    def lines(self, view: View, width: int) -> list[Content]:
        return notebook_lines(view, width)

    def on_click(self, event: events.Click) -> None:
        if event.chain == 1 and (offset := event.get_content_offset(self)) and offset.y < len(NUMBERS):
            self.post_message(self.Clicked(NUMBERS[offset.y]))


def notebook_lines(view: View, width: int) -> list[Content]:
    entries = notebook(view)
    highest = max(entry.chance for entry in entries)
    return [
        notebook_line(entry, highest, width, view.scene.phase not in (Phase.ACCUSE, Phase.OVER))
        for entry in entries
    ]


def notebook_line(entry: Entry, highest: float, width: int, ticks: bool) -> Content:
    suspect = SUSPECTS[entry.number]
    mark = "†" if not entry.alive else " " if entry.eligible or not ticks else "✓"
    start = Content.assemble(
        (f"{entry.number}", "bold $primary" if entry.alive else "$muted"),
        (f"{mark} ", "$muted"),
        (f"{suspect.name:<14}", "" if entry.alive else "$muted"),
        (f"{suspect.role:<20}" if width >= ROOMY else "", "italic $muted"),
        *((suit.symbol, ink(suit)) if suit in entry.seen else ("·", "$muted") for suit in Suit),
    )
    if not entry.alive:
        return start + plain(" murdered", "italic $muted")
    room = max(0, min(width - len(start) - 6, 16))
    filled, leading = round(room * entry.chance / highest), entry.chance == highest
    return Content.assemble(
        start,
        (f" {entry.chance:4.0%} ", "bold" if leading else ""),
        ("━" * filled, "$primary" if leading else "$muted"),
    )


class TeamsPanel(Panel):
    def heading(self, view: View) -> str:
        return f" Teams · deck {view.scene.deck_size}, set aside {view.scene.aside_size} "

    def lines(self, view: View, width: int) -> list[Content]:
        lines = []
        for seat, team in enumerate(view.scene.teams):
            role = "you" if seat == view.seat else "" if team.player is Player.PERSON else team.player.value
            if loss := losses(view.scene, seat):
                role = f"† {loss if width >= ROOMY or not team.alive else loss.removesuffix(' dead')}"
            lines.append(
                Content.assemble(
                    (f"{signed_name(view.scene, seat):<17}", "bold" if seat == view.seat else ""),
                    f"{counted(team.cards_held, 'card'):<9}" if team.alive else "",
                    (role, "$error" if loss else "$muted"),
                ).stylize(ink(team.suit), 0, 1)
            )
        return lines


class LogPanel(VerticalScroll, can_focus=False):
    """The latest events. Walks are left to the board."""

    BORDER_TITLE = " Log "

    def show(self, view: View) -> None:
        lines = [line for line in narrate(view) if line.kind != "walk"]
        # A turn in which there was only walking has nothing to head.
        lines = [
            line
            for line, after in zip(lines, [*lines[1:], None], strict=True)
            if not (after and after.kind == line.kind == "turn")
        ]
        self.query_one(Static).update(
            NEWLINE.join(plain(line.brief, LINE_STYLES[line.kind]) for line in lines)
        )
        self.anchor()

    def compose(self) -> ComposeResult:
        yield label()


def whole_log(view: View) -> Content:
    return NEWLINE.join(plain(line.text, LINE_STYLES[line.kind]) for line in narrate(view))
