import json

import pytest
from textual.events import Key

from solo_club.case.model import Element
from solo_club.meeting.moves import Ask, Deduce, Flag, Resign, SeeSolution
from solo_club.store.book import read_book
from solo_club.store.home import disputes_folder
from solo_club.tui.meeting.question_box import NameSuggester
from tests.fixtures.scripted import NO, SOLUTION_FIELDS, UNSURE, YES, YES_CONDITIONED
from tests.tui.driving import LARGE, SMALL, ask, deduce, enter, picture, sees, settled, shown

NEARLY = SOLUTION_FIELDS | {Element.WHO: "The gardener"}


async def test_questions_and_a_clue_are_paid_for_and_shown(room, table):
    async with room(table).run_test(size=SMALL) as pilot:
        await sees(pilot, "Enter Ask £1 ^d Deduce after a yes £3")
        await ask(pilot, UNSURE)
        await sees(pilot, "Purse £15")
        await ask(pilot, YES_CONDITIONED)
        await sees(pilot, "Yes, but conditioned (?). (?) on a yes: it is true")
        await pilot.press("ctrl+l", "2")
        await sees(pilot, "Purse £13")
        await pilot.press("ctrl+l")
        await sees(pilot, "You have had this round's clue.")
    assert [clue.cliche for clue in table.view.notebook.clues] == ["army service"]


async def test_the_mouse_makes_the_same_moves(room, table):
    table.play(Ask(NO))
    async with room(table).run_test(size=SMALL) as pilot:
        await pilot.click(
            next(chip for chip in pilot.app.screen.query("OfferChip") if chip.offer.label == "Clue")
        )
        await pilot.click("OptionList", offset=(3, 0))
        await sees(pilot, "A clue:")


async def test_history_and_completion(room, table):
    table.play(Ask(NO))
    table.play(Ask(YES))
    async with room(table).run_test(size=SMALL) as pilot:
        box = pilot.app.screen.box
        await pilot.press("c", "l", "tab")
        assert box.value == "Clara Ashby"
        await pilot.press("up", "up", "up")
        assert box.value == NO
        await pilot.press("down", "down")
        assert box.value == "Clara Ashby"


@pytest.mark.parametrize(
    ("typed", "completed"),
    [
        ("was it mrs a", "was it Mrs Ada Pym"),
        ("Was it PY", "Was it Pym"),
        ("in the ir", "in the iron box"),
        ("was the", None),
        ("was p", None),
        ("was it a zy", None),
    ],
)
def test_names_are_completed_from_any_of_their_words(typed, completed):
    assert NameSuggester(["Mrs Ada Pym", "the iron box", "Theodore"]).complete(typed) == completed


async def test_a_pronoun_is_spelt_out(room, table):
    async with room(table).run_test(size=SMALL) as pilot:
        await ask(pilot, "Was it Mrs Pym?", "Did she use the stove?")
        await sees(pilot, "Yes. (Taking “she” to mean")


async def test_markup_and_escape_codes_stay_text(room, table):
    async with room(table).run_test(size=LARGE) as pilot:
        await ask(pilot, "Was it [/] suicide\n[@click=app.quit]\x1b?")
        assert shown(pilot.app).count("Was it [/] suicide [@click=app.quit]?") >= 1
        await pilot.press("ctrl+n", "shift+tab", "shift+tab", "shift+tab")
        await enter(pilot, "[b]Pym[/ x=1")
        await sees(pilot, "1 [b]Pym[/ x=1")
        await pilot.press("down", "enter", "y")
    assert table.view.notebook.notes == ()


async def test_a_question_past_the_limit_is_refused_and_kept(room, table):
    async with room(table).run_test(size=SMALL) as pilot:
        await ask(pilot, "x" * 501)
        await sees(pilot, "at most 500 characters")
        assert len(pilot.app.screen.box.value) == 501


async def test_the_form_keeps_a_draft_and_the_last_attempt(room, table):
    async with room(table).run_test(size=SMALL) as pilot:
        await pilot.press("ctrl+d")
        await enter(pilot, "A murder")
        await pilot.press("ctrl+s")
        await sees(pilot, "You may deduce only straight after a yes")
        await pilot.press("escape")
        await ask(pilot, YES)
        await deduce(pilot, {Element.WHO: "Mrs Pym"})
        await sees(pilot, "2 of the five elements are right.")
    assert table.view.last_deduction.fields == {Element.WHAT: "A murder", Element.WHO: "Mrs Pym"}


async def test_keys_that_outrun_the_screen_reach_their_own_fields(room, table):
    table.play(Ask(YES))
    async with room(table).run_test(size=SMALL) as pilot:
        await pilot.press("ctrl+d")
        for key in [*"murder", "enter", *"fumes", "enter", "ctrl+s"]:
            pilot.app.post_message(Key(key, key if len(key) == 1 else None))
        await sees(pilot, "2 of the five elements are right.")
    assert table.view.last_deduction.fields == {Element.WHAT: "murder", Element.HOW: "fumes"}


