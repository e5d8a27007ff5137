import zlib
from contextlib import closing, contextmanager

import numpy as np
import pytest

from solo_club.host.embedded.deberta import Output
from solo_club.host.embedded.models import Models
from solo_club.host.embedded.submission import HEADING
from solo_club.host.opening import HostSettings
from solo_club.studio.checks import bench
from solo_club.studio.checks.full import check_fully
from solo_club.studio.checks.memory import Memory, RememberingEmbedder, RememberingJudge
from solo_club.studio.checks.terms import terms_of
from tests.fixtures.scripted import ScriptedHost

DENIAL = "It is not true that "
# The fixture, reworded for models that know only words.
PLAINLY = (
    *("him, and the canary with him.", "him in the conservatory. It was murder, to hide the accounts."),
    *("had been blocked.", "had been blocked, and suffocated."),
    *("had been falsified.", "were false, which he must hide."),
)


class WordModels:
    """A premise states a claim if it has all its words, and "guilty" is at odds with "innocent"."""

    def __init__(self):
        self.pairs = []

    def embed(self, texts):
        vectors = np.full((len(texts), 512), 1e-6, np.float32)
        for vector, text in zip(vectors, texts, strict=True):
            vector[[zlib.crc32(term.encode()) % 512 for term in terms_of(text)]] = 1
        return vectors / np.linalg.norm(vectors, axis=1, keepdims=True)

    def logits(self, pair):
        self.pairs.append(pair)
        premise, claim = terms_of(pair[0].removeprefix(HEADING)), terms_of(pair[1])
        logits = np.full(len(Output), -9, np.float32)
        logits[Output.STATED] = 9 if claim <= premise else -9
        denies_it = pair[1].startswith(DENIAL) and terms_of(pair[1].removeprefix(DENIAL)) <= premise
        logits[Output.DENIED] = 9 if denies_it or {"guilty", "innocent"} <= premise ^ claim else -9
        return logits


@pytest.fixture
def models(monkeypatch, tmp_path):
    models = WordModels()

    @contextmanager
    def open_bench(case, settings, report, compare):
        with closing(Memory(tmp_path)) as memory:
            judge = RememberingJudge(memory, "judge", lambda: models)
            embedder = RememberingEmbedder(memory, "embedder", lambda: models)
            yield bench.Bench(ScriptedHost(case), Models(judge, embedder) if compare else None)

    monkeypatch.setattr(bench, "open_bench", open_bench)
    return models


@pytest.fixture
def check(edited, models):
    def run(old="", new="", **options):
        reading, line_of = edited(*PLAINLY, old, new)
        return check_fully(reading, HostSettings(), **options), line_of

    return run


def test_a_sound_case_has_no_findings(check):
    assert check()[0] == []


@pytest.mark.parametrize(
    ("old", "new", "here", "there", "cause"),
    [
        (
            "had an accomplice",
            "blocked the flue",
            "blocked the flue.",
            "flue of the charcoal",
            "given as false",
        ),
        (
            "Tom Hale is innocent",
            "Clara is wholly innocent of theft.\n  - Clara is wholly guilty of theft",
            "guilty of",
            "innocent of",
            "at odds",
        ),
        ("was given arsenic", "breathed the fumes", "the fumes.", "fumes of a stove", "seems true"),
        ("The Cold Conservatory", "Ashby Murdered at Last", "title:", "was murdered", "gives `what` away"),
        (
            "nine years.",
            "nine years. Mrs Pym killed Ashby.",
            "nine years",
            "truth: Mrs Pym",
            "gives `who` away",
        ),
        (
            "killed for revenge",
            "killed to hide false accounts of war",
            "of war",
            "false accounts.",
            "says all that",
        ),
        ("by fumes.", "by fumes.\n      - A sack was wet.", "A sack was", "What killed", "without it"),
        ("to hide the accounts", "no less", "to hide false", "solution:", "does not earn `why`"),
        ("It was murder,", "It was murder or suicide,", "decoys:", "solution:", "one of these decoys"),
    ],
)
def test_an_opinion_is_a_warning_with_both_lines(old, new, here, there, cause, check):
    findings, line_of = check(old, new)
    [finding] = findings
    assert (finding.severity, cause in finding.message, bool(finding.mark)) == ("warning", True, True)
    assert (finding.line, finding.other_line) == (line_of(here), line_of(there))


