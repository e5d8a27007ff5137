"""What can be done next, on which key, and what it costs."""

from dataclasses import dataclass

from solo_club.meeting.events import Phase
from solo_club.meeting.options import STAKE, Action
from solo_club.meeting.view import View

TYPING_KEYS = {
    Action.ASK: ("enter", "Ask"),
    Action.DEDUCE: ("ctrl+d", "Deduce"),
    Action.CLUE: ("ctrl+l", "Clue"),
    Action.PASS: ("ctrl+p", "Pass"),
    Action.NUDGE: ("ctrl+g", "Nudge"),
    Action.REVEAL: ("ctrl+o", "Reveal"),
    Action.RESIGN: ("ctrl+r", "Resign"),
    Action.SEE_SOLUTION: ("ctrl+r", "Solution"),
}
ONE_KEY = {
    Action.INTERRUPT: "i",
    Action.DEDUCE: "d",
    Action.CLUE: "c",
    Action.BORROW: "b",
    Action.PASS: "enter",
}
DECLINING = {Phase.INTERRUPTION: "Let it stand", Phase.LOAN: "Leave the table"}
SKIPPABLE = (Phase.INTERRUPTION, Phase.REFUTATION, Phase.CLUE)
"""The offers that a player may decline in advance."""


@dataclass(frozen=True)
class Offer:
    key: str
    label: str
    action: str
    """The meeting screen's action."""
    cost: int = 0
    legal: bool = True
    risky: bool = False


def is_typing(view: View) -> bool:
    """Whether the meeting awaits a question, rather than one key."""
    return not view.awaits_rival and view.option(Action.ASK) is not None


def offers(view: View) -> list[Offer]:
    if view.reckoning:
        return [Offer("enter", "Hear the reckoning", "reckoning")]
    if view.option(Action.CARRY_ON):
        # Figures, because time may run out while the player is still typing words.
        return [
            Offer("1", "Try again unspoiled", "again"),
            Offer("2", "Carry on off the record", "carry_on"),
            Offer("3", "Hear the solution", "see_solution"),
        ]
    return typing_offers(view) if is_typing(view) else one_key_offers(view)


def typing_offers(view: View) -> list[Offer]:
    listed = []
    for action, (key, name) in TYPING_KEYS.items():
        if option := view.option(action):
            listed.append(Offer(key, name, action, option.cost, risky=bool(option.cost and option.warning)))
        elif action is Action.DEDUCE:
            listed.append(Offer(key, "Deduce after a yes", action, STAKE, legal=False))
        elif action is Action.CLUE and view.alone and not view.ending:
            listed.append(Offer(key, name, action, legal=False))
    return listed


def one_key_offers(view: View) -> list[Offer]:
    listed = []
    if refute := view.option(Action.REFUTE):
        listed += [Offer(str(count), "", f"refute({count})") for count in range(4)]
        listed.append(Offer("4", "right", "refute(4)", refute.cost, risky=bool(refute.warning)))
    for action, key in ONE_KEY.items():
        if option := view.option(action):
            name = DECLINING.get(view.phase, option.label) if action is Action.PASS else option.label
            listed.append(Offer(key, name, action, option.cost, risky=bool(option.cost and option.warning)))
    if view.phase in SKIPPABLE:
        listed.append(Offer("l", "Listen until my turn", "listen"))
    return listed


def offer_words(view: View) -> str:
    """What is on offer, for a screen that is not awaiting a question."""
    if view.reckoning:
        return "The host will tell the whole story, and what each answer rested on."
    if view.ending:
        return "The case is not wasted: you have not yet heard its solution."
    if option := view.option(Action.INTERRUPT):
        first, *others = option.cliches
        more = f" and {len(others)} more" if others else ""
        return f"That touches “{first}”{more}. You may put your own question in its place."
    return {
        Phase.DEDUCTION: "After that yes, you may stake on a deduction.",
        Phase.REFUTATION: "Bet on how many of its elements were right. An exact bet pays double.",
        Phase.CLUE: "The round is over. Will you buy a clue for all to hear?",
        Phase.LOAN: "Your purse is empty. A borrower stays at the table, but cannot win.",
    }.get(view.phase, view.prompt)
