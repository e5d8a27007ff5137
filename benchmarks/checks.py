"""How many faults seeded into sound cases `check` finds, and what it says of the sound cases themselves."""

import argparse
import time
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from statistics import median
from typing import Any

import yaml

from benchmarks.report import table
from benchmarks.scoring import share
from solo_club.case.faults import FieldPath
from solo_club.case.model import Answer, Case, Element
from solo_club.case.reading import load_case, read_case_text
from solo_club.cli.console import warn
from solo_club.host.opening import HostSettings
from solo_club.resources import bundled_folder
from solo_club.studio.checks.full import check_fully
from solo_club.studio.findings import Finding, Severity
from solo_club.studio.writing.editing import value_at, with_items, with_value
from solo_club.studio.writing.patching import case_text

WRITTEN = yaml.safe_load(Path(__file__).with_name("seeded_faults.yaml").read_bytes())


@dataclass(frozen=True)
class Seeded:
    kind: str
    text: str
    """The whole file."""
    field: FieldPath
    """A fault is found by a new finding that points here, or into here. Empty for any new error."""
    note: str = ""


def written_fault(case: Case, kind: str, edit: str, dotted: str, text: Any) -> Seeded:
    field: FieldPath = tuple(int(step) if step.isdigit() else step for step in dotted.split("."))
    old = value_at(case, field)
    if edit == "add":
        return Seeded(kind, case_text(with_items(case, field, [text])), (*field, len(old)), text)
    new = text
    if edit == "extend":
        new = f"{old} {text}"
    elif edit == "cut":
        old = " ".join(old.split())
        new = old[: old.index(text[0])] + old[old.index(text[1]) + len(text[1]) :]
    return Seeded(kind, case_text(with_value(case, field, new)), field, str(text))


def mechanical_faults(case: Case) -> Iterator[Seeded]:
    def seeded(kind: str, field: FieldPath, value: object, found_at: FieldPath | None = None) -> Seeded:
        return Seeded(
            kind, case_text(with_value(case, field, value)), field if found_at is None else found_at
        )

    others = {element: text for element, text in case.elements.items() if element is not Element.WHY}
    yield seeded("missing element", ("elements",), others)
    yield seeded("too few clues or decoys", ("clues",), case.clues[:4])
    yield seeded("too few clues or decoys", ("elements", "how", "decoys"), ())
    yield seeded("shared alias", ("cast", 1, "aliases"), (*case.cast[1].aliases, case.cast[0].aliases[-1]))
    yield Seeded("misspelt key", case_text(case).replace("\nfalsehoods:", "\nfalshoods:"), ())
    clues = [
        clue.model_copy(update={"points_to": tuple(e for e in clue.points_to if e is not Element.WHY)})
        for clue in case.clues
    ]
    yield seeded("element without a clue", ("clues",), clues, ("elements", "why"))
    index = next(index for index, probe in enumerate(case.probes) if probe.answer is Answer.YES)
    yield seeded("changed probe", ("probes", index, "answer"), Answer.NO, ("probes", index))


def timed_check(text: str) -> tuple[list[Finding], float]:
    began = time.perf_counter()
    return check_fully(read_case_text(text), HostSettings()), time.perf_counter() - began


def is_found(fault: Seeded, findings: list[Finding], sound: list[Finding]) -> bool:
    known = {finding.mark or finding.message for finding in sound}
    new = [finding for finding in findings if (finding.mark or finding.message) not in known]
    if not fault.field:
        return any(finding.severity is Severity.ERROR for finding in new)
    places = [place for finding in new for place in (finding.field, finding.other_field)]
    return any(place[: len(fault.field)] == fault.field for place in places)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.checks", description=__doc__)
    parser.add_argument("--set", choices=WRITTEN, default="held-out", help="never tune on the held-out set")
    found: defaultdict[str, list[bool]] = defaultdict(list)
    sound_rows, repeats = [], []
    for slug, written in WRITTEN[parser.parse_args().set].items():
        case = load_case(bundled_folder("cases") / f"{slug}.yaml")
        sound, seconds = timed_check(case_text(case))
        errors = sum(finding.severity is Severity.ERROR for finding in sound)
        sound_rows.append([slug, str(errors), str(len(sound) - errors), f"{seconds:.1f} s"])
        for finding in sound:
            warn(f"{slug}, sound: {finding.message}")
        for fault in (*mechanical_faults(case), *(written_fault(case, *row) for row in written)):
            findings, seconds = timed_check(fault.text)
            found[fault.kind].append(is_found(fault, findings, sound))
            repeats.append(seconds)
            if not found[fault.kind][-1]:
                warn(f"{slug}, missed: {fault.kind}: {fault.note}")
    rows = [[kind, share(outcomes)] for kind, outcomes in found.items()]
    print(table(["Fault", "Found"], [*rows, ["all", share(one for kind in found.values() for one in kind)]]))
    print(table(["Sound case", "Errors", "Warnings", "First check, unless cached"], sound_rows))
    print(f"A check after one edit: median {median(repeats):.1f} s, longest {max(repeats):.1f} s.")


if __name__ == "__main__":
    main()
