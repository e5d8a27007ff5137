"""What the models make of a case's own sentences."""

from collections.abc import Sequence

from solo_club.case.model import Case
from solo_club.host.embedded.deberta import Floats, Output, softmax
from solo_club.host.embedded.grading import Submission
from solo_club.host.embedded.models import Models
from solo_club.host.reading.names import Names, Scope


class Critic:
    def __init__(self, case: Case, models: Models) -> None:
        self.case = case
        self.names = Names(case, Scope.ALL)
        self._players_names = Names(case, Scope.ENTRIES)
        self._models = models

    def vectors(self, texts: Sequence[str], masked: bool = False) -> Floats:
        return self._models.embedder.embed([*map(self.names.mask if masked else self.names.unify, texts)])

    def chance(self, premise: str, claim: str, verdict: Output) -> float:
        """That the claim is true, or false, given the premise alone."""
        pair = self.names.gloss_people(premise), self.names.gloss_people(claim)
        logits = self._models.judge.logits(pair)[: Output.IMPROPER]
        return float(softmax(logits)[verdict])

    def says(self, text: str, claim: str) -> float:
        """Above zero where the text, offered as a deduction, would be credited with the claim."""
        glossed = self._players_names.gloss_people(claim)
        pair = Submission(text, self._players_names, self._models.embedder).pair(glossed)
        return float(self._models.judge.logits(pair)[Output.STATED])
