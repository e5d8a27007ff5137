import pytest

from solo_club.manor.board import Square
from solo_club.manor.cards import JOKERS, SUSPECT_CARDS
from solo_club.manor.computers import Careful
from solo_club.manor.rules import seating
from solo_club.manor.state import Phase, Player, Setup
from solo_club.store.saves import Slot, unfinished_games
from solo_club.table.manor import ManorTable, SavedManor, start_manor
from solo_club.tui.manor.board import Board
from solo_club.tui.manor.panels import NotebookPanel, fanned
from solo_club.tui.manor.porch import PorchScreen
from solo_club.tui.manor.screen import ManorScreen, resumed
from tests.fixtures.manor import (
    BESIDE_TWO,
    card,
    cards,
    on_top,
    reseeded,
    staged,
    with_secrets,
    with_team,
)
from tests.tui.driving import LARGE, SMALL, picture, sees, shown

SOLO = {"people": 1, "computers": 3}
SIDE_BY_SIDE = [BESIDE_TWO, (3, 2)]
PASSING_SEED = 0
SEED_OF_AN_EARLY_MURDER = 368


def seated(game):
    return ManorTable(game, Slot.new("manor", SavedManor))


def played_until(condition, seed=5):
    table = start_manor(Setup(seating(), seed))
    while not condition(table.scene):
        table.play(Careful(0).choose(table.view(0)))
    return table


def before_a_murder():
    game = on_top(reseeded(staged(["4s 4h"], **SOLO), PASSING_SEED), JOKERS[0])
    return seated(with_secrets(game, murder_deck=(card("5s"), card("6s"))))


async def test_the_arrows_and_enter_walk_and_a_number_visits(club):
    table = seated(staged(**SOLO))
    async with club(lambda: ManorScreen(table)).run_test(size=SMALL) as pilot:
        await pilot.press("down", "right", "right", "enter")
        assert table.scene.teams[0].square == Square(4, 3)
        await pilot.press("9")
        await sees(pilot, "I interviews Canon Peverel")
        await pilot.press("e")
        await sees(pilot, "Enter walks on towards Grimsdyke")
        await pilot.press("enter")
        assert table.scene.teams[0].tried == {9}
        await pilot.press("9")
        await sees(pilot, "You have tried Grimsdyke")


@pytest.mark.parametrize(
    ("size", "offset"), [(SMALL, (2 + 3 * 3, 1 + 3)), (LARGE, (2 + 3 * 5 + 4, 1 + 3 * 2 + 1))]
)
async def test_a_click_walks_to_a_square_or_visits_a_suspect(club, size, offset):
    table = seated(staged(**SOLO))
    async with club(lambda: ManorScreen(table)).run_test(size=size) as pilot:
        await pilot.click(Board, offset=offset)
        assert table.scene.teams[0].square == Square(3, 3)
        await pilot.click(NotebookPanel, offset=(5, 2))
        assert table.scene.teams[0].tried == {3}


async def test_a_swap_takes_a_marked_card_and_no_stray_enter(club):
    table = seated(staged(["4s 7h", "5s"], SIDE_BY_SIDE, **SOLO))
    async with club(lambda: ManorScreen(table)).run_test(size=SMALL) as pilot:
        await pilot.press("s", "enter")
        assert table.view(0).hand.cards == cards("4s 7h")
        await pilot.press("7", "enter")
        assert table.view(0).hand.cards == cards("4s 5s")


async def test_a_murder_is_announced_and_clears_its_victim(club):
    table = before_a_murder()
    async with club(lambda: ManorScreen(table)).run_test(size=SMALL) as pilot:
        await pilot.press("i")
        await sees(pilot, "Miss Larkin lies beneath")
        await pilot.press("enter")
        await sees(pilot, "5† Miss Larkin ···· murdered")


async def test_a_murder_before_the_first_move_is_announced(club):
    table = start_manor(Setup(seating(), SEED_OF_AN_EARLY_MURDER))
    async with club(lambda: ManorScreen(table)).run_test(size=SMALL) as pilot:
        await pilot.pause()
        assert "Murder most foul" in shown(pilot.app)


