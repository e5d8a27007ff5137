"""The sets of labelled questions and deductions, and the cases that they belong to."""

import json
import random
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from solo_club.case.model import Case, Rulings
from solo_club.case.reading import load_case
from solo_club.resources import bundled_folder

Row = dict[str, Any]

DATA = Path(__file__).with_name("data")
FIRST_CASES = ("five-pounds-under", "the-judges-last-walk", "the-tidy-burglar")
"""Thresholds were chosen on these. Every other case in data/questions is held out: never tune on them."""
SETS = ("held-out", "first", "tuning", "playtests")


@dataclass(frozen=True)
class Labelled:
    slug: str
    case: Case
    questions: list[Row]
    deductions: list[Row]


def load_set(name: str) -> list[Labelled]:
    if name == "playtests":
        return load_folder(DATA / name)
    if name == "tuning":
        return load_folder(DATA / name, DATA / "cases")
    return [item for item in load_folder(DATA) if (item.slug in FIRST_CASES) == (name == "first")]


def load_folder(folder: Path, *spare: Path) -> list[Labelled]:
    """A folder holds questions/ and deductions/. Cases are in its cases/ or drafts/, or spare, or bundled."""
    found = []
    for path in sorted(folder.glob("questions/*.jsonl")):
        places = (folder / "cases", folder / "drafts", *spare, bundled_folder("cases"))
        case = next(file for place in places if (file := place / f"{path.stem}.yaml").exists())
        found.append(
            Labelled(
                path.stem, load_case(case), read_rows(path), read_rows(folder / "deductions" / path.name)
            )
        )
    return found


def sample(rows: list[Row], count: int | None) -> list[Row]:
    """Shuffled, because a file's lines come in runs of one kind."""
    return random.Random(0).sample(rows, len(rows))[:count]


def without_rulings(case: Case) -> Case:
    return case.model_copy(update={"rulings": Rulings()})


def read_rows(path: Path) -> list[Row]:
    return [json.loads(line) for line in path.read_bytes().splitlines()] if path.exists() else []
