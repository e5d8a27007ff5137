"""Taking the courtesies and the plain denial off a claim.

A denial is judged as the claim that it denies, and the verdict turned over, so the two can never agree.
"""

import re

from solo_club.words import AUXILIARY, pattern

_COURTESY = pattern(
    r"(?:(?:so|ok|okay|well|now|then|hmm+|ah|oh|please|pray|surely|maybe|perhaps|presumably)\b[,.!:]?"
    r"|(?:my )?(?:dear|good) [\w ]{1,20},|(?:sir|madam|host|gentlemen),"
    rf"|(?:(?:can|could|would|will) you )?(?:please |kindly )?tell me"
    rf"(?:(?: \w+ly)?[,:]| if| whether|(?= (?:{AUXILIARY}) ))"
    r"|(?:i wonder|may i (?:ask|enquire|inquire)) (?:if|whether)"
    r"|(?:i (?:think|bet|guess|suspect|believe|reckon|suppose|take it)"
    r"|i put it to you|my guess is)(?: that)?"
    r"|(?:is it(?: not)?|isn't it|it is|it's) (?:true|the case|correct|right|so|a fact)"
    r",?(?: [\w ]{1,20},)? that"
    r"|(?:am i|would i be) (?:right|correct) (?:in \w+ing|to \w+)(?: that)?|am i to understand that) "
)
_TAG = pattern(
    rf",\s*(?:right|correct|yes|no|then|surely|(?:{AUXILIARY})(?:n't)? (?:he|she|it|they|there)(?: not)?)\W*$"
)
_DENYING_FRAME = pattern(
    r"(?:(?:is it|it is|it's) (?:false|untrue)|(?:it is not|it's not|it isn't) (?:true|the case)) that "
)
_NEGATIVE_QUESTION = pattern(rf"^({AUXILIARY})n't\b")
_ASKS = pattern(rf"\b({AUXILIARY})\b")
_NEGATOR = pattern(
    r"\b(?:can't|cannot|won't|\w+n't|not|never|no[ -]?one|nobody|nothing|no|none|neither|nor)\b"
)
_AFFIRMED = {
    "can't": "can", "cannot": "can", "won't": "will", "not": "", "never": "ever", "no one": "somebody",
    "no-one": "somebody", "noone": "somebody", "nobody": "somebody", "nothing": "something", "no": "some",
}  # fmt: skip
# With any of these, a "not" may cover only part of the claim, so it is left for the judge to read.
_NARROWS_BEFORE = pattern(
    r"\b(that|who|which|to|if|when|while|after|before|why|so|with|of|some\w*|all|every\w*|both|could|must|might|"
    r"th(ink|ought)|kn[eo]w|sa(y|ys|id)|believ\w+|claim\w*|pretend\w*|hop\w+|fear\w*|sure|told|sw[eo]ar?e?)\b"
)
_NARROWS_ANYWHERE = pattern(r"[,;]|\b(and|but|or|because|since|so|until|unless|except|only|just|longer|as)\b")
_LONGEST_SUBJECT = 7


def unframe(text: str) -> tuple[str, bool]:
    """The bare claim, and whether the text denies it."""
    text = _TAG.sub("", text)
    denied = False
    while frame := _COURTESY.match(text) or _DENYING_FRAME.match(text):
        denied ^= frame.re is _DENYING_FRAME
        text = text[frame.end() :]
    if _NEGATIVE_QUESTION.match(text):
        return _NEGATIVE_QUESTION.sub(r"\1", text), denied
    negators = list(_NEGATOR.finditer(text))
    if len(negators) != 1 or not _covers_the_claim(text, negators[0]):
        return text, denied
    negator = negators[0]
    word = negator[0].lower()
    rest = f"{text[: negator.start()]}{_AFFIRMED.get(word, negator[0][:-3])}{text[negator.end() :]}"
    # "Was he not poisoned?" is a negative question, which suggests that he was.
    is_negative_question = word == "not" and bool(_ASKS.match(text))
    return " ".join(rest.split()), denied if is_negative_question else not denied


def _covers_the_claim(text: str, negator: re.Match[str]) -> bool:
    word, before = negator[0].lower(), text[: negator.start()]
    if word not in _AFFIRMED and not word.endswith("n't"):
        return False
    if (
        text.startswith(" to ", negator.end())
        or _NARROWS_ANYWHERE.search(text)
        or _NARROWS_BEFORE.search(before)
    ):
        return False
    # An earlier verb means that the denial is in a later clause: "Did he notice it wasn't locked?"
    verbs = len(_ASKS.findall(before)) - (word == "not")
    return len(before.split()) <= _LONGEST_SUBJECT and (verbs <= 0 or (verbs == 1 and not word.endswith("t")))


def without_negators(text: str) -> tuple[str, int]:
    """The text with every denial dropped, and how many there were."""
    return _NEGATOR.subn(lambda match: _AFFIRMED.get(match[0].lower(), match[0][:-3]), text)
