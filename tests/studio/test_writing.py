from pathlib import Path

import pytest

from solo_club.case.model import Answer, Element
from solo_club.case.reading import load_case
from solo_club.errors import ClubError
from solo_club.meeting.moves import Ask, Deduce, Flag, Resign, SeeSolution
from solo_club.studio.writing.correcting import approve, correct
from solo_club.studio.writing.editing import with_items, with_value
from solo_club.studio.writing.facts import proposed_facts
from solo_club.studio.writing.played import played_here, read_played
from solo_club.studio.writing.renaming import renamed
from solo_club.studio.writing.statements import claim_in
from solo_club.table.disputing import appeal, dispute_answer
from solo_club.table.opening import start_meeting
from tests.fixtures import scripted
from tests.fixtures.scripted import ScriptedHost


@pytest.fixture(scope="module")
def kiln():
    return load_case(Path(__file__).parents[1] / "case" / "the-cold-kiln.yaml")


@pytest.mark.parametrize(
    ("question", "statement"),
    [
        ("Did Miss Tace steal the key?", "Miss Tace stole the key."),
        ("did the doctor lie", "The doctor lied."),
        ("Did the potter's niece drop a cup?", "The potter's niece dropped a cup."),
        ("Was Mr Brandé in debt?", "Mr Brandé was in debt."),
        ("Was the back door forced open?", "The back door was forced open."),
        ("Was the colour of the cup important?", "The colour of the cup was important."),
        ("Was there a second cup?", "There was a second cup."),
        ("Did anyone carry a lamp?", "Someone carried a lamp."),
        ("Did the cook see anything?", "The cook saw something."),
        ("Did the cook leave without any help?", "The cook left without any help."),
        ("Tell me, had she a lover?", "Miss Orla Tace had a lover."),
        ("Does the kiln matter?", "The kiln does matter."),
        ("The tea was cold, right?", "The tea was cold."),
        ("soot?", "Soot."),
    ],
)
def test_a_question_becomes_a_plain_statement(kiln, question, statement):
    assert claim_in(kiln, question).statement == statement


@pytest.mark.parametrize("answer", [Answer.YES, Answer.NO, Answer.YES_CONDITIONED, Answer.NO_IMPORTANCE])
def test_a_correction_settles_the_question_and_its_rephrasings(kiln, answer):
    rephrasings = [
        "Did Miss Tace steal the key?",
        "miss tace stole a key",
        "Did the killer steal the key?",
    ]
    assert {ScriptedHost(kiln).ask(question).answer for question in rephrasings} == {Answer.UNSURE}
    host = ScriptedHost(correct(kiln, rephrasings[0], answer))
    assert {host.ask(question).answer for question in rephrasings} == {answer}


def test_a_correction_replaces_what_said_otherwise(kiln):
    case = approve(kiln, "Did the doctor lie?", Answer.NO)
    case = correct(case, "did the doctor lie", Answer.YES)
    assert (case.rulings.facts, case.rulings.falsehoods) == (("The doctor lied.",), ())
    assert [probe.answer for probe in case.probes] == [Answer.NO, Answer.YES]
    assert correct(case, "Did the doctor lie?", Answer.YES) == case


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("And Mrs Ash?", Answer.NO),
        ("Did she make the tea?", Answer.YES),
        ("She did not make the tea.", Answer.NO),
    ],
)
def test_a_follow_up_is_worded_to_stand_alone_as_a_probe(kiln, question, answer):
    case = with_items(kiln, ("cast",), [{"name": "Mrs Ash", "pronoun": "she", "intro": "A neighbour."}])
    case = with_items(case, ("falsehoods",), ["Mrs Ash made the tea."])
    previous = "Did Miss Tace make the tea?"
    host, standalone = ScriptedHost(case), claim_in(case, question, previous).standalone
    assert host.ask(standalone).answer is host.ask(question, previous).answer is answer
    assert host.ask(question).answer is not answer


def test_correcting_a_follow_up_corrects_its_probe(kiln):
    case = approve(kiln, "Did Miss Tace lie?", Answer.NO)
    case = correct(case, "And Miss Tace?", Answer.YES, previous="Did Mr Brandé lie?")
    assert (case.probes[-1].question, case.probes[-1].answer) == ("Did Miss Tace lie?", Answer.YES)


def test_a_denial_is_ruled_on_the_claim_that_it_denies(kiln):
    case = correct(kiln, "The doctor was not a quack.", Answer.YES)
    assert case.rulings.falsehoods[-1] == "The doctor was a quack."
    assert ScriptedHost(case).ask("The doctor was not a quack.").answer is Answer.YES


def test_a_reworded_ruling_still_settles_the_question(kiln):
    case = correct(kiln, "Was the cup chipped?", Answer.YES, statement="The cup had a chip in its rim.")
    assert case.rulings.facts == ("The cup had a chip in its rim.", "The cup was chipped.")


