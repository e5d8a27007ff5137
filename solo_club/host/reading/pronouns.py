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


class Resolution:
    """A question with names for the pronouns that point outside it."""

    def __init__(self, text: str, previous: str | None, names: Names) -> None:
        self._typed = text
        self._named = _candidates(text, names)
        self._here = list(self._named)
        self._earlier = _antecedents(previous or "", names)
        self._people = [_as_candidate(person) for person in names.people]
        self._victims = [_as_candidate(p) for p in names.people if any(map(_VICTIM.fullmatch, p.aliases))]
        self._harmed = {match.start(match.lastindex or 0) for match in _HARMED.finditer(text)}
        self._introduces = bool(_SOMEBODY.search(f"{previous or ''} {text}"))
        self.referents: dict[str, str] = {}
        self.ambiguous: str | None = None
        """A pronoun that might as well mean the victim as the person just asked about."""
        self.text = _PRONOUN.sub(self._replace, text)

    def _replace(self, match: re.Match[str]) -> str:
        pronoun = match[0].lower()
        owns = pronoun == "his" or (pronoun == "her" and not _AFTER_OBJECT.match(self._typed, match.end()))
        if owns and any(named.start == match.end() + 1 for named in self._named):
            return match[0]  # "his sister" is one of the cast, whoever was last spoken of
        chosen = self._choose(pronoun, match.start(), is_object=pronoun in ("him", "her") and not owns)
        if chosen is None:
            return match[0]
        self._here.append(_Candidate(chosen.name, _GENDER[pronoun], match.start()))
        self.referents[pronoun] = chosen.name
        return f"{chosen.name}'s" if owns else chosen.name

    def _choose(self, pronoun: str, start: int, *, is_object: bool) -> _Candidate | None:
        gender = _GENDER[pronoun]
        taken = {candidate.name for candidate in self._here}
        victims, earlier = (
            [candidate for candidate in pool if candidate.suits(gender) and candidate.name not in taken]
            for pool in (self._victims, self._earlier)
        )
        if start in self._harmed and any(victim.suits(gender) for victim in self._victims):
            return next(iter(victims), None)
        before = [c for c in self._here if c.start < start and c.suits(gender)]
        if before and (not is_object or _NEW_CLAUSE.search(self._typed, before[0].start, start)):
            return None  # it points inside the question, and the judge can read that
        if earlier and victims and any(candidate.start < start for candidate in self._named):
            if all(candidate.name != victims[0].name for candidate in earlier):
                self.ambiguous = pronoun
            return victims[0]
        suited = [person for person in self._people if person.suits(gender)]
        only = suited if len(suited) == 1 and suited[0].name not in taken else []
        presumed = victims if (is_object and self._here) or not self._introduces else []
        return next(iter(earlier or only or presumed), None)


def _as_candidate(person: Person) -> _Candidate:
    return _Candidate(person.name, person.pronoun, 0)


def _antecedents(previous: str, names: Names) -> list[_Candidate]:
    """The likeliest first. After "did she leave with the nurse's help?", "she" is still not the nurse."""
    pronouns = list(_PRONOUN.finditer(previous))

    def is_aside(candidate: _Candidate) -> bool:
        return candidate.is_owner and any(
            said.start() < candidate.start and candidate.suits(_GENDER[said[0].lower()]) for said in pronouns
        )

    named = (candidate for candidate in _candidates(previous, names) if not is_aside(candidate))
    return sorted(named, key=lambda candidate: candidate.is_owner)


def _candidates(text: str, names: Names) -> list[_Candidate]:
    found = [
        _Candidate(m.entry.name, m.entry.pronoun, m.start, text.startswith("'s", m.end))
        for m in names.people_in(text)
        if isinstance(m.entry, Person)
    ]
    # "The killer" suits either pronoun: anything else would give away the culprit's sex.
    found += [_Candidate(match[0].lower(), None, match.start()) for match in _GUILTY_PARTY.finditer(text)]
    return sorted(found, key=lambda candidate: candidate.start)


_SHORT_QUESTION = 9
_EARLY_WORD = 3
_LEANS = pattern(
    r"^(and|or|but|what about|how about)\b|\b(he|him|his|she|her|they|them|their|those|these|this|too|also|"
    r"as well|instead|either)\b|(?<!do )(?<!did )(?<!done )\bit\b|\b(is|was|does|did|at|for|of) that\b"
    r"|^that\b|\b(that|there|then|so)\W*$"
)


def leans_on_previous(text: str) -> bool:
    """Whether some word may point back, so that the judge needs the previous question too.

    Late in a long question such a word nearly always points inside it, and the previous one would distract.
    """
    pointer = _LEANS.search(text)
    if pointer is None:
        return False
    return len(text.split()) <= _SHORT_QUESTION or len(text[: pointer.start()].split()) <= _EARLY_WORD
