"""What interrupts the game: a murder, a choice of card or suspect, the ending, and pages to read."""

from collections.abc import Iterable, Sequence

from textual import events, on
from textual.containers import VerticalScroll
from textual.content import Content
from textual.widget import Widget
from textual.widgets import Button, OptionList, Static
from textual.widgets.option_list import Option

from solo_club.manor.cards import Card, set_sizes
from solo_club.manor.events import Ended, Murdered
from solo_club.manor.guide import RULES
from solo_club.manor.moves import Accuse
from solo_club.manor.narration import denouement, obituary, signed, verdict
from solo_club.manor.state import Scene, View
from solo_club.tui.dialogs import Dialog, buttons
from solo_club.tui.manor.board import LEGEND
from solo_club.tui.manor.panels import ROOMY, ink, notebook_lines
from solo_club.tui.text import label, plain

MURDER = """\
█▄ ▄█ █   █ █▀▀▀▄ █▀▀▀▄ █▀▀▀▀ █▀▀▀▄
█ ▀ █ █   █ █▄▄▄▀ █   █ █▄▄▄  █▄▄▄▀
█   █ ▀▄▄▄▀ █  ▀▄ █▄▄▄▀ █▄▄▄▄ █  ▀▄
╵   ╏   ╵   ╏     ╵     ╏   ╵ ╵   ╏"""
KEYS = {
    "Keys": (
        "2 to 9 walk towards that suspect, and interview on arriving. The arrows move the cursor, and Enter "
        "goes there. I interviews, S swaps, E ends your turn and L shows the whole log. With a mouse, click "
        "a square, a piece or a line of the notebook. Every move is saved, so Escape may leave at any time."
    ),
    "The board": LEGEND,
}
SET_WORDS = {1: "", 2: "one of a pair", 3: "one of three alike"}


class MurderNotice(Dialog[None]):
    def __init__(self, scene: Scene, murder: Murdered) -> None:
        super().__init__("Murder most foul")
        self.omen, self.body, self.meaning = obituary(scene, murder)

    def controls(self) -> Iterable[Widget]:
        yield label(MURDER, "banner")
        yield label(self.omen, "verse omen")
        yield label(self.body, "verse climax")
        yield label(self.meaning, "verse")
        yield buttons(cancel="Steady your nerves (Enter)")


class Denouement(Dialog[bool]):
    """Gives True to leave the manor."""

    def __init__(self, scene: Scene, ending: Ended) -> None:
        super().__init__("In the Great Hall")
        *self.claims, self.truth = denouement(scene, ending)
        self.verdict, self.killer = verdict(scene, ending), ending.killer

    def controls(self) -> Iterable[Widget]:
        number, suit = self.killer
        card = f"╭─────╮\n│{number}    │\n│  {suit.symbol}  │\n│    {number}│\n╰─────╯"
        yield label("\n".join(self.claims), "claims")
        yield Static(plain(card, ink(suit)), classes="claims")
        yield label(self.truth, "claims")
        yield label(self.verdict, "verse climax")
        yield buttons(cancel="Look at the board", leave="Leave the manor")

    @on(Button.Pressed, "#leave")
    def leave(self) -> None:
        self.answer(True)


class Deliberate[T](Dialog[T]):
    """A choice that cannot be undone. It opens with nothing marked, so no key meant for the board makes it.

    A digit marks the next line that starts with it, and Enter chooses.
    """

    def __init__(self, heading: str, message: str, choices: Sequence[tuple[Content, T]]) -> None:
        super().__init__(heading, f"{message} Mark a line with its number or the arrows, then press Enter.")
        self.choices = choices

    def controls(self) -> Iterable[Widget]:
        options = OptionList(*(Option(text) for text, _ in self.choices))
        options.highlighted = None
        yield options
        yield buttons(cancel="Look at the board (Esc)")

    def on_key(self, event: events.Key) -> None:
        options = self.query_one(OptionList)
        matches = [index for index, (text, _) in enumerate(self.choices) if text.plain[0] == event.key]
        if matches:
            marked = -1 if options.highlighted is None else options.highlighted
            options.highlighted = next((index for index in matches if index > marked), matches[0])
            options.focus()

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        self.answer(self.choices[event.option_index][1])


def card_choices(view: View) -> list[tuple[Content, Card]]:
    sizes = set_sizes(view.hand.cards)
    return [
        (plain(signed(card), ink(card.suit)) + plain(f"  {SET_WORDS[sizes[card.number]]}", "italic"), card)
        for card in sorted(view.hand.cards)
    ]


def accusation(view: View) -> Deliberate[Accuse]:
    lines = notebook_lines(view, ROOMY + 8)
    choices = [
        (line, Accuse(int(line.plain[0]))) for line in lines if int(line.plain[0]) in view.scene.suspects
    ]
    return Deliberate("The accusation", "The inquiry is closed. Who is the killer?", choices)


class Reading(Dialog[None]):
    """A long text that scrolls."""

    AUTO_FOCUS = "VerticalScroll"

    def __init__(self, heading: str, text: Content, from_end: bool = False) -> None:
        super().__init__(heading)
        self.text, self.from_end = text, from_end

    def controls(self) -> Iterable[Widget]:
        yield VerticalScroll(Static(self.text), classes="page")
        yield buttons(cancel="Close (Esc)")

    def on_mount(self) -> None:
        if self.from_end:
            self.query_one(VerticalScroll).scroll_end(animate=False)


def rules_page() -> Reading:
    aim, *rest = RULES.items()
    sections = (
        plain(f"{name}\n", "bold $primary") + plain(text) for name, text in (aim, *KEYS.items(), *rest)
    )
    return Reading("How to play Murder By Death", Content("\n\n").join(sections))
