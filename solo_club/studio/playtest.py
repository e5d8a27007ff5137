"""Seating three computer detectives on a case, many times over."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache

from solo_club.case.model import ELEMENT_LABELS, Case, Element
from solo_club.host.host import Host
from solo_club.host.progress import Progress, Reporter
from solo_club.host.ruling import Ruling
from solo_club.meeting import rules
from solo_club.meeting.detectives import Seat, Strength
from solo_club.meeting.events import Paid
from solo_club.meeting.state import Meeting, Setup
from solo_club.meeting.switches import Switches
from solo_club.rivals.briefing import Briefing
from solo_club.rivals.characters import rival_seats
from solo_club.rivals.knowledge import Knowledge
from solo_club.table.table import Table
from solo_club.words import sentences

FIELDS = {label: element for element, label in ELEMENT_LABELS.items()}


@dataclass(frozen=True)
class Playtest:
    games: int
    solved: int
    solved_by: dict[Strength, int]
    mean_pounds_spent: float
    """By the whole table."""
    mean_rounds: float
    rounds_held: dict[Element, float]
    """The mean number of rounds before a yes or a deduction gave the whole element away."""

    @property
    def held_out_longest(self) -> Element:
        return max(self.rounds_held, key=self.rounds_held.__getitem__)


class RememberingHost(Host):
    """Judges each distinct question once, and each distinct field of a rival's deduction once."""

    def __init__(self, host: Host) -> None:
        self.case, self.backend, self._host = host.case, host.backend, host
        self._ask: Callable[[str], Ruling] = cache(host.ask)
        self._touches = cache(host.touches)
        self._earns: dict[str, bool] = {}

    def ask(self, question: str, previous: str | None = None, affirmed: Sequence[str] = ()) -> Ruling:
        return self._ask(question)

    def touches(self, cliche: str, question: str) -> bool:
        return self._touches(cliche, question)

    def grade(self, deduction: str) -> tuple[Element, ...]:
        fields = {line: FIELDS[line.partition(":")[0]] for line in deduction.splitlines()}
        if not fields.keys() <= self._earns.keys():
            earned = self._host.grade(deduction)
            self._earns = {line: element in earned for line, element in fields.items()} | self._earns
        return tuple(element for line, element in fields.items() if self._earns[line])


def seat_rivals(
    case: Case, host: Host, seed: int, briefing: Briefing, guests: tuple[Seat, ...] = ()
) -> Table:
    """An unsaved meeting of three rivals, one of each strength."""
    switches = Switches(purse=case.suggested_purse or Switches().purse, clock=None)
    setup = Setup(slug="playtest", seats=guests + rival_seats(3, seed=seed), switches=switches, seed=seed)
    table = Table(rules.begin(case, setup), host=host)
    table.briefing = briefing
    return table


def playtest(
    case: Case, host: Host, games: int = 100, seed: int = 0, report: Reporter | None = None
) -> Playtest:
    remembering, briefing = RememberingHost(host), Briefing(case)
    winners: Counter[Strength | None] = Counter()
    held: Counter[Element] = Counter()
    pounds = rounds = 0
    for game in range(games):
        if report:
            report(Progress(f"Playing {games} meetings", game / games))
        table = seat_rivals(case, remembering, seed * games + game, briefing)
        while table.view.awaits_rival:
            held.update(elements_holding(table, briefing))
            this_round = table.view.round
            while table.view.awaits_rival and table.view.round == this_round:
                table.play_rival()
        if table.view.winner is not None:
            winners[table.view.seats[table.view.winner].strength] += 1
        pounds, rounds = pounds + pounds_spent(table.meeting), rounds + table.view.round
    return Playtest(
        games=games,
        solved=winners.total(),
        solved_by={strength: winners[strength] for strength in Strength},
        mean_pounds_spent=pounds / max(games, 1),
        mean_rounds=rounds / max(games, 1),
        rounds_held={element: held[element] / max(games, 1) for element in Element},
    )


def elements_holding(table: Table, briefing: Briefing) -> list[Element]:
    knowledge, meeting = Knowledge(briefing, table.view), table.meeting
    fallen = {element for stake in meeting.stakes for element in stake.made.earned}
    for element, candidates in briefing.candidates.items():
        truth = sentences(" ".join(meeting.case.elements[element].required))
        for candidate in candidates:
            if [statement.text for statement in candidate.statements] == truth:
                affirmed = any(
                    candidate in i.fits[:1] and (i.voices or len(i.fits) == 1) and a == "yes"
                    for i, a in knowledge.answers.items()
                )
                if affirmed and (candidate.suspect or knowledge.sayable.issuperset(candidate.statements)):
                    fallen.add(element)
    return [element for element in Element if element not in fallen]


def pounds_spent(meeting: Meeting) -> int:
    payments = (event for event in meeting.events if isinstance(event, Paid) and event.reason != "repayment")
    return sum(payment.pounds for payment in payments if isinstance(payment.payer, int))
