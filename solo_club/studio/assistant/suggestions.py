"""Additions that a model proposes for a case. Nothing is changed until the writer accepts one."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass
from enum import StrEnum

from solo_club.case.faults import FieldPath
from solo_club.case.model import ELEMENT_LABELS, Case, Clue
from solo_club.host.chat.client import ChatClient
from solo_club.host.sentences import case_sentences
from solo_club.studio.assistant import shapes
from solo_club.studio.assistant.asking import ask
from solo_club.studio.writing.editing import tidy_text
from solo_club.words import tidy, words

_REJECTIONS_TOLD = 20
_CLAIM_LABELS = {
    "facts": "True",
    "falsehoods": "False",
    "misleading": "True, but misleading",
    "unimportant": "Of no importance",
}
_RULING_LISTS = {"true": "facts", "false": "falsehoods", "unimportant": "unimportant"}


class Topic(StrEnum):
    FACTS = "facts"
    DECOYS = "decoys"
    CLUES = "clues"
    RULINGS = "rulings"


@dataclass(frozen=True)
class Suggestion:
    field: FieldPath
    """The list to which `value` is added if the writer accepts it."""
    value: str | Clue
    label: str

    @property
    def text(self) -> str:
        return self.value if isinstance(self.value, str) else self.value.text

    def reworded(self, text: str) -> Suggestion:
        value = text if isinstance(self.value, str) else self.value.model_copy(update={"text": text})
        return Suggestion(self.field, value, self.label)


def suggest(client: ChatClient, case: Case, topic: Topic, rejected: Collection[str]) -> list[Suggestion]:
    """Whatever the case already says, or the writer has refused, is left out."""
    known = {_likeness(text) for text in ("", *rejected, *(s.text for s in case_sentences(case)))}
    new: dict[tuple[str, ...], Suggestion] = {}
    for suggestion in _proposed(client, case, topic, list(rejected)[-_REJECTIONS_TOLD:]):
        if (likeness := _likeness(suggestion.text)) not in known:
            new.setdefault(likeness, suggestion)
    return list(new.values())


def _proposed(client: ChatClient, case: Case, topic: Topic, rejected: list[str]) -> Iterator[Suggestion]:
    match topic:
        case Topic.FACTS:
            for key, texts in ask(client, topic, shapes.Facts, case, rejected=rejected):
                yield from (Suggestion((key,), _clean(text), _CLAIM_LABELS[key]) for text in texts)
        case Topic.DECOYS:
            for decoy in ask(client, topic, shapes.Decoys, case, rejected=rejected).decoys:
                label = f"Decoy: {ELEMENT_LABELS[decoy.element].lower()}"
                yield Suggestion(("elements", decoy.element, "decoys"), _clean(decoy.text), label)
        case Topic.CLUES:
            for clue in ask(client, topic, shapes.Clues, case, rejected=rejected).clues:
                topics = tuple(dict.fromkeys(filter(None, map(_clean, clue.topics))))
                elements = tuple(dict.fromkeys(clue.points_to))
                label = f"Clue: {', '.join(ELEMENT_LABELS[element].lower() for element in elements)}"
                value = Clue(text=_clean(clue.text), topics=topics, points_to=elements)
                yield Suggestion(("clues",), value, label.rstrip(": "))
        case Topic.RULINGS:
            for ruling in ask(client, topic, shapes.Rulings, case, rejected=rejected).rulings:
                key = _RULING_LISTS[ruling.verdict]
                yield Suggestion(("rulings", key), _clean(ruling.claim), _CLAIM_LABELS[key])


def _clean(text: str) -> str:
    return " ".join(tidy_text(text).split())


def _likeness(text: str) -> tuple[str, ...]:
    return tuple(words(tidy(text)))
