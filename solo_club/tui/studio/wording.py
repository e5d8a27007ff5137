"""How the studio shows findings, answers and gauges."""

import re
from collections import Counter
from collections.abc import Sequence

from textual.content import Content

from solo_club.case.faults import FieldPath
from solo_club.case.model import ELEMENT_LABELS, Answer, Case, Element
from solo_club.host.backend import Truth
from solo_club.host.ruling import Ruling
from solo_club.host.sentences import case_sentences
from solo_club.meeting.narration import ANSWER_WORDS
from solo_club.studio.findings import Finding, Severity
from solo_club.studio.marking import Mark
from solo_club.tui.text import plain
from solo_club.words import tidy

RULING_KEYS = {
    "y": (Answer.YES, "Yes"),
    "n": (Answer.NO, "No"),
    "i": (Answer.NO_IMPORTANCE, "Of no importance"),
    "m": (Answer.YES_CONDITIONED, "Yes, but misleading"),
}
ANSWER_COLOURS = {Answer.YES: "$success", Answer.NO: "$error", Answer.UNSURE: "$warning"}
STANDINGS = {
    Truth.TRUE: "Given as true",
    Truth.FALSE: "Given as false",
    Truth.UNIMPORTANT: "Of no importance",
    Truth.UNKNOWN: "The case says",
}
MARKS = {Severity.ERROR: ("✗", "$error"), Severity.WARNING: ("!", "$warning")}
THINKING = plain("The host considers...", "italic $muted")
EIGHTHS = " ▏▎▍▌▋▊▉"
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
    if finding.other_field and not for_source:
        heading, line = heading_of(finding.other_field), f"line {finding.other_line} "
        message = re.sub(rf"on {line.strip()}\b", f"under {heading}", message).replace(line, f"{heading} ")
    mark, colour = MARKS[finding.severity]
    return plain(f"{mark} {message}", colour)


def heading_of(path: FieldPath) -> str:
    if path[0] == "elements" and path[1:]:
        return ELEMENT_LABELS[Element(str(path[1]))]
    heading = FORM_WORDS.get(str(path[0]), str(path[0]).capitalize())
    number = next((step + 1 for step in path if isinstance(step, int)), None)
    return f"{heading} (no. {number})" if number else heading


def answer_text(answer: Answer) -> Content:
    return plain(ANSWER_WORDS[answer], f"bold {ANSWER_COLOURS.get(answer.plain, '$secondary')}")


def ruling_text(ruling: Ruling, case: Case) -> Content:
    notes = [f"({pronoun}: {name})" for pronoun, name in ruling.referents]
    if ruling.evidence:
        truths = {sentence.text: sentence.truth for sentence in case_sentences(case)}
        standing = STANDINGS[truths.get(tidy(ruling.evidence), Truth.UNKNOWN)]
        heading = standing if ruling.is_stated else f"Nearest evidence ({standing.lower()})"
        notes.append(f"{heading}: {ruling.evidence}")
    elif ruling.answer is Answer.IMPROPER and ruling.advice:
        notes.append(ruling.advice)
    elif ruling.answer is Answer.UNSURE:
        notes.append("The case does not settle it plainly enough.")
    return Content("\n").join([answer_text(ruling.answer), *(plain(note, "$muted") for note in notes)])


def grade_text(marks: Sequence[Mark]) -> Content:
    """The elements earned, and then why each of the others was not."""
    earned = [ELEMENT_LABELS[mark.element] for mark in marks if mark.earned]
    lines = [plain(f"{len(earned)} of 5 right.", "bold $primary")]
    if earned:
        lines.append(plain("✓ ", "$success") + plain(", ".join(earned)))
    for mark in marks:
        if not mark.earned:
            name = plain(f"{ELEMENT_LABELS[mark.element]}. ", "bold")
            lines.append(plain("✗ ", "$error") + name + plain(why_unearned(mark)))
    return Content("\n").join(lines)


def why_unearned(mark: Mark) -> str:
    reasons = [f"Not said: {' '.join(mark.missed)}"] if mark.missed else []
    if mark.hedged:
        reasons.append("It also offers a decoy.")
    # The one ground of refusal that is the host's own, and no back end's.
    return " ".join(reasons) or "The culprit is not named, or is one of a list."


def counted(findings: Sequence[Finding]) -> str:
    counts = Counter(finding.severity for finding in findings)
    parts = [f"{counts[kind]} {kind}{'s' * (counts[kind] > 1)}" for kind in Severity if counts[kind]]
    return ", ".join(parts) or "Nothing amiss"


def bar(share: float, width: int) -> str:
    full, part = divmod(round(share * width * 8), 8)
    return ("█" * full + EIGHTHS[part].strip()).ljust(width)
