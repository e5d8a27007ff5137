"""The studio's steps, in the order that a case is best written."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING

from solo_club.case.faults import FieldPath
from solo_club.case.model import ELEMENT_LABELS, Answer, Element
from solo_club.meeting.narration import ANSWER_WORDS
from solo_club.meeting.switches import PURSES
from solo_club.studio.assistant.suggestions import Topic
from solo_club.studio.writing.correcting import RULINGS
from solo_club.tui.studio.assisting import suggestions
from solo_club.tui.studio.checking import Checking
from solo_club.tui.studio.fields import (
    ChoiceField,
    Field,
    LinesField,
    NumbersField,
    ProseField,
    TextField,
    TicksField,
    WordsField,
)
from solo_club.tui.studio.forms import Form
from solo_club.tui.studio.page import Page
from solo_club.tui.studio.playtesting import Playtesting
from solo_club.tui.studio.proposals import propose_facts
from solo_club.tui.studio.records import Records
from solo_club.tui.studio.reviewing import FromPlay
from solo_club.tui.studio.settling import Settle
from solo_club.tui.studio.sharing import Sharing
from solo_club.tui.studio.source import Source

if TYPE_CHECKING:
    from solo_club.tui.studio.desk import Desk

ELEMENTS = [(text, element.value) for element, text in ELEMENT_LABELS.items()]
UNSAID = ("Not given", None)
FACT_KEYS = ("facts", "falsehoods", "misleading", "unimportant")
TITLE_KEYS = ("title", "author", "difficulty", "suggested_purse", "tutorial")


@dataclass(frozen=True)
class Step:
    name: str
    page: Callable[["Desk"], Page]
    paths: tuple[FieldPath, ...] = ()
    """The fields that it edits. The step counts as begun once any holds something."""

    def holds(self, path: FieldPath) -> bool:
        return any(path[: len(own)] == own for own in self.paths)


def statement(desk: "Desk") -> Page:
    return Form(desk, [ProseField(("statement",)), LinesField(("false_premises",))])


def solution(desk: "Desk") -> Page:
    return Form(desk, [ProseField(("solution",))])


def entries(group: str, noun: str, desk: "Desk") -> Page:
    fields: list[Field] = [TextField((group, 0, "intro")), WordsField((group, 0, "aliases"))]
    if group == "cast":
        fields.append(ChoiceField((group, 0, "pronoun"), [UNSAID, *((p, p) for p in ("he", "she", "they"))]))
    return Records(desk, [*fields, WordsField((group, 0, "secret_aliases"))], noun, "name")


def element(name: str, desk: "Desk") -> Page:
    fields = [
        TextField(("elements", name, "truth"), required=True),
        TextField(("elements", name, "asks")),
        LinesField(("elements", name, "decoys")),
        LinesField(("elements", name, "requires")),
    ]
    return Form(desk, fields, suggestions(desk, Topic.DECOYS))


def facts(desk: "Desk") -> Page:
    offers = {"Propose from the solution": propose_facts, **suggestions(desk, Topic.FACTS)}
    return Form(desk, [LinesField((key,)) for key in FACT_KEYS], offers)


def clues(desk: "Desk") -> Page:
    fields = [
        TextField(("clues", 0, "text"), required=True),
        WordsField(("clues", 0, "topics")),
        TicksField(("clues", 0, "points_to"), ELEMENTS),
    ]
    return Records(desk, fields, "clue", "text", offers=suggestions(desk, Topic.CLUES))


def title_page(desk: "Desk") -> Page:
    fields = [
        TextField(("title",), required=True),
        TextField(("author",)),
        ChoiceField(("difficulty",), [UNSAID, *((f"{n} of 5", n) for n in range(1, 6))]),
        ChoiceField(("suggested_purse",), [UNSAID, *((f"£{purse}", purse) for purse in PURSES)]),
        ChoiceField(("tutorial",), [("No", False), ("Yes", True)]),
    ]
    return Form(desk, fields)


def rulings(desk: "Desk") -> Page:
    fields = [LinesField(path) for path in RULINGS.values()]
    return Form(desk, fields, suggestions(desk, Topic.RULINGS))


def probes(desk: "Desk") -> Page:
    fields = [
        TextField(("probes", 0, "question"), required=True),
        ChoiceField(("probes", 0, "answer"), [(ANSWER_WORDS[answer], answer) for answer in Answer]),
    ]
    return Records(desk, fields, "probe", "question", {"answer": Answer.YES})


def leads(desk: "Desk") -> Page:
    fields = [
        TextField(("leads", 0, "question"), required=True),
        ChoiceField(("leads", 0, "element"), [UNSAID, *ELEMENTS]),
        WordsField(("leads", 0, "fits")),
        TextField(("leads", 0, "name")),
        WordsField(("leads", 0, "after_yes")),
        WordsField(("leads", 0, "after_no")),
        NumbersField(("leads", 0, "after_clues")),
    ]
    return Records(desk, fields, "lead", "question")


CHECK = Step("Check", Checking)
SETTLE = Step("Settle", Settle)
SOURCE = Step("Source", Source)
STEPS = (
    Step("Statement", statement, (("statement",), ("false_premises",))),
    Step("Solution", solution, (("solution",),)),
    Step("Cast", partial(entries, "cast", "person"), (("cast",),)),
    Step("Places", partial(entries, "places", "place"), (("places",),)),
    Step("Things", partial(entries, "things", "thing"), (("things",),)),
    *(Step(ELEMENT_LABELS[e], partial(element, e.value), (("elements", e.value),)) for e in Element),
    Step("Facts", facts, tuple((key,) for key in FACT_KEYS)),
    Step("Clues", clues, (("clues",),)),
    Step("Title page", title_page, tuple((key,) for key in TITLE_KEYS)),
    CHECK,
    SETTLE,
    Step("Rulings", rulings, tuple(RULINGS.values())),
    Step("Probes", probes, (("probes",),)),
    Step("Leads", leads, (("leads",),)),
    Step("Playtest", Playtesting),
    Step("From play", FromPlay),
    Step("Share", Sharing),
    SOURCE,
)


def step_for(path: FieldPath) -> Step:
    return next((step for step in STEPS if step.holds(path)), SOURCE)
