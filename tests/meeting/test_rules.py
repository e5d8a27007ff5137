"""The numbered rules of docs/rules.md. Those that need a host or a disk are tested in tests/table."""

import pytest
from pydantic import ValidationError

from solo_club.case.model import Answer, Element
from solo_club.meeting import rules
from solo_club.meeting.detectives import READY_MADE, Detective
from solo_club.meeting.events import Ending, Phase
from solo_club.meeting.moves import (
    Borrow,
    BuyClue,
    CarryOn,
    Deduce,
    Interrupt,
    Nudge,
    Pass,
    Refute,
    Resign,
    Reveal,
    SeeSolution,
)
from solo_club.meeting.options import Action, Refusal
from solo_club.meeting.state import Setup
from solo_club.meeting.switches import switches_for
from tests.fixtures.meetings import PEOPLE, Game

YES = Answer.YES


@pytest.mark.parametrize("seats", [1, 5])
def test_c1_everyone_holds_fifteen_and_the_host_opens_the_reserve(case, seats):
    game = Game(case, seats)
    assert (game.purses, game.view.reserve, game.meeting.pounds["host"]) == ([15] * seats, 15, 0)


@pytest.mark.parametrize("seats", [(), PEOPLE + PEOPLE[:1], PEOPLE[:1] * 2])
def test_c1_the_table_seats_one_to_five_different_detectives(case, seats):
    with pytest.raises(Refusal):
        rules.begin(case, Setup(slug="test", seats=seats))


def test_c2_six_cliches_which_need_not_vary():
    assert all(len(detective.cliches()) == 6 for detective in READY_MADE)
    assert Detective.of(*["astronaut"] * 6).cliches() == ("astronaut",) * 6
    with pytest.raises(ValidationError, match="needs a word"):
        Detective.of("A", "B", " ", "D", "E", "F")


def test_c4_the_marker_starts_by_seeded_lot_or_by_choice(case):
    def starters():
        return [Game(case, 5, seed, first=None).view.actor for seed in range(40)]

    assert starters() == starters()
    assert set(starters()) == set(range(5))
    assert Game(case, 5, first=3).view.seats[3].has_marker


def test_c5_everyone_speaks_clockwise_and_interruptions_reorder_nothing(case):
    game = Game(case, 4, first=2).ask(touching=[0]).interrupt()
    order = []
    while game.view.phase is Phase.TURN:
        order.append(game.view.actor)
        game.ask()
    assert order == [2, 3, 0, 1]


def test_c6_a_question_pays_a_pound_to_the_reserve_and_is_answered_publicly(case):
    game = Game(case, 2).ask(Answer.NO_IMPORTANCE)
    assert (game.purses, game.view.reserve) == ([14, 15], 16)
    assert game.view.notebook.questions[0].answer is Answer.NO_IMPORTANCE


@pytest.mark.parametrize("answer", [Answer.IMPROPER, Answer.UNSURE])
def test_c7_an_unanswered_question_costs_neither_money_nor_turn(case, answer):
    game = Game(case, 2).ask(answer, touching=[1])
    assert (game.purses, game.awaiting, game.view.notebook.questions) == ([15, 15], (Phase.TURN, 0), ())
    assert Game(case).ask(YES).ask(answer).view.option(Action.DEDUCE)


def test_c8_passing_is_free_and_hands_the_marker_left(case):
    game = Game(case, 3).play(Pass())
    assert (game.purses, game.meeting.marker) == ([15] * 3, 1)
    assert game.ask().play(Pass()).meeting.marker == 1


def test_c9_a_round_of_passes_ends_the_meeting_unless_switched_off(case):
    assert Game(case, 2).play(Pass(), Pass()).view.ending is Ending.PASSED
    assert Game(case, 2).ask().play(Pass()).view.ending is None
    assert Game(case, 2, passive_play=False).play(Pass(), Pass()).view.ending is None


@pytest.mark.parametrize("answer", [None, YES, Answer.NO])
def test_c10_a_lone_pass_resigns_and_is_called_that(case, answer):
    game = Game(case).ask(answer) if answer else Game(case)
    assert game.view.option(Action.PASS) is None
    assert game.view.option(Action.RESIGN).warning
    assert game.play(Pass()).view.ending is Ending.RESIGNED


