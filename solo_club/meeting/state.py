"""The state of a meeting, and how each event changes it. Only the rules record events, and only on a copy."""

from collections.abc import Iterable
from copy import copy
from dataclasses import dataclass, field

from pydantic import BaseModel, ConfigDict

from solo_club.case.model import Case
from solo_club.meeting import events as e
from solo_club.meeting.detectives import Seat
from solo_club.meeting.events import Account, Ending, Event, Phase
from solo_club.meeting.switches import Switches

MAX_SEATS = 5


class Setup(BaseModel):
    model_config = ConfigDict(frozen=True)

    slug: str
    seats: tuple[Seat, ...]
    switches: Switches = Switches()
    seed: int = 0
    attempt: int = 1


@dataclass(frozen=True)
class Exchange:
    """A question that was answered."""

    put: e.QuestionPut
    off_record: bool


@dataclass(frozen=True)
class Stake:
    """A deduction, with the reserve and the time as they stood when it was made."""

    made: e.DeductionMade
    off_record: bool
    reserve: int
    seconds: float


@dataclass
class Meeting:
    case: Case = field(repr=False)
    setup: Setup
    events: list[Event] = field(default_factory=list)
    pounds: dict[Account, int] = field(default_factory=dict)
    debts: dict[int, int] = field(default_factory=dict)
    out: set[int] = field(default_factory=set)
    resigned: set[int] = field(default_factory=set)

    phase: Phase = Phase.TURN
    actor: int = 0
    marker: int = 0
    round: int = 0
    round_ended: bool = False
    round_had_question: bool = False
    to_speak: list[int] = field(default_factory=list)
    to_buy: list[int] = field(default_factory=list)
    bought: set[int] = field(default_factory=set)
    interrupted: set[int] = field(default_factory=set)
    declined: set[int] = field(default_factory=set)
    """Who has let the present question or deduction go by."""
    chain: list[e.QuestionPut] = field(default_factory=list)
    may_deduce: int | None = None
    staked: e.DeductionMade | None = None
    """A failed deduction whose count is not yet announced."""
    bets: dict[int, int] = field(default_factory=dict)
    four_announced: bool = False

    exchanges: list[Exchange] = field(default_factory=list)
    stakes: list[Stake] = field(default_factory=list)
    clues: list[e.ClueHeard] = field(default_factory=list)
    citations: list[tuple[int, str, tuple[str, ...]]] = field(default_factory=list)
    """The seat, cliché and subject of each interruption."""
    hints: list[e.Hinted] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    flags: set[int] = field(default_factory=set)

    elapsed: float = 0.0
    time_warned: bool = False
    ending: Ending | None = None
    winner: int | None = None
    carried_on: bool = False
    solution_read: bool = False
    spoiled: bool = False
    appeal: int | None = None

    def __post_init__(self) -> None:
        self.pounds = dict.fromkeys(self.seats, self.switches.purse)
        self.pounds.update({"reserve": self.switches.purse, "host": 0, "table": 0})

    @property
    def switches(self) -> Switches:
        return self.setup.switches

    @property
    def seats(self) -> range:
        return range(len(self.setup.seats))

    @property
    def alone(self) -> bool:
        return len(self.setup.seats) == 1

    @property
    def humans(self) -> list[int]:
        return [seat for seat in self.seats if self.setup.seats[seat].is_human]

    @property
    def awaits_human(self) -> bool:
        return self.phase is not Phase.OVER and self.setup.seats[self.actor].is_human

    @property
    def seconds_left(self) -> float | None:
        return None if self.switches.clock is None else max(0.0, self.switches.clock * 60 - self.elapsed)

    def name(self, seat: int) -> str:
        return self.setup.seats[seat].detective.name

    def cliches(self, seat: int) -> tuple[str, ...]:
        return self.setup.seats[seat].detective.cliches(self.switches.experience)

    def clockwise(self, start: int) -> list[int]:
        """The detectives still in, beginning at `start`."""
        order = ((start + step) % len(self.seats) for step in self.seats)
        return [seat for seat in order if seat not in self.out]

    def fork(self) -> Meeting:
        twin = copy(self)
        vars(twin).update({k: v.copy() for k, v in vars(self).items() if isinstance(v, list | set | dict)})
        return twin

    def record(self, event: Event) -> None:
        self.events.append(event)
        self._follow_play(event)
        self._follow_aftermath(event)

    def _follow_play(self, event: Event) -> None:
        match event:
            case e.Paid(payer, payee, pounds, reason):
                self.pounds[payer] -= pounds
                self.pounds[payee] += pounds
                if reason == "loan" and isinstance(payee, int):
                    self.debts[payee] = pounds
            case e.Awaiting(phase, seat):
                self.phase, self.actor = phase, seat
            case e.MarkerMoved(seat):
                self.marker = seat
            case e.RoundBegan():
                self.round += 1
                self.round_ended = self.round_had_question = False
                self.to_speak, self.to_buy = self.clockwise(self.marker), []
                self.bought, self.interrupted = set(), set()
            case e.RoundEnded():
                self.round_ended = True
                self.to_buy = self.clockwise(self.marker)
            case e.QuestionPut(seat=seat, cliche=cliche):
                if cliche is not None:
                    self.interrupted.add(seat)
                    self.citations.append((seat, cliche, self.chain[-1].subject))
                self.chain.append(event)
                self.declined = set()
            case e.QuestionAnswered():
                self._answer(self.chain[-1])
            case e.Passed(seat):
                self._pass(seat)
            case e.DeductionMade():
                self.stakes.append(Stake(event, self.carried_on, self.pounds["reserve"], self.elapsed))
                self.staked, self.may_deduce, self.bets, self.declined = event, None, {}, set()
            case e.BetPlaced(seat, count):
                self.bets[seat] = count
            case e.CountAnnounced():
                self.four_announced |= len(self.stakes[-1].made.earned) == 4
                self.staked = None
            case e.ClueHeard(seat):
                self.clues.append(event)
                self.bought.add(seat)
            case e.WentOut(seat, resigned):
                self.out.add(seat)
                self.to_speak = [other for other in self.to_speak if other != seat]
                self.to_buy = [other for other in self.to_buy if other != seat]
                if resigned:
                    self.resigned.add(seat)
            case e.TimePassed(seconds):
                self.elapsed = round(self.elapsed + seconds, 3)
                if len(self.events) > 1 and isinstance(earlier := self.events[-2], e.TimePassed):
                    self.events[-2:] = [e.TimePassed(round(earlier.seconds + seconds, 3))]
            case e.TimeWarned():
                self.time_warned = True

    def _answer(self, put: e.QuestionPut) -> None:
        self.exchanges.append(Exchange(put, self.carried_on))
        if put.seat == self.chain[0].seat and put.seat in self.to_speak:
            self.to_speak.remove(put.seat)
        self.may_deduce = put.seat if put.verdict.answer.plain == "yes" else None
        self.chain, self.round_had_question = [], True

    def _pass(self, seat: int) -> None:
        if self.phase is Phase.TURN:
            self.to_speak.remove(seat)
        elif self.phase is Phase.CLUE:
            self.to_buy.remove(seat)
        elif self.phase is Phase.DEDUCTION:
            self.may_deduce = None
        else:
            self.declined.add(seat)

    def _follow_aftermath(self, event: Event) -> None:
        match event:
            case e.Ended(ending, winner):
                self.phase, self.ending, self.winner = Phase.OVER, ending, winner
            case e.CarriedOn(seat):
                self.phase, self.actor, self.carried_on = Phase.OFF_RECORD, seat, True
            case e.Hinted():
                self.hints.append(event)
            case e.SolutionRead():
                self.phase, self.solution_read = Phase.OVER, True
            case e.Spoiled():
                self.spoiled = True
            case e.Appealed(deduction):
                self.appeal = deduction
            case e.NoteAdded(text):
                self.notes.append(text)
            case e.NoteRemoved(number):
                del self.notes[number - 1]
            case e.Flagged(question, doubtful):
                self.flags = self.flags | {question} if doubtful else self.flags - {question}


def replay(case: Case, setup: Setup, events: Iterable[Event]) -> Meeting:
    meeting = Meeting(case, setup)
    for event in events:
        meeting.record(event)
    return meeting
