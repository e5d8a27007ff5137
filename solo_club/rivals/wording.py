"""What any detective might ask about any case, and how a statement becomes a question."""

import re

from solo_club.case.model import Case
from solo_club.words import AUXILIARY, content_words, lemma

USUAL_QUESTIONS = (
    "Was a crime committed?",
    "Was it planned in advance?",
    "Did the culprit act alone?",
    "Was the culprit a woman?",
    "Was money the motive?",
    "Was revenge the motive?",
    "Was love the motive?",
    "Was it done to hide something?",
    "Was it done to protect somebody?",
    "Was it done at night?",
    "Was it done by day?",
    "Was somebody in disguise?",
)

# The stock of the trade: naming one of these gives away no twist.
USUAL_WORDS = content_words(
    """murder murderer suicide life accident natural cause steal theft rob culprit responsible commit
    poison arsenic drug stab knife shoot pistol strangle smother drown push strike blow fall key
    money gain inheritance fortune insurance debt pay gambling bribe blackmail revenge spite jealousy love
    marry marriage dismiss motive aim before after during while about just night day morning noon afternoon
    evening midnight dawn dusk dark breakfast dinner supper o'clock go give use"""
)

CLAUSE = re.compile(r"\b(?:that|which|who|whom|whose|where|when|and|but|not|never|no)\b|[,;]")
SHORT_SUBJECT = re.compile(rf"((?:The|A|An) (?:\S+ ){{1,3}}?)({AUXILIARY}) ")


def usual_questions(case: Case) -> list[str]:
    about = (entry.name for entry in (*case.places, *case.things) if entry.intro)
    return [*USUAL_QUESTIONS, *(f"Did {name} play a part in the affair?" for name in about)]


def suspect_question(name: str) -> str:
    """The same words for everybody, whatever the case's own sentence says."""
    return f"Was {name} the culprit?"


def as_question(statement: str, case: Case) -> str:
    claim = statement.rstrip(".! ")
    names = sorted((name for e in case.entries for name in (e.name, *e.aliases)), key=len, reverse=True)
    name = next((name for name in names if claim.startswith(f"{name} ")), None)
    if name:
        verb, _, rest = claim[len(name) + 1 :].partition(" ")
        if not re.search(r"\b(?:and|but|not|never)\b", rest):
            if re.fullmatch(AUXILIARY, verb) and verb not in ("had", "has", "did"):
                return f"{verb.capitalize()} {name} {rest}".strip() + "?"
            if verb.islower() and lemma(verb) != verb and not verb.endswith(("s", "ly")) and verb != "had":
                return f"Did {name} {lemma(verb)} {rest}".strip() + "?"
    start = SHORT_SUBJECT.match(claim)
    if start and start[2] in ("was", "were") and not CLAUSE.search(start[1]) and " not " not in claim:
        return f"{start[2].capitalize()} {lowered(start[1])}{claim[start.end() :]}?"
    return f"Is it true that {lowered(claim)}?"


def lowered(text: str) -> str:
    """Only words that cannot be names lose their capital."""
    opening = r"^(?:The|An?|Some\w*|No(?:body|thing)?|Every\w*|There|It|One|Two|His|Her|Their)\b"
    return re.sub(opening, lambda word: word[0].lower(), text)
