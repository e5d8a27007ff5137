"""Contradictions in other words. Code and embeddings choose the few pairs that the judge reads."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from solo_club.host.backend import Truth
from solo_club.host.embedded.deberta import Output
from solo_club.host.progress import Reporter
from solo_club.studio.checks.contradictions import clash
from solo_club.studio.checks.critic import Critic
from solo_club.studio.checks.steps import in_steps
from solo_club.studio.checks.texts import Said, claims
from solo_club.studio.findings import Flaw

NEIGHBOURS = 12
ALIKE = 0.7
TRUTHS_ALIKE = 0.8
SURE = 0.9
STATED = 1.0


@dataclass(frozen=True)
class Suspect:
    """A claim, and the true one that may tell against it."""

    said: Said
    truth: Said
    likeness: float


def contradictions(critic: Critic, report: Reporter) -> Iterator[Flaw]:
    for suspect in in_steps("Comparing the claims", suspects(critic), report):
        if is_contradicted(critic, suspect):
            yield clash(suspect.said, suspect.truth)


def is_contradicted(critic: Critic, suspect: Suspect) -> bool:
    claim, truth = suspect.said.text, suspect.truth.text
    if suspect.said.truth is Truth.FALSE:
        return critic.chance(truth, claim, Output.TRUE) > SURE and critic.says(truth, claim) > STATED
    # The judge also says no to what a premise merely fails to support, so it must say so both ways.
    return all(critic.chance(*pair, Output.FALSE) > SURE for pair in ((truth, claim), (claim, truth)))


def suspects(critic: Critic) -> list[Suspect]:
    settled = [said for said in claims(critic.case) if said.truth is not Truth.UNIMPORTANT]
    truths = [index for index, said in enumerate(settled) if said.truth is Truth.TRUE]
    if not truths:
        return []
    vectors = critic.vectors([said.text for said in settled])
    true_vectors = vectors[truths]
    people = [[mention.handle for mention in critic.names.people_in(said.text)] for said in settled]
    found = []
    for index, said in enumerate(settled):
        likeness = true_vectors @ vectors[index]
        for near in np.argsort(-likeness, kind="stable")[:NEIGHBOURS]:
            other = truths[near]
            if said.truth is Truth.FALSE:
                fits = likeness[near] > ALIKE and set(people[index]) <= set(people[other])
            else:
                fits = likeness[near] > TRUTHS_ALIKE and other < index and people[index] == people[other]
            if fits:
                found.append(Suspect(said, settled[other], float(likeness[near])))
                break
    return found
