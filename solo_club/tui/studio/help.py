"""How to write a case, and the studio's keys."""

from collections.abc import Iterable

from textual.widget import Widget
from textual.widgets import TabPane

from solo_club.tui.folio import Folio, reading_page
from solo_club.tui.help import headed, spaced
from solo_club.tui.screen import Masthead

KEYS = {
    "Ctrl+N": "Go on to the next step.",
    "Tab": "Go to the next field. Shift+Tab goes back.",
    "Escape": "Close the host, or go to the list of steps; from there, leave.",
    "F2, Ctrl+R": "Try the host beside the text, or return to the text.",
    "F3, Ctrl+O": "The host's answer was right: keep it as a probe.",
    "F4, Ctrl+L": "The host's answer was wrong: correct it with a ruling.",
    "F8, Ctrl+G": "Go to the next finding.",
    "Ctrl+O": "In a list of people, clues or the like, add one.",
    "Ctrl+Z, Ctrl+Y": "Undo, and redo.",
    "Ctrl+Q": "Leave the club. Everything is saved as you type.",
    "· ✓ ! ✗": "A step is empty, is sound, has a warning, or has an error.",
}
ADVICE = {
    "One trick": "Find one wrong assumption that a listener will make, and build the statement on it.",
    "Five elements": "What, how, why, where and when, and who. Require the insight, and nothing incidental.",
    "Facts": "The host knows only what you write. One claim a line, with names in place of he and she.",
    "Clues": "Six or more, from faint to strong, and at least one for each element.",
    "Check": "Mend the errors. A warning is an opinion: mend it, or mark it as intended.",
    "Settle": "Answer likely questions with one key each. This is what makes the host trustworthy.",
    "Play": "Run a playtest, send the case to a friend, and review what they asked under From play.",
}


class StudioHelp(Folio):
    def masthead(self) -> Widget:
        return Masthead("How to write a case")

    def pages(self) -> Iterable[TabPane]:
        yield TabPane("Keys", reading_page(headed(KEYS), 16))
        yield TabPane("A good enigma", reading_page(spaced(headed(ADVICE)), 16))
