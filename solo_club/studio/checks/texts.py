"""The texts of a case, each with the field that holds it."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from solo_club.case.faults import FieldPath
from solo_club.case.model import Case, Element, Entry
from solo_club.host.backend import Truth
from solo_club.studio.writing.correcting import CLAIM_LISTS
from solo_club.studio.writing.editing import value_at
from solo_club.words import sentences, tidy, words

FAINT_SHARE = 3
"""Clues run from faint to strong, and the first third count as faint."""


@dataclass(frozen=True)
class Said:
    field: FieldPath
    text: str
    truth: Truth = Truth.UNKNOWN

    @property
    def is_ruling(self) -> bool:
        return self.field[0] == "rulings"

    @property
    def is_decoy(self) -> bool:
        return "decoys" in self.field


@dataclass(frozen=True)
class Shown:
    """A text that a player sees before he has earned it."""

    field: FieldPath
    text: str
    label: str
    owner: Entry | None = None


def listed(field: FieldPath, texts: Iterable[str], truth: Truth) -> list[Said]:
    return [Said((*field, index), tidy(text), truth) for index, text in enumerate(texts)]


def requirements(case: Case, element: Element) -> list[Said]:
    text = case.elements[element]
    required = listed(("elements", element, "requires"), text.requires, Truth.TRUE)
    return required or [Said(("elements", element, "truth"), tidy(text.truth), Truth.TRUE)]


def decoys(case: Case, element: Element) -> list[Said]:
    return listed(("elements", element, "decoys"), case.elements[element].decoys, Truth.FALSE)


def written_elements(case: Case) -> list[Element]:
    return [element for element, text in case.elements.items() if text.truth]


def claims(case: Case) -> list[Said]:
    """All that the host takes as settled, from the heart of the plot out to the rulings."""
    found = []
    for element, text in case.elements.items():
        found.append(Said(("elements", element, "truth"), tidy(text.truth), Truth.TRUE))
        found += requirements(case, element) if text.requires else []
    found += [Said(("solution",), text, Truth.TRUE) for text in sentences(case.solution) if text[-1] != "?"]
    for field, truth in reversed(CLAIM_LISTS.items()):
        found += listed(field, value_at(case, field), truth)
    found += [decoy for element in case.elements for decoy in decoys(case, element)]
    return sorted((said for said in found if words(said.text)), key=lambda said: said.is_ruling)


def entries(case: Case) -> Iterator[tuple[FieldPath, Entry]]:
    for group in ("cast", "places", "things"):
        yield from (((group, index), entry) for index, entry in enumerate(getattr(case, group)))


def shown_early(case: Case) -> list[Shown]:
    faint = case.clues[: max(1, len(case.clues) // FAINT_SHARE)]
    return [
        Shown(("title",), tidy(case.title), "The title"),
        Shown(("statement",), tidy(case.statement), "The statement"),
        *(
            Shown((*field, "intro"), tidy(entry.intro), f"The intro of {entry.name}", entry)
            for field, entry in entries(case)
            if entry.intro
        ),
        *(
            Shown(("elements", element, "asks"), tidy(text.asks), f"The question for `{element}`")
            for element, text in case.elements.items()
            if text.asks
        ),
        *(
            Shown(("clues", index, "text"), tidy(clue.text), f"Clue {index + 1}, a faint one,")
            for index, clue in enumerate(faint)
        ),
    ]
