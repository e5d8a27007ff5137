import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from solo_club.case.reading import Reading, read_case_text
from solo_club.errors import ClubError
from solo_club.studio.checks.quick import check_quickly
from solo_club.studio.findings import mark_intended
from solo_club.studio.writing.editing import with_texts
from solo_club.studio.writing.patching import case_text

ACCOMPLICE = "  - Mrs Pym had an accomplice.\n"


def test_a_sound_case_has_no_findings(edited):
    assert check_quickly(edited()[0]) == []


@pytest.mark.parametrize(
    ("old", "new", "here", "there", "cause"),
    [
        (
            ACCOMPLICE,
            "  - The housekeeper lied to the doctor.\n",
            "Mrs Pym lied",
            "housekeeper lied",
            "at odds",
        ),
        ("Tom Hale is innocent", "Mrs Pym did not lie to the doctor", "did not lie", "Pym lied", "at odds"),
        ("  - the weather", "  - Tom Hale is innocent.", "is innocent", "is innocent.\nclues", "unimportant"),
        ("Tom Hale is innocent", "Colonel Ashby was given arsenic", "arsenic", "arsenic.\nfalse", "decoy"),
        ("a frosty morning", "a day for Stoves or a stove", "statement:", "name: the charcoal", "is secret"),
        ("The Cold Conservatory", "The Charcoal Stove", "title:", "name: the charcoal", "The title names"),
        ("cherry pink.", "pink from the stove.", "pink from", "name: the charcoal", "Clue 1"),
        ("of nine years", "and a forger", "and a forger", "secret_aliases", "a secret alias"),
        ("Why did he die?", "Why did the housekeeper kill him?", "Why did", "truth: Mrs Pym", "the answer"),
        ("Where and when did he", "Where did he", "died at midnight", "Where did", "not ask for a time"),
        ("Where and when did he", "When did he", "conservatory.\n      -", "When did", "not ask for a place"),
        ("Why did he die?", "Where was the cook?", "to hide false", "Where was", "not ask for a reason"),
        ("Colonel Ashby was killed to hide", "Pym hid", "Pym hid", "truth: Mrs Pym", "without the name"),
    ],
)
def test_a_finding_about_two_places_names_both(old, new, here, there, cause, edited):
    reading, line_of = edited(old, new)
    [finding] = check_quickly(reading)
    assert (finding.severity, cause in finding.message) == ("warning", True)
    assert {finding.line, finding.other_line} == {line_of(here), line_of(there)}
    assert f"line {finding.other_line}" in finding.message
    assert reading.line_of(*finding.field) == finding.line


@pytest.mark.parametrize(
    ("fact", "cause"),
    [
        ("Mrs Quilter saw it. Mrs Quilter fled", '"Mrs Quilter" is in no entry'),
        ("Somebody bribed Ashbey", 'Write "Ashby"'),
        ("Hebblethwaite is innocent", '"Hebblethwaite" is in no entry'),
    ],
)
def test_a_name_in_no_entry_is_reported_once(fact, cause, edited):
    reading, line_of = edited("Tom Hale is innocent", fact)
    [finding] = check_quickly(reading)
    assert (finding.line, cause in finding.message) == (line_of(fact), True)


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("Tom Hale is innocent", "Tom Hale went to Lowestoft on Tuesday with Hale's Bible"),
        ("black with soot", "black with soot from the stove"),
        ("Why did he die?", "Why did the Colonel die?"),
        ("Who was to blame?", "Who was the killer?"),
    ],
)
def test_towns_strong_clues_and_the_victims_name_are_no_faults(old, new, edited):
    assert check_quickly(edited(old, new)[0]) == []


@pytest.mark.parametrize("time", ["at midday", "two days ago", "an hour earlier", "at tea"])
@pytest.mark.parametrize(
    ("asks", "is_asked"),
    [
        ("Where did he", False),
        ("Where, and in what season, did he", True),
        ("Where, and over how many hours, did he", True),
    ],
)
def test_a_time_in_any_form_must_be_asked_for(time, asks, is_asked, edited):
    reading, _ = edited("died at midnight", f"died {time}", "Where and when did he", asks)
    unasked = ["does not ask for a time" in finding.message for finding in check_quickly(reading)]
    assert unasked == ([] if is_asked else [True])


def test_a_missing_element_and_a_broken_lead_have_their_fields(case):
    elements = {element: text for element, text in case.elements.items() if element != "why"}
    text = case_text(case.model_copy(update={"elements": elements}))
    findings = check_quickly(read_case_text(text + "leads:\n  - {question: Why?, after_yes: [none]}\n"))
    found = {(finding.field, finding.severity) for finding in findings}
    assert found == {(("elements", "why"), "error"), (("leads", 0, "after_yes"), "warning")}


def test_a_mark_outlasts_a_move_but_not_a_change_of_the_text(edited):
    reading, _ = edited("The Cold Conservatory", "The Stove")
    marked = mark_intended(reading.case, check_quickly(reading)[0])
    assert check_quickly(read_case_text("# moved down\n\n" + case_text(marked))) == []
    assert check_quickly(read_case_text(case_text(marked).replace("The Stove", "The Hot Stove")))


def test_an_error_cannot_be_marked(edited):
    reading, _ = edited("[Hale,", "[Pym,")
    [finding] = check_quickly(reading)
    assert (finding.severity, finding.mark, finding.other_field[:2]) == ("error", None, ("cast", 1))
    with pytest.raises(ClubError, match="mended"):
        mark_intended(reading.case, finding)


@settings(max_examples=30)
@given(
    st.lists(st.sampled_from(["", "the", "a (", "[*", "Mrs", "É", "?", "not", "Pym"]), min_size=1),
    st.randoms(),
)
def test_half_written_texts_never_stop_the_check(case, scraps, chance):
    mangled = with_texts(case, lambda text, _: chance.choice([text, *scraps]))
    assert all(finding.message and "\0" not in finding.message for finding in check_quickly(Reading(mangled)))
