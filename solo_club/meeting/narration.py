"""The conversation: what the table hears of each event, in words ready to print."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from solo_club.case.model import ELEMENT_LABELS, Answer, Element
from solo_club.meeting import events as e
from solo_club.meeting.events import Ending, Phase
from solo_club.meeting.options import LOW_PURSE_WARNING
from solo_club.meeting.state import Meeting

ANSWER_WORDS = {
    Answer.YES: "Yes.",
    Answer.NO: "No.",
    Answer.YES_CONDITIONED: "Yes, but conditioned (?).",
    Answer.NO_CONDITIONED: "No, but conditioned (?).",
    Answer.NO_IMPORTANCE: "It is of no importance.",
    Answer.IMPROPER: "I answer only yes or no.",
    Answer.UNSURE: "I cannot rule on that as it is put.",
}
CONDITIONED_MEANS = {
    Answer.YES_CONDITIONED: "(?) on a yes: it is true, but may lead you astray.",
    Answer.NO_CONDITIONED: "(?) on a no: you guessed several things at once, and at least one is false. "
    "Ask about each by itself.",
}
ENDING_WORDS = {
    Ending.TIME: "Time is up.",
    Ending.EXHAUSTED: "No pounds remain that could win the bet.",
    Ending.PASSED: "Everyone has passed.",
    Ending.RESIGNED: "You have resigned.",
}
PAYMENT_WORDS = {
    "chain": "{payee} pockets the £{pounds} laid on the earlier questions.",
    "winnings": "{payee} bet rightly, and takes £{pounds} from the reserve.",
    "levy": "The reserve is empty: {payer} puts in £{pounds}.",
    "loan": "{payee} borrows £{pounds} from the host, and may no longer deduce.",
    "repayment": "{payer} repays £{pounds}.",
    "reward": "{payee} takes the reserve of £{pounds}.",
}

LineKind = Literal[
    "question", "answer", "deduction", "count", "clue", "hint", "table", "warning", "ending", "aside"
]


@dataclass(frozen=True)
class Line:
    kind: LineKind
    text: str
    speaker: str | None = None
    """A detective's name or "Host"; None where the line only says what happened."""
    seat: int | None = None
    """The detective whom the line concerns."""
    number: int | None = None
    """The notebook's number for the answer, deduction or clue."""
    answer: Answer | None = None
    right: int | None = None
    referents: tuple[tuple[str, str], ...] = ()


def conversation(meeting: Meeting) -> tuple[Line, ...]:
    """Later events only ever add lines, so a screen can print just the new ones."""
    narrator = Narrator(meeting)
    return tuple(line for event in meeting.events for line in narrator.tell(event))


def element_names(elements: Sequence[Element]) -> str:
    return ", ".join(ELEMENT_LABELS[element].lower() for element in elements) or "none"


