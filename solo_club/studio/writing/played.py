"""What a friend asked in play, from a saved meeting or a file of disputes, as questions to review."""

from dataclasses import dataclass
from pathlib import Path

from pydantic import ConfigDict, ValidationError

from solo_club.case.model import Answer, Case, Element
from solo_club.errors import ClubError
from solo_club.meeting import events
from solo_club.store.disputes import DisputedAnswer, Disputes
from solo_club.store.files import Stored, damaged, first_fault, read_stored, validated
from solo_club.store.home import disputes_folder, saves_folder
from solo_club.store.meetings import SavedMeeting
from solo_club.table.consulting import spelt_out
from solo_club.text import printable
from solo_club.words import words

MAX_FILE_BYTES = 20_000_000


@dataclass(frozen=True)
class PlayedQuestion:
    question: str
    answer: Answer
    """What the player was told."""
    previous: str | None = None
    disputed: bool = False
    expected: Answer | None = None
    comment: str = ""
    confidence: float = 1.0


@dataclass(frozen=True)
class PlayedDeduction:
    deduction: str
    right: tuple[Element, ...]
    expected: tuple[Element, ...] | None = None
    comment: str = ""


@dataclass(frozen=True)
class Played:
    title: str
    """Of the case that was played."""
    questions: tuple[PlayedQuestion, ...]
    """The disputed first, then the unsure, then the least confident."""
    deductions: tuple[PlayedDeduction, ...] = ()
    """Those whose grade was disputed."""


class AnyFile(Stored):
    model_config = ConfigDict(extra="allow")


def read_played(path: Path) -> Played:
    if path.is_file() and path.stat().st_size > MAX_FILE_BYTES:
        raise ClubError(f"{path} is over the limit of {MAX_FILE_BYTES // 10**6} MB for a saved meeting.")
    data = read_stored(path, AnyFile).model_dump()
    if "disputes" in data:
        return from_disputes(validated(path, Disputes, data))
    if data.get("kind") != "meeting":
        raise ClubError(f"{path} is neither a saved meeting nor a file of disputes. Ask your friend for one.")
    try:
        return from_meeting(SavedMeeting.model_validate(data.get("game")))
    except ValidationError as error:
        raise damaged(path, first_fault(error)) from error


def from_disputes(file: Disputes) -> Played:
    questions, deductions = [], []
    for d in file.disputes:
        comment = printable(d.comment)
        if isinstance(d, DisputedAnswer):
            questions.append(
                PlayedQuestion(printable(d.question), d.answer, d.previous, True, d.expected, comment)
            )
        else:
            deductions.append(PlayedDeduction(printable(d.deduction), d.right, d.expected, comment))
    return Played(printable(file.title), in_review_order(questions), tuple(deductions))


def from_meeting(saved: SavedMeeting) -> Played:
    asked: list[events.QuestionPut] = []
    answered: list[events.QuestionPut] = []
    flags: dict[int, bool] = {}
    stakes: list[events.DeductionMade] = []
    appealed: list[events.DeductionMade] = []
    for event in saved.events:
        match event:
            case events.QuestionPut():
                asked.append(latest := event)
            case events.QuestionReturned(seat, question, verdict):
                asked.append(events.QuestionPut(seat, question, verdict))
            case events.QuestionAnswered() if asked:
                answered.append(latest)
            case events.Flagged(number, doubtful):
                flags[number] = doubtful
            case events.DeductionMade():
                stakes.append(event)
            case events.Appealed(number):
                appealed += stakes[number - 1 : number]
    flagged = [put for number, put in enumerate(answered, 1) if flags.get(number)]
    questions = [
        PlayedQuestion(
            printable(spelt_out(put)),
            put.verdict.answer,
            put.verdict.previous,
            disputed=put in flagged,
            confidence=put.verdict.confidence,
        )
        for put in asked
    ]
    deductions = (PlayedDeduction(printable(made.text), made.earned, tuple(Element)) for made in appealed)
    return Played(printable(saved.case.title), in_review_order(questions), tuple(deductions))


def in_review_order(questions: list[PlayedQuestion]) -> tuple[PlayedQuestion, ...]:
    distinct: dict[tuple[str, ...], PlayedQuestion] = {}
    for played in sorted(questions, key=lambda q: (not q.disputed, q.answer != Answer.UNSURE, q.confidence)):
        distinct.setdefault(tuple(words(played.question)), played)
    return tuple(distinct.values())


def played_here(case: Case, slug: str) -> Played:
    """Everything asked of this case on this computer. A file that will not open is passed over."""
    questions: list[PlayedQuestion] = []
    deductions: list[PlayedDeduction] = []
    for path in (disputes_folder() / f"{slug}.json", *sorted(saves_folder().rglob("*-meeting-*.json"))):
        try:
            played = read_played(path)
        except ClubError:
            continue
        if played.title == case.title:
            questions += played.questions
            deductions += played.deductions
    # An appeal is in both its meeting and the disputes, which come first and have the player's comment.
    distinct: dict[str, PlayedDeduction] = {}
    for disputed in deductions:
        distinct.setdefault(disputed.deduction, disputed)
    return Played(case.title, in_review_order(questions), tuple(distinct.values()))
