"""How to play, and the tutorial's advice. It names no key or command, so that every screen can show it."""

from solo_club.meeting.options import LOW_PURSE, PRICE, STAKE, Action
from solo_club.meeting.view import View

HOW_TO_PLAY = {
    "The bet": (
        "The host reads out a mystery, and bets that you cannot explain it before your pounds or your "
        "time run out. His statement may mislead you. His answers never do."
    ),
    "Questions": (
        f"For £{PRICE}, ask anything that yes or no can answer, in your own words. The host may also say "
        "that it is of no importance. If he cannot answer it as put, it costs nothing."
    ),
    "The (?) mark": (
        "On a yes, it warns that the truth may lead you astray. On a no, it means that you guessed "
        "several things at once, and one or more is false."
    ),
    "Clues": (
        f"Each round, £{PRICE} buys one clue. It uses up one of your detective's clichés, and suits that "
        "cliché where it can. The faintest clues come first."
    ),
    "Deducing": (
        f"Straight after a yes, you may stake £{STAKE} on a deduction: what happened, how, why, where and "
        "when, and who did it. All five win the reserve. Otherwise you hear how many were right, never "
        "which."
    ),
    "If you lose": (
        "The case is not wasted. Try again unspoiled, or carry on off the record, where all is free and "
        "the host will nudge you or reveal one element."
    ),
    "If the host errs": (
        "Flag an answer that you doubt. The reckoning shows what each answer rested on; there you may "
        "dispute it, or appeal for a right solution that was refused."
    ),
}
HOW_TO_PLAY_IN_COMPANY = {
    "Turns": (
        "Each round, everyone asks or passes, starting from the marker. All hear every answer and clue."
    ),
    "Interrupting": (
        f"When a question touches one of your clichés, £{PRICE} puts yours in its place. The last to "
        "interrupt takes the marker and the pounds laid before his."
    ),
    "Refuting": (
        f"When another's deduction fails, you may bet £{PRICE} on how many elements it had right. An exact"
        " bet pays double."
    ),
    "Loans": (
        "With no pounds left you may borrow once and stay at the table, but can no longer deduce or win."
    ),
}
ONLY_RIVALS_LEFT = "You are out. If a rival solves it, the case is spoiled for you."


def tutorial_tip(view: View) -> str | None:
    """What a newcomer needs to know at this moment. It rests on the public view, so it spoils nothing."""
    notebook = view.notebook
    spoken = next((line for line in reversed(view.conversation) if line.speaker == "Host"), None)
    if view.reckoning:
        return "That is the whole game. The other cases are played in just the same way."
    if view.ending:
        return HOW_TO_PLAY["If you lose"] if view.option(Action.CARRY_ON) else None
    if spoken and spoken.answer and spoken.answer.is_free:
        return "That cost nothing. Put one plain guess about one person or thing, and name them."
    if not notebook.questions:
        return "Begin with a broad yes-or-no question. Test something that the statement takes for granted."
    if spoken and spoken.kind == "count":
        return "The count does not say which were right. Ask about the element that you are least sure of."
    if view.option(Action.DEDUCE):
        return (
            f"Now you may stake £{STAKE} on a deduction, if you can say what, how, why, where and when, and "
            "who. There is no hurry: every yes gives the same chance."
        )
    if view.purse <= LOW_PURSE + PRICE:
        return f"Keep £{LOW_PURSE} back. Ask something that you know is true, and deduce on that yes."
    if view.option(Action.CLUE) and not notebook.clues:
        return f"A no narrows the field too. After any answer you may buy one clue for £{PRICE}: try it now."
    return "Your notebook keeps every answer and clue, and lists the people, places and things to ask about."
