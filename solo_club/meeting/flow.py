"""What happens between moves: answers, counts, exits, rounds and endings. These record in place."""

from solo_club.meeting import events as e
from solo_club.meeting.events import Account, Ending, Phase, Reason
from solo_club.meeting.options import (
    LOW_PURSE,
    PRICE,
    WINNINGS,
    citable_cliches,
    loan,
    why_no_clue,
    why_not_deduce,
)
from solo_club.meeting.state import Meeting


def pay(meeting: Meeting, payer: Account, payee: Account, pounds: int, reason: Reason) -> None:
    """Moves what the payer has, up to `pounds`: there are no debts (C26)."""
    if pounds := min(pounds, meeting.pounds[payer]):
        meeting.record(e.Paid(payer, payee, pounds, reason))


def advance(meeting: Meeting) -> None:
    """Carries the meeting on until somebody has a choice to make, or it ends."""
    while not meeting.ending:
        if awaiting := step(meeting):
            warn_of_low_purses(meeting)
            meeting.record(awaiting)
            return


def step(meeting: Meeting) -> e.Awaiting | None:
    if meeting.chain:
        return offer_interruption(meeting)
    if meeting.staked:
        return offer_refutation(meeting, meeting.staked.seat)
    seat = meeting.may_deduce
    if seat is not None and seat not in meeting.out and why_not_deduce(meeting, seat) is None:
        return e.Awaiting(Phase.DEDUCTION, seat)
    meeting_goes_on = any(meeting.pounds[s] and s not in meeting.debts for s in meeting.clockwise(0))
    if not meeting_goes_on:
        end(meeting, Ending.EXHAUSTED)
        return None
    for seat in meeting.clockwise(meeting.marker):
        if not meeting.pounds[seat]:
            return offer_loan(meeting, seat)
    if meeting.to_speak:
        return e.Awaiting(Phase.TURN, meeting.to_speak[0])
    return close_round(meeting)


def offer_interruption(meeting: Meeting) -> e.Awaiting | None:
    for seat in meeting.clockwise(meeting.marker):
        if seat not in meeting.declined and citable_cliches(meeting, seat):
            return e.Awaiting(Phase.INTERRUPTION, seat)
    answer(meeting)
    return None


def answer(meeting: Meeting) -> None:
    last = meeting.chain[-1]
    pay(meeting, "table", "reserve", PRICE, "question")
    pay(meeting, "table", last.seat, meeting.pounds["table"], "chain")
    if last.cliche is not None and meeting.marker != last.seat:
        meeting.record(e.MarkerMoved(last.seat))
    meeting.record(e.QuestionAnswered())


def offer_refutation(meeting: Meeting, deducer: int) -> e.Awaiting | None:
    if not meeting.four_announced:
        for seat in meeting.clockwise(deducer):
            if seat not in (deducer, *meeting.bets, *meeting.declined) and meeting.pounds[seat]:
                return e.Awaiting(Phase.REFUTATION, seat)
    announce_count(meeting)
    return None


def announce_count(meeting: Meeting) -> None:
    meeting.record(e.CountAnnounced())
    for seat, count in meeting.bets.items():
        if count == len(meeting.stakes[-1].made.earned):
            pay(meeting, "reserve", seat, WINNINGS, "winnings")


def offer_loan(meeting: Meeting, seat: int) -> e.Awaiting | None:
    if meeting.switches.loans and seat not in meeting.debts and loan(meeting):
        return e.Awaiting(Phase.LOAN, seat)
    leave(meeting, seat)
    return None


def leave(meeting: Meeting, seat: int, resigned: bool = False) -> None:
    meeting.record(e.WentOut(seat, resigned))
    hand_marker_on(meeting, seat)


def hand_marker_on(meeting: Meeting, seat: int) -> None:
    others = [other for other in meeting.clockwise(seat) if other != seat]
    if meeting.marker == seat and others:
        meeting.record(e.MarkerMoved(others[0]))


def close_round(meeting: Meeting) -> e.Awaiting | None:
    if not meeting.round_ended:
        end_round(meeting)
        return None
    for seat in meeting.to_buy:
        if why_no_clue(meeting, seat) is None:
            return e.Awaiting(Phase.CLUE, seat)
    meeting.record(e.RoundBegan())
    return None


def end_round(meeting: Meeting) -> None:
    if meeting.switches.passive_play and not meeting.round_had_question:
        end(meeting, Ending.RESIGNED if meeting.alone else Ending.PASSED)
        return
    meeting.record(e.RoundEnded())
    if not meeting.switches.passive_play and not meeting.pounds["reserve"]:
        for seat in meeting.clockwise(meeting.marker):
            pay(meeting, seat, "reserve", PRICE, "levy")
    pay(meeting, "reserve", "host", PRICE, "take")


def warn_of_low_purses(meeting: Meeting) -> None:
    for seat in meeting.humans:
        low = 0 < meeting.pounds[seat] < LOW_PURSE and seat not in meeting.debts and not meeting.chain
        if low and e.PurseWarned(seat) not in meeting.events:
            meeting.record(e.PurseWarned(seat))


def end(meeting: Meeting, ending: Ending, winner: int | None = None) -> None:
    """A question or deduction already paid for is settled first (C34)."""
    if meeting.chain:
        answer(meeting)
    if meeting.staked:
        announce_count(meeting)
    meeting.record(e.Ended(ending, winner))
    pay(meeting, "reserve", "host" if winner is None else winner, meeting.pounds["reserve"], "reward")
    for seat, debt in meeting.debts.items():
        pay(meeting, seat, "host", debt, "repayment")
    if winner is not None:
        meeting.record(e.SolutionRead())
