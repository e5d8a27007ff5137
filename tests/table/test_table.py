import threading

import pytest

from solo_club.case.model import Answer, Element
from solo_club.errors import ClubError
from solo_club.host.backend import HostError
from solo_club.host.ruling import Ruling
from solo_club.meeting.detectives import READY_MADE, Seat
from solo_club.meeting.events import Ending, Phase
from solo_club.meeting.moves import (
    AddNote,
    Ask,
    BuyClue,
    CarryOn,
    Deduce,
    Flag,
    Pass,
    RemoveNote,
    Resign,
    SeeSolution,
)
from solo_club.meeting.options import Refusal
from solo_club.meeting.switches import Switches
from solo_club.rivals.characters import rival_seats
from solo_club.store.book import read_book
from solo_club.store.detectives import add_earned_cliche, cliches_owed, usual_detective
from solo_club.store.disputes import Disputes
from solo_club.store.files import read_stored
from solo_club.table.disputing import appeal, dispute_answer
from solo_club.table.opening import resume_meeting, start_again, start_meeting
from solo_club.table.table import Cancelled, HostNotReady
from tests.fixtures.meetings import PEOPLE
from tests.fixtures.scripted import NO, SLUG, SOLUTION, TWO_RIGHT, YES, ScriptedHost


@pytest.fixture
def sit(case, host, now):
    tables = []

    def start(*moves, seats=None, slug=SLUG, host=host, **switches):
        tables.append(start_meeting(case, slug, seats, Switches(first=0, **switches), 1, host, now))
        for move in moves:
            tables[-1].play(move)
        return tables[-1]

    yield start
    for table in tables:
        table.close()


WIN = (Ask(YES), Deduce(SOLUTION))


class FickleHost:
    """Says yes and no by turns, and takes "she" for whoever the previous question ended on."""

    def __init__(self):
        self.calls = []

    def ask(self, question, previous, affirmed):
        self.calls.append((previous, list(affirmed)))
        referents = (
            (("she", next(n for n in ("Pym", "Clara") if n in previous)),) if " she " in question else ()
        )
        return Ruling(Answer.YES if len(self.calls) % 2 else Answer.NO, referents=referents)


def answers(table):
    return [note.answer for note in table.view.notebook.questions]


def test_c3_the_statement_may_mislead_but_answers_never_lie(sit):
    table = sit(Ask("Colonel Ashby died of heart failure."))
    assert "heart failure" in table.view.statement
    assert answers(table) == [Answer.NO]


def test_c6_a_repeat_costs_and_answers_the_same_whatever_the_host(sit):
    table = sit(Ask("Was Hale drunk?"), Ask("Was Pym asleep?"), host=FickleHost())
    table.attach(FickleHost())
    table.play(Ask("was pym   ASLEEP"))
    table.play(Ask("Was Hale drunk?"))
    assert (answers(table), table.view.purse, table.host.calls) == (["yes", "no", "no", "yes"], 11, [])


def test_c6_a_pronoun_repeats_only_while_it_means_the_same_person(sit):
    questions = [
        "Was it Pym?",
        "Did she lie?",
        "Was Pym there?",
        "Did she lie?",
        "Was it Clara?",
        "Did she lie?",
    ]
    table = sit(*map(Ask, questions[:3]), host=FickleHost())
    table.host.calls.append(None)
    for question in questions[3:]:
        table.play(Ask(question))
    assert answers(table)[1::2] == ["no", "no", "yes"]


def test_the_host_hears_earlier_questions_with_their_pronouns_named(sit):
    table = sit(
        *map(Ask, ["Was Hale out?", "Was it Pym?", "Did she lie?", "Did she steal?"]), host=FickleHost()
    )
    assert table.host.calls[-1] == ("Did Pym lie?", ["Was Hale out?", "Did Pym lie?"])
    assert "“she” to mean Pym" in table.view.conversation[-1].text


def test_c20_the_host_rules_on_relevance(sit):
    table = sit(Ask("Was it arsenic?"), seats=PEOPLE[1::-1])
    assert (table.view.phase, table.view.options[0].cliches) == (Phase.INTERRUPTION, ("physician",))


def test_c33_the_clock_runs_only_while_a_person_thinks(sit, case, host, backend, now):
    def pass_time(seconds=100):
        now.seconds += seconds

    table = sit(seats=(PEOPLE[0], *rival_seats(1)), host=None)
    pass_time()
    table.attach(host)
    pass_time(7)
    backend.before_reply = pass_time
    table.play(Ask(NO))
    pass_time()
    while table.view.awaits_rival:
        table.play_rival()
    pass_time(5)
    table.close()
    pass_time()
    with resume_meeting(table.save.slot.id, host, now) as resumed:
        assert resumed.seconds_left == 3600 - 12


def test_c34_a_move_made_in_time_is_resolved_and_a_late_one_is_not(sit, backend, now):
    table = sit(Ask(YES))
    now.seconds += 3599
    assert [line.kind for line in table.tick()] == ["warning"]
    backend.before_reply = lambda: setattr(now, "seconds", now.seconds + 60)
    table.play(Deduce(SOLUTION))
    assert table.view.outcome == "solved"

    table = sit(Ask(YES), slug="another")
    now.seconds += 3600
    assert table.play(Deduce(SOLUTION))[0].text.startswith("Time is up")
    assert (table.view.ending, table.view.purse) == (Ending.TIME, 14)


def test_c35_ten_idle_seconds_pass_in_company_only(sit, now):
    tables = [sit(seats=PEOPLE[:2], auto_pass=True), sit(seats=PEOPLE[:2]), sit(auto_pass=True)]
    now.seconds += 9
    tables[0].keystroke()
    now.seconds += 9
    assert tables[0].tick() == ()
    now.seconds += 1
    assert [bool(table.tick()) for table in tables] == [True, False, False]
    assert (tables[0].view.actor, tables[0].tick()) == (1, ())


