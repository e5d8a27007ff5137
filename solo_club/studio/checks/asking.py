"""Whether an element's `asks` calls for the kind of answer that its `requires` demands."""

from collections.abc import Iterator

from solo_club.case.model import Case, Element
from solo_club.host.reading.names import Names, Scope
from solo_club.studio.checks.spoilers import culprit
from solo_club.studio.checks.texts import Said, requirements, written_elements
from solo_club.studio.findings import THERE, Flaw
from solo_club.words import pattern, tidy

_CALLS_FOR = {
    "a person": pattern(r"\b(who|whom|whose|which|name)\b"),
    "a reason": pattern(
        r"\b(why|reasons?|motives?|purpose|end|aim|object|gain\w*|sake|hop\w+|want\w*)\b|what.* for\b"
    ),
    "a means": pattern(r"\b(how|what|which|means|method)\b"),
    "a place": pattern(r"\b(where\w*|place|spot|room|which|whose|what (part|point))\b"),
    "a time": pattern(
        r"\b(when\w*|(time|hour|moment|day|night|week|month|year|date|occasion)s?|period|season|span"
        r"|stage|point|how (long|soon|late|often)|during)\b"
    ),
}
_KIND = {Element.WHO: "a person", Element.WHY: "a reason", Element.HOW: "a means"}
_HOUR = r"(\d{1,2}|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve)"
_TIME = pattern(
    r"o'clock|\b(mid(night|day)|noon|dawn|dusk|daybreak|sun(rise|set)|morning|afternoon|evening|night"
    r"|(mon|tues|wednes|thurs|fri|satur|sun)day|(minute|hour|day|week|month|year)s|ago|earlier|later"
    r"|at (breakfast|lunch(eon)?|tea|dinner|supper)|(lunch|tea|dinner|bed|play)-?time"
    rf"|before|after|during|while|(at|about|past) {_HOUR}(?! of))\b"
)
_CLOCK = pattern(rf"o'clock|\bat (midnight|noon)\b|\bpast {_HOUR}\b")
_REASON = pattern(r"\b(because|in order to)\b")


def unasked(case: Case, element: Element, required: Said, why: str) -> Flaw:
    asks = case.elements[element].asks or ""
    message = (
        f'To earn `{element}` a player must say "{required.text}", but "{asks}" on {THERE} {why}. '
        "Widen the question, or demand less."
    )
    return Flaw("unasked", required.field, message, ("elements", element, "asks"), (asks, required.text))


def unasked_kinds(case: Case) -> Iterator[Flaw]:
    names = Names(case, Scope.ENTRIES)
    for element in written_elements(case):
        if asks := case.elements[element].asks:
            for required in requirements(case, element):
                for kind in kinds_in(case, element, required.text, names):
                    if not _CALLS_FOR[kind].search(asks):
                        yield unasked(case, element, required, f"does not ask for {kind}")


def required_culprit(case: Case) -> Iterator[Flaw]:
    """Only `who` asks for the name. Where an element's decoys begin with it too, it gives nothing away."""
    guilty, names = culprit(case), Names(case, Scope.ENTRIES)
    if guilty is None:
        return

    def is_about_him(text: str) -> bool:
        return any(m.entry is guilty and m.is_name and m.start == 0 for m in names.people_in(tidy(text)))

    for element in written_elements(case):
        if element is not Element.WHO and not any(map(is_about_him, case.elements[element].decoys)):
            for required in (said for said in requirements(case, element) if is_about_him(said.text)):
                message = (
                    f'To earn `{element}` a player must say "{required.text}", which names {guilty.name}, '
                    f"the answer on {THERE}. Under `requires`, say it without the name."
                )
                who = requirements(case, Element.WHO)[0]
                yield Flaw("unasked", required.field, message, who.field, (required.text, guilty.name))


def kinds_in(case: Case, element: Element, text: str, names: Names) -> Iterator[str]:
    if element in _KIND:
        yield _KIND[element]
    if (_TIME if element is Element.WHERE_WHEN else _CLOCK).search(text):
        yield "a time"
    if element is Element.WHERE_WHEN and any(m.entry in case.places for m in names.things_in(text)):
        yield "a place"
    if element in (Element.WHO, Element.WHERE_WHEN) and _REASON.search(text):
        yield "a reason"