def test_a_correction_never_overrules_an_element(kiln):
    with pytest.raises(ClubError, match='says otherwise: "Mr Brandé was murdered'):
        correct(kiln, "Was Mr Brandé murdered?", Answer.NO)


def test_facts_are_proposed_from_the_solution_with_names(kiln):
    story = "Mr. Brandé rose early. He ate nothing; the kiln was cold. Why? Miss Tace made the tea."
    assert proposed_facts(with_value(kiln, ("solution",), story)) == [
        "Mr Brandé rose early.",
        "Mr Emil Brandé ate nothing.",
        "The kiln was cold.",
    ]


@pytest.mark.parametrize(
    ("sentence", "facts"),
    [
        (
            "At six Tace lit the kiln, made the tea and hid the tin.",
            ["At six Tace lit the kiln.", "Tace made the tea.", "Tace hid the tin."],
        ),
        ("Tace was poor, and is guilty.", ["Tace was poor.", "Tace is guilty."]),
        ("Tace was robbed and left in the lane.", None),
        ("Tace said that the cook came and took the tin.", None),
        ("Tace bought bread and salted pork.", None),
        ("Tace slept and the cook came and took the tin.", None),
        ("The cook saw Tace and took the tin.", None),
    ],
)
def test_a_sentence_is_parted_only_where_the_doer_is_sure(kiln, sentence, facts):
    assert proposed_facts(with_value(kiln, ("solution",), sentence)) == (facts or [sentence])


def test_renaming_reaches_every_form_of_the_name(kiln):
    case = with_items(
        kiln, ("facts",), ["Orla's cup was blue.", "Tace hid it from Miss\nTace's maid at Tacey."]
    )
    case = renamed(approve(case, "did tace lie", Answer.YES), case.cast[1], "Mrs Una Bell")
    assert (case.cast[1].name, case.cast[1].aliases[0]) == ("Mrs Una Bell", "Mrs Bell")
    assert case.facts[-2:] == ("Una's cup was blue.", "Bell hid it from Mrs Bell's maid at Tacey.")
    assert (case.elements[Element.WHO].truth, case.probes[-1].question) == (
        "Mrs Bell did it.",
        "did Bell lie",
    )


def test_renaming_spares_relations_and_ordinary_words(kiln):
    case = with_items(kiln, ("cast",), [{"name": "Mr Will Bell"}, {"name": "Mrs Ada Bell"}])
    case = with_value(case, ("facts",), ["Will and Mr Bell's wife, Mrs Bell, rang the bell about a will."])
    case = renamed(approve(case, "Will the bell ring?", Answer.NO), case.cast[2], "Mr Tom Ash")
    assert case.facts == ("Tom and Mr Ash's wife, Mrs Bell, rang the bell about a will.",)
    assert (case.cast[3].name, case.probes[-1].question) == ("Mrs Ada Bell", "Will the bell ring?")
    with pytest.raises(ClubError, match="already"):
        renamed(case, case.cast[2], "mrs ada bell")


def test_renaming_a_thing_keeps_capitals(kiln):
    case = renamed(kiln, kiln.things[0], "the white arsenic")
    assert case.things[0].name == "the white arsenic"
    assert case.elements[Element.HOW].truth == "White arsenic was stirred into the tea."


def test_play_is_imported_with_the_disputed_and_unsure_first(case, host, home):
    with start_meeting(case, scripted.SLUG, host=host) as table:
        for move in (Ask(scripted.NO_IMPORTANCE), Ask(scripted.UNSURE), Ask(scripted.NO), Flag(2, True)):
            table.play(move)
        for move in (Ask(scripted.YES), Deduce(scripted.TWO_RIGHT), Resign(), SeeSolution()):
            table.play(move)
        dispute_answer(table, 3, "Surely\x1b not", Answer.NO)
        disputes = read_played(appeal(table, 1))
    meeting = read_played(next(home.rglob("saves/**/*.json")))
    asked = [scripted.NO, scripted.UNSURE, scripted.NO_IMPORTANCE, scripted.YES]
    assert [played.question for played in meeting.questions] == asked
    assert [(q.question, q.expected, q.comment) for q in disputes.questions] == [
        (asked[3], "no", "Surely not")
    ]
    assert disputes.deductions[0].deduction == meeting.deductions[0].deduction == scripted.TWO_RIGHT
    here = played_here(case, scripted.SLUG)
    assert [q.disputed for q in here.questions] == [True, True, False, False]
    assert here.deductions == disputes.deductions


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("title: x", "not valid JSON"),
        ('{"format": 1}', "neither"),
        ('{"format": 2, "disputes": []}', "newer"),
        ('{"format": 1, "kind": "meeting", "game": {}}', "damaged"),
    ],
)
def test_a_file_that_is_not_play_is_refused_with_its_cause(tmp_path, text, cause):
    (tmp_path / "sent.json").write_text(text)
    with pytest.raises(ClubError, match=cause):
        read_played(tmp_path / "sent.json")
