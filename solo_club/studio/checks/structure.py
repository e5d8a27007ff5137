"""Whether a case has all its parts, and each name one owner."""

import re
from collections.abc import Iterator

from solo_club.case.faults import FieldPath
from solo_club.case.model import Case, Element
from solo_club.case.reading import Reading, gaps
from solo_club.rivals.leads import lead_faults
from solo_club.studio.findings import THERE, Finding, Flaw, Severity, locate

MIN_CLUES = 6
MIN_DECOYS = 2


def check_structure(reading: Reading) -> list[Finding]:
    findings = [Finding(fault.line, Severity.ERROR, fault.for_writer) for fault in reading.faults]
    if case := reading.case:
        findings += [
            Finding(gap.line, Severity.ERROR, gap.for_writer, path)
            for gap, path in zip(gaps(reading), case.unwritten, strict=False)
        ]
        flaws = [*clue_flaws(case), *decoy_flaws(case), *shared_names(case), *lead_flaws(case)]
        findings += locate(reading, flaws)
    return findings


def clue_flaws(case: Case) -> Iterator[Flaw]:
    if len(case.clues) < MIN_CLUES:
        message = f"A case needs {MIN_CLUES} clues or more, and this has {len(case.clues)}. Add to `clues`."
        yield Flaw("clues", ("clues",), message, severity=Severity.ERROR)
    pointed_at = {element for clue in case.clues for element in clue.points_to}
    for element in Element:
        if pointed_at and element not in pointed_at:
            message = f"No clue points to `{element}`. Write one, or add `{element}` to a clue's `points_to`."
            yield Flaw("unclued", ("elements", element), message, ("clues",), (element,))


def decoy_flaws(case: Case) -> Iterator[Flaw]:
    for element, text in case.elements.items():
        if len(text.decoys) < MIN_DECOYS:
            yield Flaw(
                "decoys",
                ("elements", element, "decoys"),
                f"`{element}` has too few decoys. Give it {MIN_DECOYS} or more plausible, false answers.",
                about=(element,),
                severity=Severity.WARNING if text.decoys else Severity.ERROR,
            )


def lead_flaws(case: Case) -> Iterator[Flaw]:
    for fault in lead_faults(case):
        about = (case.leads[fault.index].question, fault.message)
        yield Flaw("lead", ("leads", fault.index, fault.key), fault.message, about=about)


def shared_names(case: Case) -> Iterator[Flaw]:
    first_uses: dict[str, FieldPath] = {}
    for path, name in names(case):
        first = first_uses.setdefault(re.sub(r"^(the|an?) ", "", name.casefold()), path)
        if first[:2] != path[:2]:
            message = f'"{name}" also names the entry on {THERE}. Keep it for only one.'
            yield Flaw("alias", path, message, first, severity=Severity.ERROR)


def names(case: Case) -> Iterator[tuple[FieldPath, str]]:
    for group, entries in (("cast", case.cast), ("places", case.places), ("things", case.things)):
        for index, entry in enumerate(entries):
            yield (group, index, "name"), entry.name
            for key, aliases in (("aliases", entry.aliases), ("secret_aliases", entry.secret_aliases)):
                yield from (((group, index, key, place), alias) for place, alias in enumerate(aliases))
