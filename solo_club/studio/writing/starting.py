"""New case files."""

import os
import re
from itertools import count
from pathlib import Path

from solo_club.case.reading import FORMAT
from solo_club.errors import ClubError
from solo_club.resources import bundled_folder
from solo_club.store.files import explained, write_atomically
from solo_club.store.home import cases_folder
from solo_club.store.library import SUFFIXES, case_files
from solo_club.studio.writing.editing import tidy_text
from solo_club.studio.writing.patching import scalar
from solo_club.words import tidy_words

LONGEST_SLUG = 60
# Windows keeps these names for devices, whatever the suffix.
RESERVED = re.compile(r"con|prn|aux|nul|(com|lpt)\d")

TEMPLATE = """\
format: {format}
title: {title}
# What the host reads aloud, in 60 to 150 words. It may mislead.
statement: ""
# The whole story, told at the end.
solution: ""
# Each person has a name, aliases, a pronoun and an intro. So do places and things, but for the pronoun.
cast:
# Under each: its `truth`, and two or more `decoys`.
elements:
  what:
  how:
  why:
  where_when:
  who:
# True sentences: one claim each, with names in place of pronouns.
facts:
# Six or more, from faint to strong. Each has `text`, `topics` and `points_to`.
clues:
"""


def free_path(title: str) -> Path:
    """A place in the user's library that hides no other case."""
    slug = "-".join(re.sub(r"\W", "", word) for word in tidy_words(title))[:LONGEST_SLUG].strip("-") or "case"
    taken = {name.lower() for name in case_files()}
    names = (f"{slug}-{number}" if number > 1 else slug for number in count(1))
    name = next(name for name in names if name not in taken and not RESERVED.fullmatch(name))
    return cases_folder() / f"{name}.yaml"


def create_file(path: Path, text: str) -> Path:
    if path.exists():
        raise ClubError(f"{path} already exists, and was left alone. Choose another name.")
    with explained(path):
        write_atomically(path, text.encode())
    return path


def start_case(title: str, path: Path | None = None) -> Path:
    title = " ".join(tidy_text(title).split())
    if not title:
        raise ClubError("A case needs a title. It can be changed later.")
    return create_file(path or free_path(title), TEMPLATE.format(format=FORMAT, title=scalar(title)))


def names_a_file(name: str) -> bool:
    """Whether the user typed a path rather than a title."""
    return name.lower().endswith(SUFFIXES) or os.sep in name or "/" in name


def title_for(path: Path) -> str:
    return re.sub(r"[-_]+", " ", path.stem).title()


def is_bundled(path: Path) -> bool:
    return path.resolve().parent == bundled_folder("cases").resolve()
