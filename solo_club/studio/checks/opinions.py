"""The warnings that rest on the models' reading of a case."""

from collections.abc import Iterator

import numpy as np

from solo_club.case.model import Element
from solo_club.host.accusation import Accusation
from solo_club.host.embedded.deberta import Floats
from solo_club.host.embedded.models import Models
from solo_club.host.host import Host
from solo_club.host.progress import Progress, Reporter
from solo_club.studio.checks.asking import unasked
from solo_club.studio.checks.comparing import contradictions
from solo_club.studio.checks.critic import Critic
from solo_club.studio.checks.spoilers import culprit
from solo_club.studio.checks.steps import in_steps
from solo_club.studio.checks.texts import Said, Shown, decoys, requirements, shown_early, written_elements
from solo_club.studio.findings import THERE, Flaw
from solo_club.words import sentences, tidy, words

HINTS_AT = 0.4
"""A sentence less like a requirement than this is not read against it."""
SENTENCES_READ = 3
GIVES_AWAY = 0.5
EARNS = 0.5
BESIDE_THE_QUESTION = 0.6
OPENING_WORDS = 3
"""A requirement that begins as a decoy does ("It was done to...") answers the same question."""


def opinions(host: Host, models: Models, report: Reporter) -> Iterator[Flaw]:
    critic = Critic(host.case, models)
    yield from contradictions(critic, report)
    for shown in in_steps("Looking for spoilers", shown_early(host.case), report):
        yield from spoilers(critic, shown)
    for element in in_steps("Trying the decoys", written_elements(host.case), report):
        yield from earning_decoys(critic, element)
        yield from stray_requirements(critic, element)
    if host.case.is_complete:
        report(Progress("Grading the solution"))
        yield from unearned_elements(host)


def spoilers(critic: Critic, shown: Shown) -> Iterator[Flaw]:
    pieces = [f"{shown.owner.name}: {text}" if shown.owner else text for text in sentences(shown.text)]
    for element in written_elements(critic.case) if pieces else ():
        required = requirements(critic.case, element)
        read = naming_the_culprit(critic, pieces) if element is Element.WHO else pieces
        if read and (nearest := telling(critic, read, [said.text for said in required])):
            quoted = " ".join(dict.fromkeys(nearest))
            message = (
                f'{shown.label} gives `{element}` away: "{quoted}" says what {THERE} requires. '
                "Reword it, or require something that takes deducing."
            )
            about = (shown.text if shown.field[-1] == "asks" else quoted, element)
            yield Flaw("spoiler", shown.field, message, required[0].field, about)


def naming_the_culprit(critic: Critic, pieces: list[str]) -> list[str]:
    """The judge may credit "She had been nobbled" with a name that it does not give."""
    guilty = culprit(critic.case)
    return [
        piece
        for piece in pieces
        if guilty is None or any(mention.entry is guilty for mention in critic.names.people_in(piece))
    ]


def telling(critic: Critic, pieces: list[str], required: list[str]) -> list[str]:
    """For each requirement a piece that says it, or nothing if one goes unsaid."""
    likeness = np.maximum(
        *(critic.vectors(required, masked) @ critic.vectors(pieces, masked).T for masked in (False, True))
    )
    found: list[str] = []
    for number in np.argsort(-likeness.max(axis=1), kind="stable"):
        # A sentence that tells the place may tell the time too, however unlike it.
        read = (*found, *(pieces[at] for at in likest(likeness[number])))
        piece = next((piece for piece in read if critic.says(piece, required[number]) > GIVES_AWAY), None)
        if piece is None:
            return []
        found.append(piece)
    return found


def likest(likeness: Floats) -> list[int]:
    return [
        int(at) for at in np.argsort(-likeness, kind="stable")[:SENTENCES_READ] if likeness[at] > HINTS_AT
    ]


def earning_decoys(critic: Critic, element: Element) -> Iterator[Flaw]:
    required = requirements(critic.case, element)
    for decoy in decoys(critic.case, element):
        if decoy.text and all(critic.says(decoy.text, said.text) > EARNS for said in required):
            message = (
                f'The decoy "{decoy.text}" says all that `{element}` requires on {THERE}. '
                "Require what sets the truth apart, or change the decoy."
            )
            about = (decoy.text, *(said.text for said in required))
            yield Flaw("decoy", decoy.field, message, required[0].field, about)


def stray_requirements(critic: Critic, element: Element) -> Iterator[Flaw]:
    """The truth and the decoys show what an answer to `asks` is like. A requirement should be like them."""
    text = critic.case.elements[element]
    if not (text.asks and text.requires):
        return
    answers = critic.vectors([tidy(answer) for answer in (text.asks, *text.decoys)], masked=True)
    openings = [words(critic.names.mask(decoy))[:OPENING_WORDS] for decoy in text.decoys]
    for required in requirements(critic.case, element):
        likeness = (answers @ critic.vectors([required.text], masked=True)[0]).max()
        is_like = likeness >= BESIDE_THE_QUESTION or (
            words(critic.names.mask(required.text))[:OPENING_WORDS] in openings
        )
        if not is_like and critic.says(text.truth, required.text) < 0:
            yield unasked(critic.case, element, required, "can be answered in full without it")


def unearned_elements(host: Host) -> Iterator[Flaw]:
    case = host.case
    if not Accusation(case).is_plain(case.solution):
        yield unsupported(Element.WHO, requirements(case, Element.WHO)[0])
    for element, found in host.backend.judge_deduction(tidy(case.solution)).items():
        for required, is_stated in zip(requirements(case, element), found.stated, strict=False):
            if not is_stated:
                yield unsupported(element, required)
        if found.hedged:
            field = ("elements", element, "decoys")
            message = (
                f"The solution on {THERE} does not earn `{element}`, because it seems to say one of these "
                "decoys as well. Reword the solution, or change the decoy."
            )
            yield Flaw("unearned", field, message, ("solution",), (element, *case.elements[element].decoys))


def unsupported(element: Element, required: Said) -> Flaw:
    message = (
        f'The solution on {THERE} does not earn `{element}`: the host does not find "{required.text}" in it. '
        "Say so plainly there, or require something else."
    )
    return Flaw("unearned", required.field, message, ("solution",), (required.text,))