@pytest.mark.parametrize(("subject", "spoilers"), [("The housekeeper", 1), ("She", 0)])
def test_only_a_text_that_mentions_the_culprit_gives_who_away(subject, spoilers, check, models):
    told = f"{subject} killed Colonel Ashby."
    plain = models.logits
    models.logits = lambda pair: plain((pair[0].replace("She killed", "Mrs Ada Pym killed"), pair[1]))
    findings, _ = check("and why.", f"and why. {told}")
    assert sum("gives `who` away" in finding.message for finding in findings) == spoilers


def test_a_requirement_that_begins_as_a_decoy_does_answers_the_same_question(check):
    required = "Colonel Ashby was given foul smoky air from burning charcoal all winter."
    findings, _ = check("by fumes.", f"by fumes.\n      - {required}")
    assert not [finding for finding in findings if "without it" in finding.message]


@pytest.mark.parametrize(
    ("denial_is_ruled_out", "host_sees_a_clash", "is_reported"),
    [(-1, True, False), (2, False, False), (2, True, True), (9, False, True)],
)
def test_a_doubtful_contradiction_is_put_to_the_host(
    denial_is_ruled_out, host_sees_a_clash, is_reported, check, models
):
    plain = models.logits

    def logits(pair):
        found = plain(pair)
        if "blocked the flue" in pair[1] and "charcoal" not in pair[1]:
            if pair[1].startswith(DENIAL):
                found[Output.DENIED] = denial_is_ruled_out
            found[Output.TRUE] = 9 if host_sees_a_clash else -9
        return found

    models.logits = logits
    findings, _ = check("had an accomplice", "blocked the flue")
    assert any("at odds" in finding.message for finding in findings) == is_reported


@pytest.mark.parametrize(
    ("claim", "leaning", "seems"),
    [
        ("Tom Hale is innocent.", -4, None),
        ("Tom Hale is innocent.", -6, "false"),
        ("Mrs Pym had an accomplice.", 1, None),
        ("Mrs Pym had an accomplice.", 4, "true"),
    ],
)
def test_a_claim_that_the_host_would_answer_against_is_reported(claim, leaning, seems, check, models):
    plain, word = models.logits, claim.split()[-1]

    def logits(pair):
        found = plain(pair)
        if word in pair[1] and word not in pair[0]:
            found[Output.TRUE] += leaning
        return found

    models.logits = logits
    findings, line_of = check()
    assert [finding.line for finding in findings] == ([line_of(claim)] if seems else [])
    for finding in findings:
        assert f"makes it seem {seems}" in finding.message
        assert finding.other_line not in (None, finding.line)
        standing = "false" if {"falsehoods", "decoys"} & set(finding.other_field) else "true"
        assert f"given as {standing} on line {finding.other_line}" in finding.message


def test_a_second_check_repeats_only_what_an_edit_touches(check, models):
    check()
    first = len(models.pairs)
    check()
    assert len(models.pairs) == first > 10
    check("was given arsenic", "was given strychnine")
    assert models.pairs[first:]
    assert all("strychnine" in "".join(pair) for pair in models.pairs[first:])


def test_errors_only_asks_the_probes_and_compares_nothing(check, models):
    [finding], _ = check("Was it suicide?", "Was it the housekeeper?", errors_only=True)
    assert (finding.severity, finding.field, models.pairs) == ("error", ("probes", 1), [])


def test_progress_is_reported_and_can_cancel(check):
    def report(progress):
        if progress.message == "Looking for spoilers" and progress.fraction:
            raise InterruptedError

    with pytest.raises(InterruptedError):
        check(report=report)


@pytest.mark.model
def test_the_real_models_find_a_contradiction_and_a_spoiler_in_other_words(edited):
    reading, _ = edited(
        "Mrs Pym had an accomplice.", "The housekeeper stopped up the stove's flue.",
        "of nine years.", "of nine years. It was she who did away with the Colonel.",
    )  # fmt: skip
    fields = {finding.field for finding in check_fully(reading, HostSettings())}
    assert fields >= {("falsehoods", 0), ("cast", 1, "intro")}
