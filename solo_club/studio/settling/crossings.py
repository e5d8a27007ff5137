"""Claims made by crossing a case's own sentences, as a player does once he is on the scent."""

from collections.abc import Iterator
from re import Pattern

from solo_club.case.model import Case, Element, Entry
from solo_club.host.reading.names import Names, Scope
from solo_club.words import content_words, pattern, tidy

MOST_DEEDS = 2
MOST_ENDINGS = 6
LONGEST_DEED = 10
"""Words. A longer sentence is hard to read with more joined to it."""
_REASON = pattern(
    r" (because|so that|so as|in (order|revenge|return)|out of|for|"
    r"to(?! (the|an?|his|her|their)\b| (?-i:[A-Z]))) .*"
)
_SETTING = pattern(r" (in|at|on|during|((just|shortly|soon|long) )?(before|after)|while) .*")
_NO_DEED = pattern(r"^ (is|was|has|had|kn[eo]ws?|did|never|felt|loved?s?|hated?s?|acted|and)\b|,| that ")


def predicate_of(text: str, person: Entry, names: Names) -> str | None:
    """What a sentence says of the person, if it begins with him."""
    first = next(iter(names.people_in(text)), None)
    if first and first.entry is person and first.start == 0 and text[first.end :].startswith(" "):
        return text[first.end :]
    return None


def with_each_reason(case: Case, guilty: Entry) -> Iterator[str]:
    for reason in _endings(case, Element.WHY, _REASON):
        yield f"{guilty.name} did it{reason}."


def with_each_setting(case: Case, guilty: Entry) -> Iterator[str]:
    for deed in (" did it", *_chief_deeds(case, guilty)):
        for setting in _endings(case, Element.WHERE_WHEN, _SETTING):
            yield f"{guilty.name}{deed}{setting}."


def _endings(case: Case, element: Element, ending: Pattern[str]) -> list[str]:
    """Of the element's requirements and decoys."""
    text = case.elements.get(element)
    offered = (*text.required, *text.decoys) if text else ()
    found = (ending.search(tidy(sentence).rstrip(".!")) for sentence in offered)
    return [match[0] for match in found if match][:MOST_ENDINGS]


def _chief_deeds(case: Case, guilty: Entry) -> list[str]:
    """Those of the culprit's facts that have no setting or reason, and most words in common with `how`."""
    names, how = Names(case, Scope.ENTRIES), case.elements.get(Element.HOW)
    heart = content_words(names.mask(tidy(" ".join((how.truth, *how.requires))))) if how else frozenset()
    said = filter(None, (predicate_of(tidy(fact).rstrip(".!"), guilty, names) for fact in case.facts))
    shared = {
        deed: len(content_words(deed) & heart)
        for deed in said
        if len(deed.split()) <= LONGEST_DEED
        and not any(unfit.search(deed) for unfit in (_NO_DEED, _SETTING, _REASON))
    }
    return sorted(filter(shared.get, shared), key=lambda deed: -shared[deed])[:MOST_DEEDS]
