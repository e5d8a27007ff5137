"""Seeded fuzzing of what the commands parse. Anything but a reply or a message escapes `club` and fails.

The case reader, the studio's patches, the host's reader and the manor's orders are fuzzed beside their code.
"""

import json
import os
import shutil
from contextlib import suppress

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from solo_club.case.faults import CaseError
from solo_club.case.heading import read_heading
from solo_club.case.reading import load_case, read_case_file
from solo_club.cli.line_moves import USAGE
from solo_club.errors import ClubError
from solo_club.host.chat.endpoint import tidy_key, tidy_timeout, tidy_url
from solo_club.studio.checks.quick import check_quickly
from solo_club.studio.writing.correcting import correct
from solo_club.studio.writing.played import read_played
from solo_club.studio.writing.statements import claim_in
from solo_club.text import printable
from tests.fixtures.scripted import CASE_PATH, SOLUTION, TWO_RIGHT, YES
from tests.fixtures.stored import FORMAT_1, STORED_FILES


def fuzz(examples):
    """Set FUZZ=20 to search twenty times as far."""
    examples *= int(os.environ.get("FUZZ", "1"))
    return settings(max_examples=examples, suppress_health_check=list(HealthCheck))


def phrases(*words):
    pieces = st.sampled_from([*words, *"?.,:;'\"-()[]\\", "\x1b[2J", "[/]", "²", "İ", "9" * 30]) | st.text(
        max_size=3
    )
    return st.lists(pieces, max_size=7).map(" ".join)


def one_line(text):
    return text.replace("\n", " ").replace("\r", " ")


SAID = phrases("1", "2", "0", "#1", "deduction", "who", "physician", "embedded", YES, TWO_RIGHT, SOLUTION)
LINES = st.tuples(st.sampled_from(["", "", "", "/", *(c for c in USAGE if c != "/quit")]), SAID).map(" ".join)


@fuzz(40)
@given(
    st.lists(LINES.map(one_line), min_size=8, max_size=25),
    st.sampled_from([(), ("--rivals", 2), ("--friend", "Ann")]),
)
def test_any_lines_in_a_meeting_get_one_reply_each(club, lines, company):
    result = club("play", CASE_PATH, "--json", "--seed", 1, *company, given=["/table", *lines])
    assert len(result.objects) == len(lines) + 2
    assert all(reply["purse"] >= 0 for reply in result.objects)


VALUES = st.sampled_from(
    [None, True, -1, 0, 7, 10**30, 1e308, float("nan"), "", "[/]\x1b", "\ud800", [], {}, [[]]]
)
REQUESTS = st.dictionaries(st.sampled_from(["question", "Previous", "deduction", ""]), VALUES | SAID).map(
    json.dumps
)


@fuzz(40)
@given(
    st.sampled_from(["ask", "grade"]),
    st.lists(REQUESTS | SAID.map(one_line), max_size=10),
    st.binary(max_size=9),
)
def test_any_batch_gets_replies_or_errors(club, command, lines, noise):
    result = club(command, "kiln", given="\n".join(lines).encode() + noise)
    assert all({"answer", "right", "error"} & reply.keys() for reply in result.objects)
    assert result.status == any("error" in reply for reply in result.objects)


def places(data):
    """Each container in a JSON value, with each of its keys."""
    for key, item in data.items() if isinstance(data, dict) else enumerate(data):
        yield data, key
        if isinstance(item, dict | list):
            yield from places(item)


ODD_DATES = st.sampled_from(["0001-01-01T00:00:00+14:00", "9999-12-31T23:59:59-14:00"])
PLAYED = ["/notebook", "", YES, "/clue", "/deduce", "/resign", "/carry-on", "/reveal who", "/solution"]


@pytest.mark.parametrize("name", [name for name in STORED_FILES if not name.startswith("studio")])
@fuzz(12)
@given(random=st.randoms(use_true_random=True), value=VALUES | ODD_DATES, removes=st.booleans())
def test_a_stored_file_with_any_value_wrong_opens_or_is_refused(club, home, name, random, value, removes):
    shutil.rmtree(home)
    path, data = home / name.replace("finished/", ""), json.loads((FORMAT_1 / name).read_bytes())
    if "finished" in data:
        data["finished"] = False
    holder, key = random.choice(list(places(data)))
    holder.pop(key) if removes else holder.__setitem__(key, value)
    path.parent.mkdir(parents=True)
    path.write_text(json.dumps(data))
    with suppress(ClubError):
        read_played(path)
    commands = (
        [("resume", "--plain")] if name.startswith("saves") else [("book",), ("detectives",), ("host",)]
    )
    for command in commands:
        result = club(*command, given=[*PLAYED, "go 3", "", "log"])
        assert (
            result.status == 0 or path.name in result.err or "unfinished" in result.err or result.status == 2
        )
        assert result.out == printable(result.out)


CASE_LINES = CASE_PATH.read_text(encoding="utf-8").split("\n")


@fuzz(60)
@given(st.lists(st.tuples(st.integers(0, len(CASE_LINES) - 1), st.integers(0, 30), SAID), max_size=3))
def test_a_mangled_case_is_listed_and_checked_as_it_is_read(tmp_path, edits):
    lines, path = list(CASE_LINES), tmp_path / "mangled.yaml"
    for number, kept, added in edits:
        lines[number] = lines[number][:kept] + added
    path.write_bytes("\n".join(lines).encode())
    reading = read_case_file(path)
    assert len(check_quickly(reading)) >= len(reading.faults)
    if reading.case and reading.case.title:
        assert read_heading(path).title.split() == reading.case.title.split()
    else:
        with suppress(CaseError):
            read_heading(path)


@fuzz(100)
@given(
    phrases(
        "Did", "was", "Is", "it", "there", "not", "Mrs Pym", "she", "lie", "the stove", "and", "or", "n't"
    )
)
def test_any_question_becomes_a_ruling_or_is_refused(case, question):
    with suppress(ClubError):
        claim_in(case, question)
        assert correct(case, question, case.probes[0].answer).elements == load_case(CASE_PATH).elements


@fuzz(150)
@given(
    phrases("http://", "https://", "localhost", "8080", "/v1", "@", "::1", "%", "#").map(
        lambda t: t.replace(" ", "")
    )
)
def test_any_server_setting_is_tidied_for_good_or_refused(typed):
    for tidy in (tidy_url, tidy_key, tidy_timeout):
        try:
            tidied = tidy(typed)
        except ClubError:
            continue
        assert tidy(str(tidied)) == tidied
