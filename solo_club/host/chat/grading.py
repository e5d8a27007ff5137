"""Grading a deduction. The model must quote the player, and code checks the quotation."""

from collections.abc import Mapping
from string import Template
from typing import Annotated, Any

from pydantic import Field, create_model

from solo_club.case.model import Case, Element
from solo_club.host.backend import ElementFindings
from solo_club.host.chat.brief import one_line
from solo_club.host.chat.client import prompt
from solo_club.host.chat.replies import Sentence, Shape
from solo_club.words import lemma, tidy, words

_SHARE_QUOTED = 0.75
"""Models tidy what they quote, so a few words may differ."""


class Point(Shape):
    quote: Sentence
    said: bool


class Grading:
    def __init__(self, case: Case) -> None:
        self._case = case
        points = (
            f"{element} {number}: {one_line(sentence)}"
            for element, text in case.elements.items()
            for number, sentence in enumerate(text.required, start=1)
        )
        self.instructions = Template(prompt("deduction")).substitute(points="\n".join(points))
        marks: dict[str, Any] = {e.value: _marks_for(len(text.required)) for e, text in case.elements.items()}
        self.shape: type[Shape] = create_model("Grade", __base__=Shape, **marks)

    def findings(self, deduction: str, reply: Shape) -> Mapping[Element, ElementFindings]:
        typed = set(map(lemma, words(tidy(deduction))))
        found = {}
        for element in self._case.elements:
            marks = getattr(reply, element)
            stated = tuple(point.said and _is_quoted(point.quote, typed) for point in marks.points)
            found[element] = ElementFindings(stated, marks.hedged)
        return found


def _marks_for(count: int) -> type[Shape]:
    points = Annotated[list[Point], Field(min_length=count, max_length=count)]
    return create_model(f"Marks{count}", __base__=Shape, points=points, hedged=bool)


def _is_quoted(quote: str, typed: set[str]) -> bool:
    quoted = [lemma(word) for word in words(tidy(quote))]
    return bool(quoted) and sum(word in typed for word in quoted) >= _SHARE_QUOTED * len(quoted)
