"""Format 1 of the case file. A `Case` may be a draft; `is_complete` says whether it can be played."""

from enum import StrEnum
from typing import Literal

from pydantic import BaseModel, ConfigDict, Field


class Element(StrEnum):
    WHAT = "what"
    HOW = "how"
    WHY = "why"
    WHERE_WHEN = "where_when"
    WHO = "who"


ELEMENT_LABELS = {
    Element.WHAT: "What",
    Element.HOW: "How",
    Element.WHY: "Why",
    Element.WHERE_WHEN: "Where and when",
    Element.WHO: "Who",
}


class Answer(StrEnum):
    YES = "yes"
    NO = "no"
    YES_CONDITIONED = "yes_conditioned"
    NO_CONDITIONED = "no_conditioned"
    NO_IMPORTANCE = "no_importance"
    IMPROPER = "improper"
    UNSURE = "unsure"

    @property
    def is_free(self) -> bool:
        return self in (Answer.IMPROPER, Answer.UNSURE)

    @property
    def is_conditioned(self) -> bool:
        return self in (Answer.YES_CONDITIONED, Answer.NO_CONDITIONED)

    @property
    def plain(self) -> Answer:
        """The answer without its (?) mark."""
        return Answer(self.removesuffix("_conditioned"))


class Part(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, str_strip_whitespace=True)


class Entry(Part):
    """A person, place or thing. Without an intro it is secret."""

    name: str
    aliases: tuple[str, ...] = ()
    secret_aliases: tuple[str, ...] = ()
    intro: str | None = None


class Person(Entry):
    pronoun: Literal["he", "she", "they"] | None = None


class ElementText(Part):
    asks: str | None = None
    truth: str
    requires: tuple[str, ...] = ()
    decoys: tuple[str, ...] = ()

    @property
    def required(self) -> tuple[str, ...]:
        return self.requires or (self.truth,)


class Clue(Part):
    topics: tuple[str, ...] = ()
    text: str
    points_to: tuple[Element, ...] = ()


class Probe(Part):
    question: str
    answer: Answer


class Lead(Part):
    """A question that a computer rival may ask, once any of its `after_` conditions is met."""

    question: str
    name: str | None = None
    element: Element | None = None
    fits: tuple[str, ...] = ()
    """Words that pick out the requirements and decoys under which the answer would be yes."""
    after_yes: tuple[str, ...] = ()
    after_no: tuple[str, ...] = ()
    after_clues: tuple[int, ...] = ()


class Rulings(Part):
    facts: tuple[str, ...] = ()
    falsehoods: tuple[str, ...] = ()
    unimportant: tuple[str, ...] = ()


class Case(Part):
    format: Literal[1]
    title: str
    author: str | None = None
    difficulty: int | None = Field(default=None, ge=1, le=5)
    suggested_purse: Literal[15, 25, 40] | None = None
    tutorial: bool = False
    statement: str
    false_premises: tuple[str, ...] = ()
    cast: tuple[Person, ...] = ()
    places: tuple[Entry, ...] = ()
    things: tuple[Entry, ...] = ()
    elements: dict[Element, ElementText] = {}
    facts: tuple[str, ...] = ()
    falsehoods: tuple[str, ...] = ()
    misleading: tuple[str, ...] = ()
    unimportant: tuple[str, ...] = ()
    clues: tuple[Clue, ...] = ()
    solution: str
    probes: tuple[Probe, ...] = ()
    rulings: Rulings = Rulings()
    leads: tuple[Lead, ...] = ()
    intended: tuple[str, ...] = ()
    """The marks of the warnings that the writer has dismissed."""

    @property
    def entries(self) -> tuple[Entry, ...]:
        return (*self.cast, *self.places, *self.things)

    @property
    def unwritten(self) -> list[tuple[str, ...]]:
        """The fields that a draft still lacks, as paths."""
        texts = {"title": self.title, "statement": self.statement, "solution": self.solution}
        stated = {element for element, text in self.elements.items() if text.truth}
        return [
            *((name,) for name, text in texts.items() if not text),
            *(("elements", element) for element in Element if element not in stated),
        ]

    @property
    def false_claims(self) -> tuple[str, ...]:
        decoys = (decoy for element in self.elements.values() for decoy in element.decoys)
        return (*decoys, *self.false_premises, *self.falsehoods, *self.rulings.falsehoods)

    @property
    def is_complete(self) -> bool:
        return not self.unwritten

    @property
    def claim_count(self) -> int:
        lists = [self.false_premises, self.facts, self.falsehoods, self.misleading, self.unimportant]
        lists += [self.rulings.facts, self.rulings.falsehoods, self.rulings.unimportant]
        lists += [(*text.required, *text.decoys) for text in self.elements.values()]
        return sum(map(len, lists))