@pytest.mark.parametrize("answer", [answer for answer in Answer if not answer.is_free])
def test_c11_only_a_yes_allows_a_deduction(case, answer):
    assert bool(Game(case).ask(answer).view.option(Action.DEDUCE)) == (answer.plain is YES)


def test_c11_one_deduction_straight_after_his_own_yes(case):
    for game in (
        Game(case).ask(YES).deduce(1),
        Game(case).ask(YES).ask(),
        Game(case, 2).ask(YES).play(Pass()),
    ):
        with pytest.raises(Refusal, match="straight after a yes"):
            game.deduce(1)


def test_c12_the_stake_joins_the_reserve(case):
    game = Game(case, 2).ask(YES).deduce(0)
    assert (game.purses[0], game.view.reserve) == (11, 19)


def test_c13_only_all_five_elements_solve_the_case(case):
    assert Game(case).ask(YES).deduce(4).view.outcome is None
    assert Game(case).ask(YES).deduce(5).view.outcome == "solved"


FIRST = "Mrs Pym poisoned the Colonel. The gardener was in the conservatory before midnight."


@pytest.mark.parametrize(
    "again",
    [
        FIRST.upper(),
        "I think that the housekeeper poisoned Ashby; Hale was in the glasshouse before midnight",
        "Tom Hale was in the conservatory before midnight!  Mrs. Pym poisoned the dead man.",
        "How: Mrs Pym poisoned the Colonel\nWhere and when: Hale was in the conservatory before midnight",
    ],
)
def test_c14_the_same_claims_are_refused_free(case, again):
    game = Game(case).ask(YES).deduce(1, FIRST).ask(YES)
    with pytest.raises(Refusal, match="same as deduction 1"):
        game.deduce(1, again)
    assert Game(case, no_repeats=False).ask(YES).deduce(1, FIRST).ask(YES).deduce(1, again).purses == [7]


@pytest.mark.parametrize(
    ("first", "second"),
    [
        (FIRST, FIRST.replace("before", "after")),
        (FIRST, FIRST.replace("was", "was not")),
        (FIRST, f"{FIRST} It was for money."),
        ("Pym blackmailed Hale.", "Hale blackmailed Pym."),
        ("He died at 9.30.", "He died at 9.45."),
        ("Why: Clara\nWho: Pym", "Why: Pym\nWho: Clara"),
        ("Pym lied. She did it. Clara wept.", "Clara wept. She did it. Pym lied."),
        # Refusing these would confirm a secret.
        ("Mrs Pym used poison.", "The killer used poison."),
        ("Mrs Pym used poison.", "The forger used poison."),
        ("It was the stove.", "It was the charcoal stove."),
    ],
)
def test_c14_other_claims_are_heard(case, first, second):
    assert Game(case).ask(YES).deduce(1, first).ask(YES).deduce(1, second).purses == [7]


def test_c14_a_word_for_the_guilty_is_secret_in_any_list(case):
    careless = case.model_copy(
        update={"cast": (case.cast[1].model_copy(update={"aliases": ("the killer",)}),)}
    )
    assert Game(careless).ask(YES).deduce(1, "Mrs Ada Pym lied").ask(YES).deduce(
        1, "The killer lied"
    ).purses == [7]


def test_c15_the_count_follows_the_refutations_and_never_says_which(case):
    game = Game(case, 2).ask(YES).deduce(2)
    assert game.view.notebook.deductions[0].right is None
    assert game.view.conversation[-1].text == "That is not the solution."
    note = game.play(Pass()).view.notebook.deductions[0]
    assert (note.right, note.which) == (2, None)
    assert Game(case).ask(YES).deduce(3).view.conversation[-1].right == 3


def test_c16_refutations_go_from_the_deducers_left(case):
    game = Game(case, 3, first=1).ask(YES).deduce(2)
    assert game.awaiting == (Phase.REFUTATION, 2)
    with pytest.raises(Refusal, match="0, 1, 2, 3 or 4"):
        game.play(Refute(5))
    assert game.play(Refute(0)).awaiting == (Phase.REFUTATION, 0)
    assert (game.purses[2], game.view.reserve) == (14, 20)


def test_c17_exact_bets_take_two_pounds(case):
    game = Game(case, 4).ask(YES).deduce(2).play(Refute(2), Refute(3), Refute(2))
    assert (game.purses, game.view.reserve) == ([11, 16, 14, 16], 18)


