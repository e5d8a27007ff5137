"""The public view: all that screens and rivals may know. It lists what it shows, so nothing leaks."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

from solo_club.case.model import ELEMENT_LABELS, Answer, Element, Entry
from solo_club.meeting.detectives import Strength
from solo_club.meeting.events import Ending, Phase, QuestionPut, QuestionReturned
from solo_club.meeting.narration import Line, conversation
from solo_club.meeting.options import OFFERS, Action, Option, appealable, legal_moves, unspent_cliches
from solo_club.meeting.state import Meeting
from solo_club.meeting.switches import Switches
from solo_club.words import tidy

USUAL_ASKS = {
    Element.WHAT: "What really happened?",
    Element.HOW: "How was it done?",
    Element.WHY: "Why was it done?",
    Element.WHERE_WHEN: "Where and when did it happen?",
    Element.WHO: "Who did it?",
}


@dataclass(frozen=True)
class SeatView:
    name: str
    purse: int
    cliches: tuple[str, ...]
    unspent_cliches: tuple[str, ...]
    strength: Strength | None
    """None for a person."""
    has_marker: bool
    out: bool
    borrowed: int


@dataclass(frozen=True)
class Known:
    name: str
    intro: str


@dataclass(frozen=True)
class QuestionNote:
    number: int
    seat: int
    question: str
    answer: Answer
    referents: tuple[tuple[str, str], ...]
    flagged: bool


@dataclass(frozen=True)
class ClueNote:
    number: int
    seat: int
    cliche: str | None
    text: str


@dataclass(frozen=True)
class DeductionNote:
    number: int
    seat: int
    text: str
    fields: dict[Element, str]
    """Empty if the deduction was free text."""
    right: int | None
    """None while refutations are being taken."""
    which: tuple[Element, ...] | None
    """Told only off the record."""


@dataclass(frozen=True)
class Notebook:
    questions: tuple[QuestionNote, ...]
    clues: tuple[ClueNote, ...]
    deductions: tuple[DeductionNote, ...]
    hints: tuple[str, ...]
    people: tuple[Known, ...]
    places: tuple[Known, ...]
    things: tuple[Known, ...]
    notes: tuple[str, ...]

    @property
    def names(self) -> tuple[str, ...]:
        """For completion."""
        return tuple(known.name for known in (*self.people, *self.places, *self.things))


@dataclass(frozen=True)
class Reckoning:
    solution: str
    truths: dict[Element, str]
    answers: tuple[tuple[QuestionNote, str | None], ...]
    """Each answer, with the sentence of the case that it rested on."""
    deductions: tuple[tuple[DeductionNote, tuple[Element, ...]], ...]
    """Each deduction, with the elements that it earned."""
    appealable: tuple[int, ...]
    won_on_appeal: int | None


@dataclass(frozen=True)
class View:
    title: str
    slug: str
    statement: str
    asks: dict[Element, str]
    switches: Switches
    attempt: int
    spoiled: bool
    seats: tuple[SeatView, ...]
    reserve: int
    round: int
    round_had_question: bool
    phase: Phase
    actor: int
    """The seat whose move it is."""
    you: int
    """The person to move, or else the first person at the table."""
    prompt: str
    """Whose move it is and what is on offer, in a sentence."""
    options: tuple[Option, ...]
    on_table: str | None
    """The question that may be interrupted, or the deduction that may be refuted."""
    elapsed: float
    seconds_left: float | None
    ending: Ending | None
    winner: int | None
    conversation: tuple[Line, ...]
    notebook: Notebook
    history: tuple[str, ...]
    """What people have typed as questions, the oldest first."""
    reckoning: Reckoning | None

    @property
    def alone(self) -> bool:
        return len(self.seats) == 1

    @property
    def purse(self) -> int:
        return self.seats[self.you].purse

    @property
    def awaits_rival(self) -> bool:
        return not self.ending and self.seats[self.actor].strength is not None

    @property
    def only_rivals_left(self) -> bool:
        return all(seat.out or seat.strength for seat in self.seats)

    @property
    def outcome(self) -> Literal["solved", "unsolved"] | None:
        if self.ending is None:
            return None
        return "solved" if self.ending is Ending.SOLVED else "unsolved"

    @property
    def last_deduction(self) -> DeductionNote | None:
        """Your last attempt, to fill the form with."""
        return next((note for note in reversed(self.notebook.deductions) if note.seat == self.you), None)

    def option(self, action: Action) -> Option | None:
        return next((option for option in self.options if option.action is action), None)


def public_view(meeting: Meeting) -> View:
    case, notebook = meeting.case, notebook_of(meeting)
    questions = (event for event in meeting.events if isinstance(event, QuestionPut | QuestionReturned))
    humans = meeting.humans
    return View(
        title=case.title,
        slug=meeting.setup.slug,
        statement=case.statement,
        asks={element: case.elements[element].asks or USUAL_ASKS[element] for element in Element},
        switches=meeting.switches,
        attempt=meeting.setup.attempt,
        spoiled=meeting.spoiled,
        seats=tuple(seat_view(meeting, seat) for seat in meeting.seats),
        reserve=meeting.pounds["reserve"],
        round=meeting.round,
        round_had_question=meeting.round_had_question,
        phase=meeting.phase,
        actor=meeting.actor,
        you=meeting.actor if meeting.actor in humans or not humans else humans[0],
        prompt=prompt(meeting),
        options=legal_moves(meeting),
        on_table=meeting.chain[-1].question
        if meeting.chain
        else meeting.staked.text
        if meeting.staked
        else None,
        elapsed=meeting.elapsed,
        seconds_left=meeting.seconds_left,
        ending=meeting.ending,
        winner=meeting.winner,
        conversation=conversation(meeting),
        notebook=notebook,
        history=tuple(event.question for event in questions if event.seat in humans),
        reckoning=reckoning(meeting, notebook) if meeting.solution_read else None,
    )


def prompt(meeting: Meeting) -> str:
    if meeting.phase is Phase.OVER:
        return "The meeting is over."
    if meeting.phase is Phase.OFF_RECORD:
        return "Off the record: everything is free."
    if meeting.alone and meeting.phase is Phase.DEDUCTION:
        return "After a yes you may deduce, or ask another question."
    if meeting.alone:
        return "Ask a question that can be answered with yes or no."
    return f"{meeting.name(meeting.actor)} may {OFFERS[meeting.phase]}."


def seat_view(meeting: Meeting, seat: int) -> SeatView:
    return SeatView(
        name=meeting.name(seat),
        purse=meeting.pounds[seat],
        cliches=meeting.cliches(seat),
        unspent_cliches=unspent_cliches(meeting, seat),
        strength=meeting.setup.seats[seat].strength,
        has_marker=seat == meeting.marker,
        out=seat in meeting.out,
        borrowed=meeting.debts.get(seat, 0),
    )


def introduced(entries: Iterable[Entry]) -> tuple[Known, ...]:
    return tuple(Known(entry.name, entry.intro) for entry in entries if entry.intro)


def notebook_of(meeting: Meeting) -> Notebook:
    case, puts = meeting.case, (exchange.put for exchange in meeting.exchanges)
    return Notebook(
        questions=tuple(
            QuestionNote(
                n, put.seat, put.question, put.verdict.answer, put.verdict.referents, n in meeting.flags
            )
            for n, put in enumerate(puts, 1)
        ),
        clues=tuple(
            ClueNote(number, heard.seat, heard.cliche, case.clues[heard.clue].text)
            for number, heard in enumerate(meeting.clues, 1)
        ),
        deductions=tuple(
            DeductionNote(
                number,
                stake.made.seat,
                stake.made.text,
                dict(stake.made.fields),
                right=None if meeting.staked and number == len(meeting.stakes) else len(stake.made.earned),
                which=stake.made.earned if stake.off_record else None,
            )
            for number, stake in enumerate(meeting.stakes, 1)
        ),
        hints=tuple(f"{ELEMENT_LABELS[hint.element]}: {hint.text}" for hint in meeting.hints),
        people=introduced(case.cast),
        places=introduced(case.places),
        things=introduced(case.things),
        notes=tuple(meeting.notes),
    )


def reckoning(meeting: Meeting, notebook: Notebook) -> Reckoning:
    false_claims = set(map(tidy, meeting.case.false_claims))
    grounds = (exchange.put.verdict.evidence for exchange in meeting.exchanges)
    evidence = (
        f"{text} (This is false.)" if text and tidy(text) in false_claims else text for text in grounds
    )
    return Reckoning(
        solution=meeting.case.solution,
        truths={element: meeting.case.elements[element].truth for element in Element},
        answers=tuple(zip(notebook.questions, evidence, strict=True)),
        deductions=tuple(
            zip(notebook.deductions, (stake.made.earned for stake in meeting.stakes), strict=True)
        ),
        appealable=tuple(appealable(meeting)),
        won_on_appeal=meeting.appeal,
    )
