"""Nudges for a player who carries on off the record (C44)."""

from solo_club.case.model import Element
from solo_club.meeting.clues import unheard
from solo_club.meeting.events import Hinted
from solo_club.meeting.options import Refusal
from solo_club.meeting.state import Meeting


def nudge(meeting: Meeting, element: Element) -> Hinted:
    """First the clues that point to the element, the unheard before the heard; then its false answers go."""
    case = meeting.case
    heard = [clue.clue for clue in meeting.clues]
    pointing = {number for number, clue in enumerate(case.clues) if element in clue.points_to}
    nudges = [
        *(case.clues[number].text for number in unheard(case, heard) if number in pointing),
        *(
            f"Think again about this clue: {case.clues[number].text}"
            for number in heard
            if number in pointing
        ),
        *(f"You may rule this out: {decoy}" for decoy in case.elements[element].decoys),
    ]
    given = {hint.text for hint in meeting.hints if hint.element is element}
    for text in nudges:
        if text not in given:
            return Hinted(element, text)
    raise Refusal("The host has no more nudges on that element. You may have it revealed.")
