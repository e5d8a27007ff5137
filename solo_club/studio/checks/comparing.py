"""Contradictions in other words. Code and embeddings choose the few pairs that the judge reads."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from solo_club.host.backend import Truth
from solo_club.host.embedded.deberta import Output
from solo_club.host.progress import Reporter
from solo_club.studio.checks.contradictions import clash, verbatim_contradictions
from solo_club.studio.checks.critic import Critic
from solo_club.studio.checks.doubting import doubted_claims
from solo_club.studio.checks.steps import in_steps
from solo_club.studio.checks.terms import Rarity, terms_of
from solo_club.studio.checks.texts import Said, claims
from solo_club.studio.findings import Flaw

NEIGHBOURS = 12
WORDS = 0.35
"""The part of two claims' likeness that rests on shared words. The rest is from their embeddings."""
ALIKE = 0.35
RUNNER_UP_ALIKE = 0.45
# Chosen on the tuning cases of benchmarks/checks.py, and on sound cases that it does not hold out.
STATED = 1.3
FOLLOWS = 6.0
DENIED, SURELY_DENIED = 1.5, 3.0
DOUBTED, DENIED_AND_DOUBTED = 3.0, 4.5


@dataclass(frozen=True)
class Suspect:
    """A claim, and the true one that may tell against it."""

    said: Said
    truth: Said
    likeness: float


def contradictions(critic: Critic, report: Reporter) -> Iterator[Flaw]:
    verbatim = list(verbatim_contradictions(critic.case))
    reported, partners = {flaw.field for flaw in verbatim}, {flaw.other_field for flaw in verbatim}
    for suspect in in_steps("Comparing the claims", Pairing(critic).suspects(), report):
        is_new = reported.isdisjoint((suspect.said.field, suspect.truth.field))
        if is_new and is_contradicted(critic, suspect):
            reported.add(suspect.said.field)
            partners.add(suspect.truth.field)
            yield clash(suspect.said, suspect.truth)
    yield from doubted_claims(critic, reported | partners, report)


def is_contradicted(critic: Critic, suspect: Suspect) -> bool:
    """Read as a pair, a near miss is often taken for a clash. So a doubtful one is put to the host."""
    strength = strength_of_clash(critic, suspect)
    needed = max(DOUBTED, DENIED_AND_DOUBTED - strength)
    return strength > SURELY_DENIED or (
        strength > 0 and any(critic.doubt(one) > needed for one in (suspect.said, suspect.truth))
    )


def strength_of_clash(critic: Critic, suspect: Suspect) -> float:
    """Above zero where the two seem at odds whichever way they are read."""
    claim, truth = suspect.said.text, suspect.truth.text
    denied = critic.compare(truth, claim, Output.DENIED)
    if suspect.said.truth is Truth.FALSE:
        stated = critic.compare(truth, claim, Output.STATED)
        if stated > STATED and stated - denied > FOLLOWS:
            # A near miss may seem to follow from a truth, but its denial can stand beside it.
            return critic.compare(truth, f"It is not true that {claim}", Output.DENIED)
    elif denied > DENIED and (in_return := critic.compare(claim, truth, Output.DENIED)) > DENIED:
        return min(denied, in_return)
    return 0


class Pairing:
    """At most eight pairs a claim, so the judge's work grows no faster than the case."""

    def __init__(self, critic: Critic) -> None:
        unique: dict[tuple[str, Truth], Said] = {}
        for said in claims(critic.case):
            if said.truth is not Truth.UNIMPORTANT:
                unique.setdefault((said.text, said.truth), said)
        self._claims = list(unique.values())
        texts = [said.text for said in self._claims]
        self._vectors = np.hstack([critic.vectors(texts), critic.vectors(texts, masked=True)]) / np.sqrt(2)
        self._people = [{mention.handle for mention in critic.names.people_in(text)} for text in texts]
        self._terms = [terms_of(critic.names.mask(text)) - {"someone"} for text in texts]
        self._rarity = Rarity(self._terms)
        self._is_true = np.array([said.truth is Truth.TRUE for said in self._claims])

    def suspects(self) -> list[Suspect]:
        """Each claim with the likest of the other standing, and each truth with the likest truth above it."""
        found: set[Suspect] = set()
        for index, is_true in enumerate(self._is_true):
            found.update(self._likest(index, np.flatnonzero(self._is_true != is_true).tolist()))
            if is_true:
                found.update(self._likest(index, np.flatnonzero(self._is_true[:index]).tolist()))
        return sorted(found, key=lambda suspect: (-suspect.likeness, suspect.said.text, suspect.truth.text))

    def _likest(self, index: int, others: list[int]) -> list[Suspect]:
        nearness = (self._vectors @ self._vectors[index])[others]
        found, about_all = [], []
        for place in np.argsort(-nearness, kind="stable")[:NEIGHBOURS]:
            claim, truth = (index, others[place]) if self._is_true[others[place]] else (others[place], index)
            shared = self._rarity.share(self._terms[claim], self._terms[truth])
            likeness = round((1 - WORDS) * float(nearness[place]) + WORDS * shared, 3)
            # A truth must mention the claim's people, though "the judge's sister" is not about the judge.
            unmentioned = self._people[claim] - self._people[truth]
            if likeness > ALIKE and (not unmentioned or unmentioned < self._people[claim]):
                found.append(Suspect(self._claims[claim], self._claims[truth], likeness))
                if not unmentioned:
                    about_all.append(found[-1])
        return [*best_of(found), *best_of(about_all)]


def best_of(suspects: list[Suspect]) -> list[Suspect]:
    ranked = sorted(suspects, key=lambda suspect: -suspect.likeness)
    return ranked[:1] + [one for one in ranked[1:2] if one.likeness > RUNNER_UP_ALIKE]