def test_c37_the_book_records_the_solver(sit, now):
    table = sit(Ask(YES), purse=25)
    now.seconds += 90
    table.play(Deduce(SOLUTION))
    (page,) = read_book().honours
    assert (page.winners, page.slug, page.seconds, page.reward) == ((READY_MADE[0].name,), SLUG, 90, 29)
    assert page.switches["purse"] == 25


def test_c38_every_third_distinct_case_adds_a_cliche(sit):
    for slug in ("one", "two", "two"):
        sit(*WIN, slug=slug)
    with pytest.raises(ClubError, match="every third"):
        add_earned_cliche(usual_detective(), "banker")
    sit(*WIN, slug="three")
    assert cliches_owed(add_earned_cliche(usual_detective(), "banker")) == 0
    assert "accountant" in sit(Ask(NO), BuyClue("banker"), experience=True).view.notebook.clues[0].text
    assert "banker" not in sit().view.seats[0].cliches


@pytest.mark.parametrize("spoiling", [(Resign(), SeeSolution()), (Resign(), CarryOn())])
def test_c39_a_spoiled_case_earns_no_honour_even_in_a_meeting_begun_before(sit, host, spoiling):
    earlier = sit(Ask(YES))
    earlier.close()
    sit(*spoiling)
    assert sit(*WIN).view.outcome == "solved"
    with resume_meeting(earlier.save.slot.id, host) as resumed:
        resumed.play(Deduce(SOLUTION))
    assert read_book().honours == []


def test_c45_the_book_records_which_attempt_won(sit):
    sit().close()
    with start_again(sit(Ask(NO), AddNote("Not suicide."), Resign())) as again:
        assert (again.view.purse, again.view.notebook.notes) == (15, ("Not suicide.",))
        for move in WIN:
            again.play(move)
        with pytest.raises(Refusal):
            start_again(again)
    assert [page.attempt for page in read_book().honours] == [2]


def test_a_failing_host_costs_nothing(sit, backend, now):
    table = sit(Ask(YES))
    before, backend.failing = table.view, True
    backend.before_reply = lambda: setattr(now, "seconds", now.seconds + 60)
    for move in (Ask(NO), Deduce(SOLUTION)):
        with pytest.raises(HostError):
            table.play(move)
    assert (table.view, table.seconds_left, table.thinking) == (before, 3600, False)


def test_while_the_host_thinks_notes_are_kept_and_the_question_can_be_withdrawn(sit, backend):
    table = sit()

    def meanwhile(*actions):
        thread = threading.Thread(target=lambda: [action() for action in actions])
        thread.start()
        thread.join()

    backend.before_reply = lambda: meanwhile(lambda: table.play(AddNote("Hmm.")))
    table.play(Ask(NO))
    assert (table.view.notebook.notes, table.view.purse) == (("Hmm.",), 14)
    backend.before_reply = lambda: meanwhile(table.cancel)
    with pytest.raises(Cancelled):
        table.play(Ask(YES))
    assert table.view.purse == 14


def test_only_questions_and_deductions_need_a_host(sit, case):
    table = sit(host=None)
    with pytest.raises(HostNotReady):
        table.play(Ask(YES))
    table.attach(ScriptedHost(case))
    table.play(Ask(YES))
    table.attach(None)
    for move in (BuyClue(), Flag(1), AddNote("a"), AddNote("b\x1b[2J"), RemoveNote(1), Pass(), SeeSolution()):
        table.play(move)
    assert (table.view.notebook.notes, table.view.notebook.questions[0].flagged) == (("b[2J",), True)


@pytest.mark.parametrize("move", [Ask("x" * 501), Deduce("x" * 4001), Ask(" \x1b "), Deduce("?!"), Flag(9)])
def test_bad_moves_are_refused_without_troubling_the_host(sit, backend, move):
    table = sit(Ask(YES))
    with pytest.raises(Refusal):
        table.play(move)
    assert (table.view.purse, len(backend.questions), backend.deductions) == (14, 1, [])


def test_a_person_cannot_move_for_a_rival_but_may_stop_the_meeting(sit):
    table = sit(seats=(*rival_seats(1), Seat(detective=READY_MADE[0])))
    with pytest.raises(Refusal, match="'s move"):
        table.play(Ask(YES))
    table.play(Resign())
    assert (table.view.ending, table.view.reckoning) == (Ending.RESIGNED, None)


def test_disputes_and_appeals_wait_for_the_reckoning(sit):
    table = sit(Ask(YES), Deduce(TWO_RIGHT), Ask(NO), Resign())
    for early in (dispute_answer, appeal):
        with pytest.raises(Refusal):
            early(table, 1)
    table.play(SeeSolution())
    dispute_answer(table, 2)
    dispute_answer(table, 2, "He left a note.", Answer.YES)
    answer, grade = read_stored(appeal(table, 1), Disputes).disputes
    assert (answer.question, answer.previous, answer.answer, answer.expected) == (NO, YES, "no", "yes")
    assert (grade.right, grade.expected) == ((Element.WHAT, Element.HOW), tuple(Element))
    assert [(page.on_appeal, page.reward) for page in read_book().honours] == [(True, 19)]
    with pytest.raises(Refusal):
        appeal(table, 1)


def test_an_off_record_deduction_cannot_be_appealed(sit):
    assert sit(Resign(), CarryOn(), Deduce(TWO_RIGHT), SeeSolution()).view.reckoning.appealable == ()
