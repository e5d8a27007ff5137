"""Grading a deduction. The model must quote the player, and code checks the quotation and the name."""

from collections.abc import Mapping
from functools import cached_property
from itertools import pairwise
from string import Template
from typing import Annotated, Any

from pydantic import Field, create_model

from solo_club.case.model import Case, Element
from solo_club.host.backend import ElementFindings
from solo_club.host.chat.brief import one_line
from solo_club.host.chat.client import prompt
from solo_club.host.chat.replies import Sentence, Shape
from solo_club.host.reading.names import Mention, Names, Scope
from solo_club.host.reading.words import lemma, pattern, tidy, words

_SHARE_QUOTED = 0.75
"""Models tidy what they quote, so a few words may differ."""
_BETWEEN_NAMES = pattern(r"(?:[ ,/&(]|or|and|else|perhaps|maybe)*")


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
            hedged = marks.hedged or (element is Element.WHO and not self._accuses_plainly(deduction))
            found[element] = ElementFindings(stated, hedged)
        return found

    def _accuses_plainly(self, deduction: str) -> bool:
        """The culprit is named: not as "the killer", nor as "X or Y", nor in a list of suspects."""
        text = tidy(deduction)
        for run in _runs_of_names(text, self._names.people_in(text)):
            named = {mention.entry.name for mention in run}
            innocents_allowed = 0 if "or" in words(text[run[0].start : run[-1].end]) else 1
            if named & self._culprits and len(named - self._culprits) <= innocents_allowed:
                return True
        return not self._culprits

    @cached_property
    def _names(self) -> Names:
        return Names(self._case, Scope.ENTRIES)

    @cached_property
    def _culprits(self) -> set[str]:
        """Those whom the truth names, less those whom every decoy names too, such as the victim."""
        who = self._case.elements[Element.WHO]
        named = [
            {mention.entry.name for mention in self._names.people_in(tidy(text))}
            for text in (" ".join(who.required), *who.decoys)
        ]
        return named[0] - set.intersection(*named)


def _runs_of_names(text: str, mentions: list[Mention]) -> list[list[Mention]]:
    runs = [[mention] for mention in mentions[:1]]
    for before, after in pairwise(mentions):
        if not _BETWEEN_NAMES.fullmatch(text, before.end, after.start):
            runs.append([])
        runs[-1].append(after)
    return runs


def _marks_for(count: int) -> type[Shape]:
    points = Annotated[list[Point], Field(min_length=count, max_length=count)]
    return create_model(f"Marks{count}", __base__=Shape, points=points, hedged=bool)


def _is_quoted(quote: str, typed: set[str]) -> bool:
    quoted = [lemma(word) for word in words(tidy(quote))]
    return bool(quoted) and sum(word in typed for word in quoted) >= _SHARE_QUOTED * len(quoted)
