"""A meeting's lines and pages, dressed for the screen."""

import re
from collections.abc import Iterable, Iterator

from textual.content import Content

from solo_club.case.model import ELEMENT_LABELS, Answer
from solo_club.meeting.narration import ANSWER_WORDS, Line
from solo_club.meeting.pages import Item, Section, reflowed
from solo_club.meeting.view import View
from solo_club.tui.ledger import BLANK, Ledger, Row
from solo_club.tui.text import plain

ITEM_MARGIN = 4
LONGEST_SPEAKER = 12
ANSWER_STYLES = {
    Answer.YES: "bold $success",
    Answer.YES_CONDITIONED: "bold $success",
    Answer.NO: "bold $error",
    Answer.NO_CONDITIONED: "bold $error",
    Answer.NO_IMPORTANCE: "bold",
}
LINE_STYLES = {
    "clue": "italic $secondary",
    "hint": "italic $secondary",
    "count": "bold $primary",
    "ending": "bold $primary",
    "warning": "$warning",
    "aside": "italic $muted",
    "table": "$muted",
}
OPENS_PARAGRAPH = ("question", "deduction", "clue", "hint")
INTRODUCTIONS = ("People", "Places", "Things")


def short_names(view: View) -> list[str]:
    """Surnames, as in any club, except for those who share one."""
    if view.alone:
        return ["You"]
    surnames = [seat.name.split()[-1] for seat in view.seats]
    return [
        surname if surnames.count(surname) == 1 and surname != "Host" else seat.name
        for surname, seat in zip(surnames, view.seats, strict=True)
    ]


def script(view: View, rows: Iterable[Row]) -> Ledger:
    widest = max(len(name) for name in ("Host", *short_names(view)))
    return Ledger(rows, min(widest, LONGEST_SPEAKER) + 2)


def speaker(view: View, seat: int) -> Content:
    return plain(short_names(view)[seat], "bold" if view.seats[seat].strength else "bold $primary")


def spoken_rows(view: View, start: int) -> Iterator[Row]:
    for place in range(start, len(view.conversation)):
        line = view.conversation[place]
        if not place or opens_paragraph(line, view.conversation[place - 1]):
            yield BLANK
        if line.kind in ("question", "deduction") and line.seat is not None:
            yield speaker(view, line.seat), spoken(line)
        else:
            yield plain(line.speaker or "", "$muted"), spoken(line)


def is_business(line: Line) -> bool:
    return line.kind == "table" and line.speaker is None


def opens_paragraph(line: Line, before: Line) -> bool:
    """Table business introduces what follows it, unless it comes between a question and its answer."""
    if is_business(line):
        return before.kind not in ("table", "question", "ending")
    return line.kind == "ending" or (line.kind in OPENS_PARAGRAPH and not is_business(before))


def spoken(line: Line) -> Content:
    if line.kind == "deduction":
        return plain("I deduce:\n", "bold") + with_elements_marked(plain(line.text))
    if line.answer in ANSWER_STYLES:
        words = ANSWER_WORDS[line.answer]
        return plain(words, ANSWER_STYLES[line.answer]) + plain(line.text.removeprefix(words), "$muted")
    if line.answer:
        return plain(line.text, "$warning")
    text = plain(line.text, LINE_STYLES.get(line.kind, ""))
    return plain("A clue: ", "bold $secondary") + text if line.kind == "clue" else text


def with_elements_marked(deduction: Content) -> Content:
    return deduction.highlight_regex(rf"\b({'|'.join(ELEMENT_LABELS.values())}):", style="$primary")


def statement_rows(view: View) -> list[Row]:
    return [(None, plain(reflowed(view.statement)))]


def item_text(item: Item, heading: str) -> Content:
    text = plain(item.text)
    if heading == "Answers":
        for answer, style in ANSWER_STYLES.items():
            text = text.highlight_regex(rf"{re.escape(ANSWER_WORDS[answer])}(?=( \[flagged])?$)", style=style)
        text = text.highlight_regex(r"\[flagged]$", style="bold $warning")
    elif heading == "Deductions":
        text = with_elements_marked(text)
    elif item.number is None:
        text = text.highlight_regex(r"^[^:]+:", style="bold")
    return text + plain(f"\n{item.detail}", "italic dim") if item.detail else text


def item_row(item: Item, heading: str) -> Row:
    return plain(f"{item.number:>2}" if item.number else " ·", "dim"), item_text(item, heading)


def item_prompts(sections: Iterable[Section], heading: str) -> list[Ledger]:
    items = (item for section in pick(sections, heading) for item in section.items)
    return [Ledger([item_row(item, heading)], ITEM_MARGIN) for item in items]


def section_rows(sections: Iterable[Section]) -> list[Row]:
    rows: list[Row] = []
    for section in sections:
        rows += [BLANK, (None, plain(section.heading, "bold $primary"))]
        rows += [item_row(item, section.heading) for item in section.items]
    return rows[1:]


def pick(sections: Iterable[Section], *headings: str) -> list[Section]:
    """Those of the sections that exist, in the order asked for."""
    by_heading = {section.heading: section for section in sections}
    return [by_heading[heading] for heading in headings if heading in by_heading]
