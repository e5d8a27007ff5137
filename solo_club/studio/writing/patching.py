"""Changing a case's YAML line by line, so that every untouched line stays exactly as its writer left it.

Loading and dumping, even with a round-trip library, would refold the text, and take seconds on a large case.
"""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass
from difflib import SequenceMatcher
from typing import Any

import yaml

from solo_club.case.model import Case
from solo_club.case.tree import Scalar
from solo_club.studio.writing.merging import Splice, spliced

PLAIN = re.compile(r"[^\W\d_](?:(?!: )[^#])*(?<!:)")
FLOW_MARKS = re.compile(r"[,:?\[\]{}]")
NOT_TEXT = frozenset({"yes", "no", "y", "n", "true", "false", "on", "off", "null"})
ON_ONE_LINE = frozenset(
    {"aliases", "secret_aliases", "topics", "points_to", "fits", "after_yes", "after_no", "after_clues"}
)
COMMENT = re.compile(r" *#.*")


def data_of(case: Case) -> dict[str, Any]:
    return case.model_dump(mode="json", exclude_defaults=True)


def case_text(case: Case) -> str:
    """A whole new file."""
    return "".join(f"{line}\n" for key, value in data_of(case).items() for line in render(key, value))


def patch(text: str, old: Case, new: Case) -> str:
    """`text`, which is tidy and reads as `old`, changed so that it reads as `new`."""
    lines = text.removesuffix("\n").split("\n")
    root = next(
        node
        for node in yaml.compose_all("\n".join([*lines, ""]), Loader=yaml.CBaseLoader)
        if isinstance(node, yaml.MappingNode)
    )
    patcher = Patcher(lines)
    if root.flow_style:
        whole = Member(root, root)
        splices = [Splice(0, len(lines), [*patcher.comments_on(whole), *case_text(new).splitlines()])]
    else:
        splices = list(patcher.mapping(root, data_of(old), data_of(new)))
    return "\n".join([*spliced(lines, splices), ""])


def render(key: str | None, value: Any, bracketed: bool = False) -> list[str]:
    """The lines of `key: value`, or of a list's item without its dash."""
    head = f"{key}: " if key else ""
    if isinstance(value, str) and "\n" in value:
        return [f"{head}|", *indented(value.split("\n"), 2)]
    if not isinstance(value, list | dict):
        return [head + scalar(value)]
    if bracketed or key in ON_ONE_LINE or not value:
        return [head + in_brackets(value)]
    if isinstance(value, list):
        body = [line for item in value for line in dashed(render(None, item))]
    else:
        body = [line for name, item in value.items() for line in render(name, item)]
    return [f"{key}:", *indented(body, 2)] if key else body


def scalar(value: object) -> str:
    is_plain = isinstance(value, str) and PLAIN.fullmatch(value) and value.lower() not in NOT_TEXT
    return str(value) if is_plain else json.dumps(value, ensure_ascii=False)


def in_brackets(value: Any) -> str:
    if isinstance(value, list):
        return f"[{', '.join(map(in_brackets, value))}]"
    if isinstance(value, dict):
        return f"{{{', '.join(f'{key}: {in_brackets(item)}' for key, item in value.items())}}}"
    # The reader takes `[One thing, another.]` for a sentence that a comma has split.
    needs_quotes = isinstance(value, str) and (FLOW_MARKS.search(value) or re.search(r"\n|[.!]$", value))
    return json.dumps(value, ensure_ascii=False) if needs_quotes else scalar(value)


def indented(lines: list[str], width: int) -> list[str]:
    return [" " * width + line if line else "" for line in lines]


def dashed(lines: list[str]) -> list[str]:
    return [f"- {lines[0]}", *indented(lines[1:], 2)]


def start_of(node: yaml.Node) -> tuple[int, int]:
    return node.start_mark.line, node.start_mark.column


def is_block(node: yaml.Node) -> bool:
    return isinstance(node, yaml.CollectionNode) and not node.flow_style


def children(node: yaml.Node) -> list[yaml.Node]:
    if isinstance(node, yaml.MappingNode):
        return [child for pair in node.value for child in pair]
    return list(node.value) if isinstance(node, yaml.SequenceNode) else []


def scalars(node: yaml.Node) -> Iterator[yaml.ScalarNode]:
    if isinstance(node, yaml.ScalarNode):
        yield node
    for child in children(node):
        yield from scalars(child)


@dataclass(frozen=True)
class Member:
    """A key with its value, or a list's item."""

    first: yaml.Node
    value: yaml.Node
    key: str | None = None


