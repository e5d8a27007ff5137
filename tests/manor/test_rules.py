from collections import Counter
from itertools import combinations

import pytest

from solo_club.manor.board import CORNERS, Square, distance
from solo_club.manor.cards import JOKERS, KING, NUMBERS, QUEEN, Card, Suit, skill_die
from solo_club.manor.chance import Chance
from solo_club.manor.computers import Haphazard, Steady, computers_in, play_on
from solo_club.manor.events import Bargained, Closing, InquiryClosed, Interviewed, Murdered, TurnBegan
from solo_club.manor.moves import Accuse, CallTime, EndTurn, Interview, Offer, Refusal, Reply, Walk
from solo_club.manor.options import eligible, reachable, visit
from solo_club.manor.rules import begin, play, seating
from solo_club.manor.state import Challenge, Phase, Player, Seat, Setup
from tests.fixtures.manor import (
    BESIDE_TWO,
    card,
    cards,
    interviewing,
    latest,
    murdering,
    new_game,
    on_top,
    own_turn_again,
    reseeded,
    staged,
    with_scene,
    with_secrets,
    with_team,
)

SIDE_BY_SIDE = [BESIDE_TWO, (3, 2)]


def after(game, *moves):
    for move in moves:
        game = play(game, move)
    return game


def refused(game, move, reason):
    with pytest.raises(Refusal, match=reason):
        play(game, move)


def throws(game, count=600):
    return [latest(play(reseeded(game, seed), Interview(2)), Interviewed) for seed in range(count)]


def accusing(game):
    return interviewing(with_scene(game, challenges_left=1), passed=False)


def test_m1_two_to_four_teams_each_have_a_suit_a_detective_and_a_companion():
    for people in (2, 3, 4):
        teams = new_game(people=people).scene.teams
        assert len({team.suit for team in teams}) == people
        assert all(team.has_detective and team.has_companion for team in teams)
    for people, computers in [(1, 0), (2, 3), (0, 4)]:
        with pytest.raises(Refusal, match="two to four teams"):
            seating(people, computers)
    with pytest.raises(Refusal, match="suit of its own"):
        begin(Setup((Seat(Suit.CLUBS, Player.PERSON),) * 2, 0))


def test_m2_the_deck_is_two_to_nine_in_four_suits_with_a_suspect_for_each_number():
    game = new_game()
    pack = {*game.secrets.deck, game.secrets.killer} - set(JOKERS)
    assert pack == {Card(number, suit) for number in range(2, 10) for suit in Suit}
    assert list(game.scene.suspects) == list(range(2, 10))


def test_m3_one_card_is_removed_before_two_jokers_are_shuffled_in():
    secrets = [new_game(seed).secrets for seed in range(200)]
    assert all(len(one.deck) == 33 and one.killer not in one.deck for one in secrets)
    assert {one.killer.number for one in secrets} == set(NUMBERS)
    assert len({one.deck.index(joker) for one in secrets for joker in JOKERS}) == 33


def test_m4_the_murder_deck_holds_each_suspect_and_the_playing_teams_only():
    deck = new_game(people=2).secrets.murder_deck
    assert sorted(one.number for one in deck) == [*range(2, 10), QUEEN, QUEEN, KING, KING]
    assert {one.suit for one in deck if one.number > 9} == {Suit.SPADES, Suit.HEARTS}


def test_m5_suspects_stand_at_random_off_the_edge_and_three_apart():
    layouts = {tuple(new_game(seed).scene.suspects.values()) for seed in range(100)}
    assert len(layouts) == 100
    for squares in layouts:
        assert all(1 <= coordinate <= 10 for square in squares for coordinate in square)
        assert min(distance(*pair) for pair in combinations(squares, 2)) >= 3


def test_m6_roll_offs_give_out_the_corners_and_start_each_clockwise_turn():
    scenes = [new_game(seed).scene for seed in range(60)]
    assert all({team.square for team in scene.teams} == set(CORNERS) for scene in scenes)
    assert {scene.teams[0].square for scene in scenes} == set(CORNERS)
    game, starters = new_game(), set()
    for _ in range(30):
        first = latest(game, TurnBegan).first
        starters.add(first)
        for step in range(4):
            assert game.scene.actor == (first + step) % 4
            game = play(game, EndTurn())
        game = play(game, CallTime(False))
    assert starters == {0, 1, 2, 3}


