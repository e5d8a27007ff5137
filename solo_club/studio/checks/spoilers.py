"""Secrets that the player is shown by name."""

import re
from collections.abc import Iterator

from solo_club.case.model import Case, Element, Entry
from solo_club.host.reading.names import Names, Scope
from solo_club.studio.checks.texts import Shown, entries, requirements, shown_early
from solo_club.studio.findings import THERE, Flaw
from solo_club.words import pattern, tidy


def named_secrets(case: Case) -> Iterator[Flaw]:
    shown = shown_early(case)
    public = Names(case, Scope.PUBLIC)
    for field, entry in entries(case):
        if entry.intro:
            own = [text for text in shown if text.owner is entry]
            for text, name in mentions(own, entry.secret_aliases, public):
                message = f'{text.label} says "{name}", a secret alias on {THERE}. Reword it.'
                yield Flaw("spoiler", text.field, message, (*field, "secret_aliases"), (text.text, name))
            continue
        for text, name in mentions(shown, (entry.name, *entry.aliases), public):
            message = (
                f'{text.label} names "{name}", which is secret: its entry on {THERE} has no intro. '
                "Reword it, or give the entry an intro."
            )
            yield Flaw("spoiler", text.field, message, field, (text.text, entry.name))
    yield from named_culprit(case, shown, public)


def mentions(shown: list[Shown], forms: tuple[str, ...], public: Names) -> Iterator[tuple[Shown, str]]:
    bare = [re.escape(name) for form in forms if (name := re.sub(r"(?i)^(the|an?) ", "", tidy(form)))]
    finder = pattern(rf"\b({'|'.join(bare) or '(?!)'})\b")
    for text in shown:
        # The "bottle" of a known "medicine bottle" is not the secret one.
        known = [*public.things_in(text.text), *public.people_in(text.text)]
        for match in finder.finditer(text.text):
            if not any(other.start <= match.start() and match.end() <= other.end for other in known):
                yield text, match[0]
                break


def named_culprit(case: Case, shown: list[Shown], public: Names) -> Iterator[Flaw]:
    """The deduction form may name the victim, but never the one whom it asks for."""
    if (person := culprit(case)) is None:
        return
    required = requirements(case, Element.WHO)[0]
    for text in shown:
        named = [mention.entry for mention in public.people_in(text.text)]
        if text.field[-1] == "asks" and person in named:
            message = f"{text.label} names {person.name}, the answer on {THERE}. Reword it."
            yield Flaw("spoiler", text.field, message, required.field, (text.text, Element.WHO))


def culprit(case: Case) -> Entry | None:
    """The first person in the answer to `who` who is not also in every decoy, as the victim is."""
    if Element.WHO not in case.elements:
        return None
    names, text = Names(case, Scope.ENTRIES), case.elements[Element.WHO]
    answer, *rivals = (
        [mention.entry for mention in names.people_in(tidy(said))]
        for said in (text.required[0], *text.decoys)
    )
    return next((one for one in answer if not rivals or any(one not in rival for rival in rivals)), None)
