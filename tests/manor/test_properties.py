"""What holds in every game, however it is played."""

from dataclasses import fields, is_dataclass
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from solo_club.manor.board import Square
from solo_club.manor.cards import JOKERS, SUSPECT_CARDS, Card, murder_cards
from solo_club.manor.events import Murdered
from solo_club.manor.moves import Accuse, CallTime, EndTurn, Interview, Offer, Refusal, Reply, Walk
from solo_club.manor.narration import narrate
from solo_club.manor.options import occupied
from solo_club.manor.rules import play, replay
from solo_club.manor.state import Challenge, Phase
from tests.fixtures.manor import legal_moves, new_game

LONGEST_GAME = 5000


@st.composite
def histories(draw):
    """Every position of a game played by chance: first a kind of move, then a move of that kind."""
    people = draw(st.integers(1, 4))
    computers = draw(st.integers(int(people == 1), 4 - people))
    seed = draw(st.integers())
    chance = Random(seed)
    history = [new_game(seed, people, computers, draw(st.booleans()), draw(st.sampled_from(Challenge)))]
    while (game := history[-1]).scene.phase is not Phase.OVER and len(history) < LONGEST_GAME:
        moves = legal_moves(game.view(game.scene.actor))
        kind = chance.choice(sorted({move.kind for move in moves}))
        if kind == "time" and chance.random() < 0.98:
            history.append(play(game, CallTime(False)))
        else:
            history.append(play(game, chance.choice([move for move in moves if move.kind == kind])))
    return history


cards = st.sampled_from([*SUSPECT_CARDS, *JOKERS])
any_move = st.one_of(
    st.builds(Walk, st.builds(Square, st.integers(-2, 13), st.integers(-2, 13))),
    st.builds(Interview, st.integers(-1, 13)),
    st.builds(Offer, st.integers(-2, 5), cards),
    st.builds(Reply, st.none() | cards),
    st.builds(Accuse, st.integers(-1, 13)),
    st.builds(CallTime, st.booleans()),
    st.just(EndTurn()),
)
quick = settings(max_examples=12)


def cards_within(thing):
    if isinstance(thing, Card):
        yield thing
    elif is_dataclass(thing):
        for field in fields(thing):
            yield from cards_within(getattr(thing, field.name))
    elif isinstance(thing, dict):
        yield from cards_within(list(thing.items()))
    elif isinstance(thing, tuple | list | set | frozenset):
        for item in thing:
            yield from cards_within(item)
    else:
        assert thing is None or isinstance(thing, int | str), (
            "a view holds something that could hide a secret"
        )


@quick
@given(histories())
def test_every_card_is_always_in_exactly_one_place(history):
    for _, scene, hands, secrets, _ in history:
        held = [card for hand in hands for card in hand.cards]
        everywhere = [secrets.killer, *secrets.deck, *secrets.aside, *secrets.spent, *held]
        assert sorted(everywhere) == sorted([*SUSPECT_CARDS, *JOKERS])
        assert [team.cards_held for team in scene.teams] == [len(hand.cards) for hand in hands]
        assert (scene.deck_size, scene.aside_size) == (len(secrets.deck), len(secrets.aside))
        assert len(occupied(scene)) == len(scene.suspects) + len(scene.survivors)
        assert secrets.killer.number in scene.suspects
    dead = [event.victim for event in scene.log if isinstance(event, Murdered)]
    assert sorted([*dead, *secrets.murder_deck]) == sorted(murder_cards(team.suit for team in scene.teams))


@quick
@given(histories())
def test_every_game_ends_and_can_be_told_from_every_seat(history):
    game = history[-1]
    assert game.scene.ending
    for seat in range(len(game.hands)):
        assert len(list(narrate(game.view(seat)))) == len(game.scene.log)


@quick
@given(histories(), st.lists(any_move, min_size=30, max_size=30))
def test_a_move_is_either_listed_as_legal_or_refused_changing_nothing(history, moves):
    for game in [*history[:: len(history) // 5 + 1], history[-2], history[-1]]:
        before, legal = repr(game), legal_moves(game.view(game.scene.actor))
        for move in moves:
            if move not in legal:
                with pytest.raises(Refusal):
                    play(game, move)
        assert repr(game) == before


@quick
@given(histories())
def test_a_replay_gives_the_same_state(history):
    for game in (history[len(history) // 2], history[-1]):
        assert replay(game.setup, game.moves) == game


@quick
@given(histories())
def test_a_view_holds_no_card_that_its_team_has_not_held(history):
    game = history[-2]
    victims = {event.victim for event in game.scene.log if isinstance(event, Murdered)}
    for seat in range(len(game.hands)):
        held = {card for earlier in history[:-1] for card in earlier.hands[seat].cards}
        assert set(cards_within(game.view(seat))) == held | victims
