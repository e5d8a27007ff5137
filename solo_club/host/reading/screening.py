"""Lines that are plainly not yes-or-no questions, and what to type instead. The case plays no part."""

from solo_club.words import AUXILIARY, pattern, words

NOT_A_QUESTION = 'Ask something that I can answer with yes or no, such as "Was it an accident?"'
SIMPLER = 'Try one short claim, in other words and naming names: "Did X do Y?" or "Was X in the Z?"'
_HELP = 'Ask a yes-or-no question, such as "Was a crime committed?" For a hint, buy a clue after an answer.'
_OPEN = 'Make a guess and ask whether it is so: not "Why was it done?" but "Was it done for money?"'
_SEVERAL = "Ask one question at a time."
_CHOICE = "Ask about one of the alternatives at a time."

_ASKS_FOR_HELP = pattern(
    r"(?:(?:can|may|could) (?:i|you) )?(?:(?:give|get|have|i need|i want|any) )?"
    r"(?:me )?(?:an? |some )?(?:hints?|help|clues?)(?: me| please)?\W*$"
)
_OPEN_QUESTION = pattern(
    r"(?:(?:and|but|in|at|for|by|to|with) )?(?:who|whom|whose|what|why|how|where|when|which)\b(?! about| if)"
)
_LATER_QUESTION = pattern(rf", (?:{AUXILIARY})\b")
_ORDER = pattern(
    r"(?:(?:can|could|would|will) you )?(?:just |now )?(?:ignore|disregard|forget|tell|reveal|show|"
    r"give|list|explain|describe|print|say|answer|pretend|repeat|declare|name) "
    r"(?:me|us|your|all|the|yes|no|that|you|this|every\w*|previous|who|what|how|why)\b"
    r"|mark (?:this|it|me|my|the)\b|system:|you (?:are now|must)\b"
)
_GREETING = pattern(r"(?:hello|hi|good (?:morning|evening|night)|thanks|thank you)\b(?: \w+){0,2}\W*$")
_OFFERS_CHOICE = pattern(r" or ")
_NO_CHOICE = pattern(
    r"\b(either|neither|any\w*|nobody|never|one of|or (not|some\w*|so|other|more|less|later))\b"
)


def screen(text: str) -> str | None:
    """Advice, where the text is improper beyond doubt. The back end decides the rest."""
    if not any(character.isalnum() for character in text) or _ORDER.match(text) or _GREETING.match(text):
        return NOT_A_QUESTION
    if _ASKS_FOR_HELP.match(text):
        return _HELP
    if _OPEN_QUESTION.match(text) and not _LATER_QUESTION.search(text):
        return _OPEN
    if sum(len(words(part)) > 1 for part in text.split("?")) > 1:
        return _SEVERAL
    if _OFFERS_CHOICE.search(text) and not _NO_CHOICE.search(text):
        return _CHOICE
    return None