def test_m6_ties_are_rolled_again_so_no_seat_is_favoured():
    chance = Chance(0, "ties")
    assert all(900 < wins < 1100 for wins in Counter(chance.roll_off(range(4)) for _ in range(4000)).values())


def test_m7_a_team_walks_up_to_three_squares_through_anyone_to_a_free_one():
    game = staged(squares=[(4, 4), (6, 6)])
    assert len(reachable(game.scene)) == 49 - 6  # two teams and four suspects
    assert play(game, Walk(Square(7, 7))).scene.teams[0].square == (7, 7)
    refused(game, Walk(Square(8, 4)), "4 squares away")
    refused(game, Walk(Square(5, 5)), "taken")
    refused(game, Walk(Square(6, 6)), "taken")
    refused(staged(), Walk(Square(-1, 2)), "off the board")


def test_m8_one_walk_then_one_interview_then_one_swap_both_in_contact():
    game = staged(hands=["4s", "5s", "6s"], squares=[(3, 3), (3, 2)])
    refused(game, Interview(2), "next to Lady Thrale")
    refused(game, Offer(2, card("4s")), "next to Anand")
    game = play(game, Walk(BESIDE_TWO))
    refused(game, Walk(Square(2, 3)), "already moved")
    game = interviewing(game, passed=False)
    refused(game, Interview(2), "only swap now")
    game = after(game, Offer(1, card("4s")), Reply(None))
    assert (game.scene.actor, game.scene.phase) == (1, Phase.WALK)


@pytest.mark.parametrize("passed", [True, False])
def test_m9_every_living_suspect_is_tried_before_any_is_tried_again(passed):
    game = on_top(staged(), card("4s"))
    refused(own_turn_again(interviewing(game, passed)), Interview(2), "First try 3, 4")
    full = interviewing(with_team(game, 0, tried=frozenset(range(3, 10))), passed)
    assert eligible(full.scene, 0) == list(NUMBERS)


def test_m9_the_death_of_the_last_untried_suspect_wipes_a_list():
    game = murdering(with_team(staged(), 1, tried=frozenset(NUMBERS) - {5}), card("5s"))
    assert eligible(game.scene, 1) == [2, 3, 4, 6, 7, 8, 9]


@pytest.mark.parametrize(
    ("challenge", "shares"), [(Challenge.GENTLE, {1: 400, 2: 200}), (Challenge.D3, {1: 200, 2: 200, 3: 200})]
)
def test_m10_the_challenge_sets_the_number_of_dice(challenge, shares):
    counts = Counter(len(throw.rolls) for throw in throws(staged(challenge=challenge)))
    assert dict(counts) == pytest.approx(shares, abs=35)


def test_m11_all_dice_at_four_or_more_win_the_top_card_and_a_failure_sets_it_aside():
    game = on_top(staged(), card("4s"))
    for seed in range(60):
        played = play(reseeded(game, seed), Interview(2))
        won = all(roll >= 4 for roll in latest(played, Interviewed).rolls)
        assert (played.hands[0].cards, played.secrets.aside) == (
            (cards("4s"), ()) if won else ((), cards("4s"))
        )
    missed = interviewing(on_top(game, JOKERS[0]), passed=False)
    assert missed.secrets.aside == JOKERS[:1]
    assert not missed.hands[0].seen
    assert not any(isinstance(event, Murdered) for event in missed.scene.log)


def test_m12_an_empty_deck_is_rebuilt_from_the_cards_set_aside_or_closes_the_inquiry():
    game = with_secrets(staged(), deck=cards("4s"), aside=cards("5s 6s 7s"))
    rebuilt = interviewing(game, passed=False)
    assert (sorted(rebuilt.secrets.deck), rebuilt.secrets.aside) == (list(cards("4s 5s 6s 7s")), ())
    assert latest(interviewing(with_secrets(game, aside=())), InquiryClosed).reason is Closing.CARDS


@pytest.mark.parametrize(
    ("hand", "die"), [("", 6), ("4s 5s", 6), ("4s 4h", 8), ("4s 4h 5s 5h", 8), ("4s 4h 4d", 10)]
)
def test_m13_skill_follows_the_hand(hand, die):
    assert {roll for throw in throws(staged([hand]), 100) for roll in throw.rolls} == set(range(1, die + 1))


