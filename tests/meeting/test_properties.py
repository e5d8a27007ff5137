"""Random meetings of one to five seats under every switch."""

import random
from copy import deepcopy

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pydantic import TypeAdapter

from solo_club.case.model import Answer, Element
from solo_club.meeting import moves as m
from solo_club.meeting import rules
from solo_club.meeting.checking import ACTIONS
from solo_club.meeting.events import Event, Phase, Verdict
from solo_club.meeting.options import Action, Refusal, legal_moves
from solo_club.meeting.state import Setup, replay
from solo_club.meeting.switches import PURSES, Switches
from solo_club.meeting.view import public_view
from tests.fixtures.meetings import PEOPLE, PROFESSIONS

EVENTS = TypeAdapter(list[Event])
TOGGLES = [name for name, field in Switches.model_fields.items() if field.annotation is bool]
SETUPS = st.builds(
    Setup,
    slug=st.just("test"),
    seats=st.integers(1, 5).map(lambda count: PEOPLE[:count]),
    seed=st.integers(0, 10**6),
    switches=st.builds(
        Switches,
        purse=st.sampled_from(PURSES),
        clock=st.sampled_from([None, 15, 60]),
        first=st.none() | st.integers(0, 4),
        **dict.fromkeys(TOGGLES, st.booleans()),
    ),
)


def one_of_each_move(luck, meeting):
    serial, element = len(meeting.events), luck.choice(list(Element))
    question = f"Was it clue{luck.randrange(30)}?"
    return [
        m.Ask(question),
        m.Interrupt("", question),
        m.Pass(),
        m.Deduce(f"Theory {serial}."),
        m.Refute(luck.randrange(5)),
        m.BuyClue(),
        m.Borrow(),
        m.Resign(),
        m.CarryOn(),
        m.Reveal(element),
        m.SeeSolution(),
    ]


def random_meeting(case, setup):
    """Yields each position, with the moves that were refused in it, until the solution has been read."""
    luck, meeting = random.Random(setup.seed), rules.begin(case, setup)
    for _ in range(3000):
        touches = tuple(cliche for cliche in PROFESSIONS if luck.random() < 0.3)
        verdict = Verdict(luck.choice([*Answer, Answer.YES]), touches=touches)
        earned = luck.sample(list(Element), luck.choices(range(6), [8, 8, 8, 8, 2, 1])[0])
        results, refused = {}, []
        for move in one_of_each_move(luck, meeting):
            try:
                results[move] = rules.play(meeting, move, verdict, earned)
            except Refusal:
                refused.append(move)
        yield meeting, list(results), refused
        if not results:
            return
        weights = [
            {m.Resign: 0.02, m.Ask: 3, m.Pass: 0.05 if meeting.alone else 1}.get(type(x), 1) for x in results
        ]
        meeting = rules.wait(results[luck.choices(list(results), weights)[0]], luck.uniform(0, 12))
    pytest.fail("The meeting never ended.")


@settings(max_examples=60)
@given(SETUPS)
def test_pounds_are_conserved_nobody_overspends_and_options_are_the_legal_moves(case, setup):
    for meeting, allowed, _ in random_meeting(case, setup):
        assert sum(meeting.pounds.values()) == setup.switches.purse * (len(setup.seats) + 1)
        assert min(meeting.pounds.values()) >= 0
        assert meeting.ending or meeting.actor not in meeting.out
        assert meeting.winner not in meeting.debts
        offered = {option.action for option in legal_moves(meeting)} - {Action.NUDGE, Action.APPEAL}
        resigning = {Action.PASS} if meeting.alone and setup.switches.passive_play else set()
        assert offered == {ACTIONS[type(move)] for move in allowed} - resigning
    assert meeting.phase is Phase.OVER
    assert meeting.pounds["reserve"] == meeting.pounds["table"] == 0


@settings(max_examples=15)
@given(SETUPS)
def test_no_move_refused_or_not_changes_the_meeting_it_is_made_in(case, setup):
    for meeting, allowed, refused in random_meeting(case, setup):
        before = deepcopy({**vars(meeting), "case": None, "setup": None, "events": len(meeting.events)})
        for move in refused:
            with pytest.raises(Refusal):
                rules.play(meeting, move)
        for move in allowed:
            rules.play(meeting, move, Verdict(Answer.YES))
        assert {**vars(meeting), "case": None, "setup": None, "events": len(meeting.events)} == before


@settings(max_examples=25)
@given(SETUPS)
def test_replaying_the_saved_events_gives_the_same_meeting(case, setup):
    heard = ()
    for number, (meeting, allowed, _) in enumerate(random_meeting(case, setup)):
        if number % 7 == 0 or not allowed:
            assert replay(case, setup, EVENTS.validate_json(EVENTS.dump_json(meeting.events))) == meeting
            conversation = public_view(meeting).conversation
            assert conversation[: len(heard)] == heard
            heard = conversation
