"""Claims that cannot both stand."""

from collections.abc import Hashable, Iterator

from solo_club.case.model import Case
from solo_club.host.backend import Truth
from solo_club.host.reading.framing import unframe
from solo_club.host.reading.names import Names, Scope
from solo_club.host.stated import wording
from solo_club.studio.checks.texts import Said, claims
from solo_club.studio.findings import THERE, Flaw

STANDINGS = {Truth.TRUE: "true", Truth.FALSE: "false", Truth.UNIMPORTANT: "unimportant"}


def clash(said: Said, other: Said) -> Flaw:
    about = tuple(sorted((said.text, other.text)))
    if said.is_decoy:
        message = f'The decoy "{said.text}" seems true, given "{other.text}" on {THERE}. Write a false one.'
    else:
        message = (
            f'"{said.text}" is given as {STANDINGS[said.truth]}, which is at odds with "{other.text}", '
            f"given as {STANDINGS[other.truth]} on {THERE}. Correct or remove one."
        )
    return Flaw("contradiction", said.field, message, other.field, about)


def verbatim_contradictions(case: Case) -> Iterator[Flaw]:
    """The same words, under any of a person's names, with two standings."""
    names = Names(case, Scope.ALL)
    first: dict[Hashable, tuple[Said, Truth]] = {}
    for said in claims(case):
        text, denied = unframe(said.text)
        truth = said.truth.opposite if denied else said.truth
        key = wording(names.unify_if_distinct(text))
        earlier, earlier_truth = first.setdefault(key, (said, truth))
        if earlier_truth is not truth:
            yield clash(earlier, said) if earlier.is_decoy else clash(said, earlier)