def test_m13_skill_falls_when_a_set_is_swapped_away():
    game = staged(["4s 4h", "5s"], SIDE_BY_SIDE)
    assert after(game, Offer(1, card("4s")), Reply(card("5s"))).view(0).die == 6


def test_m14_a_won_joker_is_discarded_and_the_top_murder_card_dies():
    before = staged()
    game = murdering(before, card("5s"))
    assert latest(game, Murdered).victim.number == 5
    assert game.hands[0].cards == ()
    assert JOKERS[0] not in (*game.secrets.deck, *game.secrets.aside)
    assert len(game.secrets.deck) == len(before.secrets.deck) - 1


def test_m15_the_killers_card_is_skipped_without_a_sign():
    skipped, plain = murdering(staged(), card("9s"), card("5s")), murdering(staged(), card("5s"))
    assert latest(skipped, Murdered).victim.number == 5
    assert skipped.scene == plain.scene


def test_m16_a_dead_suspect_leaves_the_board_and_his_cards_still_count():
    game = own_turn_again(murdering(staged(["3s 3h 3d"]), card("3s")))
    assert Square(5, 1) in reachable(game.scene)
    refused(game, Interview(3), "dead")
    assert game.view(0).die == 10
    assert interviewing(on_top(with_team(game, 0, tried=frozenset()), card("3c"))).scene.ending.winners == (
        0,
    )


@pytest.mark.parametrize(
    ("hand", "rank", "die"),
    [("4s 4h 4d", KING, 6), ("4s 4h 4d", QUEEN, 8), ("4s 4h", KING, 6), ("4s 4h", QUEEN, 6)],
)
def test_m17_a_dead_detective_costs_two_levels_and_a_companion_one(hand, rank, die):
    assert murdering(staged(["", hand]), Card(rank, Suit.HEARTS)).view(1).die == die


@pytest.mark.parametrize(
    ("hand", "die"), [("4s 4h 4d 7s 7h 7d", 10), ("4s 4h 8s 8h", 8), ("4s 4h 4d 8s 8h", 8)]
)
def test_m18_the_second_best_set_sustains_skill(hand, die):
    assert skill_die(cards(hand), has_detective=False) == skill_die(cards(hand), has_companion=False) == die


def test_m19_a_team_that_loses_both_members_is_out_with_its_cards():
    game = with_team(staged(["5s", "4s 4h"], SIDE_BY_SIDE), 1, has_companion=False)
    game = murdering(game, Card(KING, Suit.HEARTS))
    assert latest(game, Murdered).team_lost
    assert game.scene.actor == 2
    assert game.hands[1].cards == cards("4s 4h")
    again = own_turn_again(game)
    assert Square(3, 2) in reachable(again.scene)
    refused(again, Offer(1, card("5s")), "still in the game")
    assert accusing(with_team(again, 0, tried=frozenset())).scene.to_play == (0, 2, 3)


def test_m20_a_swap_needs_consent_and_a_card_each_is_blind_and_is_remembered():
    game = staged(["4s 6s", "5s"], SIDE_BY_SIDE)
    offered = play(game, Offer(1, card("4s")))
    assert offered.view(1) == play(game, Offer(1, card("6s"))).view(1)
    assert play(offered, Reply(None)).hands == game.hands
    swapped = play(offered, Reply(card("5s")))
    assert (swapped.hands[0].cards, swapped.hands[1].cards) == (cards("6s 5s"), cards("4s"))
    assert swapped.hands[0].seen == set(cards("4s 5s 6s"))
    refused(offered, Reply(card("4s")), "do not hold")
    refused(staged(["4s"], SIDE_BY_SIDE), Offer(1, card("4s")), "no card")


def test_m21_four_alike_win_at_once_whether_drawn_or_swapped():
    drawn = interviewing(on_top(with_scene(staged(["4s 4h 4d"]), challenges_left=1), card("4c")))
    assert (drawn.scene.phase, drawn.scene.ending.pokers) == (Phase.OVER, ((0, 4),))
    game = staged(["4s 4h 4d 5c", "5s 5h 5d 4c"], SIDE_BY_SIDE)
    assert after(game, Offer(1, card("5c")), Reply(card("5s"))).scene.ending is None
    assert after(game, Offer(1, card("5c")), Reply(card("4c"))).scene.ending.winners == (0, 1)
    refused(drawn, EndTurn(), "over")