async def test_a_double_click_on_the_board_does_not_lift_the_cover_that_it_brings(club):
    table = seated(with_team(staged(people=2), 0, tried=frozenset(range(3, 10))))
    async with club(lambda: ManorScreen(table)).run_test(size=LARGE) as pilot:
        await pilot.pause()
        x, y = pilot.app.screen.query_one("#uncover").region.offset
        await pilot.press("space")
        await pilot.pause(0.3)  # a button that has just been pressed ignores clicks
        await pilot.click(offset=(x + 1, y), times=2)
        assert (table.awaited, "Pass the keyboard" in shown(pilot.app)) == (1, True)
        await pilot.click("#uncover")
        await sees(pilot, "Notebook")


async def test_a_cover_hides_each_person_from_the_other(club):
    table = seated(staged(["4s", "5h"], SIDE_BY_SIDE, people=2))
    async with club(lambda: ManorScreen(table)).run_test(size=SMALL) as pilot:
        for keys, team in [([], "Rooke"), (["space", "s", "4", "enter"], "Sorel")]:
            await pilot.press(*keys, "enter", "l", "e", "2")
            assert "Pass the keyboard to" in shown(pilot.app)
            assert team in shown(pilot.app)
            assert "Notebook" not in shown(pilot.app)
        await pilot.press("space")
        await sees(pilot, "5♥")
        assert "4♠" not in shown(pilot.app)
        await pilot.press("5", "enter")
        await sees(pilot, "You swap 5♥ for 4♠")


async def test_an_idle_turn_leads_to_secret_accusations_and_the_verdict(club):
    table = seated(staged(people=2))
    async with club(lambda: ManorScreen(table)).run_test(size=SMALL) as pilot:
        await pilot.press("space", "e", "space", "e", "space", "y")
        await pilot.press("escape", "enter", "9", "enter")
        await sees(pilot, "Pass the keyboard")
        await pilot.press("space", "2", "enter")
        await sees(pilot, "The honours go to Rooke & Tuppen.")
    assert not unfinished_games().games


async def test_a_game_begun_from_the_home_screen_can_be_left_and_resumed(club, monkeypatch):
    monkeypatch.setattr("secrets.randbits", lambda _: 5)
    async with club().run_test(size=SMALL) as pilot:
        await pilot.press("m", "enter")
        await sees(pilot, "Challenges left")
        view = pilot.app.screen.view
        await pilot.press("escape")
        await sees(pilot, "Leave the club")
        (game,) = unfinished_games().games
        await pilot.app.push_screen(resumed(game.id))
        assert pilot.app.screen.view == view


async def test_the_porch_seats_the_chosen_teams(club):
    async with club(PorchScreen).run_test(size=SMALL) as pilot:
        await pilot.press("tab", "tab", "enter", "down", "enter")
        await pilot.click("#begin")
        await sees(pilot, "Pass the keyboard")
        assert [team.player for team in pilot.app.screen.table.scene.teams] == [Player.PERSON] * 2


@pytest.mark.parametrize("count", [1, 8, 11, 14, 24])
def test_any_hand_fits_its_panel(count):
    hand = tuple(sorted(SUSPECT_CARDS, key=lambda one: one.suit)[:count])
    lines = [line.plain for line in fanned(hand, 36)]
    assert (len(lines), max(map(len, lines)) <= 36) == (4, True)
    assert sum("".join(lines).count(symbol) for symbol in "♠♥♦♣") == count


@pytest.mark.parametrize(
    ("table", "keys", "size"),
    [
        pytest.param(lambda: played_until(lambda scene: scene.turn == 12), ["right"], SMALL, id="board"),
        pytest.param(
            lambda: played_until(lambda scene: scene.turn == 12), ["ctrl+t"], LARGE, id="large-light"
        ),
        pytest.param(before_a_murder, ["i"], SMALL, id="murder"),
        pytest.param(
            lambda: played_until(lambda scene: scene.phase is Phase.ACCUSE), ["9"], SMALL, id="accusation"
        ),
        pytest.param(lambda: played_until(lambda scene: scene.ending), [], SMALL, id="ending"),
        pytest.param(lambda: seated(staged()), [], SMALL, id="cover"),
        pytest.param(lambda: seated(staged(**SOLO)), ["f1"], SMALL, id="rules"),
    ],
)
def test_pictures(club, snap_compare, table, keys, size):
    assert snap_compare(club(lambda: ManorScreen(table())), terminal_size=size, run_before=picture(*keys))
