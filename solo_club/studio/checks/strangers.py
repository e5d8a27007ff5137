"""Names that are in no entry: a person left out of the cast, an old name, or a slip of the pen."""

import re
from collections.abc import Iterator
from difflib import get_close_matches

import simplemma

from solo_club.case.model import Case
from solo_club.host.reading.names import TITLES
from solo_club.studio.checks.structure import names
from solo_club.studio.checks.texts import Said, claims, shown_early
from solo_club.studio.findings import Flaw
from solo_club.words import tidy, words

_PERSONAL = "|".join(title.title() for title in sorted(TITLES - {"the", "of", "old", "young", "little"}))
_NAME = re.compile(rf"\b(?:(?P<title>{_PERSONAL}) )?(?P<name>[A-Z][a-z]{{2,}}(?:[A-Z][a-z]+)?)\b")
_MISSPELT_WITHIN = 0.8


def stranger_flaws(case: Case) -> Iterator[Flaw]:
    if not case.cast:
        return
    entered = [tidy(name) for _, name in names(case)]
    known = {word.removesuffix("'s") for name in entered for word in words(name)} | TITLES
    proper = sorted({match["name"] for name in entered for match in _NAME.finditer(name)})
    shown = [Said(shown.field, shown.text) for shown in shown_early(case) if shown.field != ("title",)]
    clues = [Said(("clues", index, "text"), tidy(clue.text)) for index, clue in enumerate(case.clues)]
    for said in (*claims(case), *shown, *clues):
        for match in _NAME.finditer(said.text):
            name = match["name"]
            if known & {name.lower(), name.lower().removesuffix("s"), f"{name.lower()}s"}:
                continue
            is_word = simplemma.is_known(name.lower(), lang="en")
            meant = (
                get_close_matches(name, proper, 1, _MISSPELT_WITHIN) if match["title"] or not is_word else []
            )
            if match["title"] or meant or (not is_word and is_subject(match, said)):
                known.add(name.lower())
                remedy = f'Write "{meant[0]}" if that is meant, or add' if meant else "Correct it, or add"
                message = f'"{match[0]}" is in no entry, so the host cannot tell who or what it is.'
                yield Flaw("name", said.field, f"{message} {remedy} an entry or alias.", about=(name,))


def is_subject(match: re.Match[str], said: Said) -> bool:
    """Towns and ships need no entry, but whoever acts in a claim does."""
    return match.start() == 0 and said.field[0] in ("elements", "facts", "misleading")
