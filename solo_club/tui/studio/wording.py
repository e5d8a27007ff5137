"""How the studio shows findings and answers."""

import re
from collections import Counter
from collections.abc import Sequence

from textual.content import Content

from solo_club.case.model import Answer
from solo_club.host.ruling import Ruling
from solo_club.meeting.narration import ANSWER_WORDS
from solo_club.studio.findings import Finding, Severity
from solo_club.tui.text import plain

RULING_KEYS = {
    "y": (Answer.YES, "Yes"),
    "n": (Answer.NO, "No"),
    "i": (Answer.NO_IMPORTANCE, "Of no importance"),
    "m": (Answer.YES_CONDITIONED, "Yes, but misleading"),
}
ANSWER_COLOURS = {Answer.YES: "$success", Answer.NO: "$error", Answer.UNSURE: "$warning"}
MARKS = {Severity.ERROR: ("✗", "$error"), Severity.WARNING: ("!", "$warning")}
# Findings name the file's keys, which the forms call something else.
FORM_WORDS = {
    "where_when": "where and when",
    "points_to": "Points to",
    "asks": "The player is asked",
    "requires": "A deduction must say",
    "false_premises": "What it reports that is not so",
    "secret_aliases": "Secretly",
    "aliases": "Also called",
    "intro": "Introduction",
}


def mark_of(findings: Sequence[Finding], otherwise: str, style: str = "") -> Content:
    worst = next((severity for severity in MARKS if any(f.severity is severity for f in findings)), None)
    return plain(*MARKS[worst]) if worst else plain(otherwise, style)


def finding_text(finding: Finding, for_source: bool = False) -> Content:
    def form_word(key: re.Match[str]) -> str:
        return f"‘{FORM_WORDS.get(key[1], key[1].replace('_', ' '))}’"

    message = (
        finding.message if for_source or not finding.field else re.sub(r"`(\w+)`", form_word, finding.message)
    )
    mark, colour = MARKS[finding.severity]
    return plain(f"{mark} {message}", colour)


def answer_text(answer: Answer) -> Content:
    return plain(ANSWER_WORDS[answer], f"bold {ANSWER_COLOURS.get(answer.plain, '$secondary')}")


def ruling_text(ruling: Ruling) -> Content:
    notes = [f"({pronoun}: {name})" for pronoun, name in ruling.referents]
    if ruling.evidence:
        notes.append(f"From: {ruling.evidence}")
    elif ruling.answer is Answer.IMPROPER and ruling.advice:
        notes.append(ruling.advice)
    elif ruling.answer is Answer.UNSURE:
        notes.append("The case does not settle it plainly enough.")
    return Content("\n").join([answer_text(ruling.answer), *(plain(note, "$muted") for note in notes)])


def counted(findings: Sequence[Finding]) -> str:
    counts = Counter(finding.severity for finding in findings)
    parts = [f"{counts[kind]} {kind}{'s' * (counts[kind] > 1)}" for kind in Severity if counts[kind]]
    return ", ".join(parts) or "Nothing amiss"
