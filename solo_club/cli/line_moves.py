"""The line game's commands, and the moves that they stand for."""

import difflib
import re

from solo_club.case.model import ELEMENT_LABELS, Element
from solo_club.meeting import moves
from solo_club.meeting.options import Action, Refusal
from solo_club.meeting.view import View

PLAYING = {
    "/deduce TEXT": "stake a deduction; with no text, see what it must answer",
    "/clue [CLICHÉ]": "buy a clue; name the cliché by a word of it",
    "/pass": "pass or decline; alone, this resigns",
    "/notebook": "the people, places and things, and all that you have learned",
    "/statement": "hear the mystery again",
    "/table": "purses and unused clichés",
    "/note TEXT": "write in the notebook",
    "/unnote N": "remove a note",
    "/flag [N]": "mark the last answer, or another, as doubtful",
    "/unflag [N]": "take that mark off",
    "/host [embedded]": "who is answering; or go on with the embedded host",
    "/resign": "give up the bet",
    "/help": "the rules and these commands",
    "/quit": "leave, with the meeting saved",
}
IN_COMPANY = {
    "/interrupt [CLICHÉ:] QUESTION": "put your question in place of the one on the table",
    "/refute N": "bet on how many elements were right, 0 to 4",
    "/borrow": "borrow from the host",
}
AFTERWARDS = {
    "/again": "start a lost case again, unspoiled",
    "/carry-on": "carry on off the record",
    "/nudge ELEMENT": "off the record, a nudge on what, how, why, where or who",
    "/reveal ELEMENT": "off the record, be told just that element",
    "/solution": "hear the solution and the reckoning",
    "/dispute [deduction] N [COMMENT]": "dispute an answer, or a deduction's grade",
    "/appeal [N] [COMMENT]": "have a right deduction that was refused entered as won on appeal",
}
USAGE = {usage.split()[0]: usage for usage in PLAYING | IN_COMPANY | AFTERWARDS}
ELEMENT_WORDS = {"where": Element.WHERE_WHEN, "when": Element.WHERE_WHEN} | {e.value: e for e in Element}


def command_for(action: Action) -> str:
    return "/solution" if action is Action.SEE_SOLUTION else f"/{action}".replace("_", "-")


def split_command(line: str) -> tuple[str, str]:
    """The command and what follows it. A line with no command is a question."""
    if not line.startswith("/"):
        return "", line
    word, *rest = line[1:].split(maxsplit=1) or [""]
    command = f"/{word.lower().rstrip(':.')}"
    if command not in USAGE:
        likely = difflib.get_close_matches(command, USAGE, n=1)
        suggestion = f"Did you mean {likely[0]}? " if likely else ""
        raise Refusal(f"There is no such command. {suggestion}/help lists them.")
    return command, "".join(rest)


def move_for(command: str, text: str, view: View) -> moves.Move:
    match command:
        case "/deduce" if not text:
            raise Refusal(deduction_form(view))
        case "/deduce":
            return moves.Deduce(text)
        case "/clue":
            return moves.BuyClue(text or None)
        case "/pass":
            return moves.Pass()
        case "/resign":
            return moves.Resign()
        case "/note":
            return moves.AddNote(text)
        case "/unnote":
            return moves.RemoveNote(numbered(command, text)[0])
        case "/flag" | "/unflag":
            return moves.Flag(numbered(command, text, len(view.notebook.questions))[0], command == "/flag")
        case "/interrupt":
            cited = re.fullmatch(r"([^:?]+):\s+(.+)", text)
            return moves.Interrupt(cited[1], cited[2]) if cited else moves.Interrupt("", text)
        case "/refute":
            return moves.Refute(numbered(command, text)[0])
        case "/borrow":
            return moves.Borrow()
        case "/carry-on":
            return moves.CarryOn()
        case "/nudge":
            return moves.Nudge(element_named(command, text))
        case "/reveal":
            return moves.Reveal(element_named(command, text))
        case "/solution":
            return moves.SeeSolution()
    return moves.Ask(text)


def numbered(command: str, text: str, default: int | None = None) -> tuple[int, str]:
    """The number that the text starts with, and the rest of it."""
    if found := re.fullmatch(r"#?([0-9]{1,6})\b[:.,]?\s*(.*)", text):
        return int(found[1]), found[2]
    if not default:
        raise Refusal(f"That needs a number, as /notebook shows them: {USAGE[command]}")
    return default, text


def element_named(command: str, text: str) -> Element:
    word = re.split(r"[\W_]", text.lower())[0]
    if word not in ELEMENT_WORDS:
        raise Refusal(f"Type {command} and one of: what, how, why, where, who.")
    return ELEMENT_WORDS[word]


def deduction_form(view: View) -> str:
    asks = (f"  {ELEMENT_LABELS[element]}: {question}" for element, question in view.asks.items())
    last = [f"Your last attempt: {view.last_deduction.text}"] if view.last_deduction else []
    return "\n".join(["Type /deduce and, on the same line, your answer to all five:", *asks, *last])
