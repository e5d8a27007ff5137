import json
import unicodedata
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from solo_club.case.faults import CaseError
from solo_club.case.model import Answer
from solo_club.case.reading import load_case, load_playable_case, read_case_text

SAMPLE = Path(__file__).with_name("the-cold-kiln.yaml")
TEXT = SAMPLE.read_text(encoding="utf-8")
CASE = load_case(SAMPLE)
DRAFT = "format: 1\ntitle: T\nstatement: S.\nsolution: X.\n"
FACT = "Miss Tace made the tea."


def changed(old, new, text=TEXT):
    assert old in text
    return text.replace(old, new, 1)


def line_holding(fragment, text=TEXT):
    return text[: text.index(fragment)].count("\n") + 1


@pytest.fixture
def saved(tmp_path):
    def save(data):
        path = tmp_path / "case.yaml"
        path.write_bytes(data if isinstance(data, bytes) else data.encode())
        return path

    return save


SAVED_BY_EDITORS = {
    "utf-8 with a mark": TEXT.encode("utf-8-sig"),
    "utf-16": TEXT.encode("utf-16"),
    "windows line ends": TEXT.replace("\n", "\r\n"),
    "decomposed accents": unicodedata.normalize("NFD", TEXT),
    "curly quotes": changed('"Was it suicide?", answer: "no"', "“Was it suicide?”, answer: “no”"),
    "curly quoted title": changed("The Cold Kiln", "“The Cold Kiln”"),
    "curly apostrophes": TEXT.replace("'", "’"),
    "capital keys": changed("where_when:", "Where when:", changed("title:", "Title:")),
    "capital choices": changed("pronoun: he", "pronoun: He"),
    "unquoted no": changed('"no"', "No"),
    "stray spaces": changed(FACT, "Miss  Tace made\u00a0the tea.").replace("\n", "  \n"),
    "document markers": f"%YAML 1.1\n---\n{TEXT}---\n",
    "empty optional key": TEXT + "falsehoods:\n",
    "json": CASE.model_dump_json(),
}


@pytest.mark.parametrize("name", SAVED_BY_EDITORS)
def test_a_file_as_editors_save_it_reads_like_a_clean_one(name, saved):
    assert load_case(saved(SAVED_BY_EDITORS[name])) == CASE


@pytest.mark.parametrize("title", ["1893", "007", "1.10", "1893-02-30", "9:30", "no", "true", "0x1F", "1e3"])
def test_text_that_looks_like_something_else_stays_as_written(title):
    assert read_case_text(changed("The Cold Kiln", title)).case.title == title


def test_values_have_their_types():
    assert (CASE.difficulty, CASE.probes[0].answer, CASE.author) == (2, Answer.NO, "A name")


def test_escape_codes_are_removed_and_markup_is_kept():
    title = '"\\e[31m[b]Red[/] <i>\x07"'
    assert read_case_text(changed("The Cold Kiln", title)).case.title == "[31m[b]Red[/] <i>"


FAULTS = [
    (FACT, "Miss Tace said: I made the tea.", "colon"),
    ("His niece.", "His niece: a poisoner.", "colon"),
    (FACT, "Miss Tace used jar #4 in the tea.", "comment"),
    ("His niece.", "#1 poisoner", "comment"),
    (FACT, '"Poison," said Miss Tace.', "double quotes"),
    (FACT, "&c was the poisoner's word.", "anchors"),
    ("His niece.", '"The poisoner\\q."', "backslash"),
    ("  - Mr Brandé bolted", "\t- Mr Brandé bolted", "tab"),
    ("  - Mr Brandé bolted", "   - Mr Brandé bolted", "dash"),
    ("The doctor did it.,", "The poisoner came, and went.,", "comma"),
    ("misleading:", "misleeding:", "Write `misleading`"),
    ("solution:", "soluton:", "Write `solution`"),
    ("difficulty: 2", "The poisoner is Miss Tace: yes", "does not belong"),
    ("unimportant:", "facts:  ", "already given on line"),
    ("difficulty: 2", "difficulty: 9", "less than or equal to 5"),
    ("pronoun: she", "pronoun: poisoner", "'he', 'she' or 'they'"),
    ("[the killer]", "the poisoner", "is a list"),
    ("format: 1", "format: 2", "newer format"),
]


