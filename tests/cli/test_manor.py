import json
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from solo_club.cli.manor_game import WIPE_SCREEN_AND_SCROLLBACK
from solo_club.cli.manor_orders import order_in
from solo_club.manor.board import Square
from solo_club.manor.computers import Careful
from solo_club.manor.moves import Accuse, EndTurn, Interview, Offer, Refusal, Reply, Walk
from solo_club.manor.rules import play, seating
from solo_club.manor.state import Phase, Setup
from solo_club.store import files
from solo_club.store.book import read_book
from solo_club.store.saves import unfinished_games
from solo_club.table.manor import resume_manor, start_manor
from tests.fixtures.manor import BESIDE_TWO, card, legal_moves, staged, with_scene

POSITION = staged(["7h 7d 4s", "5s"], [BESIDE_TWO, (3, 2)])
ROUND = [line for number in range(2, 10) for line in (f"go {number}", "", "", "")]


def order(line, game=POSITION):
    return order_in(line, game.view(game.scene.actor))


def saved_id():
    (game,) = unfinished_games().games
    return game.id


@pytest.mark.parametrize(
    ("lines", "meant"),
    [
        (["4", "go 4", "/GO  4", "Go to Dr. Sallow", "sallow", "the physician"], 4),
        (["go c4", "C4", "walk to c4."], Walk(Square(2, 3))),
        (["go clubs", "go to Sister Agnes", "go ♣"], Walk(Square(0, 5))),
        (["interview", "i", "Interview Lady Thrale"], Interview(2)),
        (
            ["swap 7d", "swap hearts 7♦", "swap the 7 of diamonds with Sorel", "swap 7 d h"],
            Offer(1, card("7d")),
        ),
        (["swap 7", "swap 7H"], Offer(1, card("7h"))),
        (["swap 4 with hearts", "give my 4 to the hearts", "swap with hearts 4"], Offer(1, card("4s"))),
        (["end", "End turn", "/pass"], EndTurn()),
    ],
)
def test_orders_are_read_as_people_type_them(lines, meant):
    assert [order(line) for line in lines] == [meant] * len(lines)


def test_a_team_named_after_a_number_is_not_taken_for_the_cards_suit():
    assert order("swap 7 with diamonds") == Offer(2, card("7h"))


def test_replies_and_accusations_are_read():
    offered = play(POSITION, Offer(1, card("4s")))
    assert (order("give 5", offered), order("decline", offered)) == (Reply(card("5s")), Reply(None))
    assert order("accuse the butler", with_scene(POSITION, phase=Phase.ACCUSE)) == Accuse(9)


@pytest.mark.parametrize("line", ["go", "go 2 3", "go m1", "swap 7c", "swap", "accuse 2", "?", "9" * 5000])
def test_an_unclear_order_is_refused(line):
    with pytest.raises(Refusal):
        order(line)


@given(
    st.lists(
        st.sampled_from(["go", "swap", "give", "accuse", "i", "7", "h", "c4", "clubs"]) | st.text(max_size=4)
    )
)
def test_any_line_is_a_legal_move_a_visit_or_a_refusal(words):
    try:
        meant = order(" ".join(words))
        if not isinstance(meant, int):
            play(POSITION, meant)
    except Refusal:
        return
    assert meant in [*range(2, 10), *legal_moves(POSITION.view(0))]


def test_a_game_resumed_halfway_ends_as_an_unbroken_one_and_needs_no_host(club, hosts_opened):
    lines = ROUND * 4 + ["accuse 2", "accuse 3", "accuse 4"]
    whole = club("manor", "--json", "--seed", 5, given=lines).objects
    first = club("manor", "--json", "--seed", 5, given=[*lines[:16], "quit"])
    assert (first.status, len(first.objects)) == (0, 18)
    assert 0 < first.objects[-1]["challenges_left"] < 45
    rest = club("resume", "--json", given=lines[16:]).objects
    assert rest[-1] == whole[-1]
    assert (whole[-1]["phase"], whole[-1]["challenges_left"]) == ("over", 0)
    assert (unfinished_games().games, hosts_opened) == ([], [])


def test_the_plain_game_shows_each_page_and_explains_a_refusal(club):
    result = club(
        "manor", "--plain", "--seed", 5, given=["board", "notebook", "rules", "help", "log", "go l12", "7"]
    )
    for words in (
        " 1 S + + + .",
        "the cook: 12%",
        "Two jokers",
        "accuse SUSPECT",
        "11 squares away",
        "You interview Mrs",
    ):
        assert words in result.out
    assert "saved" in result.err


