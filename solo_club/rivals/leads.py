"""Faults in a case's leads, for its writer."""

from collections.abc import Iterator
from dataclasses import dataclass

from solo_club.case.model import Case, Lead
from solo_club.host.host import MAX_QUESTION_LENGTH
from solo_club.rivals.briefing import picks_out, pool


@dataclass(frozen=True)
class LeadFault:
    index: int
    key: str
    message: str


def lead_faults(case: Case) -> list[LeadFault]:
    found = [
        LeadFault(index, key, message)
        for index, lead in enumerate(case.leads)
        for key, message in faults_of(case, lead, case.leads[:index])
    ]
    return found or [
        LeadFault(index, "question", "Nothing can unlock this lead: it waits only on leads that wait on it.")
        for index in unreachable(case.leads)
    ]


def faults_of(case: Case, lead: Lead, earlier: tuple[Lead, ...]) -> Iterator[tuple[str, str]]:
    if not 0 < len(lead.question) <= MAX_QUESTION_LENGTH:
        yield "question", f"A lead needs a question of at most {MAX_QUESTION_LENGTH} characters."
    if lead.name and lead.name in (other.name for other in earlier):
        yield "name", f'An earlier lead is also named "{lead.name}". Give each a name of its own.'
    names = {other.name for other in case.leads}
    for key, wanted in (("after_yes", lead.after_yes), ("after_no", lead.after_no)):
        yield from ((key, f'No lead is named "{name}".') for name in wanted if name not in names)
    for number in lead.after_clues:
        if not 1 <= number <= len(case.clues):
            yield "after_clues", f"There is no clue {number}: they are numbered from 1 to {len(case.clues)}."
    if lead.fits and not lead.element:
        yield "fits", "Add the element whose requirements and decoys these words pick out."
    elif lead.element in case.elements:
        assert lead.element
        texts = [text for candidate in pool(case, lead.element) for text in candidate]
        for fragment in lead.fits:
            if not any(picks_out([fragment], text) for text in texts):
                yield "fits", f'No requirement or decoy of {lead.element} has the words "{fragment}".'


def unreachable(leads: tuple[Lead, ...]) -> list[int]:
    waiting = dict(enumerate(leads))
    reached: set[str | None] = set()
    while ready := [
        index
        for index, lead in waiting.items()
        if lead.after_clues or not (after := {*lead.after_yes, *lead.after_no}) or after & reached
    ]:
        reached.update(waiting.pop(index).name for index in ready)
    return list(waiting)
