"""What the models make of a case's own sentences."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property

from solo_club.case.model import Case
from solo_club.host.backend import Question, Truth
from solo_club.host.embedded.briefs import STUDY, Breadth, Briefs, Inquiry
from solo_club.host.embedded.deberta import Floats, Output
from solo_club.host.embedded.judge import Pair
from solo_club.host.embedded.models import Models
from solo_club.host.embedded.submission import HEADING, Submission
from solo_club.host.reading.names import Names, Scope
from solo_club.studio.checks.texts import Said


class Critic:
    def __init__(self, case: Case, models: Models) -> None:
        self.case = case
        self.names = Names(case, Scope.ALL)
        self._players_names = Names(case, Scope.ENTRIES)
        self._models = models

    def vectors(self, texts: Sequence[str], masked: bool = False) -> Floats:
        return self._models.embedder.embed([*map(self.names.mask if masked else self.names.unify, texts)])

    def compare(self, fact: str, claim: str, output: Output) -> float:
        """Above zero where the fact has the claim `STATED`, or `DENIED`."""
        return float(self._models.judge.logits(comparison(self.names, fact, claim))[output])

    def says(self, text: str, claim: str) -> float:
        """Above zero where the text, offered as a deduction, would be credited with the claim."""
        return Submission(text, self._players_names, self._models.embedder).says(claim, self._models.judge)

    def doubt(self, said: Said, breadth: Breadth = STUDY) -> float:
        """Above zero where the host, asked with this claim set aside, would answer against it."""
        logits = self._models.judge.logits(self._briefs.pair(self._inquiry(said), breadth))
        leaning = float(logits[Output.TRUE] - logits[Output.FALSE])
        return leaning if said.truth is Truth.FALSE else -leaning

    def evidence(self, said: Said) -> list[str]:
        """The case's other sentences, in the order that the host would read them for this claim."""
        return [passage.sentence.text for passage in self._inquiry(said).evidence]

    def _inquiry(self, said: Said) -> Inquiry:
        inquiry = self._briefs.inquire(Question(said.text))
        others = [passage for passage in inquiry.evidence if passage.sentence.text != said.text]
        return replace(inquiry, evidence=others)

    @cached_property
    def _briefs(self) -> Briefs:
        return Briefs(self.case, self._models.embedder)


def comparison(names: Names, fact: str, claim: str) -> Pair:
    """What the judge reads to compare two of a case's sentences. Training reads the same."""
    return HEADING + names.gloss(fact), names.gloss(claim)
