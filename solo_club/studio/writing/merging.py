"""Joining two sets of edits to one text."""

from collections.abc import Iterable
from difflib import SequenceMatcher
from itertools import pairwise
from typing import NamedTuple

from solo_club.case.reading import read_case_text


class Splice(NamedTuple):
    """Puts `lines` in the place of those from `start` up to `end`."""

    start: int
    end: int
    lines: list[str]


def in_order(splices: Iterable[Splice]) -> list[Splice]:
    return sorted(splices, key=lambda splice: (splice.start, splice.end))


def spliced(lines: list[str], splices: Iterable[Splice]) -> list[str]:
    result, done = [], 0
    for splice in in_order(splices):
        result += [*lines[done : splice.start], *splice.lines]
        done = splice.end
    return result + lines[done:]


def differences(old: list[str], new: list[str]) -> list[Splice]:
    changes = SequenceMatcher(None, old, new).get_opcodes()
    return [Splice(a, b, new[c:d]) for kind, a, b, c, d in changes if kind != "equal"]


def merge(base: str, ours: str, theirs: str) -> str | None:
    """Both sides' changes to `base`; or None where they touch the same lines, or together make a fault."""
    if base in (ours, theirs) or ours == theirs:
        return theirs if ours == base else ours
    lines = base.split("\n")
    splices = differences(lines, theirs.split("\n"))
    splices += [splice for splice in differences(lines, ours.split("\n")) if splice not in splices]
    if any(later.start < earlier.end for earlier, later in pairwise(in_order(splices))):
        return None
    merged = "\n".join(spliced(lines, splices))
    spoils = not read_case_text(merged).case and read_case_text(ours).case and read_case_text(theirs).case
    return None if spoils else merged