def test_c18_no_refutations_after_a_four(case):
    game = Game(case, 3).ask(YES).deduce(4)
    assert game.view.phase is Phase.REFUTATION
    assert game.decline_until().ask(YES).deduce(1).awaiting == (Phase.TURN, 2)


def test_c19_an_interruption_replaces_the_question_and_may_be_interrupted(case):
    game = Game(case, 3).ask(YES, "First?", touching=[1])
    assert not any(line.answer for line in game.view.conversation)
    assert game.interrupt(Answer.UNSURE).awaiting == (Phase.INTERRUPTION, 1)
    game.interrupt(YES, "Second?", touching=[2]).interrupt(Answer.NO, "Third?")
    assert [(note.question, note.answer) for note in game.view.notebook.questions] == [("Third?", Answer.NO)]


def test_c20_only_a_cliche_that_the_question_touches_may_be_cited(case):
    assert Game(case, 2).ask().view.phase is Phase.TURN
    game = Game(case, 2).ask(touching=[1])
    assert game.view.option(Action.INTERRUPT).cliches == ("governess",)
    with pytest.raises(Refusal, match="does not touch"):
        game.play(Interrupt("gossip", "Was it Hale?"))


def test_c21_once_a_round_and_once_for_each_cliche_and_subject(case):
    game = Game(case, 2).ask(question="Was the Colonel poisoned?", touching=[1]).interrupt()
    assert game.ask(question="Was there a ladder?", touching=[1]).view.phase is Phase.TURN
    game.ask().decline_until().ask()
    assert game.awaiting == (Phase.TURN, 0)
    same, other = Game(case), Game(case)
    same.meeting = other.meeting = game.meeting
    assert same.ask(question="Did Pym buy poison?", touching=[1]).view.phase is Phase.CLUE
    assert other.ask(question="Was the Colonel drunk?", touching=[1]).view.phase is Phase.INTERRUPTION


def test_c21_ties_go_clockwise_from_the_marker(case):
    game = Game(case, 4).ask().ask().ask(touching=[1, 3])
    assert game.awaiting == (Phase.INTERRUPTION, 1)
    assert game.play(Pass()).awaiting == (Phase.INTERRUPTION, 3)


def test_c22_the_last_interrupter_takes_the_marker_the_pounds_and_the_yes(case):
    game = Game(case, 3).ask(YES, touching=[1]).interrupt(YES, touching=[2]).interrupt(YES)
    assert (game.purses, game.view.reserve, game.meeting.marker) == ([14, 14, 16], 16, 2)
    assert game.awaiting == (Phase.DEDUCTION, 2)


def test_c23_the_interrupted_detective_asks_again_unless_he_won_the_chain(case):
    assert Game(case, 3).ask(touching=[2]).interrupt().awaiting == (Phase.TURN, 0)
    assert Game(case, 3).ask(touching=[2]).interrupt(touching=[0]).interrupt().awaiting == (Phase.TURN, 1)


def test_c24_the_host_takes_a_pound_each_round(case):
    game = Game(case, 2).ask().ask()
    assert (game.view.reserve, game.meeting.pounds["host"]) == (16, 1)


def test_c25_an_empty_reserve_costs_everyone_a_pound(case):
    game = Game(case, 3, passive_play=False, loans=False).holding({"reserve": 0, 2: 1}).play(*[Pass()] * 3)
    assert (game.purses, game.view.reserve, game.view.seats[2].out) == ([14, 14, 0], 2, True)


def test_c26_a_short_reserve_pays_in_betting_order(case):
    game = Game(case, 4).ask(YES).deduce(1).play(Refute(1), Refute(1)).holding({"reserve": 2}).play(Refute(1))
    assert (game.purses[1:], game.view.reserve, game.view.ending) == ([16, 15, 14], 0, None)


def test_c27_from_the_marker_each_may_buy_one_clue_for_each_cliche(case):
    game = Game(case, 2, first=1).ask().ask()
    assert game.awaiting == (Phase.CLUE, 1)
    game.play(BuyClue("governess"), BuyClue())
    assert (game.purses, game.view.reserve, game.meeting.pounds["host"]) == ([13, 13], 16, 3)
    with pytest.raises(Refusal, match="end of the round"):
        game.play(BuyClue())
    with pytest.raises(Refusal, match="has had its clue"):
        game.ask().ask().play(BuyClue("profession"))


