"""Adding a case that somebody sent to the library, with none of its secrets shown."""

from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from pydantic import Field

from solo_club.case.faults import CaseError
from solo_club.case.reading import load_case, load_playable_case
from solo_club.case.source import read_source
from solo_club.store.files import Stored, editing, read_or_default
from solo_club.store.home import home_folder
from solo_club.store.library import list_cases
from solo_club.studio.writing.starting import create_file, free_path


@dataclass(frozen=True)
class Installed:
    slug: str
    title: str
    is_new: bool


class Received(Stored):
    """The cases that others wrote, which the studio does not open without a warning."""

    slugs: list[str] = Field(default_factory=list)


def received_path() -> Path:
    return home_folder() / "received.json"


def received_slugs() -> list[str]:
    return read_or_default(received_path(), Received).slugs


def install_case(path: Path) -> Installed:
    """Never replaces a case: another of the same name gets a number."""
    case = load_playable_case(path)
    title = " ".join(case.title.split())
    for listed in list_cases().cases:
        with suppress(CaseError):
            if listed.heading.title == title and load_case(listed.path) == case:
                return Installed(listed.slug, title, is_new=False)
    with editing(received_path(), Received) as received:
        slug = create_file(free_path(path.stem), read_source(path)).stem
        received.slugs.append(slug)
    return Installed(slug, title, is_new=True)
