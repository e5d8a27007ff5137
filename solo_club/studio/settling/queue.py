"""Which question to put to the writer next."""

import threading
from dataclasses import replace
from pathlib import Path

from solo_club.case.model import Answer, Case
from solo_club.case.reading import read_case_file
from solo_club.host.host import Host
from solo_club.host.ruling import Ruling
from solo_club.studio.settling.proposals import Proposal, Topic, as_claimed
from solo_club.studio.settling.readiness import standings
from solo_club.studio.settling.staleness import PlotHistory, rulings_of

DOUBTFUL_BELOW = 0.9
ENOUGH_WAITING = 12
"""With so many doubtful questions in hand, the host rests until the writer takes one."""


class Settling:
    """`think` may run on one thread while the rest is called from another."""

    def __init__(self, case_file: Path) -> None:
        self._lock = threading.Lock()
        self._history = PlotHistory(case_file)
        self._heard: dict[str, tuple[Proposal, Host]] = {}
        self._skipped: set[str] = set()
        self._unsettled: tuple[Case, list[Proposal]] | None = None
        self._stale: tuple[Case, dict[str, str]] | None = None
        if case := read_case_file(case_file).case:
            self._history.observe(case)

    def think(self, case: Case, host: Host) -> bool:
        """Asks the host one more question. False when there is nothing to do for now."""
        if not self._unsettled or self._unsettled[0] != case:
            self._unsettled = case, [proposal for proposal, is_settled in standings(case) if not is_settled]
        unsettled = {proposal.statement: proposal for proposal in self._unsettled[1]}
        with self._lock:
            self._heard = {text: heard for text, heard in self._heard.items() if text in unsettled}
            waiting = self._waiting()
            unheard = (one for text, one in unsettled.items() if text not in self._heard)
            # What is about to be shown must be the present host's answer, not an earlier one's.
            wanted = next((one for one in waiting[:2] if self._heard[one.statement][1] is not host), None)
            if not wanted and sum(sureness(one) < DOUBTFUL_BELOW for one in waiting) < ENOUGH_WAITING:
                wanted = next(unheard, None)
        if wanted is None:
            return False
        heard = replace(wanted, ruling=host.ask(wanted.question))
        with self._lock:
            self._heard[heard.statement] = heard, host
        return True

    def next(self, case: Case) -> Proposal | None:
        """A stale ruling, or else the most doubtful question that the host has heard so far."""
        with self._lock:
            for text, change in self._stale_in(case).items():
                if text not in self._skipped:
                    ruling = Ruling(as_ruled(case, text), evidence=text, is_stated=True)
                    stale = as_claimed(text, Topic.STALE)
                    return replace(stale, statement=text, ruling=ruling, stale_because=change)
            ruled = {*rulings_of(case), *case.misleading}
            return next((one for one in self._waiting() if one.statement not in ruled), None)

    def done(self, proposal: Proposal) -> None:
        """Call it once the writer's answer is in the case."""
        with self._lock:
            if proposal.stale_because and self._stale:
                case, stale = self._stale
                self._history.observe(case, confirmed=proposal.statement)
                stale.pop(proposal.statement, None)

    def skip(self, proposal: Proposal) -> None:
        """Until the case is next opened."""
        with self._lock:
            self._skipped.add(proposal.statement)

    def stale(self, case: Case) -> int:
        with self._lock:
            return len(self._stale_in(case))

    def _stale_in(self, case: Case) -> dict[str, str]:
        if not self._stale or self._stale[0] != case:
            self._history.observe(case)
            self._stale = case, self._history.stale(case)
        return self._stale[1]

    def _waiting(self) -> list[Proposal]:
        return sorted(
            (one for one, _ in self._heard.values() if one.statement not in self._skipped), key=sureness
        )


def sureness(proposal: Proposal) -> float:
    """Every free answer is as bad as any other, so among those the likelier question keeps its place."""
    return 0.0 if proposal.ruling.answer.is_free else proposal.ruling.confidence


def as_ruled(case: Case, text: str) -> Answer:
    if text in case.rulings.facts:
        return Answer.YES
    return Answer.NO if text in case.rulings.falsehoods else Answer.NO_IMPORTANCE