def test_m22_the_fiftieth_challenge_closes_the_inquiry():
    game = new_game(people=1, computers=3)
    game = play_on(game, computers_in(game.setup) | {0: Haphazard(0)})
    assert latest(game, InquiryClosed).reason is Closing.CHALLENGES
    assert sum(isinstance(event, Interviewed) for event in game.scene.log) == 50


def test_m22_a_turn_with_every_team_idle_closes_it_when_confirmed():
    idle = after(staged(people=2), EndTurn(), EndTurn())
    assert play(idle, CallTime(True)).scene.phase is Phase.ACCUSE
    resumed = play(idle, CallTime(False)).scene
    assert (resumed.turn, resumed.phase) == (2, Phase.WALK)
    assert after(staged(people=2), Walk(Square(3, 3)), EndTurn()).scene.phase is Phase.WALK
    refused(staged(), CallTime(True), "every team stood idle")


@pytest.mark.parametrize(("guesses", "winners"), [((9, 2, 9, 3), (0, 2)), ((2, 3, 4, 5), ())])
def test_m23_survivors_guess_in_secret_and_all_who_are_right_win(guesses, winners):
    game = accusing(staged())
    assert play(game, Accuse(9)).view(1) == play(game, Accuse(2)).view(1)
    assert after(game, *map(Accuse, guesses)).scene.ending.winners == winners
    refused(staged(), Accuse(9), "until the inquiry closes")


def test_m24_solo_computers_stay_at_d6_and_the_persons_elimination_loses():
    assert [seat.player for seat in seating()] == [Player.PERSON] + [Player.STEADY] * 3
    game = staged(["4s 4h 4d", "5s 5h 5d"], people=1, computers=3)
    assert (game.view(0).die, game.view(1).die) == (10, 6)
    lost = murdering(with_team(game, 0, has_detective=False), Card(QUEEN, Suit.SPADES))
    assert (lost.scene.phase, lost.scene.ending.winners) == (Phase.OVER, ())


def test_m25_computers_visit_a_random_eligible_suspect_and_keep_to_their_choice():
    game = with_team(staged(people=1, computers=3), 1, tried=frozenset({2, 3}))
    visited = set()
    for luck in range(60):
        walking, start = game, game.scene.teams[1].square
        for turns in range(1, 6):
            walking = play_on(
                with_scene(walking, actor=1, phase=Phase.WALK, to_play=(1, 0)), {1: Steady(luck)}
            )
            if walking.scene.teams[1].interviews:
                suspect = latest(walking, Interviewed).suspect
                assert 3 * (turns - 1) < distance(start, game.scene.suspects[suspect]) - 1 <= 3 * turns
                visited.add(suspect)
                break
    assert visited == set(range(4, 10))


def test_m25_computers_can_win_by_poker_and_accuse_their_least_seen_living_number():
    game = staged(["", "4s 4h 4d"], [(11, 0), BESIDE_TWO], people=1, computers=3)
    assert interviewing(on_top(play(game, EndTurn()), card("4c"))).scene.ending.winners == (1,)
    game = murdering(staged(["", "2s 3s 4s 5s 6s"], people=1, computers=3), card("7s"))
    view = with_scene(game, phase=Phase.ACCUSE, actor=1).view(1)
    assert {Steady(luck).choose(view) for luck in range(20)} == {Accuse(8), Accuse(9)}


def test_m26_computers_never_offer_always_accept_and_give_their_longest_held_card():
    game = staged(["4s", "7h 3d"], SIDE_BY_SIDE, people=1, computers=3)
    assert Steady(0).choose(play(game, Offer(1, card("4s"))).view(1)) == Reply(card("7h"))
    for seed in range(10):
        game = new_game(seed, people=1, computers=3)
        log = play_on(game, computers_in(game.setup) | {0: Haphazard(0)}).scene.log
        assert not any(isinstance(event, Bargained) for event in log)


def test_a_visit_walks_and_interviews_only_on_arriving():
    scene = staged().scene
    assert visit(scene, 2) == [Interview(2)]
    assert visit(scene, 3) == [Walk(Square(4, 1)), Interview(3)]
    (walk,) = visit(scene, 4)
    assert distance(walk.to, scene.suspects[4]) == 4