async def test_the_last_attempt_fills_the_form_after_resuming(room, table):
    for move in (Ask(YES), Deduce.by_field(NEARLY), Ask(YES)):
        table.play(move)
    async with room(table).run_test(size=SMALL) as pilot:
        await pilot.press("ctrl+d", "ctrl+s")
        await sees(pilot, "That is the same as deduction 1.")
        await pilot.press("escape")
        await deduce(pilot, {Element.WHO: "Mrs Pym"})
        await sees(pilot, "has solved the case")


async def test_the_last_pounds_are_spent_only_on_purpose(room, table):
    for _ in range(12):
        table.play(Ask(NO))
    async with room(table).run_test(size=SMALL) as pilot:
        await enter(pilot, YES)
        await sees(pilot, "That leaves £2, and a deduction costs £3.")
        await pilot.press("enter")
        assert (table.view.purse, pilot.app.screen.box.value) == (3, YES)
        await pilot.press("enter", "y")
        await sees(pilot, "Purse £2")


async def test_the_clock_warns_and_then_ends_the_meeting(room, table, now):
    async with room(table).run_test(size=SMALL) as pilot:
        now.seconds += 51 * 60
        await sees(pilot, "Ten minutes remain")
        assert "Clock 9:00" in shown(pilot.app)
        await pilot.press("f1")
        now.seconds += 10 * 60
        await pilot.press("escape")
        assert table.seconds_left == 9 * 60
        now.seconds += 10 * 60
        await sees(pilot, "Time is up.")


async def test_a_loser_tries_again_unspoiled(room, table, case):
    async with room(table).run_test(size=LARGE) as pilot:
        await ask(pilot, NO)
        await pilot.press("ctrl+r", "y")
        await sees(pilot, "1 Try again unspoiled 2 Carry on off the record 3 Hear the solution")
        await pilot.press("1", "y")
        await settled(pilot)
        again = pilot.app.screen.view
    assert (again.attempt, again.purse, again.spoiled) == (2, 15, False)


async def test_a_loser_carries_on_off_the_record(room, table):
    table.play(Resign())
    async with room(table).run_test(size=SMALL) as pilot:
        await pilot.press("2", "y", "ctrl+o", "5")
        await sees(pilot, "Who: Mrs Pym")
        await deduce(pilot, NEARLY)
        await sees(pilot, "4 of the five elements are right: what, how, why, where and when.")
        await pilot.press("ctrl+r", "y")
        await sees(pilot, "The five elements")
    assert read_book().honours == []


async def test_an_answer_is_flagged_and_disputed_and_a_grade_appealed(room, table):
    async with room(table).run_test(size=SMALL) as pilot:
        await ask(pilot, YES)
        await pilot.press("ctrl+f")
        await deduce(pilot, NEARLY)
        await pilot.press("ctrl+r", "y", "3", "y", "tab", "enter", "2", "enter")
        await sees(pilot, "Deduction 1 is entered in the book as won on appeal.")
        await pilot.press("enter", "tab")
        await sees(pilot, "Yes. [flagged] Nearest evidence: Colonel Ashby was murdered.")
        await pilot.press("enter", "1")
        await enter(pilot, "He died in his sleep.")
        await sees(pilot, "The dispute is saved")
    assert [page.on_appeal for page in read_book().honours] == [True]
    (sent,) = disputes_folder().glob("*.json")
    answer = json.loads(sent.read_text(encoding="utf-8"))["disputes"][-1]
    assert (answer["question"], answer["expected"], answer["comment"]) == (YES, "no", "He died in his sleep.")


PLAYED = (Ask(NO), Ask(YES), Deduce.by_field(NEARLY), Ask(YES_CONDITIONED), Flag(1))


@pytest.mark.parametrize(
    ("moves", "keys", "size"),
    [
        pytest.param((), [], SMALL, id="opening"),
        pytest.param(PLAYED, [], SMALL, id="meeting"),
        pytest.param(PLAYED, ["ctrl+t"], LARGE, id="meeting-large-light"),
        pytest.param(PLAYED, ["ctrl+l"], SMALL, id="clue"),
        pytest.param(PLAYED, ["ctrl+n"], SMALL, id="notebook"),
        pytest.param(PLAYED, ["ctrl+d"], SMALL, id="deduction"),
        pytest.param((*PLAYED, Resign()), [], SMALL, id="lost"),
        pytest.param((*PLAYED, Resign(), SeeSolution()), ["enter"], SMALL, id="reckoning"),
    ],
)
def test_pictures(room, table, snap_compare, moves, keys, size):
    for move in moves:
        table.play(move)
    assert snap_compare(room(table), terminal_size=size, run_before=picture(*keys))
