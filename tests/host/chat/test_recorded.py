"""Replies recorded from a real, small model. It is often wrong, so these tests assert the protocol."""

import pytest

from solo_club.case.model import Answer
from solo_club.host.chat.client import ChatClient
from solo_club.host.chat.faults import ChatError, Fault
from solo_club.host.chat.trial import try_connection
from solo_club.host.opening import open_host
from solo_club.meeting.moves import Ask, Deduce, Resign, SeeSolution
from solo_club.table.opening import start_meeting
from tests.fixtures.chat_server import RUNG_PATH

pytestmark = [pytest.mark.vcr, pytest.mark.block_network]

# The case states the last one word for word, so it is a yes whatever the model thinks.
QUESTIONS = (
    "Did Ned push Garth?",
    "Did the weather matter?",
    "Did Mr Finch have a saw?",
    "Was Garth murdered?",
)
DEDUCTION = (
    "Mr Finch murdered Garth over the stolen lead. He sawed a rung, and Garth fell in the belfry at dawn."
)


def test_a_whole_meeting(rung, recorded, vcr):
    host = open_host(rung, recorded)
    with start_meeting(rung, "rung", host=host) as table:
        answers = [line.answer for question in QUESTIONS for line in table.play(Ask(question)) if line.answer]
        assert len(answers) == len(QUESTIONS)
        assert answers[-1].plain is Answer.YES
        assert table.view.purse == 15 - sum(not answer.is_free for answer in answers)

        counts = [line.right for line in table.play(Deduce(DEDUCTION)) if line.right is not None]
        assert table.view.outcome == "solved" or counts[0] < 5
        if not table.view.outcome:
            table.play(Resign())
            table.play(SeeSolution())
        assert table.view.reckoning
        evidence = [exchange.put.verdict.evidence for exchange in table.meeting.exchanges]

    assert all(sentence in RUNG_PATH.read_text(encoding="utf-8") for sentence in filter(None, evidence))
    usage = host.backend.client.usage
    assert usage.requests == len(vcr) == len(QUESTIONS) + 1
    assert usage.tokens_in > usage.tokens_out > 0


def test_the_connection_trial(recorded):
    assert try_connection(ChatClient(recorded.chat_endpoint())).endswith("in the form asked for.")


def test_a_case_too_long_for_the_context(rung, recorded):
    long_case = rung.model_copy(update={"facts": tuple(f"Peal {n}." for n in range(100_000, 100_280))})
    with pytest.raises(ChatError) as raised:
        open_host(long_case, recorded).ask(QUESTIONS[0])
    assert raised.value.fault is Fault.CONTEXT
