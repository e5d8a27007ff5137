import pytest

from solo_club.case.model import Answer, Case
from solo_club.errors import ClubError
from solo_club.host.backend import Claim, QuestionFindings, Truth
from solo_club.studio.settling.proposals import Topic, proposals, settle
from solo_club.studio.settling.queue import ENOUGH_WAITING, Settling
from solo_club.studio.settling.readiness import readiness
from solo_club.studio.writing.editing import with_items, with_value
from solo_club.studio.writing.patching import case_text
from solo_club.studio.writing.renaming import renamed
from tests.fixtures.scripted import ScriptedBackend, ScriptedHost

RULINGS = {
    "facts": ["The killer is a woman.", "The flue was blocked.", "Clara loved her uncle."],
    "falsehoods": ["Tom Hale lied.", "The stove was broken."],
    "unimportant": ["The canary was yellow."],
}


class SureButOfMotives(ScriptedBackend):
    def judge_question(self, question):
        self.questions.append(question)
        confidence = 0.75 if "jealousy" in question.text else 0.8 if "motive was" in question.text else 0.99
        return QuestionFindings((Claim(Truth.FALSE),), confidence=confidence)


@pytest.fixture
def settling(tmp_path):
    return Settling(tmp_path / "case.yaml")


@pytest.fixture
def ruled(case, tmp_path):
    """A case with rulings, which has been open in the studio once."""
    case = with_value(case, ("rulings",), RULINGS)
    (tmp_path / "case.yaml").write_text(case_text(case), encoding="utf-8")
    Settling(tmp_path / "case.yaml")
    return case


def stale_ones(settling, case):
    found = []
    while proposal := settling.next(case):
        found.append(proposal.statement)
        settling.skip(proposal)
    return set(found)


def test_proposals_cover_every_topic_in_plain_sentences(case):
    proposed = proposals(case)
    assert {proposal.topic for proposal in proposed} == set(Topic) - {Topic.STALE}
    assert {(proposal.question, proposal.statement) for proposal in proposed} >= {
        ("Did Tom Hale lie?", "Tom Hale lied."),
        ("Does Tom Hale have an alibi?", "Tom Hale has an alibi."),
        ("Was Colonel Hugh Ashby shot?", "Colonel Hugh Ashby was shot."),
        ("Did Tom Hale go to the conservatory?", "Tom Hale went to the conservatory."),
        ("Is the charcoal stove important?", "The charcoal stove is important."),
        ("Tom Hale lied to the doctor?", "Tom Hale lied to the doctor."),
    }


def test_the_culprits_deeds_are_crossed_with_each_motive_and_setting(case):
    facts = ["Mrs Pym blocked the flue.", "Mrs Pym lit the stove at ten.", "Mrs Pym is afraid of the stove."]
    proposed = {proposal.statement for proposal in proposals(with_value(case, ("facts",), facts))}
    culprit = case.cast[1].name
    assert proposed >= {
        f"{culprit} did it to hide false accounts.",
        f"{culprit} did it for revenge.",
        f"{culprit} did it at midnight.",
        f"{culprit} blocked the flue at midnight.",
    }
    assert not [text for text in proposed if " at ten " in text or "afraid of the stove " in text]


def test_a_bare_draft_has_questions_and_a_large_cast_no_flood(case):
    assert proposals(Case(format=1, title="T", statement="", solution=""))
    many = [{"name": f"Name{number}"} for number in range(100)]
    assert len(proposals(with_items(with_items(case, ("cast",), many), ("places",), many))) < 4000


def test_every_ruling_settles_its_own_question_without_a_model(case):
    proposed = proposals(case)
    host = ScriptedHost(with_value(case, ("rulings", "unimportant"), [one.statement for one in proposed]))
    before = ScriptedHost(case)
    for proposal in proposed:
        is_new = before.ask(proposal.question).answer is Answer.UNSURE
        assert not is_new or host.ask(proposal.question).answer is Answer.NO_IMPORTANCE, proposal.question