@pytest.mark.parametrize(("old", "new", "cause"), FAULTS)
def test_a_fault_has_its_line_and_cause_and_quotes_no_secret(old, new, cause, saved):
    path = saved(changed(old, new))
    with pytest.raises(CaseError) as raised:
        load_case(path)
    [fault] = raised.value.faults
    assert cause in fault.message
    assert str(raised.value).startswith(f"{path}:{line_holding(old)}: ")
    assert not any(secret in str(raised.value) for secret in ("Tace", "oison"))


def test_all_faults_are_reported_at_once():
    slips = {
        "The Cold Kiln": "The Kiln: A Mystery",
        "difficulty: 2": "difficulty: hard",
        "aliases: [the potter": "alaises: [the potter",
        "His niece.": "His niece: a cook.",
        "  - the weather": "\t- the weather",
        "points_to: [why]": "points_to: [wherefore]",
    }
    text = TEXT
    for old, new in slips.items():
        text = changed(old, new, text)
    assert [fault.line for fault in read_case_text(text).faults] == [line_holding(old) for old in slips]


def test_the_writer_is_shown_the_mended_line():
    [fault] = read_case_text(changed("His niece.", "His niece: a cook.")).faults
    assert fault.for_writer.endswith('Write: intro: "His niece: a cook."')


BOMB = "a0: &a0 [x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}, *a{n}]\n" for n in range(60))
REFUSED = {
    "UTF-8": TEXT.encode("cp1252"),
    "2 MB": DRAFT + "#" * 2_000_000,
    "10,001 claims": DRAFT + "facts:\n" + "- A.\n" * 10_001,
    "aliases": DRAFT + BOMB,
    "nested": DRAFT + "facts: " + "[" * 100_000,
    "code fence": f"```yaml\n{TEXT}```\n",
    "not a case": "",
    "one case": f"{DRAFT}---\n{DRAFT}",
}


@pytest.mark.parametrize("cause", REFUSED)
def test_a_file_past_a_limit_is_refused_with_the_cause(cause, saved):
    with pytest.raises(CaseError, match=cause):
        load_case(saved(REFUSED[cause]))


def test_a_file_at_the_limit_is_read_whole():
    assert len(read_case_text(DRAFT + "facts:\n" + "- A.\n" * 10_000).case.facts) == 10_000


def test_a_draft_loads_but_cannot_be_played(saved):
    assert not load_case(saved(DRAFT)).is_complete
    with pytest.raises(CaseError, match="Write its `elements`"):
        load_playable_case(saved(DRAFT))
    assert load_playable_case(SAMPLE) == CASE


def test_each_field_has_a_line_and_an_absent_one_has_its_holders():
    reading = read_case_text(TEXT)
    assert reading.line_of("cast", 1, "intro") == line_holding("His niece.")
    assert reading.line_of("facts", 0) == line_holding(FACT)
    assert reading.line_of("elements", "how", "asks") == line_holding("  how:")


SLIPS = st.sampled_from(
    [*":#-[]{},\"'&*!|>%?@`\\\t\n \x00\x85“”", ": ", " #", "- ", "---\n", "\n  ", "\\ud800"]
)


@settings(derandomize=True, max_examples=300, deadline=None)
@given(st.lists(st.tuples(st.integers(0, len(TEXT)), st.integers(0, 9), SLIPS | st.text(max_size=3))))
def test_any_damage_gives_a_case_or_faults_within_the_file(edits):
    text = TEXT
    for start, length, inserted in edits:
        text = text[:start] + inserted + text[start + length :]
    reading = read_case_text(text)
    assert (reading.case is None) == bool(reading.faults)
    assert all(1 <= fault.line <= len(text.splitlines()) + 1 for fault in reading.faults)


@settings(derandomize=True, max_examples=200, deadline=None)
@given(
    st.lists(
        st.sampled_from(["Pym", "lied", "no", "1893", "#4", "said:", "-", "&", "!", "[a]", "a,"]), min_size=1
    )
)
def test_an_unquoted_sentence_is_read_whole_or_refused(words):
    sentence = " ".join(words) + "."
    unquoted = read_case_text(f"{DRAFT}facts:\n  - {sentence}\n")
    assert unquoted.faults or unquoted.case.facts == (sentence,)
    assert read_case_text(f"{DRAFT}facts:\n  - {json.dumps(sentence)}\n").case.facts == (sentence,)
