"""The one legal-moves query: what can be done now, what it costs, and why anything else is refused."""

from dataclasses import dataclass
from enum import StrEnum

from solo_club.errors import ClubError
from solo_club.meeting.events import Phase
from solo_club.meeting.state import Meeting

PRICE = 1
STAKE = 3
WINNINGS = 2
MAX_LOAN = 5
LOW_PURSE = PRICE + STAKE
LOW_PURSE_WARNING = f"less than £{LOW_PURSE}: too little for both another question and a deduction"


class Refusal(ClubError):
    """The move is not allowed. Nothing has changed, and nothing was paid."""


class Action(StrEnum):
    ASK = "ask"
    INTERRUPT = "interrupt"
    DEDUCE = "deduce"
    REFUTE = "refute"
    CLUE = "clue"
    BORROW = "borrow"
    PASS = "pass"
    NUDGE = "nudge"
    REVEAL = "reveal"
    CARRY_ON = "carry_on"
    SEE_SOLUTION = "see_solution"
    APPEAL = "appeal"
    RESIGN = "resign"


@dataclass(frozen=True)
class Option:
    action: Action
    label: str
    cost: int = 0
    warning: str | None = None
    """Worth confirming, where the screen confirms anything."""
    cliches: tuple[str, ...] = ()
    """Those that may be cited, for a clue or an interruption."""


LABELS = {
    Action.CLUE: "Buy a clue",
    Action.NUDGE: "Ask for a nudge",
    Action.REVEAL: "Reveal one element",
    Action.CARRY_ON: "Carry on off the record",
    Action.SEE_SOLUTION: "Hear the solution",
}
COSTS = {
    Action.ASK: PRICE,
    Action.INTERRUPT: PRICE,
    Action.DEDUCE: STAKE,
    Action.REFUTE: PRICE,
    Action.CLUE: PRICE,
}
OFFERS = {
    Phase.TURN: "ask a question or pass",
    Phase.INTERRUPTION: "interrupt or let the question stand",
    Phase.DEDUCTION: "deduce or decline",
    Phase.REFUTATION: "refute or decline",
    Phase.CLUE: "buy a clue or decline",
    Phase.LOAN: "borrow or leave the table",
}


def legal_moves(meeting: Meeting) -> tuple[Option, ...]:
    allowed = [action for action in Action if why_not(meeting, action) is None]
    if Action.PASS in allowed and meeting.alone and meeting.switches.passive_play:
        allowed.remove(Action.PASS)  # C10: it is listed as resigning
    return tuple(describe(meeting, action) for action in allowed)


def cost(meeting: Meeting, action: Action) -> int:
    return 0 if meeting.carried_on else COSTS.get(action, 0)


def describe(meeting: Meeting, action: Action) -> Option:
    label = LABELS.get(action, action.capitalize())
    price, warning, seat = cost(meeting, action), None, meeting.actor
    if action is Action.PASS and meeting.phase is not Phase.TURN and not meeting.alone:
        label = "Decline"
    elif action is Action.BORROW:
        label, warning = f"Borrow £{loan(meeting)}", "A borrower can no longer deduce or win."
    elif action is Action.RESIGN:
        warning = "The host takes the reserve." if last_person(meeting) else "The others play on without you."
    elif action in (Action.SEE_SOLUTION, Action.CARRY_ON) and not meeting.carried_on:
        warning = "After that, this case can earn you no honour."
    elif price and seat not in meeting.debts and meeting.pounds[seat] - price < LOW_PURSE:
        warning = f"That leaves {LOW_PURSE_WARNING}."
    cliches = {Action.CLUE: unspent_cliches, Action.INTERRUPT: citable_cliches}.get(action)
    return Option(action, label, price, warning, cliches(meeting, seat) if cliches else ())


