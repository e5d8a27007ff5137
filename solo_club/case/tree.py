"""YAML as a tree that keeps its line numbers.

Every value stays text, so `no`, `1893` and `1893-02-30` are read as written; the case's models say which
are numbers. After a slip of syntax the line is mended in memory, so that the faults below it are found too.
"""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass, field

import yaml

from solo_club.case.faults import Fault, UnreadableError
from solo_club.case.source import tidy_source, tidy_value

MAX_DEPTH = 12
MAX_VALUES = 100_000
MAX_SLIPS = 100

PUT_IN_QUOTES = "Put the whole text in double quotes."
COLON = f"A colon inside an unquoted sentence is read as a key. {PUT_IN_QUOTES}"
TAB = "This line is indented with a tab. Indent with spaces."
INDICATOR = f"Text that starts with a quote, a bracket or a symbol is read as YAML's own. {PUT_IN_QUOTES}"
BACKSLASH = "A backslash inside double quotes starts a code. Write it twice."
ALIAS = (
    "YAML anchors, aliases and tags are refused. Write the text out, in quotes if it starts with & * or !."
)
TOO_DEEP = f"Lists and keys are nested more than {MAX_DEPTH} deep. Remove the extra brackets or dashes."
LINE_PARTS = re.compile(r"(?P<lead> *(?:- +)*(?:\w+ *: +)?)(?P<value>.*)")
CURLY_QUOTED = re.compile("“[^“”]*”|‘[^‘’]*’")


@dataclass(slots=True)
class Scalar:
    line: int
    text: str
    quoted: bool
    after: str
    """What follows an unquoted value on its line."""

    @property
    def is_blank(self) -> bool:
        return not self.quoted and self.text in ("", "~", "null")

    @property
    def word(self) -> str:
        """The text as a key or a choice, whatever its letter case and spacing."""
        return re.sub(r"[ -]", "_", self.text.lower())

    @property
    def number(self) -> int | None:
        whole = re.fullmatch(r"£?([0-9]{1,9})(\.0)?", self.text)
        return int(whole[1]) if whole else None


@dataclass(slots=True)
class Sequence:
    line: int
    bracketed: bool
    items: list[Node] = field(default_factory=list)


@dataclass(slots=True)
class Mapping:
    line: int
    pairs: list[tuple[Node, Node]] = field(default_factory=list)

    def get(self, word: str) -> Node | None:
        return next(
            (value for key, value in self.pairs if isinstance(key, Scalar) and key.word == word), None
        )


Node = Scalar | Sequence | Mapping


def parse_tree(text: str) -> tuple[Mapping, list[Fault]]:
    """The top-level keys, and the faults that reading could get past."""
    lines = tidy_source(text).split("\n")
    slips: list[Fault] = []
    while len(slips) < MAX_SLIPS:
        builder = TreeBuilder(lines)
        try:
            return builder.document(), slips + builder.faults
        except yaml.MarkedYAMLError as error:
            slip = mend(lines, error)
            if slip is None:
                raise UnreadableError(*slips, *builder.faults, describe(error, len(lines))) from error
            slips.append(slip)
        except UnreadableError as error:
            raise UnreadableError(*slips, *builder.faults, *error.faults) from error
    raise UnreadableError(*slips, Fault(slips[-1].line, "Reading stopped here. Mend these and try again."))


