"""Each field's plain label, with a line of advice and an example. The forms and the JSON Schema show them."""

from typing import NamedTuple

from solo_club.case.faults import FieldPath


class Guide(NamedTuple):
    label: str
    advice: str
    example: str


def entry_guides(group: str, name: str, aliases: str, secret: str, intro: str) -> dict[str, Guide]:
    return {
        f"{group}.name": Guide("Name", "As the host would say it. Renaming changes it everywhere.", name),
        f"{group}.intro": Guide(
            "Introduction", "A line for the notebook. Without one, it is a secret.", intro
        ),
        f"{group}.aliases": Guide(
            "Also called", "Other words a player may type, with commas between.", aliases
        ),
        f"{group}.secret_aliases": Guide(
            "Secretly", "Names that are true, but unknown to the player.", secret
        ),
    }


def element_guides(
    element: str, advice: str, truth: str, asks: str, requires: str, decoy: str
) -> dict[str, Guide]:
    key = f"elements.{element}"
    return {
        f"{key}.truth": Guide("The truth", advice, truth),
        f"{key}.decoys": Guide(
            "Decoys", "Two or more false answers, as likely as the truth. One a line.", decoy
        ),
        f"{key}.asks": Guide(
            "The player is asked", "Lead to the answer you want, yet give nothing away.", asks
        ),
        f"{key}.requires": Guide(
            "A deduction must say", "Just the insight, one claim a line. If empty, the whole truth.", requires
        ),
    }


GUIDES = {
    "title": Guide("Title", "Intrigue the player, and give nothing away.", "The Stopped Mill"),
    "author": Guide("Author", "Your name, as players will see it.", "A Member of the Club"),
    "difficulty": Guide("Difficulty", "From 1 (gentle) to 5 (fiendish). A playtest helps you judge.", "2"),
    "suggested_purse": Guide(
        "Suggested purse", "£15 buys about twelve questions; a hard case needs more.", "25"
    ),
    "tutorial": Guide("A first case", "Lists the case first, and adds guidance in play.", "no"),
    "statement": Guide(
        "What the host reads aloud",
        "Set a puzzle in 60 to 150 words. It may mislead.",
        "Old Garrow was found under his own mill wheel. The sluice was shut, and he had the only key.",
    ),
    "false_premises": Guide(
        "What it reports that is not so",
        "Otherwise the host may take it for true. One a line.",
        "Garrow had the only key to the sluice.",
    ),
    "solution": Guide(
        "What really happened",
        "The whole story, in order. It is told at the end.",
        "Ned Sallis had been selling flour. On Sunday night he let the water in with a copied key.",
    ),
    **entry_guides("cast", "Ned Sallis", "the apprentice, the lad", "the killer", "The miller's apprentice."),
    "cast.pronoun": Guide("Pronoun", 'Lets the host follow "Did he lie?"', "he"),
    **entry_guides(
        "places", "the loft", "the attic, upstairs", "the hiding place", "Where the flour is kept."
    ),
    **entry_guides("things", "the copied key", "the spare key", "the weapon", "An iron key, newly cut."),
    **element_guides(
        "what",
        "What sort of event it really was, in one sentence.",
        "Garrow was murdered.",
        "What sort of death was it?",
        "Garrow was murdered.",
        "Garrow died by accident.",
    ),
    **element_guides(
        "how",
        "The means or the trick, without naming the culprit.",
        "The sluice was opened with a copied key while Garrow was in the wheel.",
        "How did the wheel come to turn?",
        "The sluice was opened with a copied key.",
        "The sluice was forced with a crowbar.",
    ),
    **element_guides(
        "why",
        "The motive or the cause, without naming the culprit.",
        "It was done because Garrow had found out a theft of flour.",
        "What was to be gained?",
        "It was done to hide a theft.",
        "It was done for an inheritance.",
    ),
    **element_guides(
        "where_when",
        "A place and a rough time, never a minute.",
        "It was done at the sluice on Sunday night.",
        "Where was it done, and on what day?",
        "It was done at the sluice on Sunday.",
        "It was done in the loft on Monday.",
    ),
    **element_guides(
        "who",
        "The one element that names the culprit.",
        "Ned Sallis killed Garrow.",
        "Who is to blame?",
        "Ned Sallis killed Garrow.",
        "The carter killed Garrow.",
    ),
    "facts": Guide(
        "Facts",
        "One true claim a line, with names in place of he and she.",
        "Ned Sallis pressed the key into wax.",
    ),
    "falsehoods": Guide("Falsehoods", "What a player may wrongly suspect, one a line.", "Garrow was drunk."),
    "misleading": Guide(
        "True, but misleading",
        "A bare yes would lead astray, so the host adds (?).",
        "The carter hated Garrow.",
    ),
    "unimportant": Guide(
        "Of no importance", "Subjects with no bearing on the case, one a line.", "the weather"
    ),
    "clues.text": Guide(
        "The clue", "Six or more, from faint to strong. Each is true.", "There is wax on the key."
    ),
    "clues.topics": Guide(
        "Who would notice", "The walks of life it suits, with commas between.", "locks, police"
    ),
    "clues.points_to": Guide(
        "Points to", "Optional. Space ticks one. Once you tick any, each element needs a clue.", "how"
    ),
    "rulings.facts": Guide("Ruled true", "One a line. Settle writes these for you.", "Ned Sallis lied."),
    "rulings.falsehoods": Guide(
        "Ruled false", 'Write the false claim itself, with no "not".', "The carter lied."
    ),
    "rulings.unimportant": Guide(
        "Ruled of no importance", "Claims that change nothing.", "Garrow wore a hat."
    ),
    "probes.question": Guide(
        "Test question", "Asked at each check. The host never learns from it.", "Was it murder?"
    ),
    "probes.answer": Guide("The right answer", "Any other answer is reported.", "yes"),
    "intended": Guide("Intended", "The marks of warnings that are not to be shown again.", "secret-1a2b3c4d"),
    "leads.question": Guide(
        "A rival may ask", "From broad to narrow, for false trails too.", "Was a key copied?"
    ),
    "leads.name": Guide("Label", "A word by which other leads can wait on this one.", "key"),
    "leads.element": Guide("Bears on", "The element that the answer helps with.", "how"),
    "leads.fits": Guide("A yes would fit", "Words from that element's requirements or decoys.", "copied key"),
    "leads.after_yes": Guide("After a yes to", "Labels of leads, with commas between.", "sluice"),
    "leads.after_no": Guide("After a no to", "Labels of leads, with commas between.", "forced"),
    "leads.after_clues": Guide(
        "After clues", "Their numbers. With no condition, it is open at once.", "1, 4"
    ),
}


def guide_for(path: FieldPath) -> Guide | None:
    return GUIDES.get(".".join(step for step in path if isinstance(step, str)))
