"""Whom "he" and "she" mean. The player is shown the result, so it draws on public names alone."""

import re
from dataclasses import dataclass

from solo_club.case.model import Person
from solo_club.host.reading.names import GUILTY, Names
from solo_club.words import pattern

_PRONOUN = pattern(r"\b(he|him|his|she|her)\b")
_GENDER = {"he": "he", "him": "he", "his": "he", "she": "she", "her": "she"}
_GUILTY_PARTY = pattern(rf"\bthe ({GUILTY})\b")
_VICTIM = pattern(r"the (victim|deceased|dead \w+)")
_SOMEBODY = pattern(r"\b(an?|(some|any)(one|body)|person|alone|do it|did it|help|accomplice)\b")
"""With one of these about, a pronoun with nobody to point to may well not mean the victim."""
_HARM = (
    "kill|murder|poison|shoot|shot|stab|strangl|smother|drown|drug|push|hit|struck|strik|rob|kidnap|abduct"
)
_HARMED = pattern(
    rf"\b(?:{_HARM})\w* (him|her)\b"
    rf"|\bw(?:as|asn't) (he|she) (?:\w+ )?(?:(?:{_HARM})\w*(?<!ing)(?<!er)|dead)\b"
    rf"|\b(he|she) (?:was (?:{_HARM})\w*(?<!ing)|died?|fall|fell|commit\w* suicide|kill\w* h\w+self)\b"
    r"|\b(his|her) (?:death|body|corpse|murder)\b"
)
_AFTER_OBJECT = pattern(
    r"\W*$|,| (?:to|in|on|at|with|for|from|by|of|off|out|up|down|into|about|because|and|so|that|the|an?|"
    r"before|after|when|while|there|too|away|any\w*|some\w*|do|go|leave)\b"
)
_NEW_CLAUSE = pattern(
    r"\b(because|when|while|after|before|that|so|and|if|since|as|where|what|until|kn[eo]w|think|thought|sa(y|id))\b"
)


@dataclass(frozen=True)
class _Candidate:
    name: str
    pronoun: str | None
    start: int
    is_owner: bool = False

    def suits(self, gender: str) -> bool:
        return self.pronoun in (gender, None)


def resolve_pronouns(
    text: str, previous: str | None, names: Names
) -> tuple[str, tuple[tuple[str, str], ...]]:
    """The text with names for the pronouns that point outside it, and each such pronoun with its name."""
    here = _candidates(text, names)
    earlier = sorted(_candidates(previous or "", names), key=lambda candidate: candidate.is_owner)
    harmed = {match.start(match.lastindex or 0) for match in _HARMED.finditer(text)}
    victims = [
        _as_candidate(person) for person in names.people if any(map(_VICTIM.fullmatch, person.aliases))
    ]
    introduces = bool(_SOMEBODY.search(f"{previous or ''} {text}"))
    referents: dict[str, str] = {}

    def replace(match: re.Match[str]) -> str:
        pronoun = match[0].lower()
        gender = _GENDER[pronoun]
        owns = pronoun == "his" or (pronoun == "her" and not _AFTER_OBJECT.match(text, match.end()))
        before = [c for c in here if c.start < match.start() and c.suits(gender)]
        pool = victims if match.start() in harmed and any(c.suits(gender) for c in victims) else earlier
        is_object = pronoun in ("him", "her") and not owns
        if (
            before
            and pool is earlier
            and (not is_object or _NEW_CLAUSE.search(text, before[0].start, match.start()))
        ):
            return match[0]
        taken = {c.name for c in here}
        everyone = [c for c in map(_as_candidate, names.people) if c.suits(gender)]
        fallback = (
            everyone if len(everyone) == 1 else victims if (is_object and here) or not introduces else []
        )
        chosen = next((c for c in (*pool, *fallback) if c.suits(gender) and c.name not in taken), None)
        if chosen is None:
            return match[0]
        here.append(_Candidate(chosen.name, gender, match.start()))
        referents[pronoun] = chosen.name
        return f"{chosen.name}'s" if owns else chosen.name

    return _PRONOUN.sub(replace, text), tuple(referents.items())


def _as_candidate(person: Person) -> _Candidate:
    return _Candidate(person.name, person.pronoun, 0)


def _candidates(text: str, names: Names) -> list[_Candidate]:
    found = [
        _Candidate(m.entry.name, m.entry.pronoun, m.start, text.startswith("'s", m.end))
        for m in names.people_in(text)
        if isinstance(m.entry, Person)
    ]
    # "The killer" suits either pronoun: anything else would give away the culprit's sex.
    found += [_Candidate(match[0].lower(), None, match.start()) for match in _GUILTY_PARTY.finditer(text)]
    return sorted(found, key=lambda candidate: candidate.start)


_LEANS = pattern(
    r"^(and|or|but|what about|how about)\b|\b(he|him|his|she|her|they|them|their|those|these|this|too|also|"
    r"as well|instead|either)\b|(?<!do )(?<!did )(?<!done )\bit\b|\b(is|was|does|did|at|for|of) that\b"
    r"|^that\b|\b(that|there|then|so)\W*$"
)


def leans_on_previous(text: str) -> bool:
    """Whether some word may point back, so that the judge needs the previous question too."""
    return bool(_LEANS.search(text))
