"""Everything that can happen at a meeting. Events hold secrets: screens get the public view instead."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Annotated, Literal

from pydantic import Field

from solo_club.case.model import Answer, Element


class Phase(StrEnum):
    TURN = "turn"
    INTERRUPTION = "interruption"
    DEDUCTION = "deduction"
    REFUTATION = "refutation"
    CLUE = "clue"
    LOAN = "loan"
    OFF_RECORD = "off_record"
    OVER = "over"


class Ending(StrEnum):
    SOLVED = "solved"
    TIME = "time"
    EXHAUSTED = "exhausted"
    PASSED = "passed"
    RESIGNED = "resigned"


Account = int | Literal["reserve", "host", "table"]
"""A seat's purse, the reserve, the host's capital, or the pounds lying on an unanswered question."""

Reason = Literal[
    "question", "chain", "stake", "bet", "winnings", "levy", "take", "clue", "loan", "repayment", "reward"
]


@dataclass(frozen=True)
class Verdict:
    """What the host makes of a question."""

    answer: Answer
    advice: str | None = None
    referents: tuple[tuple[str, str], ...] = ()
    evidence: str | None = None
    confidence: float = 1.0
    previous: str | None = None
    """The question that the host was told came just before."""
    touches: tuple[str, ...] = ()
    """The clichés at the table that the question touches."""


@dataclass(frozen=True)
class Paid:
    payer: Account
    payee: Account
    pounds: int
    reason: Reason
    kind: Literal["paid"] = "paid"


@dataclass(frozen=True)
class Awaiting:
    phase: Phase
    seat: int
    kind: Literal["awaiting"] = "awaiting"


@dataclass(frozen=True)
class MarkerMoved:
    seat: int
    kind: Literal["marker_moved"] = "marker_moved"


@dataclass(frozen=True)
class RoundBegan:
    kind: Literal["round_began"] = "round_began"


@dataclass(frozen=True)
class RoundEnded:
    kind: Literal["round_ended"] = "round_ended"


@dataclass(frozen=True)
class QuestionPut:
    seat: int
    question: str
    verdict: Verdict
    subject: tuple[str, ...] = ()
    cliche: str | None = None
    """The cliché cited, if this question interrupts another."""
    kind: Literal["question_put"] = "question_put"


@dataclass(frozen=True)
class QuestionAnswered:
    """The last question put gets its answer."""

    kind: Literal["question_answered"] = "question_answered"


@dataclass(frozen=True)
class QuestionReturned:
    seat: int
    question: str
    verdict: Verdict
    kind: Literal["question_returned"] = "question_returned"


@dataclass(frozen=True)
class Passed:
    seat: int
    kind: Literal["passed"] = "passed"


@dataclass(frozen=True)
class DeductionMade:
    seat: int
    text: str
    fields: tuple[tuple[Element, str], ...]
    earned: tuple[Element, ...]
    kind: Literal["deduction_made"] = "deduction_made"


@dataclass(frozen=True)
class BetPlaced:
    seat: int
    count: int
    kind: Literal["bet_placed"] = "bet_placed"


@dataclass(frozen=True)
class CountAnnounced:
    kind: Literal["count_announced"] = "count_announced"


@dataclass(frozen=True)
class ClueHeard:
    seat: int
    clue: int
    cliche: str | None
    kind: Literal["clue_heard"] = "clue_heard"


@dataclass(frozen=True)
class WentOut:
    seat: int
    resigned: bool = False
    kind: Literal["went_out"] = "went_out"


@dataclass(frozen=True)
class TimePassed:
    seconds: float
    kind: Literal["time_passed"] = "time_passed"


@dataclass(frozen=True)
class TimeWarned:
    kind: Literal["time_warned"] = "time_warned"


@dataclass(frozen=True)
class PurseWarned:
    seat: int
    kind: Literal["purse_warned"] = "purse_warned"


@dataclass(frozen=True)
class Ended:
    ending: Ending
    winner: int | None = None
    kind: Literal["ended"] = "ended"


@dataclass(frozen=True)
class CarriedOn:
    seat: int
    kind: Literal["carried_on"] = "carried_on"


@dataclass(frozen=True)
class Hinted:
    element: Element
    text: str
    revealed: bool = False
    kind: Literal["hinted"] = "hinted"


@dataclass(frozen=True)
class SolutionRead:
    kind: Literal["solution_read"] = "solution_read"


@dataclass(frozen=True)
class Spoiled:
    """The player has learned the solution at another meeting."""

    kind: Literal["spoiled"] = "spoiled"


@dataclass(frozen=True)
class Appealed:
    deduction: int
    kind: Literal["appealed"] = "appealed"


@dataclass(frozen=True)
class NoteAdded:
    text: str
    kind: Literal["note_added"] = "note_added"


@dataclass(frozen=True)
class NoteRemoved:
    number: int
    kind: Literal["note_removed"] = "note_removed"


@dataclass(frozen=True)
class Flagged:
    question: int
    doubtful: bool
    kind: Literal["flagged"] = "flagged"


Event = Annotated[
    Paid
    | Awaiting
    | MarkerMoved
    | RoundBegan
    | RoundEnded
    | QuestionPut
    | QuestionAnswered
    | QuestionReturned
    | Passed
    | DeductionMade
    | BetPlaced
    | CountAnnounced
    | ClueHeard
    | WentOut
    | TimePassed
    | TimeWarned
    | PurseWarned
    | Ended
    | CarriedOn
    | Hinted
    | SolutionRead
    | Spoiled
    | Appealed
    | NoteAdded
    | NoteRemoved
    | Flagged,
    Field(discriminator="kind"),
]