@pytest.mark.parametrize("answer", [Answer.YES, Answer.NO, Answer.NO_IMPORTANCE, Answer.YES_CONDITIONED])
def test_one_key_gives_the_answer_and_moves_on_and_undo_brings_it_back(answer, case, host, settling):
    assert settling.next(case) is None
    assert settling.think(case, host)
    proposal = settling.next(case)
    after = settle(case, proposal, answer)
    settling.done(proposal)
    assert ScriptedHost(after).ask(proposal.question).answer is answer
    assert settling.next(after) is None
    assert settling.next(case) == proposal


def test_a_free_answer_is_no_ruling(case):
    with pytest.raises(ClubError):
        settle(case, proposals(case)[0], Answer.UNSURE)


def test_the_most_doubtful_comes_first_and_nothing_settled_is_asked(case, settling):
    host = ScriptedHost(case, SureButOfMotives())
    while settling.think(case, host):
        pass
    assert settling.next(case).question == "Was the motive jealousy?"
    assert "Was Colonel Hugh Ashby murdered?" not in [question.text for question in host.backend.questions]
    settling.skip(settling.next(case))
    assert settling.next(case).ruling.confidence == 0.99


def test_the_host_rests_with_enough_in_hand_and_a_new_one_is_heard_again(case, host, settling):
    while settling.think(case, host):
        pass
    assert ENOUGH_WAITING <= len(host.backend.questions) < 50
    newer = ScriptedHost(case, SureButOfMotives())
    shown = settling.next(case)
    assert settling.think(case, newer)
    assert [question.text for question in newer.backend.questions] == [shown.question]
    assert settling.next(case) != shown


def test_the_meter_rises_with_each_key_and_fills(case):
    proposed = proposals(case)
    one = settle(case, proposed[0], Answer.YES)
    full = with_value(case, ("rulings", "unimportant"), [proposal.statement for proposal in proposed])
    assert readiness(case).fraction < readiness(one).fraction < 0.1
    assert (readiness(full).fraction, readiness(full).words.split(":")[0]) == (1, "Ready to host")


def test_an_edit_made_elsewhere_brings_up_the_rulings_that_it_touches(ruled, tmp_path):
    edited = with_value(ruled, ("facts", 0), "Mrs Pym had broken the charcoal stove.")
    (tmp_path / "case.yaml").write_text(case_text(edited), encoding="utf-8")
    settling = Settling(tmp_path / "case.yaml")
    assert settling.stale(ruled) == 0
    assert stale_ones(settling, edited) == {"The flue was blocked.", "The stove was broken."}


def test_a_new_culprit_casts_doubt_on_both_people_and_on_the_killer(ruled, tmp_path):
    edited = with_value(ruled, ("elements", "who", "truth"), "Tom Hale killed Colonel Ashby.")
    assert stale_ones(Settling(tmp_path / "case.yaml"), edited) == {
        "The killer is a woman.",
        "Tom Hale lied.",
    }


def test_a_reviewed_ruling_stays_reviewed(ruled, tmp_path):
    case = with_items(ruled, ("facts",), ["The stove was broken by the frost."])
    settling = Settling(tmp_path / "case.yaml")
    proposal = settling.next(case)
    assert (proposal.ruling.answer, "frost" in proposal.stale_because) == (Answer.NO, True)
    case = settle(case, proposal, Answer.YES)
    settling.done(proposal)
    assert ("The stove was broken." in case.rulings.facts, len(case.rulings.falsehoods)) == (True, 1)
    assert settling.stale(case) == Settling(tmp_path / "case.yaml").stale(case) == 0


def test_a_new_name_is_no_new_plot(ruled, tmp_path):
    assert Settling(tmp_path / "case.yaml").stale(renamed(ruled, ruled.cast[1], "Mrs Ada Quill")) == 0


def test_a_newer_history_is_left_untouched(ruled, tmp_path, home):
    [kept] = (home / "studio").glob("plot-*.json")
    kept.write_text('{"format": 2}', encoding="utf-8")
    assert Settling(tmp_path / "case.yaml").stale(ruled) == 0
    assert kept.read_text(encoding="utf-8") == '{"format": 2}'
