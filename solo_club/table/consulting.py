"""Putting a meeting's questions to the host, so that a repeat is answered the same (C6)."""

import re
from dataclasses import replace

from solo_club.case.model import Answer
from solo_club.host.host import Host
from solo_club.meeting.events import QuestionPut, Verdict
from solo_club.meeting.state import Meeting
from solo_club.words import tidy_words

# Words that may lean on the question before, so that the same text asks something else.
LEANING = frozenset(
    """he she it they him her them his hers its their that this those these there then so one same other
    too also either instead else again and or but what how""".split()  # noqa: SIM905
)
SHORTEST_WHOLE_QUESTION = 3


def consult(host: Host, meeting: Meeting, question: str) -> Verdict:
    answered = [exchange.put for exchange in meeting.exchanges]
    heard = [*answered, *meeting.chain]
    asked = tidy_words(question)
    previous = next((spelt_out(put) for put in reversed(heard) if tidy_words(put.question) != asked), None)
    earlier = [put.verdict for put in answered if tidy_words(put.question) == asked]
    leaning = LEANING.intersection(asked) if len(asked) >= SHORTEST_WHOLE_QUESTION else frozenset(asked)

    verdict = next((old for old in earlier if old.previous == previous or not leaning), None)
    if verdict is None:
        affirmed = [spelt_out(put) for put in answered if put.verdict.answer.plain is Answer.YES]
        ruling = host.ask(question, previous, affirmed)
        verdict = Verdict(ruling.answer, ruling.advice, ruling.referents, ruling.evidence, ruling.confidence)
        if leaning <= {pronoun.casefold() for pronoun, _ in verdict.referents}:
            verdict = next((old for old in earlier if old.referents == verdict.referents), verdict)
    touches = () if verdict.answer.is_free else touched_cliches(host, meeting, question)
    return replace(verdict, previous=previous, touches=touches)


def spelt_out(put: QuestionPut) -> str:
    """The question with its pronouns named, so that "she" carries through a run of questions."""
    text = put.question
    for pronoun, name in put.verdict.referents:
        whose = f"{name}'s" if pronoun.casefold() in ("his", "its", "their") else name
        text = whose.join(re.split(rf"\b{re.escape(pronoun)}\b", text, flags=re.IGNORECASE))
    return text


def touched_cliches(host: Host, meeting: Meeting, question: str) -> tuple[str, ...]:
    """Only those of detectives who could still interrupt."""
    if meeting.ending:
        return ()
    seats = (
        seat for seat in meeting.clockwise(0) if seat != meeting.actor and seat not in meeting.interrupted
    )
    cliches = dict.fromkeys(cliche for seat in seats for cliche in meeting.cliches(seat))
    return tuple(cliche for cliche in cliches if host.touches(cliche, question))
