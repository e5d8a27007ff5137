from random import Random

import pytest

from solo_club.manor.cards import JOKERS
from solo_club.manor.computers import Careful, Haphazard, Sharp, Steady, computers_in, play_on
from solo_club.manor.events import Bargained
from solo_club.manor.moves import Interview, Offer, Reply
from solo_club.manor.notebook import notebook
from solo_club.manor.rules import play
from solo_club.manor.simulation import simulate
from solo_club.manor.state import Hand, Phase
from tests.fixtures.manor import (
    BESIDE_TWO,
    card,
    murdering,
    new_game,
    own_turn_again,
    staged,
    with_scene,
    with_secrets,
    with_team,
)


def dealt_again(game, seat, chance):
    """The same game for all that `seat` can tell, with every card that it cannot see somewhere else."""
    others = [one for index, hand in enumerate(game.hands) if index != seat for one in hand.cards]
    hidden = [game.secrets.killer, *game.secrets.deck, *game.secrets.aside, *others]
    unseen = [one for one in hidden if one not in JOKERS and one not in game.hands[seat].seen]
    instead = dict(zip(unseen, chance.sample(unseen, len(unseen)), strict=True))

    def moved(cards):
        return tuple(instead.get(one, one) for one in cards)

    hands = tuple(hand if index == seat else Hand(moved(hand.cards)) for index, hand in enumerate(game.hands))
    secrets = game.secrets
    (killer, offered), deck, aside = (
        moved([secrets.killer, secrets.offered]),
        moved(secrets.deck),
        moved(secrets.aside),
    )
    return with_secrets(game._replace(hands=hands), killer=killer, offered=offered, deck=deck, aside=aside)


@pytest.mark.parametrize("kind", [Steady, Sharp, Careful])
def test_computer_teams_cannot_peek(kind):
    chance, phases = Random(0), set()
    for seed in range(4):
        game = new_game(seed, people=1, computers=3, sharp=True)
        while game.scene.phase is not Phase.OVER:
            seat = game.scene.actor
            team = Sharp(seed) if seat else kind(seed)
            move = team.choose(game.view(seat))
            if seat == 0:
                phases.add(game.scene.phase)
                other = dealt_again(game, 0, chance)
                assert play_on(other, {0: kind(seed)}).moves[len(game.moves)] == move
            game = play(game, move)
    assert phases >= {Phase.WALK, Phase.INTERVIEW, Phase.REPLY, Phase.ACCUSE}


def test_sharp_teams_gain_skill_and_offer_swaps():
    assert staged(["", "4s 4h"], people=1, computers=3, sharp=True).view(1).die == 8
    game = new_game(people=1, computers=3, sharp=True)
    log = play_on(game, computers_in(game.setup) | {0: Haphazard(0)}).scene.log
    assert any(isinstance(event, Bargained) and event.agreed for event in log)


@pytest.mark.parametrize(
    ("hand", "reply"), [("5s 5h 7d", card("7d")), ("5s 5h", None), ("5s 5h 5d 7s 7d", card("7s"))]
)
def test_a_sharp_team_never_breaks_its_best_set(hand, reply):
    game = play(staged(["4s", hand], [BESIDE_TWO, (3, 2)]), Offer(1, card("4s")))
    assert Sharp(0).choose(game.view(1)) == Reply(reply)


def test_a_sharp_team_does_not_repeat_a_declined_offer():
    game = staged(["4s", "5s"], [(0, 11), (1, 11)], people=2)
    game = with_team(game, 0, tried=frozenset(range(2, 10)) - {4})
    offered = play_on(game, {0: Sharp(0)})
    assert offered.scene.phase is Phase.REPLY
    again = play_on(own_turn_again(play(offered, Reply(None))), {0: Sharp(0)})
    assert again.scene.phase is Phase.WALK


def test_the_careful_player_interviews_the_nearest_eligible_suspect():
    game = with_team(staged(squares=[(3, 1)]), 0, tried=frozenset({2}))
    assert Interview(3) in play_on(game, {0: Careful(0)}).moves


def test_care_beats_chance_and_a_seed_repeats_its_games():
    careful, random = simulate(Careful, 150), simulate(Haphazard, 150)
    assert careful.wins > 1.4 * random.wins > 0
    assert careful.poker_wins > random.poker_wins
    assert simulate(Careful, 5, seed=3) == simulate(Careful, 5, seed=3) != simulate(Careful, 5, seed=4)


def test_the_notebook_counts_each_card_once_and_clears_the_dead():
    game = staged(["4s 4h 5s", "6s"], [BESIDE_TWO, (3, 2)])
    for given, got in [("5s", "6s"), ("6s", "5s")]:
        game = play(play(game, Offer(1, card(given))), Reply(card(got)))
        game = with_scene(game, actor=0, to_play=(0, 1))
    entries = {entry.number: entry for entry in notebook(murdering(game, card("7s")).view(0))}
    assert {number: round(entry.chance * 24, 9) for number, entry in entries.items()} == {
        **dict.fromkeys((2, 3, 8, 9), 4),
        **{4: 2, 5: 3, 6: 3, 7: 0},
    }
    assert (entries[6].seen, entries[6].held) == (("spades",), ())
    assert (entries[2].eligible, entries[3].eligible, entries[7].alive) == (False, True, False)
