"""The rules: a meeting and a move in, a new meeting out. The meeting given is never changed."""

import random
from collections.abc import Sequence

from solo_club.case.model import Case, Element
from solo_club.meeting import events as e
from solo_club.meeting import flow
from solo_club.meeting import moves as m
from solo_club.meeting.checking import check
from solo_club.meeting.clues import clue_for
from solo_club.meeting.events import Ending, Phase, Verdict
from solo_club.meeting.options import PRICE, STAKE, Refusal, last_person, loan
from solo_club.meeting.practice import nudge
from solo_club.meeting.sameness import PublicNames, subject
from solo_club.meeting.state import MAX_SEATS, Meeting, Setup

WARNING_SECONDS = 10 * 60
AUTO_PASS_SECONDS = 10


def begin(case: Case, setup: Setup) -> Meeting:
    seats, first = len(setup.seats), setup.switches.first
    if not case.is_complete:
        raise Refusal(f"“{case.title}” is a draft: it needs all five elements before it can be played.")
    if not 1 <= seats <= MAX_SEATS:
        raise Refusal(f"The table seats one to {MAX_SEATS} detectives, not {seats}.")
    if len({seat.detective.name.casefold() for seat in setup.seats}) < seats:
        raise Refusal("Two detectives at one table cannot share a name.")
    meeting = Meeting(case, setup)
    by_lot = first is None or first >= seats
    meeting.record(e.MarkerMoved(random.Random(setup.seed).randrange(seats) if by_lot else first or 0))
    meeting.record(e.RoundBegan())
    flow.advance(meeting)
    return meeting


def play(
    before: Meeting, move: m.Move, verdict: Verdict | None = None, earned: Sequence[Element] = ()
) -> Meeting:
    """A question needs the host's `verdict`, and a deduction the elements that it `earned`."""
    move = check(before, move)
    meeting, seat = before.fork(), before.actor
    match move:
        case m.Ask() | m.Interrupt():
            assert verdict is not None
            put_question(meeting, move, verdict)
        case m.Deduce():
            deduce(meeting, e.DeductionMade(seat, move.text, move.fields, tuple(earned)))
        case m.Pass():
            pass_or_decline(meeting)
        case m.Refute(count):
            flow.pay(meeting, seat, "reserve", PRICE, "bet")
            meeting.record(e.BetPlaced(seat, count))
            flow.advance(meeting)
        case m.BuyClue(cliche):
            charge(meeting, "host", PRICE, "clue")
            heard = [clue.clue for clue in meeting.clues]
            meeting.record(e.ClueHeard(seat, clue_for(cliche, meeting.case, heard), cliche))
            flow.advance(meeting)
        case m.Borrow():
            flow.pay(meeting, "host", seat, loan(meeting), "loan")
            flow.advance(meeting)
        case m.Resign():
            resign(meeting)
        case m.CarryOn():
            meeting.record(e.CarriedOn(next(iter(meeting.humans), 0)))
        case m.Nudge(element):
            meeting.record(nudge(meeting, element))
        case m.Reveal(element):
            meeting.record(
                e.Hinted(element, " ".join(meeting.case.elements[element].required), revealed=True)
            )
        case m.SeeSolution():
            meeting.record(e.SolutionRead())
        case m.Appeal(deduction):
            meeting.record(e.Appealed(deduction))
        case m.AddNote(text):
            meeting.record(e.NoteAdded(text))
        case m.RemoveNote(number):
            meeting.record(e.NoteRemoved(number))
        case m.Flag(question, doubtful):
            meeting.record(e.Flagged(question, doubtful))
    return meeting


def charge(meeting: Meeting, payee: e.Account, pounds: int, reason: e.Reason) -> None:
    if not meeting.carried_on:
        flow.pay(meeting, meeting.actor, payee, pounds, reason)


def put_question(meeting: Meeting, move: m.Ask | m.Interrupt, verdict: Verdict) -> None:
    seat = meeting.actor
    if verdict.answer.is_free:
        meeting.record(e.QuestionReturned(seat, move.question, verdict))
        return
    decline_lone_offers(meeting)
    charge(meeting, "table", PRICE, "question")
    cliche = move.cliche if isinstance(move, m.Interrupt) else None
    about = subject(move.question, PublicNames(meeting.case)) if verdict.touches else ()
    meeting.record(e.QuestionPut(seat, move.question, verdict, about, cliche))
    if meeting.carried_on:
        meeting.record(e.QuestionAnswered())
    flow.advance(meeting)


def decline_lone_offers(meeting: Meeting) -> None:
    """A lone detective is never prompted: moving on declines the deduction and the clue."""
    while meeting.alone and meeting.phase in (Phase.DEDUCTION, Phase.CLUE):
        meeting.record(e.Passed(meeting.actor))
        flow.advance(meeting)


def deduce(meeting: Meeting, made: e.DeductionMade) -> None:
    charge(meeting, "reserve", STAKE, "stake")
    meeting.record(made)
    solved = len(made.earned) == len(Element)
    if meeting.carried_on:
        meeting.record(e.CountAnnounced())
        if solved:
            meeting.record(e.SolutionRead())
    elif solved:
        flow.end(meeting, Ending.SOLVED, made.seat)
    flow.advance(meeting)


def pass_or_decline(meeting: Meeting) -> None:
    decline_lone_offers(meeting)
    seat, phase = meeting.actor, meeting.phase
    if phase is Phase.LOAN:
        flow.leave(meeting, seat)
    elif phase is not Phase.OVER:
        meeting.record(e.Passed(seat))
        if phase is Phase.TURN:
            flow.hand_marker_on(meeting, seat)
    flow.advance(meeting)


def resign(meeting: Meeting) -> None:
    if last_person(meeting):
        flow.end(meeting, Ending.RESIGNED)
    else:
        flow.leave(meeting, meeting.actor, resigned=True)
        flow.advance(meeting)


def clock_runs(meeting: Meeting) -> bool:
    return meeting.awaits_human and not meeting.ending


def wait(before: Meeting, seconds: float) -> Meeting:
    """The meeting after a human has thought for so long."""
    if not clock_runs(before) or seconds <= 0:
        return before
    meeting, left = before.fork(), before.seconds_left
    meeting.record(e.TimePassed(round(seconds if left is None else min(seconds, left), 3)))
    if left is not None and seconds >= left:
        flow.end(meeting, Ending.TIME)
    elif left is not None and left - seconds <= WARNING_SECONDS and not meeting.time_warned:
        meeting.record(e.TimeWarned())
    return meeting


def auto_pass_due(meeting: Meeting, idle_seconds: float) -> bool:
    """Never for a lone detective, whose pass would resign."""
    watching = meeting.switches.auto_pass and not meeting.alone and clock_runs(meeting)
    return watching and idle_seconds >= AUTO_PASS_SECONDS


def spoil(before: Meeting) -> Meeting:
    """The meeting of a player who has since learned the solution elsewhere (C39)."""
    if before.spoiled or before.ending:
        return before
    meeting = before.fork()
    meeting.record(e.Spoiled())
    return meeting
