"""How ready a case is to be hosted."""

from dataclasses import dataclass

from solo_club.case.model import Case
from solo_club.host.stated import Stated
from solo_club.studio.settling.proposals import Proposal, proposals
from solo_club.words import tidy

ENOUGH = 400
"""About as many rulings as a bundled case has."""
_STAGES = [
    (1.0, "Ready to host"),
    (0.5, "Nearly ready"),
    (0.2, "Fit for a first trial"),
    (0.0, "Often unsure"),
]


@dataclass(frozen=True)
class Readiness:
    fraction: float
    words: str


def readiness(case: Case) -> Readiness:
    """Each ruling counts once, and each likely question that is settled counts once more."""
    likely = standings(case)
    settled, proposed = sum(is_settled for _, is_settled in likely), len(likely)
    rulings = len({*case.rulings.facts, *case.rulings.falsehoods, *case.rulings.unimportant})
    fraction = min(1.0, (rulings + settled) / min(ENOUGH, 2 * proposed)) if settled < proposed else 1.0
    stage = next(words for least, words in _STAGES if fraction >= least)
    counts = f"{rulings} ruling{'s' * (rulings != 1)}, {settled} of {proposed} likely questions settled"
    return Readiness(fraction, f"{stage}: {counts}")


def standings(case: Case) -> list[tuple[Proposal, bool]]:
    """Each likely question, and whether the case settles it word for word."""
    stated = Stated(case)
    return [(proposal, stated.find(tidy(proposal.statement)) is not None) for proposal in proposals(case)]