class Patcher:
    def __init__(self, lines: list[str]) -> None:
        self.lines = lines

    def member(self, member: Member, old: Any, new: Any) -> Iterator[Splice]:
        node = member.value
        if is_block(node) and new and isinstance(new, list):
            yield from self.sequence(node, old, new)
        elif is_block(node) and new and not self.loses_dash(node, old or {}, new):
            yield from self.mapping(node, old or {}, new)
        else:
            yield self.replacement(member, new)

    def mapping(self, node: yaml.Node, old: dict[str, Any], new: dict[str, Any]) -> Iterator[Splice]:
        members = self.keyed(node)
        column = start_of(node)[1]
        place = self.end_of(next(iter(members.values())).value)
        for key, value in new.items():
            if key not in members:
                yield Splice(place, place, indented(render(key, value), column))
                continue
            place = max(place, self.end_of(members[key].value))
            if value != old.get(key):
                yield from self.member(members[key], old.get(key), value)
        yield from (self.removal(members[key]) for key in old.keys() - new.keys())

    def sequence(self, node: yaml.Node, old: list[Any], new: list[Any]) -> Iterator[Splice]:
        members = [Member(item, item) for item in node.value]
        column = self.lines[self.dash_line(members[0])].index("-")
        bracketed = isinstance(node.value[-1], yaml.MappingNode) and not is_block(node.value[-1])
        matcher = SequenceMatcher(None, list(map(repr, old)), list(map(repr, new)))
        for kind, start, end, new_start, new_end in matcher.get_opcodes():
            if kind == "equal":
                continue
            paired = min(end - start, new_end - new_start)
            for index in range(start, start + paired):
                yield from self.member(members[index], old[index], new[new_start + index - start])
            yield from map(self.removal, members[start + paired : end])
            added = [dashed(render(None, item, bracketed)) for item in new[new_start + paired : new_end]]
            place = self.end_of(members[end - 1].value) if end else self.dash_line(members[0])
            yield Splice(place, place, indented([line for item in added for line in item], column))

    def keyed(self, node: yaml.Node) -> dict[str, Member]:
        words = (Scalar(0, key.value.strip(), False, "").word for key, _ in node.value)
        return {word: Member(key, value, word) for word, (key, value) in zip(words, node.value, strict=True)}

    def loses_dash(self, node: yaml.Node, old: dict[str, Any], new: dict[str, Any]) -> bool:
        """Whether the key that shares its line with a list's dash is to go."""
        line, column = start_of(node)
        return "-" in self.lines[line][:column] and next(iter(self.keyed(node))) in old.keys() - new.keys()

    def replacement(self, member: Member, value: Any) -> Splice:
        line, column = start_of(member.first)
        bracketed = isinstance(member.value, yaml.CollectionNode) and not is_block(member.value)
        first, *rest = render(member.key, value, bracketed and bool(member.value.value))
        lead, comments = self.lines[line][:column], self.comments_on(member)
        beside = comments.pop() if comments else ""
        # After a single space, a comment could be taken for the end of the text.
        beside = beside if beside.startswith("  ") or not beside else f"  {beside.lstrip()}"
        lines = [*self.alone(comments, line), lead + first + beside, *indented(rest, column)]
        return Splice(line, self.end_of(member.value), lines)

    def removal(self, member: Member) -> Splice:
        line = start_of(member.first)[0] if member.key else self.dash_line(member)
        return Splice(line, self.end_of(member.value), self.alone(self.comments_on(member, line), line))

    def alone(self, comments: list[str], line: int) -> list[str]:
        """On lines of their own, too little indented to join any text above."""
        margin = len(self.lines[line]) - len(self.lines[line].lstrip())
        return indented([comment.lstrip() for comment in comments], margin)

    def dash_line(self, item: Member) -> int:
        line, column = start_of(item.first)
        while not self.lines[line][:column].lstrip().startswith("-"):
            line, column = line - 1, len(self.lines[line - 1])
        return line

    def end_of(self, node: yaml.Node) -> int:
        """The line after the node's last word."""
        while is_block(node):
            node = children(node)[-1]
        end: int = node.end_mark.line + (node.end_mark.column > 0)
        while not self.lines[end - 1].strip():
            end -= 1
        return end

    def comments_on(self, member: Member, first_line: int | None = None) -> list[str]:
        """Whatever follows a `#` on the member's lines, outside any text."""
        start = start_of(member.first)[0] if first_line is None else first_line
        bare = dict(enumerate(self.lines[start : self.end_of(member.value)], start))
        for node in (*scalars(member.first), *scalars(member.value)):
            (line, column), end = start_of(node), node.end_mark
            if node.style in ("|", ">"):
                line, column = line + 1, 0
            for number in bare.keys() & range(line, end.line + 1):
                left = column if number == line else 0
                right = end.column if number == end.line else len(bare[number])
                bare[number] = bare[number][:left] + "x" * (right - left) + bare[number][right:]
        return [comment[0] for text in bare.values() if (comment := COMMENT.search(text))]
