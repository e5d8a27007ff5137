"""The little that a list of cases shows, read in a moment: without the bulk of the file, or pydantic."""

import re
from dataclasses import dataclass
from pathlib import Path

from solo_club.case.faults import CaseError, Fault, UnreadableError
from solo_club.case.source import read_source
from solo_club.case.tree import Mapping, Scalar, parse_tree

ELEMENT_COUNT = 5
BULK = re.compile(
    r"^(?:cast|places|things|facts|falsehoods|clues|probes|leads|rulings):[ \r]*\n(?:(?:[ #-].*|\r)?\n)*",
    re.MULTILINE,
)


@dataclass(frozen=True)
class Heading:
    title: str
    difficulty: int | None = None
    suggested_purse: int | None = None
    tutorial: bool = False
    draft: bool = False


def read_heading(path: Path) -> Heading:
    """Raises `CaseError` for faults in what it reads. The rest of the file may hold others."""
    try:
        # Blank lines take the bulk's place, so that a fault keeps its line number.
        root, faults = parse_tree(BULK.sub(lambda bulk: "\n" * bulk[0].count("\n"), read_source(path)))
    except UnreadableError as error:
        raise CaseError(path, error.faults) from error
    title = " ".join(text_at(root, "title").split())
    if faults or not title:
        raise CaseError(path, faults or [Fault(1, "The case has no title. Write `title: ` and its name.")])
    elements = root.get("elements")
    texts = [text for _, text in elements.pairs] if isinstance(elements, Mapping) else []
    truths = sum(isinstance(text, Mapping) and bool(text_at(text, "truth")) for text in texts)
    return Heading(
        title,
        difficulty=number_at(root, "difficulty"),
        suggested_purse=number_at(root, "suggested_purse"),
        tutorial=text_at(root, "tutorial").lower() in ("true", "yes"),
        draft=truths < ELEMENT_COUNT,
    )


def text_at(root: Mapping, key: str) -> str:
    node = root.get(key)
    return node.text if isinstance(node, Scalar) else ""


def number_at(root: Mapping, key: str) -> int | None:
    node = root.get(key)
    return node.number if isinstance(node, Scalar) else None