def why_not(meeting: Meeting, action: Action) -> str | None:
    """The reason that an action is refused now, or None if it is allowed."""
    if meeting.ending:
        return why_not_afterwards(meeting, action)
    phase, seat = meeting.phase, meeting.actor
    match action:
        case Action.ASK if phase is not Phase.TURN and not meeting.alone:
            return f"It is for {meeting.name(seat)} to {OFFERS[phase]}."
        case Action.DEDUCE:
            return why_not_deduce(meeting, seat)
        case Action.CLUE:
            return why_no_clue(meeting, seat) or why_no_clue_yet(meeting)
        case Action.INTERRUPT if phase is not Phase.INTERRUPTION:
            return "There is no question that you can interrupt."
        case Action.REFUTE if phase is not Phase.REFUTATION:
            return "There is no deduction that you can refute."
        case Action.BORROW if phase is not Phase.LOAN:
            return "The host lends only to a penniless detective, once, and only in company."
        case Action.RESIGN if not meeting.awaits_human and not last_person(meeting):
            return "Wait for your turn to resign."
        case Action.NUDGE | Action.REVEAL | Action.CARRY_ON | Action.SEE_SOLUTION | Action.APPEAL:
            return "That must wait until the meeting is over."
    return None


def why_not_afterwards(meeting: Meeting, action: Action) -> str | None:
    if action is Action.APPEAL:
        if not meeting.solution_read:
            return "Hear the solution before you appeal."
        return None if appealable(meeting) else "There is no refused deduction that could still win honour."
    if meeting.solution_read:
        return "The meeting is over, and the solution has been read."
    if action is Action.SEE_SOLUTION:
        return None
    if not meeting.carried_on:
        return None if action is Action.CARRY_ON else "The meeting is over."
    if action is Action.CLUE:
        return why_no_clue(meeting, meeting.actor)
    if action in (Action.ASK, Action.DEDUCE, Action.NUDGE, Action.REVEAL):
        return None
    return "You are off the record: ask, deduce, take a clue or a nudge, or hear the solution."


def why_not_deduce(meeting: Meeting, seat: int) -> str | None:
    purse = meeting.pounds[seat]
    if seat in meeting.debts:
        return "A detective who has borrowed may not deduce."
    if purse < STAKE:
        return f"A deduction costs £{STAKE}, and you have £{purse}."
    has_last_word = meeting.alone and meeting.switches.last_word
    if meeting.may_deduce == seat or (has_last_word and purse == STAKE):
        return None
    last_word = f", or with your last £{STAKE}" if has_last_word else ""
    return f"You may deduce only straight after a yes to your own question{last_word}."


def why_no_clue(meeting: Meeting, seat: int) -> str | None:
    if len(meeting.clues) == len(meeting.case.clues):
        return "The host has no more clues."
    if meeting.carried_on:
        return None
    if not unspent_cliches(meeting, seat):
        return "Every one of your clichés has had its clue."
    return "You have had this round's clue." if seat in meeting.bought else None


def why_no_clue_yet(meeting: Meeting) -> str | None:
    if meeting.alone:
        return (
            "One clue is sold after each answer. Ask a question first."
            if meeting.phase is Phase.TURN
            else None
        )
    return None if meeting.phase is Phase.CLUE else "Clues are sold at the end of the round."


def unspent_cliches(meeting: Meeting, seat: int) -> tuple[str, ...]:
    left = list(meeting.cliches(seat))
    for clue in meeting.clues:
        if clue.seat == seat and clue.cliche in left and not meeting.carried_on:
            left.remove(clue.cliche)
    return tuple(left)


def citable_cliches(meeting: Meeting, seat: int) -> tuple[str, ...]:
    """The clichés on which a detective could interrupt the question now on the table."""
    put = meeting.chain[-1]
    if seat == put.seat or seat in meeting.interrupted or meeting.pounds[seat] < PRICE:
        return ()
    cited = {
        cliche
        for who, cliche, subject in meeting.citations
        if who == seat and set(subject) & set(put.subject)
    }
    return tuple(
        cliche for cliche in meeting.cliches(seat) if cliche in put.verdict.touches and cliche not in cited
    )


def loan(meeting: Meeting) -> int:
    return min(MAX_LOAN, meeting.pounds["host"])


def last_person(meeting: Meeting) -> bool:
    """Whether a resignation now would leave only computers at the table."""
    playing = [seat for seat in meeting.humans if seat not in meeting.out]
    return len(playing) <= 1


def appealable(meeting: Meeting) -> list[int]:
    """The numbers of the deductions that could be entered as won on appeal."""
    if meeting.spoiled or meeting.appeal or meeting.winner in meeting.humans:
        return []
    stakes = enumerate(meeting.stakes, 1)
    return [number for number, stake in stakes if stake.made.seat in meeting.humans and not stake.off_record]
