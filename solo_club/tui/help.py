"""How to play, and the keys."""

from collections.abc import Iterable, Mapping

from textual.widget import Widget
from textual.widgets import TabPane

from solo_club.meeting.guidance import HOW_TO_PLAY, HOW_TO_PLAY_IN_COMPANY
from solo_club.tui.folio import Folio, reading_page
from solo_club.tui.ledger import BLANK, Row
from solo_club.tui.screen import Masthead
from solo_club.tui.text import plain

KEYS = {
    "Enter": "Ask the question that you have typed.",
    "Up, Down": "Go through your earlier questions.",
    "Tab": "Complete the name that is shown faintly.",
    "PgUp, PgDn": "Scroll the conversation.",
    "Ctrl+D": "Open the deduction form. You may draft in it at any time.",
    "Ctrl+L": "Buy a clue.",
    "Ctrl+P": "Pass your turn, in company.",
    "Ctrl+R": "Resign. Off the record, hear the solution.",
    "Ctrl+N": "Open the notebook, where you may add notes of your own.",
    "F2": "Read the statement again.",
    "Ctrl+F": "Flag the last answer as doubtful, or take the flag off.",
    "Escape": "Withdraw a question while the host thinks. Otherwise, go back.",
    "Ctrl+T": "Change between gaslight and daylight.",
    "Ctrl+Q": "Leave the club. Every move is already saved.",
    "The mouse": "Every move and key shown on the screen can be clicked.",
}


def headed(entries: Mapping[str, str]) -> list[Row]:
    return [(plain(heading, "bold $primary"), plain(text)) for heading, text in entries.items()]


def spaced(rows: list[Row]) -> list[Row]:
    return [line for row in rows for line in (row, BLANK)][:-1]


class HelpScreen(Folio):
    def masthead(self) -> Widget:
        return Masthead("How to play")

    def pages(self) -> Iterable[TabPane]:
        yield TabPane("The rules", reading_page(spaced(headed(HOW_TO_PLAY)), 18))
        yield TabPane("In company", reading_page(spaced(headed(HOW_TO_PLAY_IN_COMPANY)), 18))
        yield TabPane("Keys", reading_page(headed(KEYS), 12))