def test_c27_a_lone_detective_deduces_and_buys_in_either_order(case):
    clue_first = Game(case).ask(YES).play(BuyClue()).deduce(1)
    clue_last = Game(case).ask(YES).deduce(1).play(BuyClue())
    assert clue_first.meeting.pounds == clue_last.meeting.pounds
    for game in (Game(case), clue_first, clue_last, Game(case).ask(YES).play(BuyClue())):
        assert game.view.option(Action.CLUE) is None


@pytest.mark.parametrize(
    ("cliche", "clue"),
    [
        ("Army surgeon", 0),
        ("retired doctor", 0),
        ("grows prize roses", 1),
        ("late of Scotland Yard", 2),
        ("Colonel of Hussars", 2),
        ("builds railways", 3),
        ("barrister's clerk", 4),
        ("LADY’S MAID", 5),
        ("afraid of moths", 0),
    ],
)
def test_c28_the_faintest_unheard_clue_that_suits(case, cliche, clue):
    detective = READY_MADE[0].model_copy(update={"profession": cliche})
    game = Game(case)
    game.meeting = rules.begin(
        case, Setup(slug="test", seats=(PEOPLE[0].model_copy(update={"detective": detective}),))
    )
    assert game.ask().play(BuyClue(cliche)).view.notebook.clues[0].text == case.clues[clue].text


def test_c28_no_sale_when_every_clue_is_heard(case):
    game = Game(case.model_copy(update={"clues": case.clues[:1]})).ask().play(BuyClue()).ask()
    with pytest.raises(Refusal, match="no more clues"):
        game.play(BuyClue())


def test_c29_the_penniless_go_out_only_once_their_last_pounds_settle(case):
    game = Game(case, 3, loans=False).holding({0: 1}).ask()
    assert (game.view.seats[0].out, game.meeting.marker) == (True, 1)
    game = Game(case, 2).holding({1: 1}).ask(YES).deduce(0).play(Refute(0))
    assert (game.purses[1], game.view.seats[1].out) == (2, False)
    assert Game(case).holding({0: 4}).ask(YES).deduce(5).view.outcome == "solved"


def test_c30_nobody_overspends_and_a_low_purse_draws_a_warning(case):
    with pytest.raises(Refusal, match="you have £2"):
        Game(case).holding({0: 3}).ask(YES).deduce(5)
    assert Game(case).holding({0: 5}).view.option(Action.ASK).warning is None
    game = Game(case).holding({0: 4})
    assert "£4" in game.view.option(Action.ASK).warning
    assert [line.kind for line in game.ask().ask().view.conversation].count("warning") == 1


def test_c31_one_loan_of_up_to_five_pounds_repaid_at_the_end(case):
    assert Game(case, 2).holding({0: 1, "host": 9}).ask().play(Borrow()).purses[0] == 5
    assert Game(case, 2, loans=False).holding({0: 1, "host": 9}).ask().view.seats[0].out
    game = Game(case, 2).holding({0: 1, "host": 2}).ask().play(Borrow())
    repaid = Game(case)
    repaid.meeting = game.meeting
    assert (repaid.ask(YES).deduce(5).purses[0], repaid.meeting.pounds["host"]) == (0, 2)
    game.ask().play(BuyClue(), Pass()).ask()
    assert game.view.seats[0].out


def test_c32_a_borrower_cannot_deduce_and_counts_as_exhausted(case):
    game = Game(case, 2).holding({0: 1, 1: 2, "host": 5}).ask().play(Borrow()).ask().decline_until()
    assert game.ask(YES).awaiting == (Phase.TURN, 1)
    assert game.ask().view.ending is Ending.EXHAUSTED
    assert Game(case).holding({0: 1, "host": 5}).ask().view.ending is Ending.EXHAUSTED


def test_c34_a_warning_at_ten_minutes_and_what_was_paid_for_is_resolved(case):
    game = Game(case, 2).wait(49 * 60)
    assert "warning" not in [line.kind for line in game.view.conversation]
    assert [line.kind for line in game.wait(60).wait(60).view.conversation].count("warning") == 1
    assert len(game.ask(touching=[1]).wait(3600).view.notebook.questions) == 1
    game = Game(case, 3).ask(YES).deduce(2).play(Refute(2)).wait(3600)
    assert (game.view.ending, game.purses[1], game.view.notebook.deductions[0].right) == (Ending.TIME, 16, 2)


