"""The replies that the studio asks of a model. Each key is named as in the case file."""

from typing import Annotated, Literal

from pydantic import Field

from solo_club.case.model import Element
from solo_club.host.chat.replies import Sentence, Shape

Name = Annotated[str, Field(json_schema_extra={"maxLength": 50})]
Paragraph = Annotated[str, Field(json_schema_extra={"maxLength": 1200})]


def items(fewest: int, most: int) -> object:
    """Asked of the server but not enforced here: a short list is a finding to repair, not a lost reply."""
    return Field(json_schema_extra={"minItems": fewest, "maxItems": most})


class Entry(Shape):
    name: Name
    aliases: Annotated[list[Name], items(0, 3)]
    intro: Sentence


class Person(Entry):
    pronoun: Literal["he", "she", "they"]


class Story(Shape):
    title: Name
    solution: Paragraph
    statement: Paragraph
    false_premises: Annotated[list[Sentence], items(0, 3)]
    cast: Annotated[list[Person], items(2, 7)]
    places: Annotated[list[Entry], items(0, 3)]
    things: Annotated[list[Entry], items(0, 4)]


class ElementText(Shape):
    asks: Sentence
    truth: Sentence
    requires: Annotated[list[Sentence], items(1, 2)]
    decoys: Annotated[list[Sentence], items(2, 4)]


class FiveElements(Shape):
    what: ElementText
    how: ElementText
    why: ElementText
    where_when: ElementText
    who: ElementText


class Elements(Shape):
    elements: FiveElements


class Facts(Shape):
    facts: Annotated[list[Sentence], items(4, 24)]
    falsehoods: Annotated[list[Sentence], items(2, 10)]
    misleading: Annotated[list[Sentence], items(0, 3)]
    unimportant: Annotated[list[Sentence], items(0, 5)]


class Clue(Shape):
    text: Sentence
    topics: Annotated[list[Name], items(1, 3)]
    points_to: Annotated[list[Element], items(1, 2)]


class Clues(Shape):
    clues: Annotated[list[Clue], items(6, 8)]


class Decoy(Shape):
    element: Element
    text: Sentence


class Decoys(Shape):
    decoys: Annotated[list[Decoy], items(3, 10)]


class Ruling(Shape):
    claim: Sentence
    verdict: Literal["true", "false", "unimportant"]


class Rulings(Shape):
    rulings: Annotated[list[Ruling], items(4, 20)]
