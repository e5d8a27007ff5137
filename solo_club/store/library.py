"""Finding cases: those bundled with the club, those in the user's folder, and any other by its path."""

import difflib
import os
from dataclasses import dataclass
from pathlib import Path

from solo_club.case.faults import CaseError
from solo_club.case.heading import Heading, read_heading
from solo_club.errors import ClubError
from solo_club.resources import bundled_folder
from solo_club.store.home import cases_folder

SUFFIXES = (".yaml", ".yml")
UNRATED = 6  # after the hardest


@dataclass(frozen=True)
class ListedCase:
    slug: str
    path: Path
    heading: Heading


@dataclass(frozen=True)
class Library:
    cases: tuple[ListedCase, ...]
    """Tutorials first, then from gentle to fiendish."""
    unreadable: tuple[CaseError, ...]


def case_files() -> dict[str, Path]:
    """Each slug's file. A user's case takes the place of a bundled one of the same name."""
    return {
        path.stem: path
        for folder in (bundled_folder("cases"), cases_folder())
        for path in sorted(folder.glob("[!.]*"))
        if path.suffix.lower() in SUFFIXES and path.is_file()
    }


def list_cases() -> Library:
    cases, unreadable = [], []
    for slug, path in case_files().items():
        try:
            cases.append(ListedCase(slug, path, read_heading(path)))
        except CaseError as error:
            unreadable.append(error)
    cases.sort(key=lambda case: (not case.heading.tutorial, case.heading.difficulty or UNRATED, case.slug))
    return Library(tuple(cases), tuple(unreadable))


def find_case(name: str) -> Path:
    """The file that a slug or a path names. The file's stem is the case's slug."""
    files = {slug.lower(): path for slug, path in case_files().items()}
    slug = name.strip().lower()
    if found := files.get(slug) or files.get(slug.replace(" ", "-")):
        return found
    # Unlike pathlib's, these never raise, however long or forbidden the name.
    path = Path(os.path.expanduser(name))  # noqa: PTH111
    if os.path.isdir(path):  # noqa: PTH112
        raise ClubError(f"{name} is a folder. Name a case file in it.")
    if os.path.exists(path):  # noqa: PTH110
        return path
    nearest = difflib.get_close_matches(path.stem.lower(), files, n=1) or [s for s in files if slug in s]
    suggestion = f" Did you mean {files[nearest[0]].stem}?" if nearest else ""
    raise ClubError(f"There is no case or file called {name}.{suggestion} `solo-club cases` lists the cases.")
