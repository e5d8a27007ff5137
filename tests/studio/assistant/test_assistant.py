import pytest

from solo_club.case.model import Clue, Element
from solo_club.case.reading import read_case_text
from solo_club.errors import ClubError
from solo_club.host.chat.faults import ChatError, Withdrawn
from solo_club.studio.assistant.assistant import Assistant
from solo_club.studio.assistant.drafting import MAX_PREMISE_LENGTH, PARTS, REPAIR_ROUNDS
from solo_club.studio.assistant.suggestions import Topic
from solo_club.studio.findings import Finding, Severity
from solo_club.studio.writing.editing import value_at, with_items
from tests.fixtures.chat_server import completion, error
from tests.fixtures.drafts import drafted_parts

PREMISE = "A sexton falls from a ladder in the belfry."


@pytest.fixture
def assistant(server):
    return Assistant(server.settings(kind="embedded"))


@pytest.fixture
def parts(rung):
    return drafted_parts(rung)


def test_a_sound_draft_takes_one_request_a_part(assistant, server, parts, rung):
    server.will(*parts.values())
    steps = []
    draft = assistant.draft(PREMISE, steps.append)
    assert (draft.findings, draft.repairs) == ((), 0)
    assert read_case_text(draft.text).case == draft.case
    assert (draft.case.is_complete, draft.case.clues, draft.case.cast[0]) == (True, rung.clues, rung.cast[0])
    assert len(server.bodies) == len(steps) == len(PARTS)
    assert server.data(0) == {"premise": PREMISE}
    assert server.data()["case"]["facts"] == list(rung.facts)
    assert assistant.describe().endswith("in 4 requests")


def test_only_the_faulty_part_is_repaired_and_is_told_its_problem(assistant, server, parts):
    too_few = {"clues": parts["clues"]["clues"][:2] * 3}
    server.will(*(parts | {"clues": too_few}).values(), parts["clues"])
    draft = assistant.draft(PREMISE)
    assert (draft.findings, draft.repairs) == ((), 1)
    assert any("6 clues" in problem for problem in server.data()["problems"])


def test_repairs_are_bounded_and_a_worse_one_is_thrown_away(assistant, server, parts):
    clues = parts["clues"]["clues"]
    server.will(*(parts | {"clues": {"clues": clues[:5]}}).values(), {"clues": clues[:1]})
    draft = assistant.draft(PREMISE)
    assert (len(draft.case.clues), draft.errors, draft.repairs) == (5, 1, REPAIR_ROUNDS)


def test_a_blank_solution_is_repaired(assistant, server, parts):
    server.will(*(parts | {"story": parts["story"] | {"solution": ""}}).values(), parts["story"])
    assert assistant.draft(PREMISE).case.is_complete


def test_a_fault_keeps_what_was_already_written(assistant, server, parts, rung):
    server.will(error(401, "no"))
    with pytest.raises(ChatError):
        assistant.draft(PREMISE)
    server.will(parts["story"], completion("{", "length"))
    draft = assistant.draft(PREMISE)
    assert draft.case.solution == rung.solution
    assert "cut off" in draft.findings[0].message


def test_a_models_text_stays_text_in_the_file(assistant, server, parts):
    title = "yes: [#] *a \x1b[31m"
    server.will(*(parts | {"story": parts["story"] | {"title": title}}).values())
    assert read_case_text(assistant.draft(PREMISE).text).case.title == title.replace("\x1b", "")


def test_cancelling_between_parts_sends_no_more(assistant, server, parts):
    server.will(*parts.values())
    with pytest.raises(Withdrawn):
        assistant.draft(PREMISE, lambda progress: progress.fraction and assistant.cancel())
    assert len(server.bodies) == 1


@pytest.mark.parametrize("premise", [" \n", "a" * (MAX_PREMISE_LENGTH + 1)], ids=["empty", "long"])
def test_an_unusable_premise_is_refused_unsent(assistant, server, premise):
    with pytest.raises(ClubError, match="premise"):
        assistant.draft(premise)
    assert not server.bodies


def test_suggestions_leave_out_the_known_the_rejected_and_repeats(assistant, server, rung):
    facts = ["mr finch owned a saw", "Ned was in bed.", "Ned was in bed", "Ned is tall.", ""]
    server.will({"facts": facts, "falsehoods": ["Ned had a key."], "misleading": [], "unimportant": []})
    suggestions = assistant.suggest(rung, Topic.FACTS, rejected=["Ned is tall."])
    assert [(one.field, one.text) for one in suggestions] == [
        (("facts",), "Ned was in bed."),
        (("falsehoods",), "Ned had a key."),
    ]
    assert "verger" not in str(server.bodies)


@pytest.mark.parametrize(
    ("topic", "item", "field", "value"),
    [
        (Topic.DECOYS, {"element": "who", "text": "A tramp."}, ("elements", "who", "decoys"), "A tramp."),
        (Topic.RULINGS, {"claim": "Ned lied.", "verdict": "false"}, ("rulings", "falsehoods"), "Ned lied."),
        (
            Topic.CLUES,
            {"text": "A new saw.", "topics": ["trade", ""], "points_to": ["how", "how"]},
            ("clues",),
            Clue(text="A new saw.", topics=("trade",), points_to=(Element.HOW,)),
        ),
    ],
)
def test_a_suggestion_says_where_it_belongs(assistant, server, rung, topic, item, field, value):
    server.will({topic: [item]})
    [suggestion] = assistant.suggest(rung, topic)
    assert (suggestion.field, suggestion.value) == (field, value)


@pytest.mark.vcr
@pytest.mark.block_network
def test_a_real_model_drafts_and_repairs(recorded, vcr):
    """The check is a fixed one, so that rewording a real finding breaks no cassette."""
    checked = []

    def check(reading):
        checked.append(reading.case)
        is_repaired = len(checked) > len(PARTS)
        return [] if is_repaired else [Finding(1, Severity.ERROR, "No clue points to `who`.", ("clues",))]

    draft = Assistant(recorded).draft(PREMISE, check=check)
    assert (draft.findings, draft.repairs, len(vcr)) == ((), 1, len(PARTS) + 1)
    assert draft.case == checked[-1] == read_case_text(draft.text).case
    assert draft.case.is_complete
    assert all((draft.case.cast, draft.case.facts, draft.case.clues))


@pytest.mark.vcr
@pytest.mark.block_network
def test_a_real_models_suggestions_can_be_accepted(recorded, rung, vcr):
    assistant = Assistant(recorded)
    suggestions = [suggestion for topic in Topic for suggestion in assistant.suggest(rung, topic)]
    assert len(vcr) == len(Topic)
    assert suggestions
    for suggestion in suggestions:
        accepted = with_items(rung, suggestion.field, [suggestion.value])
        assert value_at(accepted, suggestion.field) == (*value_at(rung, suggestion.field), suggestion.value)
