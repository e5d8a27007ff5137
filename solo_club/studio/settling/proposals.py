"""The questions that players are likely to ask of a case, each with the ruling that would settle it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum

from solo_club.case.model import Answer, Case, Element, Entry
from solo_club.errors import ClubError
from solo_club.host.reading.names import Names, Scope
from solo_club.host.ruling import Ruling
from solo_club.studio.checks.spoilers import culprit
from solo_club.studio.settling import crossings
from solo_club.studio.settling import suspicions as usual
from solo_club.studio.writing.correcting import MISLEADING, RULINGS, TRUTHS, with_ruling
from solo_club.studio.writing.statements import past_tense
from solo_club.words import lemma, pattern, tidy, words

MOST_CROSSED = 8
"""Only so many people, places and things are asked about in pairs, which grow as the square."""
_DEATH = pattern(r"\b(dead|died|death|murder\w*|killed|corpse)\b")
_VICTIM = pattern(r"\b(victim|dead|deceased|corpse)\b")
_CLOCK = pattern(
    r"\b(?:(?:half|quarter|five|ten|twenty) (?:past|to) \w+|\w+ o'clock|dinner|supper|breakfast)\b"
)
_PLURALS = {"is": "are", "was": "were", "does": "do", "has": "have"}


class Topic(StrEnum):
    AFFAIR = "What happened"
    PEOPLE = "People"
    CULPRIT = "The culprit"
    MEANS = "Means"
    MOTIVES = "Motives"
    PLACES = "Places"
    TIMES = "Times"
    THINGS = "Things"
    STALE = "May have gone stale"


@dataclass(frozen=True)
class Proposal:
    question: str
    statement: str
    """The ruling that a key adds, as a fact, a falsehood or a trifle."""
    topic: Topic
    ruling: Ruling = Ruling(Answer.UNSURE, confidence=0.0)  # noqa: RUF009 - frozen
    """The host's present answer, once he has been asked."""
    stale_because: str | None = None


Ranked = tuple[float, Proposal]
"""The lower the number, the likelier the question."""


def settle(case: Case, proposal: Proposal, answer: Answer) -> Case:
    if answer.plain not in TRUTHS:
        raise ClubError("A ruling says yes, no, or that it is of no importance.")
    field = MISLEADING if answer is Answer.YES_CONDITIONED else RULINGS[TRUTHS[answer.plain]]
    return with_ruling(case, proposal.statement, field)


def proposals(case: Case) -> list[Proposal]:
    """The likeliest first, whether settled or not."""
    sources = (about_the_affair, about_people, about_the_scene, about_the_plot)
    ranked = [pair for source in sources for pair in source(case)]
    unique: dict[str, Proposal] = {}
    for _, proposal in sorted(ranked, key=lambda pair: pair[0]):
        unique.setdefault(proposal.statement, proposal)
    return list(unique.values())


def about_the_affair(case: Case) -> Iterator[Ranked]:
    yield from ranked(Topic.AFFAIR, "", usual.OF_THE_AFFAIR, 0, 0.8)
    yield from ranked(Topic.MEANS, "", usual.MEANS, 0.1, 0.9)
    yield from ranked(Topic.CULPRIT, "the culprit", usual.OF_THE_CULPRIT, 0, 0.7)
    yield from ranked(Topic.MOTIVES, "the motive", [f"was {motive}" for motive in usual.MOTIVES], 0, 0.7)
    if person := victim(case):
        is_dead = _DEATH.search(f"{case.statement} {case.title}")
        yield from ranked(
            Topic.MEANS, person.name, usual.OF_THE_DEAD if is_dead else usual.OF_THE_WRONGED, 0, 0.7
        )
        towards = [text.format(other=person.name) for text in usual.CULPRIT_TOWARDS_ANOTHER]
        yield from ranked(Topic.CULPRIT, "the culprit", towards, 0.2, 0.6)


def about_people(case: Case) -> Iterator[Ranked]:
    wronged = victim(case)
    for person in case.cast:
        late = 0.4 if person is wronged else 0
        yield from ranked(Topic.PEOPLE, person.name, usual.OF_ANYONE, late, late + 1.1)
        if wronged and person is not wronged:
            towards = [text.format(other=wronged.name) for text in usual.TOWARDS_ANOTHER]
            yield from ranked(Topic.PEOPLE, person.name, towards, 0.4, 1.1)


