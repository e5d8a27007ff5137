"""Reading a case: all of its faults at once, and the line of every field."""

from dataclasses import dataclass, field
from pathlib import Path

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from solo_club.case.faults import CaseError, Fault, FieldPath, UnreadableError
from solo_club.case.model import Case, Element
from solo_club.case.shaping import Shaper, field_name
from solo_club.case.source import read_source
from solo_club.case.tree import Mapping, Scalar, parse_tree

FORMAT = 1
MAX_CLAIMS = 10_000


@dataclass(frozen=True)
class Reading:
    case: Case | None = None
    """Present exactly when there are no faults."""
    faults: tuple[Fault, ...] = ()
    lines: dict[FieldPath, int] = field(default_factory=dict)

    def line_of(self, *path: str | int) -> int:
        """The line, from 1, of a field such as `("cast", 0, "name")`, or else of what would hold it."""
        while path and path not in self.lines:
            path = path[:-1]
        return self.lines.get(path, 1)


def load_case(path: Path) -> Case:
    """The case or draft in a file. Raises `CaseError`, whose text quotes no secret."""
    reading = read_case_file(path)
    if reading.case is None:
        raise CaseError(path, reading.faults)
    return reading.case


def load_playable_case(path: Path) -> Case:
    """As `load_case`, but a draft is refused with what it still lacks."""
    reading = read_case_file(path)
    if reading.case is None or not reading.case.is_complete:
        raise CaseError(path, reading.faults or gaps(reading))
    return reading.case


def gaps(reading: Reading) -> list[Fault]:
    """What a draft needs before it can be played."""
    if reading.case is None:
        return []
    unwritten = reading.case.unwritten
    if all(("elements", element) in unwritten for element in Element):
        unwritten = [*(path for path in unwritten if path[0] != "elements"), ("elements",)]
    return [
        Fault(reading.line_of(*path), f"The case is a draft. {remedy_for_gap(path)}") for path in unwritten
    ]


def remedy_for_gap(path: tuple[str, ...]) -> str:
    if path == ("elements",):
        return f"Write its `elements`, each with a `truth`: {', '.join(Element)}."
    return f"Write the element `{path[1]}`, with its `truth`." if path[1:] else f"Write its `{path[0]}`."


def read_case_file(path: Path) -> Reading:
    try:
        return read_case_text(read_source(path))
    except UnreadableError as error:
        return Reading(faults=error.faults)


def read_case_text(text: str) -> Reading:
    """Read a case that need not be on disk. A fault is reported, never raised."""
    try:
        root, faults = parse_tree(text)
        refuse_newer_format(root)
    except UnreadableError as error:
        return Reading(faults=in_order(list(error.faults)))
    shaper = Shaper()
    data = shaper.shape(root, Case, ())
    located = Reading(lines=shaper.lines)
    slipped = {fault.line for fault in faults}
    faults += [fault for fault in shaper.faults if fault.line not in slipped]
    try:
        case = Case.model_validate(data)
    except ValidationError as error:
        faults += [
            Fault(located.line_of(*details["loc"]), explain(details))
            for details in error.errors()
            if details["loc"] not in shaper.misfits
        ]
    else:
        if case.claim_count > MAX_CLAIMS:
            message = (
                f"The case has {case.claim_count:,} claims, over the limit of {MAX_CLAIMS:,}. Remove some."
            )
            faults.append(Fault(located.line_of("rulings"), message))
    return Reading(None if faults else case, in_order(faults), shaper.lines)


def in_order(faults: list[Fault]) -> tuple[Fault, ...]:
    return tuple(sorted(set(faults)))


def refuse_newer_format(root: Mapping) -> None:
    version = root.get("format")
    if isinstance(version, Scalar) and (version.number or 0) > FORMAT:
        message = f"The case is in a newer format. Update Solo Club: this version reads `format: {FORMAT}`."
        raise UnreadableError(Fault(version.line, message))


def explain(details: ErrorDetails) -> str:
    """Pydantic's messages name what is allowed, and never quote what was given."""
    path = details["loc"]
    if path == ("format",):
        return f"A case begins with its format. Write `format: {FORMAT}`."
    if details["type"] == "missing":
        return f"{field_name(path)} is missing or empty. Write `{path[-1]}: ` and its value."
    wanted = details["msg"].removeprefix("Input ").split(", unable to")[0]
    return f"{field_name(path)} {wanted}."