def test_c36_the_solver_takes_the_reserve_or_else_the_host(case):
    assert Game(case).ask(YES).deduce(5).purses == [30]
    for game in (Game(case).wait(3600), Game(case).play(Resign()), Game(case, 2).play(Pass(), Pass())):
        assert (game.view.outcome, game.view.reserve, game.meeting.pounds["host"]) == ("unsolved", 0, 15)


def test_c39_the_solution_is_read_only_after_the_meeting(case):
    with pytest.raises(Refusal, match="until the meeting is over"):
        Game(case).play(SeeSolution())
    game = Game(case).ask().ask(YES).deduce(2).play(Resign())
    assert game.view.reckoning is None
    reckoning = game.play(SeeSolution()).view.reckoning
    assert (reckoning.solution, reckoning.answers[0][1]) == (case.solution, "A secret fact.")
    assert reckoning.deductions[0][1] == (Element.WHAT, Element.HOW)
    assert game.view.option(Action.CARRY_ON) is None


def test_c40_the_view_holds_only_public_information(case):
    shown = repr(Game(case, 2).ask(YES).deduce(2).play(Pass()).ask(touching=[0]).wait(3600).view)
    secrets = ["A secret fact", "charcoal", "forger", "the housekeeper", "soot", "fumes", "wet sack"]
    assert [secret for secret in secrets if secret in shown] == []
    assert "His housekeeper of nine years." in shown


@pytest.mark.parametrize("purse", [25, 40])
def test_c41_the_purse_sets_every_purse_and_the_bet(case, purse):
    game = Game(case, 2, purse=purse)
    assert (game.purses, game.view.reserve) == ([purse] * 2, purse)


def test_c42_an_untimed_meeting_never_expires(case):
    view = Game(case, clock=None).wait(10**6).view
    assert (view.ending, view.seconds_left, view.elapsed) == (None, None, 10**6)


def test_c43_a_lone_detectives_last_three_pounds_need_no_yes(case):
    assert Game(case).holding({0: 4}).ask().deduce(5).view.outcome == "solved"
    assert Game(case).holding({0: 4}).ask().deduce(4).view.ending is Ending.EXHAUSTED
    for game in (
        Game(case, last_word=False).holding({0: 3}),
        Game(case).holding({0: 4}),
        Game(case, 2).holding({0: 3}),
    ):
        assert game.view.option(Action.DEDUCE) is None


def test_c44_off_the_record_everything_is_free_and_he_is_told_which(case):
    game = Game(case).ask().play(Resign(), CarryOn())
    pounds = game.meeting.pounds
    game.ask().play(BuyClue(), BuyClue()).deduce(2).play(Nudge(Element.WHY), Reveal(Element.WHO))
    notebook = game.view.notebook
    assert (game.meeting.pounds, len(notebook.questions), len(notebook.clues)) == (pounds, 2, 2)
    assert notebook.deductions[0].which == (Element.WHAT, Element.HOW)
    assert notebook.hints == (f"Why: {case.clues[4].text}", "Who: Mrs Pym killed Colonel Ashby.")
    assert game.view.reckoning is None
    assert game.deduce(5).view.reckoning
    assert game.view.outcome == "unsolved"


def test_c44_nudges_run_out_without_revealing(case):
    game = Game(case).play(Resign(), CarryOn(), *[Nudge(Element.WHY)] * 3)
    assert "rule this out" in game.view.notebook.hints[-1]
    with pytest.raises(Refusal, match="no more nudges"):
        game.play(Nudge(Element.WHY))


def test_a_lone_player_is_shown_only_his_switches():
    alone, together = ({note.key for note in switches_for(seats)} for seats in (1, 2))
    assert (together - alone, alone - together) == ({"first", "loans", "auto_pass"}, {"last_word"})


def test_a_deduction_by_field_is_one_text_and_is_remembered(case):
    move = Deduce.by_field({Element.WHO: " Pym\n", Element.WHY: " ", Element.WHERE_WHEN: "Indoors"})
    assert move.text == "Where and when: Indoors\nWho: Pym"
    fields = Game(case).ask(YES).play(move).view.last_deduction.fields
    assert fields == {Element.WHERE_WHEN: "Indoors", Element.WHO: "Pym"}


def test_a_friend_who_resigns_leaves_the_others_playing(case):
    game = Game(case, 2).play(Resign())
    assert (game.view.ending, game.awaiting, game.meeting.marker) == (None, (Phase.TURN, 1), 1)
    assert game.play(Resign()).view.ending is Ending.RESIGNED
