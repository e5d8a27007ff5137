"""Contradictions in other words. Code and embeddings choose the few pairs that the judge reads."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice

import numpy as np

from solo_club.host.backend import Truth
from solo_club.host.embedded.deberta import Output
from solo_club.host.progress import Reporter
from solo_club.studio.checks.contradictions import clash, verbatim_contradictions
from solo_club.studio.checks.critic import Critic
from solo_club.studio.checks.steps import in_steps
from solo_club.studio.checks.terms import Rarity, terms_of
from solo_club.studio.checks.texts import Said, claims
from solo_club.studio.findings import Flaw

NEIGHBOURS = 12
WORDS = 0.35
"""The part of two claims' likeness that rests on shared words. The rest is from their embeddings."""
ALIKE = 0.5
RUNNER_UP_ALIKE = 0.6
# Chosen on the tuning cases of benchmarks/checks.py.
STATED = 3.2
DENIED = 1.5
UNDENIED = -4.2
STATED_IN_CONTEXT = 2.0
CONTEXT = 3


@dataclass(frozen=True)
class Suspect:
    """A claim, and the true one that may tell against it."""

    said: Said
    truth: Said
    likeness: float


def contradictions(critic: Critic, report: Reporter) -> Iterator[Flaw]:
    reported = {flaw.field for flaw in verbatim_contradictions(critic.case)}
    pairing = Pairing(critic)
    for suspect in in_steps("Comparing the claims", pairing.suspects(), report):
        is_new = reported.isdisjoint((suspect.said.field, suspect.truth.field))
        if is_new and is_contradicted(critic, suspect, pairing):
            reported.add(suspect.said.field)
            yield clash(suspect.said, suspect.truth)


def is_contradicted(critic: Critic, suspect: Suspect, pairing: "Pairing") -> bool:
    claim, truth = suspect.said.text, suspect.truth.text
    if suspect.said.truth is Truth.FALSE:
        # A near miss is often taken as stated, but seldom as so far from denied, or among other truths.
        return (
            critic.compare(truth, claim, Output.STATED) > STATED
            and critic.compare(truth, claim, Output.DENIED) < UNDENIED
            and critic.compare(pairing.in_context(suspect), claim, Output.STATED) > STATED_IN_CONTEXT
        )
    # Two claims that cannot both stand must each rule the other out.
    return all(critic.compare(*pair, Output.DENIED) > DENIED for pair in ((truth, claim), (claim, truth)))


class Pairing:
    """At most four pairs a claim, so the judge's work grows no faster than the case."""

    def __init__(self, critic: Critic) -> None:
        unique: dict[tuple[str, Truth], Said] = {}
        for said in claims(critic.case):
            if said.truth is not Truth.UNIMPORTANT:
                unique.setdefault((said.text, said.truth), said)
        self._claims = list(unique.values())
        texts = [said.text for said in self._claims]
        self._plain = critic.vectors(texts)
        self._vectors = np.hstack([self._plain, critic.vectors(texts, masked=True)]) / np.sqrt(2)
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

    def in_context(self, suspect: Suspect) -> str:
        """The suspect's truth, led by the other truths that are nearest to its claim."""
        nearness = self._plain @ self._plain[self._claims.index(suspect.said)]
        nearest = (self._claims[at] for at in np.argsort(-nearness, kind="stable") if self._is_true[at])
        others = list(islice((said.text for said in nearest if said != suspect.truth), CONTEXT))
        return " ".join([*reversed(others), suspect.truth.text])

    def _likest(self, index: int, others: list[int]) -> list[Suspect]:
        nearness = (self._vectors @ self._vectors[index])[others]
        found = []
        for place in np.argsort(-nearness, kind="stable")[:NEIGHBOURS]:
            claim, truth = (index, others[place]) if self._is_true[others[place]] else (others[place], index)
            shared = self._rarity.share(self._terms[claim], self._terms[truth])
            likeness = round((1 - WORDS) * float(nearness[place]) + WORDS * shared, 3)
            # A truth can say nothing of a person whom it does not mention.
            if likeness > ALIKE and self._people[claim] <= self._people[truth]:
                found.append(Suspect(self._claims[claim], self._claims[truth], likeness))
        found.sort(key=lambda suspect: -suspect.likeness)
        return found[:1] + [one for one in found[1:2] if one.likeness > RUNNER_UP_ALIKE]
