from itertools import product

import pytest

from solo_club.case.model import Answer, Element, ElementText, Lead
from solo_club.case.reading import load_case
from solo_club.host.ruling import Ruling
from solo_club.meeting import rules
from solo_club.meeting.detectives import Strength
from solo_club.meeting.moves import Ask, Pass
from solo_club.meeting.state import Setup
from solo_club.meeting.switches import Switches
from solo_club.resources import bundled_folder
from solo_club.rivals.characters import rival_seats
from solo_club.rivals.leads import lead_faults
from solo_club.rivals.wording import as_question
from solo_club.studio.playtest import playtest
from solo_club.table.table import Table
from tests.fixtures.meetings import PEOPLE
from tests.fixtures.scripted import ScriptedHost

LEADS = (
    Lead(name="air", question="Did the stove play a part?", element="how", fits=["fumes"]),
    Lead(question="Did the Colonel breathe fumes?", element="how", fits=["fumes"], after_yes=["air"]),
    Lead(name="heir", question="Was there an inheritance at stake?", element="why", fits=["inheritance"]),
    Lead(
        question="Were the accounts false?",
        element="why",
        fits=["accounts"],
        after_no=["heir"],
        after_clues=[5],
    ),
)


@pytest.fixture(scope="module")
def led(case):
    return case.model_copy(update={"leads": LEADS})


def meet(case, host, seats, seed=0, **switches):
    """Plays until a person must move. An illegal move would raise."""
    table = Table(
        rules.begin(case, Setup(slug="test", seats=seats, seed=seed, switches=Switches(**switches))),
        host=host,
    )
    return play_on(table)


def play_on(table):
    for _ in range(2000):
        if not table.view.awaits_rival:
            return table
        table.play_rival()
    pytest.fail("The rivals stalled.")


class SameAnswer(ScriptedHost):
    answer = Answer.NO

    def ask(self, question, previous=None, affirmed=()):
        return Ruling(self.answer)


def spoken(table):
    return [line.text for line in table.view.conversation if line.kind in ("question", "deduction")]


@pytest.mark.parametrize(
    ("count", "passive_play", "loans"), list(product([1, 3, 5], [True, False], [True, False]))
)
def test_rivals_finish_any_table_legally(led, host, count, passive_play, loans):
    for seed in range(3):
        assert meet(
            led, host, rival_seats(count, seed=seed), seed, passive_play=passive_play, loans=loans
        ).view.ending


@pytest.mark.parametrize("answer", list(Answer))
def test_rivals_survive_a_host_who_always_says_the_same(led, answer):
    host = SameAnswer(led)
    host.answer = answer
    assert meet(led, host, rival_seats(3), passive_play=False).view.ending


@pytest.mark.parametrize("with_leads", [True, False])
@pytest.mark.parametrize("element", list(Element))
def test_c40_a_rival_cannot_peek(case, led, host, element, with_leads):
    """With another candidate true, and the same public answers, every move is the same."""
    original = led if with_leads else case
    text = original.elements[element]
    swapped = ElementText(
        asks=text.asks, truth=text.decoys[0], decoys=(*text.decoys[1:], " ".join(text.required))
    )
    other = original.model_copy(
        update={"elements": {**original.elements, element: swapped}, "solution": "Other.", "facts": ()}
    )
    for seed in range(2):
        first, second = (
            meet(version, host, rival_seats(3), seed).meeting.events for version in (original, other)
        )
        assert first == second


@pytest.mark.parametrize("with_leads", [True, False])
def test_no_twist_is_spoken_until_something_suggests_it(case, led, with_leads):
    clueless = (led.model_copy(update={"leads": LEADS[:2]}) if with_leads else case).model_copy(
        update={"clues": ()}
    )
    for seed in range(5):
        said = " ".join(spoken(meet(clueless, SameAnswer(clueless), rival_seats(5), seed, last_word=True)))
        assert "culprit" in said
        assert not [twist for twist in ("fumes", "accounts", "cushion", "charcoal") if twist in said]


