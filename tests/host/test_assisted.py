from dataclasses import replace

import pytest

from solo_club.case.model import Answer, Element
from solo_club.host.assisted import AssistedBackend
from solo_club.host.backend import Claim, QuestionFindings, Truth
from solo_club.host.chat.faults import Withdrawn
from solo_club.host.host import Host
from solo_club.host.opening import open_host
from solo_club.host.remote import describe
from tests.fixtures import scripted
from tests.fixtures.chat_server import judgement


@pytest.fixture
def assisted(case, backend, server):
    return Host(case, AssistedBackend(backend, open_host(case, server.settings()).backend))


def test_only_doubtful_questions_go_to_the_model_and_the_saving_is_reported(assisted, server):
    server.will(judgement("unimportant"))
    questions = (scripted.YES, scripted.NO, scripted.NO_IMPORTANCE, scripted.UNSURE)
    answers = [assisted.ask(question).answer for question in questions]
    assert answers == [Answer.YES, Answer.NO, Answer.NO_IMPORTANCE, Answer.NO_IMPORTANCE]
    assert [server.data(n)["question"] for n in range(len(server.bodies))] == [scripted.UNSURE]
    assert describe(assisted).endswith("+ tiny: 120 tokens; 3 of 4 requests saved (75%)")


def test_one_false_part_settles_a_question_whatever_else_is_doubtful(assisted, backend, server):
    backend.judge_question = lambda _: QuestionFindings(
        (Claim(Truth.UNKNOWN), Claim(Truth.FALSE)), joined=True
    )
    assert assisted.ask("Was it dark and was it arsenic?").answer is Answer.NO_CONDITIONED
    assert not server.bodies


def test_the_model_regrades_only_the_doubtful_elements(assisted, backend, server):
    assert assisted.grade(scripted.SOLUTION) == tuple(Element)
    assert not server.bodies
    sure = backend.judge_deduction(scripted.SOLUTION)
    backend.judge_deduction = lambda _: sure | {Element.WHY: replace(sure[Element.WHY], sure=False)}
    unsaid = {"quote": "", "said": False}
    server.will(
        {
            e: {"points": [unsaid] * len(t.required), "hedged": False}
            for e, t in assisted.case.elements.items()
        }
    )
    assert set(Element) - set(assisted.grade(scripted.SOLUTION)) == {Element.WHY}


def test_a_question_withdrawn_while_the_embedded_host_thinks_is_never_sent(assisted, backend, server):
    backend.before_reply = assisted.backend.cancel
    with pytest.raises(Withdrawn):
        assisted.ask(scripted.UNSURE)
    assert not server.bodies
