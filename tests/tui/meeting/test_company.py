from solo_club.meeting.events import Phase
from solo_club.meeting.moves import Ask, Deduce, Pass
from solo_club.rivals.characters import rival_seats
from tests.fixtures.meetings import PEOPLE
from tests.fixtures.scripted import NO, TWO_RIGHT, YES
from tests.tui.driving import LARGE, SMALL, ask, enter, picture, sees, settled, shown, until

THORNE, GOVERNESS, CAPTAIN = PEOPLE[:3]
POISON = "Was it poison?"


async def test_a_friend_interrupts_with_one_key(room, lay):
    table = lay([GOVERNESS, THORNE])
    async with room(table).run_test(size=SMALL) as pilot:
        await ask(pilot, POISON)
        await sees(pilot, "That touches “physician”.")
        await pilot.press("i", "escape")
        await sees(pilot, "Let it stand")
        await pilot.press("i")
        await ask(pilot, YES)
        await sees(pilot, "d Deduce £3 Enter Decline")
        assert "interrupts, citing “physician”" in shown(pilot.app)
    assert [(seat.purse, seat.has_marker) for seat in table.view.seats] == [(14, False), (15, True)]


async def test_an_interrupter_chooses_which_cliche_to_cite(room, lay):
    table = lay([GOVERNESS, THORNE])
    async with room(table).run_test(size=SMALL) as pilot:
        await ask(pilot, "Did the police find poison?")
        await sees(pilot, "That touches “physician” and 1 more.")
        await pilot.press("i", "ctrl+o", "ctrl+o")
        await sees(pilot, "Interrupt, citing “physician”")
        await sees(pilot, "^o Cite another cliché Esc Think better of it")
        await pilot.press("ctrl+o")
        await ask(pilot, YES)
        await sees(pilot, "interrupts, citing “friends in the police”")


async def test_a_refutation_takes_one_key(room, lay):
    table = lay([THORNE, CAPTAIN])
    table.play(Ask(YES))
    table.play(Deduce(TWO_RIGHT))
    async with room(table).run_test(size=SMALL) as pilot:
        await pilot.press("2")
        await sees(pilot, "bet rightly, and takes £2")
    assert table.view.seats[1].purse == 16


async def test_a_loan_takes_one_key(room, lay):
    table = lay([THORNE, CAPTAIN])
    while table.view.phase is not Phase.LOAN:
        table.play(Ask(NO) if (table.view.phase, table.view.actor) == (Phase.TURN, 0) else Pass())
    async with room(table).run_test(size=SMALL) as pilot:
        await pilot.press("b")
        await sees(pilot, "£5 on loan")


async def test_a_dialog_left_open_does_not_resign_for_the_next_friend(room, lay, now):
    table = lay([THORNE, CAPTAIN], auto_pass=True)
    async with room(table).run_test(size=SMALL) as pilot:
        await pilot.press("ctrl+r")
        now.seconds += 11
        await until(pilot, lambda: table.view.actor == 1)
        await pilot.press("y")
        await sees(pilot, "The turn has passed on.")
    assert not any(seat.out for seat in table.view.seats)


async def test_rivals_play_by_themselves_while_the_player_listens(room, lay):
    table = lay([THORNE, *rival_seats(3, seed=1)])
    async with room(table).run_test(size=SMALL) as pilot:
        await ask(pilot, NO)
        assert table.view.phase is not Phase.TURN
        await pilot.press("l")
        await settled(pilot)
        assert (table.view.round, table.view.phase, table.view.actor) == (2, Phase.TURN, 0)
        await sees(pilot, "Enter Ask £1")
    assert {note.seat for note in table.view.notebook.questions} == {0, 1, 2, 3}


async def test_rivals_who_open_wait_for_the_statement_to_be_read(room, lay, backend):
    async with room(lay([*rival_seats(1), THORNE])).run_test(size=SMALL) as pilot:
        await sees(pilot, "The others will wait until you are ready.")
        assert not backend.questions
        await pilot.press("enter")
        await settled(pilot)
    assert backend.questions


async def test_the_rivals_can_be_halted(room, lay, backend):
    table = lay([THORNE, *rival_seats(2, seed=1)])
    async with room(table).run_test(size=SMALL) as pilot:
        steward = pilot.app.screen.steward
        steward.RIVALS_PACE = 60
        await enter(pilot, NO)
        await sees(pilot, "is thinking…")
        await pilot.press("escape")
        await sees(pilot, "The table is paused.")
        assert len(backend.questions) == 1
        steward.RIVALS_PACE = 0
        await pilot.press("enter")
        await settled(pilot)
    assert len(backend.questions) > 1


async def test_rivals_do_not_spoil_the_case_for_a_player_who_is_out(room, lay):
    table = lay([THORNE, *rival_seats(2, seed=1)], loans=False)
    table.meeting.pounds[0] = 1
    table.play(Ask(NO))
    async with room(table).run_test(size=SMALL) as pilot:
        await sees(pilot, "w Watch the rest ^r End the meeting")
        await pilot.press("ctrl+r", "y")
        await sees(pilot, "Try again unspoiled")
    assert len(table.view.notebook.questions) == 1


def test_picture_of_an_interruption(room, lay, snap_compare):
    table = lay([GOVERNESS, THORNE, *rival_seats(3, seed=1)])
    table.play(Ask(POISON))
    assert snap_compare(room(table), terminal_size=SMALL, run_before=picture())


def test_picture_of_a_refutation(room, lay, snap_compare):
    table = lay(PEOPLE[:3])
    table.play(Ask(YES))
    table.play(Deduce(TWO_RIGHT))
    assert snap_compare(room(table), terminal_size=LARGE, run_before=picture())