class Narrator:
    def __init__(self, meeting: Meeting) -> None:
        self.meeting = meeting
        self.phase = Phase.TURN
        self.answers = self.deductions = self.clues = self.rounds = 0
        self.explained: set[Answer] = set()

    def name(self, account: e.Account) -> str:
        return self.meeting.name(account) if isinstance(account, int) else f"The {account}"

    def tell(self, event: e.Event) -> Iterator[Line]:
        match event:
            case e.Awaiting(phase):
                self.phase = phase
            case e.QuestionPut(seat, question, cliche=cliche):
                if cliche is not None:
                    yield Line("table", f"{self.name(seat)} interrupts, citing “{cliche}”.", seat=seat)
                yield Line("question", question, self.name(seat), seat)
            case e.QuestionReturned(seat, question, verdict):
                yield Line("question", question, self.name(seat), seat)
                advice = verdict.advice if seat in self.meeting.humans else None
                text = " ".join(filter(None, (ANSWER_WORDS[verdict.answer], advice, "(No charge.)")))
                yield Line("answer", text, "Host", seat, answer=verdict.answer)
            case e.QuestionAnswered():
                yield from self.answer()
            case e.DeductionMade(seat, text, earned=earned):
                self.deductions += 1
                yield Line("deduction", text, self.name(seat), seat, self.deductions)
                if len(earned) < len(Element) and not self.meeting.alone:
                    yield Line("table", "That is not the solution.", "Host", seat)
            case e.CountAnnounced():
                yield self.count()
            case e.ClueHeard(seat, clue, cliche):
                self.clues += 1
                if not self.meeting.alone:
                    yield Line("table", f"{self.name(seat)} asks for a clue, citing “{cliche}”.", seat=seat)
                yield Line("clue", self.meeting.case.clues[clue].text, "Host", seat, self.clues)
            case e.Hinted(element, text):
                yield Line("hint", f"{ELEMENT_LABELS[element]}: {text}", "Host")
            case e.RoundBegan() if not self.meeting.alone:
                self.rounds += 1
                yield Line("table", f"Round {self.rounds}.")
            case e.TimeWarned():
                yield Line("warning", "Ten minutes remain, or less.", "Host")
            case e.PurseWarned(seat):
                who = "You have" if self.meeting.alone else f"{self.name(seat)} has"
                yield Line("warning", f"{who} {LOW_PURSE_WARNING}.", seat=seat)
            case e.Ended(ending, winner):
                text = f"{ENDING_WORDS.get(ending)} The case remains unsolved."
                yield Line("ending", text if winner is None else f"{self.name(winner)} has solved the case.")
            case _:
                if business := self.business(event):
                    yield Line("table", business, seat=getattr(event, "seat", None))

    def answer(self) -> Iterator[Line]:
        put = self.meeting.exchanges[self.answers].put
        answer, referents = put.verdict.answer, put.verdict.referents
        self.answers += 1
        text = ANSWER_WORDS[answer]
        if referents:
            text += f" (Taking {' and '.join(f'“{word}” to mean {name}' for word, name in referents)}.)"
        yield Line("answer", text, "Host", put.seat, self.answers, answer, referents=referents)
        if answer.is_conditioned and answer not in self.explained:
            self.explained.add(answer)
            yield Line("aside", CONDITIONED_MEANS[answer])

    def count(self) -> Line:
        stake = self.meeting.stakes[self.deductions - 1]
        right = len(stake.made.earned)
        if right == len(Element):
            text = "All five elements are right."
        else:
            text = f"{right} of the five elements {'is' if right == 1 else 'are'} right"
            text += f": {element_names(stake.made.earned)}." if stake.off_record and right else "."
            text = f"Not solved. {text}" if self.meeting.alone else text
        return Line("count", text, "Host", stake.made.seat, self.deductions, right=right)

    def business(self, event: e.Event) -> str | None:
        """What the table sees happen, though nobody says it."""
        company = not self.meeting.alone
        match event:
            case e.Paid(payer, payee, pounds, reason) if reason in PAYMENT_WORDS:
                return PAYMENT_WORDS[reason].format(
                    payer=self.name(payer), payee=self.name(payee), pounds=pounds
                )
            case e.MarkerMoved(seat) if company:
                return f"{self.name(seat)} takes the first detective's marker."
            case e.Passed(seat) if self.phase is Phase.TURN and (
                company or not self.meeting.switches.passive_play
            ):
                return f"{self.name(seat)} passes."
            case e.BetPlaced(seat, count):
                return f"{self.name(seat)} refutes it, betting on {count} right."
            case e.WentOut(seat, resigned):
                return (
                    f"{self.name(seat)} {'resigns' if resigned else 'is out of pounds'} and leaves the table."
                )
            case e.CarriedOn():
                return "Off the record: questions, clues and deductions are now free."
            case e.Spoiled():
                return "You already know this case, so this meeting earns no honour."
            case e.Appealed(deduction):
                return f"Deduction {deduction} is entered in the book as won on appeal."
        return None
