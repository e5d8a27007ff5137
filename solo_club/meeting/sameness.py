"""When two deductions say the same (C14), and two questions share a subject (C21). Public words only."""

import re
from functools import lru_cache

from solo_club.case.model import ELEMENT_LABELS, Case, Person
from solo_club.words import content_words, tidy, tidy_words

GUILTY_WORDS = frozenset(
    """killer murderer murderess culprit criminal villain thief robber burglar poisoner assassin perpetrator
    offender guilty forger blackmailer kidnapper arsonist accomplice impostor swindler tamperer""".split()  # noqa: SIM905
)
MARK = "entry0x"  # with a number, one word that nobody would type
ARTICLES = frozenset({"a", "an", "the"})
PRONOUNS = frozenset({"he", "she", "they", "him", "her", "his", "them", "their"})
EVERY_CASE = frozenset(
    {"die", "death", "dead", "kill", "crime", "case", "happen", "man", "matter", "make", "take"}
)

SENTENCE_END = re.compile(r"[.!;](?:\s|$)")
PREAMBLE = re.compile(r"^(?:i (?:think|believe|say|deduce|submit)(?: that)?|surely|clearly) ")
LABEL = re.compile(rf"\s*({'|'.join(ELEMENT_LABELS.values())}):", re.IGNORECASE)


@lru_cache(maxsize=4096)
def bare(text: str) -> str:
    return " ".join(word for word in tidy_words(text) if word not in ARTICLES)


class PublicNames:
    """The ways of naming someone or something that give nothing away, each reduced to one word."""

    def __init__(self, case: Case) -> None:
        self.people: dict[str, str] = {}
        """The word for each introduced person, and his name."""
        meanings: dict[str, set[str]] = {}
        for number, entry in enumerate(entry for entry in case.entries if entry.intro):
            mark = f"{MARK}{number}"
            if isinstance(entry, Person):
                self.people[mark] = entry.name
            aliases = [alias for alias in entry.aliases if GUILTY_WORDS.isdisjoint(tidy_words(alias))]
            for name in filter(None, map(bare, (entry.name, *aliases))):
                meanings.setdefault(name, set()).add(mark)
        self._marks = {name: marks.pop() for name, marks in meanings.items() if len(marks) == 1}
        longest_first = sorted(self._marks, key=len, reverse=True)
        self._any_name = re.compile(rf"\b(?:{'|'.join(map(re.escape, longest_first))})\b")

    def marked(self, text: str) -> str:
        return self._any_name.sub(lambda name: self._marks.get(name[0], ""), bare(text))

    def terms(self, text: str) -> frozenset[str]:
        """The names and telling words of a text."""
        return content_words(self.marked(text)) - EVERY_CASE


def claims(deduction: str, names: PublicNames) -> frozenset[str]:
    """Its sentences in any order, with one word for each public name. Word order says who did what."""
    found, last_named = set(), ""
    for line in map(tidy, deduction.splitlines()):
        label = LABEL.match(line)
        for sentence in SENTENCE_END.split(line[label.end() :] if label else line):
            claim = PREAMBLE.sub("", names.marked(sentence))
            parts = claim.split()
            if label and 0 < len(parts) < 3:
                claim = f"{label[1].lower()}: {claim}"  # a fragment means nothing without its heading
            elif parts[:1] and parts[0] in PRONOUNS:
                claim = f"{last_named}> {claim}"
            last_named = next((part for part in parts if part.startswith(MARK)), last_named)
            found.add(claim)
    return frozenset(found - {""})


def subject(question: str, names: PublicNames) -> tuple[str, ...]:
    """What a question is about: its telling words, or failing those the people that it names."""
    terms = names.terms(question)
    return tuple(sorted(terms.difference(names.people) or terms or tidy_words(question)))
