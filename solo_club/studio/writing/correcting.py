"""Approving the host's answer as a probe, and correcting it with a ruling."""

from collections.abc import Hashable

from solo_club.case.faults import FieldPath
from solo_club.case.model import Answer, Case, Probe
from solo_club.errors import ClubError
from solo_club.host.backend import Truth
from solo_club.host.reading.framing import unframe
from solo_club.host.reading.names import Names, Scope
from solo_club.host.stated import Stated, wording
from solo_club.studio.writing.editing import tidy_text, value_at, with_items, with_value
from solo_club.studio.writing.statements import as_sentence, claim_in
from solo_club.words import tidy, words

TRUTHS = {Answer.YES: Truth.TRUE, Answer.NO: Truth.FALSE, Answer.NO_IMPORTANCE: Truth.UNIMPORTANT}
RULINGS = {
    Truth.TRUE: ("rulings", "facts"),
    Truth.FALSE: ("rulings", "falsehoods"),
    Truth.UNIMPORTANT: ("rulings", "unimportant"),
}
MISLEADING = ("misleading",)
CLAIM_LISTS: dict[FieldPath, Truth] = {
    **{path: truth for truth, path in RULINGS.items()},
    MISLEADING: Truth.TRUE,
    ("facts",): Truth.TRUE,
    ("falsehoods",): Truth.FALSE,
    ("false_premises",): Truth.FALSE,
    ("unimportant",): Truth.UNIMPORTANT,
}


def approve(case: Case, question: str, answer: Answer) -> Case:
    """Keeps the answer as a probe, so that a check tells the writer if it ever changes."""
    probe = Probe(question=question, answer=answer)
    probes = [probe if words(old.question) == words(question) else old for old in case.probes]
    return with_value(case, ("probes",), probes if probe in probes else [*probes, probe])


def correct(
    case: Case, question: str, answer: Answer, statement: str | None = None, previous: str | None = None
) -> Case:
    """Adds the ruling that gives this answer, in place of any claim that says otherwise in the same words.

    `statement` is the writer's rewording of `claim_in(case, question)`.
    """
    claim = claim_in(case, question, previous)
    if answer.plain not in TRUTHS or not words(claim.asked):
        raise ClubError("A ruling says yes, no, or that it is of no importance, about some claim.")
    truth = TRUTHS[answer.plain].opposite if claim.denied else TRUTHS[answer.plain]
    misleads = answer is Answer.YES_CONDITIONED and not claim.denied
    path = MISLEADING if misleads else RULINGS[truth]
    contrary = Stated(case).find(claim.asked)
    # Where the writer's wording strays from the question's, both are kept, so that code still settles it.
    for text in dict.fromkeys(filter(None, [tidy_text(statement or ""), claim.statement])):
        case = with_ruling(case, text, path)
        found = Stated(case).find(claim.asked)
        if found and found.truth is truth and found.misleading == misleads:
            break
    else:
        said = f' about "{claim.statement}"'
        if contrary and contrary.evidence and contrary.truth is not truth:
            said = f': "{as_sentence(contrary.evidence, case)}"'
        raise ClubError(f"The solution, an element or a clue says otherwise{said} Change that first.")
    for probe in case.probes:
        is_the_same = words(probe.question) in (words(question), words(claim.standalone))
        if is_the_same and not agree(probe.answer, answer):
            case = approve(case, probe.question, answer)
    return case


def agree(first: Answer, second: Answer) -> bool:
    """Whether a no is conditioned depends on the question alone, so no ruling changes it."""
    return first is second or first.plain is second.plain is Answer.NO


def with_ruling(case: Case, statement: str, path: FieldPath) -> Case:
    names = Names(case, Scope.ALL)

    def likeness(text: str) -> tuple[Hashable, bool]:
        bare, denied = unframe(tidy(text))
        people = [mention.handle for mention in names.people_in(bare)]
        return wording(names.unify(bare) if len(people) == len(set(people)) else bare), denied

    said, denies = likeness(statement)
    wanted = CLAIM_LISTS[path].opposite if denies else CLAIM_LISTS[path]

    def conflicts(text: str, place: FieldPath) -> bool:
        other, denied = likeness(text)
        truth = CLAIM_LISTS[place].opposite if denied else CLAIM_LISTS[place]
        return other == said and (truth is not wanted or (place == MISLEADING and path != MISLEADING))

    for place in CLAIM_LISTS:
        texts = value_at(case, place)
        if len(kept := [text for text in texts if not conflicts(text, place)]) < len(texts):
            case = with_value(case, place, kept)
    return case if statement in value_at(case, path) else with_items(case, path, [statement])