def test_a_lead_is_voiced_only_after_the_yes_that_unlocks_it(led, host):
    clueless = led.model_copy(update={"clues": ()})
    for seed in range(5):
        said = spoken(meet(clueless, host, rival_seats(3, Strength.MASTER), seed))
        assert said.index(LEADS[0].question) < next(n for n, text in enumerate(said) if "fumes" in text)


def test_a_guess_never_runs_to_the_two_sentences_that_mark_a_true_answer(led, host):
    seen = 0
    for seed in range(10):
        affirmed, last = set(), None
        for line in meet(led, host, rival_seats(3), seed).view.conversation:
            last = line.text if line.kind == "question" else last
            affirmed |= {last} if line.answer is Answer.YES else set()
            if line.kind == "deduction" and "conservatory. Colonel" in line.text:
                seen += 1
                assert {
                    "Did Colonel Ashby die at midnight?",
                    "Did Colonel Ashby die in the conservatory?",
                } <= affirmed
    assert seen


def test_a_rival_learns_from_a_persons_own_words(led, host):
    table = meet(
        led, host, (PEOPLE[2], *rival_seats(1, Strength.MASTER)), first=0, purse=40, passive_play=False
    )
    table.play(Ask("did the housekeeper do it"))
    while not play_on(table).view.ending:
        table.play(Pass())
    assert not [text for text in spoken(table) if "Hale" in text or "Clara" in text]
    assert table.view.winner == 1


@pytest.mark.parametrize(
    ("statement", "question"),
    [
        ("Colonel Ashby took his own life.", "Did Colonel Ashby take his own life?"),
        ("Mrs Pym was responsible.", "Was Mrs Pym responsible?"),
        ("The side door was left open.", "Was the side door left open?"),
        ("Tom Hale lied and fled.", "Is it true that Tom Hale lied and fled?"),
        ("The man who came was Hale.", "Is it true that the man who came was Hale?"),
        ("Clara was not there.", "Is it true that Clara was not there?"),
    ],
)
def test_statements_become_plain_questions(case, statement, question):
    assert as_question(statement, case) == question


@pytest.mark.parametrize(
    ("lead", "key"),
    [
        (Lead(question="Q?", after_yes=["nobody"]), "after_yes"),
        (Lead(question="Q?", after_clues=[7]), "after_clues"),
        (Lead(question="Q?", element="how", fits=["ladder"]), "fits"),
        (Lead(question="Q?", fits=["fumes"]), "fits"),
        (Lead(question="Q?", name="air"), "name"),
        (Lead(question="Q?", name="loop", after_no=["loop"]), "question"),
    ],
)
def test_a_faulty_lead_is_named_and_does_not_stop_play(case, host, lead, key):
    faulty = case.model_copy(update={"leads": (*LEADS, lead)})
    assert [(fault.index, fault.key) for fault in lead_faults(faulty)] == [(len(LEADS), key)]
    assert meet(faulty, host, rival_seats(3)).view.ending


def test_every_bundled_case_has_sound_leads():
    for path in bundled_folder("cases").glob("*.yaml"):
        bundled = load_case(path)
        assert (path.stem, len(bundled.leads) >= 15, lead_faults(bundled)) == (path.stem, True, [])


def test_a_playtest_is_seeded_judges_each_question_once_and_favours_the_master(led, host, backend):
    result = playtest(led, host, games=30, seed=1)
    asked = [question.text for question in backend.questions]
    assert len(asked) == len(set(asked))
    assert result == playtest(led, host, games=30, seed=1)
    assert result.solved_by[Strength.MASTER] > result.solved_by[Strength.NOVICE]
    assert result.solved > 15
    assert (
        playtest(led.model_copy(update={"leads": LEADS[:2], "clues": ()}), host, 5).held_out_longest
        is Element.WHY
    )
