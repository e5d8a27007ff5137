"""Fitting a YAML tree to the case's models, so that a key added to a model needs no change here."""

import difflib
import json
import re
from enum import Enum
from functools import cache
from itertools import pairwise
from types import NoneType, UnionType
from typing import Any, Union, get_args, get_origin

from pydantic import BaseModel

from solo_club.case.faults import Fault, FieldPath
from solo_club.case.model import Answer
from solo_club.case.tree import COLON, PUT_IN_QUOTES, Mapping, Node, Scalar, Sequence

SENTENCE_ENDS = (".", "?", "!")
# `Room #4` and `a # mark in chalk.` are text; `Pym # the cook`, or anything after two spaces, is a comment.
TEXT_AFTER_HASH = re.compile(r" #(?:[^\s#]| \d| [a-z].*[.?!]\s*$)")
# What YAML 1.1 tools make of an unquoted yes or no when they save a file again.
RESAVED_ANSWERS = {"true": "yes", "false": "no"}


def field_name(path: FieldPath) -> str:
    keys = [part for part in path if isinstance(part, str)]
    return f"`{keys[-1]}`" if isinstance(path[-1], str) else f"An item of `{keys[-1]}`"


@cache
def without_none(annotation: Any) -> Any:
    if get_origin(annotation) in (Union, UnionType):
        return next(option for option in get_args(annotation) if option is not NoneType)
    return annotation


@cache
def keys_of(annotation: Any) -> dict[str, Any]:
    """The keys that belong under a field, each with its own type; none for a list or a plain value."""
    if get_origin(annotation) is dict:
        key_type, value_type = get_args(annotation)
        return {key.value: value_type for key in key_type} if issubclass(key_type, Enum) else {}
    if isinstance(annotation, type) and issubclass(annotation, BaseModel):
        return {name: field.annotation for name, field in annotation.model_fields.items()}
    return {}


class Shaper:
    """Turns nodes into the data that pydantic validates, noting each field's line and each misfit."""

    def __init__(self) -> None:
        self.faults: list[Fault] = []
        self.lines: dict[FieldPath, int] = {}
        self.misfits: set[FieldPath] = set()

    def shape(self, node: Node, annotation: Any, path: FieldPath) -> object:
        annotation = without_none(annotation)
        if keys := keys_of(annotation):
            if isinstance(node, Mapping):
                return self.keyed(node, keys, path)
            return self.misfit(path, f"{field_name(path)} needs keys, one a line: {', '.join(keys)}.")
        if get_origin(annotation) is tuple:
            if isinstance(node, Sequence):
                return self.listed(node, get_args(annotation)[0], path)
            return self.misfit(
                path, f"{field_name(path)} is a list. Start each item on a new line with `- `."
            )
        if isinstance(node, Scalar):
            return self.text(node) if annotation is str else choice(node, annotation)
        if isinstance(node, Mapping) and isinstance(path[-1], int):
            return self.misfit(path, COLON)
        return self.misfit(path, f"{field_name(path)} is one value, not a list or keys. {PUT_IN_QUOTES}")

    def misfit(self, path: FieldPath, message: str) -> object:
        self.misfits.add(path)
        self.faults.append(Fault(self.lines[path], message))
        return None

    def keyed(self, node: Mapping, keys: dict[str, Any], path: FieldPath) -> dict[str, object]:
        data = {}
        written = {key.word for key, _ in node.pairs if isinstance(key, Scalar)}
        for key, value in node.pairs:
            name = self.key_name(key, keys, written)
            if name is None:
                continue
            here = (*path, name)
            if here in self.lines:
                message = (
                    f"`{name}` is already given on line {self.lines[here]}. Join the two, or remove one."
                )
                self.faults.append(Fault(key.line, message))
                continue
            self.lines[here] = key.line
            if not (isinstance(value, Scalar) and value.is_blank):
                data[name] = self.shape(value, keys[name], here)
            elif without_none(keys[name]) is str:
                self.text(value)
        return data

    def key_name(self, key: Node, keys: dict[str, Any], written: set[str]) -> str | None:
        """The field that a key stands for. A misspelt one is reported, then read as it was meant."""
        word, text = (key.word, key.text) if isinstance(key, Scalar) else ("", "")
        if word in keys:
            return word
        likely = next(iter(difflib.get_close_matches(word, keys, n=1, cutoff=0.7)), None)
        if likely:
            self.faults.append(Fault(key.line, f"`{text}` is not a key. Write `{likely}`."))
            return None if likely in written else likely
        message = f"This key does not belong here. Use one of {', '.join(keys)}; or, if it is text, quote it."
        self.faults.append(Fault(key.line, message, f"The key is `{text}`."))
        return None

    def listed(self, node: Sequence, annotation: Any, path: FieldPath) -> list[object]:
        if node.bracketed and any(is_split_sentence(*pair) for pair in pairwise(node.items)):
            self.faults.append(Fault(node.line, f"A comma splits a sentence inside [ ]. {PUT_IN_QUOTES}"))
        data = []
        for index, item in enumerate(node.items):
            here = (*path, index)
            self.lines[here] = item.line
            if isinstance(item, Scalar) and (item.is_blank or not item.text):
                advice = "Remove its dash or write its text, in quotes if it starts with #."
                data.append(self.misfit(here, f"{field_name(here)} is empty. {advice}"))
            else:
                data.append(self.shape(item, annotation, here))
        return data

    def text(self, node: Scalar) -> str:
        if TEXT_AFTER_HASH.match(node.after) and not node.text.endswith(SENTENCE_ENDS):
            whole = json.dumps((node.text + node.after).strip(), ensure_ascii=False)
            message = (
                f"` #` starts a comment, cutting the text. {PUT_IN_QUOTES} Before a comment, put two spaces."
            )
            self.faults.append(Fault(node.line, message, f"Write: {whole}"))
        return node.text


def choice(node: Scalar, annotation: Any) -> object:
    """A number, or one of a fixed set of words."""
    if node.number is not None:
        return node.number
    return RESAVED_ANSWERS.get(node.word, node.word) if annotation is Answer else node.word


def is_split_sentence(first: Node, second: Node) -> bool:
    if not (isinstance(first, Scalar) and isinstance(second, Scalar)) or first.quoted or second.quoted:
        return False
    opens_sentence = first.text[:1].isupper() and not first.text.endswith(SENTENCE_ENDS)
    return opens_sentence and not second.text[:1].isupper() and second.text.endswith(SENTENCE_ENDS)
