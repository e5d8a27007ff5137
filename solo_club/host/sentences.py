"""Everything that a case says, sentence by sentence, with its standing. Probes are never among it."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import Enum, auto

from solo_club.case.model import Case
from solo_club.host.backend import Truth
from solo_club.words import sentences, tidy


class Source(Enum):
    TRUTH = auto()
    REQUIRED = auto()
    CLAIM = auto()
    MISLEADING = auto()
    CLUE = auto()
    SOLUTION = auto()
    STATEMENT = auto()
    INTRO = auto()
    PRONOUN = auto()


@dataclass(frozen=True)
class Sentence:
    text: str
    truth: Truth
    """Unknown for the statement and the intros, which may mislead."""
    source: Source


def case_sentences(case: Case) -> list[Sentence]:
    elements = case.elements.values()
    sexes = {"he": "male", "she": "female"}
    groups: list[tuple[Iterable[str], Truth, Source]] = [
        (sentences(case.statement), Truth.UNKNOWN, Source.STATEMENT),
        ((f"{e.name}: {e.intro}" for e in case.entries if e.intro), Truth.UNKNOWN, Source.INTRO),
        (
            (f"{p.name} is {sexes[p.pronoun]}." for p in case.cast if p.pronoun in sexes),
            Truth.UNKNOWN,
            Source.PRONOUN,
        ),
        (sentences(case.solution), Truth.TRUE, Source.SOLUTION),
        ((element.truth for element in elements), Truth.TRUE, Source.TRUTH),
        (case.misleading, Truth.TRUE, Source.MISLEADING),
        ((text for element in elements for text in element.requires), Truth.TRUE, Source.REQUIRED),
        ((*case.facts, *case.rulings.facts), Truth.TRUE, Source.CLAIM),
        ((clue.text for clue in case.clues), Truth.TRUE, Source.CLUE),
        (case.false_claims, Truth.FALSE, Source.CLAIM),
        ((*case.unimportant, *case.rulings.unimportant), Truth.UNIMPORTANT, Source.CLAIM),
    ]
    found: dict[tuple[str, Truth], Sentence] = {}
    for texts, truth, source in groups:
        for text in filter(None, map(tidy, texts)):
            if (text, truth) not in found or found[text, truth].source is Source.SOLUTION:
                found[text, truth] = Sentence(text, truth, source)
    return list(found.values())
