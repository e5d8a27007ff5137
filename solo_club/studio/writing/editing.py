"""Pure changes to a case, by the path of a field."""

from collections.abc import Callable, Iterable
from enum import Enum
from functools import lru_cache
from typing import Any

from pydantic import BaseModel

from solo_club.case.faults import FieldPath
from solo_club.case.model import Case
from solo_club.case.source import tidy_source, tidy_value


def value_at(case: Case, path: FieldPath) -> Any:
    """None where the case has no such field yet."""
    value: Any = case
    for step in path:
        if isinstance(value, BaseModel):
            value = getattr(value, str(step), None)
        elif isinstance(value, dict):
            value = value.get(step)
        else:
            value = value[int(step)] if isinstance(value, tuple) and step in range(len(value)) else None
    return value


def with_value(case: Case, path: FieldPath, value: object) -> Case:
    data = case.model_dump(mode="json")
    holder: Any = data
    for step in path[:-1]:
        # Only an element can be missing, and it may be begun from any of its fields.
        holder = holder.setdefault(step, {"truth": ""}) if isinstance(holder, dict) else holder[step]
    holder[path[-1]] = value
    return Case.model_validate(data)


def with_items(case: Case, path: FieldPath, added: Iterable[object]) -> Case:
    return with_value(case, path, [*(value_at(case, path) or ()), *added])


def without_item(case: Case, path: FieldPath, index: int) -> Case:
    items = value_at(case, path)
    left = with_value(case, path, [*items[:index], *items[index + 1 :]])
    numbers = {number + 1: number + (number < index) for number in range(len(items)) if number != index}
    return with_clues_renumbered(left, numbers) if path == ("clues",) else left


def with_items_swapped(case: Case, path: FieldPath, first: int, second: int) -> Case:
    items = list(value_at(case, path))
    items[first], items[second] = items[second], items[first]
    swapped = with_value(case, path, items)
    numbers = {number: number for number in range(1, len(items) + 1)}
    numbers |= {first + 1: second + 1, second + 1: first + 1}
    return with_clues_renumbered(swapped, numbers) if path == ("clues",) else swapped


def with_clues_renumbered(case: Case, numbers: dict[int, int]) -> Case:
    """Leads wait on clues by number."""
    leads = [
        lead.model_copy(update={"after_clues": tuple(numbers[n] for n in lead.after_clues if n in numbers)})
        for lead in case.leads
    ]
    return with_value(case, ("leads",), leads)


def with_texts(case: Case, rewrite: Callable[[str, str], str]) -> Case:
    """Passes every text, with the key that it stands under, through `rewrite`. Choices are left alone."""

    def walk(value: Any, key: str) -> Any:
        if isinstance(value, dict):
            return {name: walk(item, name) for name, item in value.items()}
        if isinstance(value, tuple):
            return [item for item in (walk(item, key) for item in value) if item != ""]
        is_text = (
            isinstance(value, str) and not isinstance(value, Enum) and key not in ("pronoun", "intended")
        )
        return rewrite(value, key) if is_text else value

    return Case.model_validate(walk(case.model_dump(), ""))


@lru_cache(maxsize=20_000)
def tidy_text(text: str) -> str:
    return tidy_value(tidy_source(text))


def tidied(case: Case) -> Case:
    """The case as it will be read back from its file."""
    return with_texts(case, lambda text, _: tidy_text(text))