class TreeBuilder:
    def __init__(self, lines: list[str]) -> None:
        self.lines = lines
        self.faults: list[Fault] = []
        self.values = 0
        self.events: Iterator[yaml.Event] = yaml.parse("\n".join(lines), Loader=yaml.CBaseLoader)

    def document(self) -> Mapping:
        roots = [self.node(event, 0) for event in self.events if isinstance(event, yaml.NodeEvent)]
        roots = [root for root in roots if not (isinstance(root, Scalar) and root.is_blank)]
        if len(roots) > 1:
            self.faults.append(
                Fault(roots[1].line, "A file holds one case. Remove the `---` above this line.")
            )
        if not roots or not isinstance(roots[0], Mapping):
            message = (
                "This is not a case. Begin with the keys `format: 1`, `title`, `statement` and `solution`."
            )
            raise UnreadableError(Fault(1, message))
        return roots[0]

    def node(self, event: yaml.NodeEvent, depth: int) -> Node:
        line = line_of(event.start_mark, len(self.lines))
        self.values += 1
        if self.values > MAX_VALUES:
            raise UnreadableError(
                Fault(line, f"The case is over the limit of {MAX_VALUES:,} keys and values.")
            )
        if depth > MAX_DEPTH:
            raise UnreadableError(Fault(line, TOO_DEEP))
        if event.anchor or getattr(event, "tag", None) not in (None, "tag:yaml.org,2002:str"):
            self.faults.append(Fault(line, ALIAS))
        if isinstance(event, yaml.ScalarEvent):
            return self.scalar(event, line)
        if isinstance(event, yaml.SequenceStartEvent):
            return Sequence(line, bool(event.flow_style), self.children(depth))
        if isinstance(event, yaml.MappingStartEvent):
            children = self.children(depth)
            return Mapping(line, list(zip(children[::2], children[1::2], strict=True)))
        return Scalar(line, "*", quoted=True, after="")  # an alias, which is never expanded

    def children(self, depth: int) -> list[Node]:
        children = []
        while isinstance(event := next(self.events), yaml.NodeEvent):
            children.append(self.node(event, depth + 1))
        return children

    def scalar(self, event: yaml.ScalarEvent, line: int) -> Scalar:
        if event.style or CURLY_QUOTED.fullmatch(event.value):
            return Scalar(line, tidy_value(event.value if event.style else event.value[1:-1]), True, "")
        last_line = line_of(event.end_mark, len(self.lines))
        for swallowed in range(line, last_line):
            if self.lines[swallowed].lstrip().startswith("- "):
                message = "This item would join the text above it. Line its dash up with the others."
                self.faults.append(Fault(swallowed + 1, message))
        column = event.end_mark.column if event.end_mark else 0
        return Scalar(line, tidy_value(event.value), False, self.lines[last_line - 1][column : column + 500])


def line_of(mark: object, line_count: int) -> int:
    """YAML counts from nought, and places the end of the file on a line after the last."""
    return min(int(getattr(mark, "line", 0)) + 1, line_count)


def mend(lines: list[str], error: yaml.MarkedYAMLError) -> Fault | None:
    """Rewrite the line at fault as its writer meant it, where that is plain, and say what was wrong."""
    number = line_of(error.problem_mark, len(lines))
    line = lines[number - 1]
    if line.startswith("```"):
        lines[number - 1] = ""
        return Fault(number, "This line is a Markdown code fence, not part of the case. Remove it.")
    indent = line[: len(line) - len(line.lstrip(" \t-"))]
    if "\t" in indent:
        lines[number - 1] = indent.replace("-\t", "- ").expandtabs(2) + line[len(indent) :]
        return Fault(number, TAB)
    # An unclosed quote or bracket is noticed only further down; the context says where it was opened.
    opened = "quoted" in (error.context or "") or "flow" in (error.context or "")
    if opened:
        number = line_of(error.context_mark, len(lines))
    parts = LINE_PARTS.match(lines[number - 1])
    assert parts, "the pattern matches any line"
    lead, value = parts["lead"], parts["value"].strip()
    cause = cause_of_slip(value, error.problem or "") if lead.strip() else None
    if cause is None:
        return None
    quoted = json.dumps(value, ensure_ascii=False)
    lines[number - 1] = lead + quoted
    return Fault(number, cause, f"Write: {lead.lstrip()}{quoted}" if cause in (COLON, INDICATOR) else "")


def cause_of_slip(value: str, problem: str) -> str | None:
    if "nesting" in problem:  # libyaml looks ahead, and can reach its own limit before ours
        return TOO_DEEP
    if "escape" in problem and "\\" in value.replace("\\\\", ""):
        return BACKSLASH
    if not value or (value[0] in "[{" and value.endswith(("]", "}", ","))) or is_sound(value):
        return None
    if value[0] in "\"'[{|>*&!%@`,":
        return INDICATOR
    return COLON if ": " in f"{value} " else None


def is_sound(value: str) -> bool:
    """Whether the value is good YAML by itself, so that the fault lies in its place on the page."""
    try:
        for count, _ in enumerate(yaml.parse(f"key: {value}\n", Loader=yaml.CBaseLoader)):
            if count > MAX_VALUES // 100:
                break
    except yaml.MarkedYAMLError:
        return False
    return True


def describe(error: yaml.MarkedYAMLError, line_count: int) -> Fault:
    context, problem = error.context or "", error.problem or ""
    if "flow" in context or "quoted" in context:
        advice = (
            "Close the quote or bracket opened here, and quote any text inside it that holds , : [ ] { }."
        )
        return Fault(line_of(error.context_mark, line_count), advice)
    if "simple key" in context:
        advice = (
            "This line is neither `key: value` nor `- item`. Add the colon or dash and a space, or indent it."
        )
        return Fault(line_of(error.context_mark, line_count), advice)
    advice = "Line it up with the keys or dashes that it belongs with, and quote any text that holds a colon."
    return Fault(line_of(error.problem_mark, line_count), f"This line cannot be read ({problem}). {advice}")