def test_the_plain_game_covers_the_hands_between_people(club):
    with start_manor(Setup(seating(people=2), 1)) as table:
        while not all(team.cards_held for team in table.scene.teams) or table.scene.phase is not Phase.WALK:
            table.play(Careful(0).choose(table.view(table.awaited)))
        first = table.scene.actor
        while len(table.scene.to_play) < 2:
            table.play(EndTurn())
            first = table.scene.actor
        own, other = (str(table.view(seat).hand.cards[0]) for seat in (first, 1 - first))
    pages = club("resume", "--plain", given=["show", "end", "hand", "Show"]).out.split("Pass the keyboard")
    assert [(own in page, other in page) for page in pages] == [(False, False), (True, False), (False, True)]


def test_no_stray_line_lifts_the_plain_cover(club):
    result = club("manor", "--plain", "--players", 2, "--seed", 5, given=["", "", "hand", "notebook", "7"])
    assert "Type `show`" in result.out
    assert "Hand:" not in result.out
    assert "Notebook" not in result.out


@pytest.mark.parametrize("players", [1, 2])
def test_leaving_a_shared_game_leaves_no_hand_in_the_terminal(club, monkeypatch, players):
    monkeypatch.setattr(type(sys.stdout), "isatty", lambda _: True)
    result = club("manor", "--plain", "--players", players, "--seed", 5, given=["show", "quit"])
    assert "Hand:" in result.out
    assert ("Hand:" in result.out.split(WIPE_SCREEN_AND_SCROLLBACK)[-1]) == (players == 1)


def test_a_resumed_game_tells_what_has_happened_since_the_last_move(club):
    first = club("manor", "--plain", "--seed", 5, given=["7"]).out
    told = first[first.index("You interview") :]
    assert "Turn 2. " in told
    assert club("resume", "--plain").out.endswith(told)


@pytest.mark.parametrize("seed", range(3))
def test_the_book_honours_the_winners(seed):
    with start_manor(Setup(seating(), seed)) as table:
        while not table.scene.ending:
            table.play(Careful(0).choose(table.view(0)))
    (page,), winners = read_book().pages, table.scene.ending.winners
    assert (page.kind, bool(page.winners)) == ("manor", bool(winners))
    assert (page.winners == ("Rooke & Tuppen",), page.by_computer) == (
        0 in winners,
        bool(winners) and 0 not in winners,
    )


def test_a_move_that_cannot_be_saved_is_not_made(monkeypatch):
    def full_disk(path, data):
        raise OSError(28, "No space left on device")

    with start_manor(Setup(seating(), 5)) as table:
        before = table.view(0)
        with monkeypatch.context() as patch, pytest.raises(files.StoreError, match="No space"):
            patch.setattr(files, "write_atomically", full_disk)
            table.visit(7)
        assert table.view(0) == before
        with pytest.raises(files.InUseError):
            resume_manor(saved_id())
    with resume_manor(saved_id()) as again:
        assert again.view(0) == before


@pytest.mark.parametrize(
    "move", [{"kind": "walk", "to": [40, 2]}, {"kind": "fly"}, {"kind": "accuse", "suspect": 2}]
)
def test_a_damaged_save_is_named_and_left_alone(club, home, move):
    club("manor", "--plain", "--seed", 5)
    (path,) = (home / "saves").glob("*.json")
    save = json.loads(path.read_text(encoding="utf-8"))
    save["game"]["moves"].append(move)
    path.write_text(json.dumps(save), encoding="utf-8")
    result = club("resume", "--plain")
    assert (result.status, f"{path} is damaged" in result.err) == (1, True)
    assert json.loads(path.read_text(encoding="utf-8")) == save


def test_a_simulation_counts_wins_and_saves_nothing(club, home):
    (result,) = club("manor", "--simulate", 20, "--json").objects
    assert (result["games"], set(result["wins"])) == (20, {"careful", "random"})
    assert f"careful player won {result['wins']['careful']} of 20" in club("manor", "--simulate", 20).out
    assert not (home / "saves").exists()


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("--plain --computers 0", "two to four teams"),
        ("--plain --players 3 --computers 2", "two to four teams"),
        ("--plain --players 2 --sharp", "--computers"),
        ("--simulate 0", "at least 1"),
        ("--simulate 5 --players 2", "--players"),
        ("", "manor --plain"),
    ],
)
def test_wrong_usage_names_its_cause(club, home, flags, cause):
    result = club("manor", *flags.split())
    assert (result.status, cause in result.err) == (2, True)
    assert not (home / "saves").exists()