def about_the_scene(case: Case) -> Iterator[Ranked]:
    suspects = [person for person in case.cast if person is not victim(case)][:MOST_CROSSED]
    for number, thing in enumerate(case.things):
        yield from ranked(Topic.THINGS, thing.name, usual.OF_A_THING, 0, 1.2, is_plural(thing))
        for person in suspects if number < MOST_CROSSED else ():
            yield from ranked(Topic.THINGS, person.name, [f"did handle {thing.name}"], 0.9, 1)
    for number, place in enumerate(case.places):
        yield from ranked(Topic.PLACES, place.name, usual.OF_A_PLACE, 0.1, 1.2, is_plural(place))
        yield from ranked(Topic.PLACES, "the culprit", [f"did go to {place.name}"], 0.5, 1)
        for person in suspects if number < MOST_CROSSED else ():
            yield from ranked(Topic.PLACES, person.name, [f"did go to {place.name}"], 0.9, 1)
    named = dict.fromkeys(time.lower() for time in _CLOCK.findall(tidy(case.statement)))
    times = [*(f"{side} {time}" for time in named for side in ("before", "after")), *usual.TIMES]
    yield from ranked(Topic.TIMES, "it", [f"did happen {time}" for time in times], 0.1, 0.8)


def about_the_plot(case: Case) -> Iterator[Ranked]:
    """The host is apt to pass the right deed with a wrong name, reason or setting."""
    guilty, wronged, names = culprit(case), victim(case), Names(case, Scope.ENTRIES)
    if guilty is None:
        return
    yield from ((0.1, as_claimed(text, Topic.MOTIVES)) for text in crossings.with_each_reason(case, guilty))
    yield from ((0.1, as_claimed(text, Topic.TIMES)) for text in crossings.with_each_setting(case, guilty))
    for number, text in enumerate(map(tidy, (*case.elements[Element.WHO].required[:1], *case.facts))):
        if deed := crossings.predicate_of(text, guilty, names):
            involved = (wronged, *(mention.entry for mention in names.people_in(text)))
            for person in case.cast[:MOST_CROSSED]:
                if person not in involved:
                    yield 0.8 if number else 0, as_claimed(person.name + deed, Topic.PEOPLE)


def as_claimed(statement: str, topic: Topic) -> Proposal:
    return Proposal(f"{capital(statement).rstrip('.!')}?", capital(statement), topic)


def victim(case: Case) -> Entry | None:
    """By an alias, or else as the one whose fate the `what` is."""
    for person in case.cast:
        if any(_VICTIM.search(text) for text in person.aliases) or "found dead" in (person.intro or ""):
            return person
    what = case.elements[Element.WHAT].truth if Element.WHAT in case.elements else ""
    named = (mention.entry for mention in Names(case, Scope.ENTRIES).people_in(tidy(what)))
    return next((person for person in named if person is not culprit(case)), None)


def ranked(
    topic: Topic, subject: str, predicates: Sequence[str], first: float, last: float, plural: bool = False
) -> Iterator[Ranked]:
    """A predicate may bring its own subject, before a bar."""
    for index, text in enumerate(predicates):
        own, _, predicate = text.rpartition("|")
        about = own[:1].lower() + own[1:] or subject
        auxiliary, rest = predicate.split(" ", 1)
        auxiliary = _PLURALS.get(auxiliary, auxiliary) if plural else auxiliary
        question = capital(f"{auxiliary} {about} {rest}?")
        statement = capital(f"{about} {conjugated(auxiliary, rest)}.")
        yield first + (last - first) * index / len(predicates), Proposal(question, statement, topic)


def conjugated(auxiliary: str, rest: str) -> str:
    verb, space, others = rest.partition(" ")
    if auxiliary == "did":
        return ("had" if verb == "have" else past_tense(verb) or f"did {verb}") + space + others
    if auxiliary == "does":
        return ("has" if verb == "have" else f"{verb}s") + space + others
    return f"{auxiliary} {rest}"


def is_plural(entry: Entry) -> bool:
    noun = (words(entry.name.split(" of ")[0]) or [""])[-1]
    return noun.endswith("s") and (lemma(noun) != noun or noun == "scissors")


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]
