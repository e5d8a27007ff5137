"""Claims that the host would answer against, going by the rest of the case.

This finds a contradiction whose two sides are too unlike to be paired. Rulings are left out: they are
hundreds, and many are there just because the host would otherwise answer against them.
"""

from collections.abc import Collection, Iterator

from solo_club.case.faults import FieldPath
from solo_club.host.backend import Truth
from solo_club.host.embedded.briefs import GLANCE
from solo_club.host.embedded.deberta import Output
from solo_club.host.progress import Reporter
from solo_club.studio.checks.contradictions import STANDINGS
from solo_club.studio.checks.critic import Critic
from solo_club.studio.checks.steps import in_steps
from solo_club.studio.checks.texts import Said, claims
from solo_club.studio.findings import THERE, Flaw

WORTH_STUDY = 2.0
DOUBTED = {Truth.FALSE: 3.0, Truth.TRUE: 4.7}
"""The host leans to no on what a case leaves unsaid, so a fact must be doubted more."""
WITNESSES = 4


def doubted_claims(critic: Critic, reported: Collection[FieldPath], report: Reporter) -> Iterator[Flaw]:
    every = claims(critic.case)
    by_text = {said.text: said for said in reversed(every) if said.truth in DOUBTED}
    plot = [said for said in every if said.is_decoy or said.field[0] in ("facts", "falsehoods")]
    settled = set(reported)
    for said in in_steps("Asking the host about each claim", plot, report):
        if said.field not in settled and is_doubted(critic, said):
            evidence = [by_text[text] for text in critic.evidence(said) if text in by_text]
            witnesses = [one for one in evidence if Truth.TRUE in (one.truth, said.truth)][:WITNESSES]
            if witnesses:
                witness = max(witnesses, key=lambda one: weight_against(critic, said, one))
                settled.add(witness.field)
                yield doubted(said, witness)


def is_doubted(critic: Critic, said: Said) -> bool:
    return critic.doubt(said, GLANCE) > WORTH_STUDY and critic.doubt(said) > DOUBTED[said.truth]


def weight_against(critic: Critic, said: Said, witness: Said) -> float:
    if said.truth is witness.truth:
        return critic.compare(witness.text, said.text, Output.DENIED)
    truth, falsehood = (said, witness) if said.truth is Truth.TRUE else (witness, said)
    return critic.compare(truth.text, falsehood.text, Output.STATED)


def doubted(said: Said, witness: Said) -> Flaw:
    message = (
        f'"{said.text}" is given as {STANDINGS[said.truth]}, but the rest of the case makes it seem '
        f'{STANDINGS[said.truth.opposite]}. The nearest evidence is "{witness.text}", given as '
        f"{STANDINGS[witness.truth]} on {THERE}. Correct whichever is wrong."
    )
    return Flaw("contradiction", said.field, message, witness.field, (said.text,))
