"""When two deductions say the same (C14), and two questions share a subject (C21). Public words only."""

import re

from solo_club.case.model import Case
from solo_club.meeting.moves import ELEMENT_LABELS
from solo_club.meeting.words import content_words, words

GUILTY_WORDS = frozenset(
    """killer murderer murderess culprit criminal villain thief robber burglar poisoner assassin perpetrator
    offender guilty forger blackmailer kidnapper arsonist accomplice impostor swindler tamperer""".split()  # noqa: SIM905
)
ARTICLES = frozenset({"a", "an", "the"})
PRONOUNS = frozenset({"he", "she", "they", "him", "her", "his", "them", "their"})
EVERY_CASE = frozenset(
    {"die", "death", "dead", "kill", "crime", "case", "happen", "man", "matter", "make", "take"}
)

TITLE_STOP = re.compile(r"\b(mr|mrs|ms|dr|st|rev|col|capt)\.", re.IGNORECASE)
SENTENCE_END = re.compile(r"[.!;](?:\s|$)")
PREAMBLE = re.compile(r"^(?:i (?:think|believe|say|deduce|submit)(?: that)?|surely|clearly) ")
LABEL = re.compile(rf"\s*({'|'.join(ELEMENT_LABELS.values())}):", re.IGNORECASE)


def bare(text: str) -> str:
    return " ".join(word for word in words(text) if word not in ARTICLES)


def public_names(case: Case) -> dict[str, int]:
    """Each way of naming someone or something that gives nothing away, and the entry that it names."""
    meanings: dict[str, set[int]] = {}
    for number, entry in enumerate(case.entries):
        if entry.intro:
            aliases = [alias for alias in entry.aliases if GUILTY_WORDS.isdisjoint(words(alias))]
            for name in filter(None, map(bare, (entry.name, *aliases))):
                meanings.setdefault(name, set()).add(number)
    return {name: min(entries) for name, entries in meanings.items() if len(entries) == 1}


def claims(deduction: str, case: Case) -> frozenset[str]:
    """Its sentences in any order, with one word for each public name. Word order says who did what."""
    names = public_names(case)
    any_name = re.compile(rf"\b(?:{'|'.join(map(re.escape, sorted(names, key=len, reverse=True)))})\b")
    found, last_named = set(), ""
    for line in TITLE_STOP.sub(r"\1", deduction).splitlines():
        label = LABEL.match(line)
        for sentence in SENTENCE_END.split(line[label.end() :] if label else line):
            claim = PREAMBLE.sub("", bare(sentence))
            if names:
                claim = any_name.sub(lambda name: f"#{names[name[0]]}", claim)
            parts = claim.split()
            if label and 0 < len(parts) < 3:
                claim = f"{label[1].lower()}: {claim}"  # a fragment means nothing without its heading
            elif parts[:1] and parts[0] in PRONOUNS:
                claim = f"{last_named}> {claim}"
            last_named = next((part for part in parts if part.startswith("#")), last_named)
            found.add(claim)
    return frozenset(found - {""})


def subject(question: str, case: Case) -> tuple[str, ...]:
    """What a question is about: its telling words, or failing those the people that it names."""
    people = content_words(
        " ".join(name for name, number in public_names(case).items() if number < len(case.cast))
    )
    telling = content_words(question) - EVERY_CASE
    return tuple(sorted(telling - people or telling or words(question)))
