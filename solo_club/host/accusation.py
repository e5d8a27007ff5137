"""The part of earning "who" that code decides, whatever a model thinks."""

from itertools import pairwise

from solo_club.case.model import Case, Element, Entry
from solo_club.host.reading.names import GUILTY, Mention, Names, Scope
from solo_club.words import lemma, pattern, tidy, words

_BETWEEN_NAMES = pattern(r"(?:[ ,/&(]|or|and|else|perhaps|maybe|possibly)*")
_WHO_FIELD = pattern(r"\bwho: *([^\n;]*)")
_SHORTEST_DESCRIPTION = 4


class Accusation:
    def __init__(self, case: Case) -> None:
        self._names = Names(case, Scope.ENTRIES)
        who = case.elements.get(Element.WHO)
        texts = (" ".join(who.required), *who.decoys) if who else ("",)
        named = [{mention.entry for mention in self._names.people_in(tidy(text))} for text in texts]
        # Someone whom every decoy names as well, such as the victim, is not the one accused.
        self._culprits = named[0] - set.intersection(*named) if len(named) > 1 else named[0]
        described = (tidy(" ".join([person.intro or "", *person.aliases])) for person in self._culprits)
        self._descriptions = set().union(*map(_describing_words, described))

    def is_plain(self, deduction: str) -> bool:
        """Whether the culprit is named or described, and not merely as "the killer" or in a list."""
        text = tidy(deduction)
        runs = [run for run in _runs(text, self._names.people_in(text)) if self._culprits & _people(run)]
        if not runs:
            return not self._culprits or not self._descriptions.isdisjoint(_describing_words(text))
        return any(self._singles_out(text, run) for run in runs)

    def is_outright(self, deduction: str) -> bool:
        """Whether the field for "who" holds the culprit's name and nothing else, which needs no judging."""
        fields = [tidy(field) for field in _WHO_FIELD.findall(deduction)]
        if len(fields) != 1:
            return False
        mentions = self._names.people_in(fields[0])
        unnamed = set(words(self._names.mask(fields[0]))) - {"someone", "and"}
        return bool(mentions) and _people(mentions) == self._culprits and not unnamed

    def _singles_out(self, text: str, run: list[Mention]) -> bool:
        listed = text[run[0].start : run[-1].end]
        accomplices_allowed = 0 if "or" in words(listed) or "/" in listed else 1
        return len(_people(run) - self._culprits) <= accomplices_allowed


def _describing_words(text: str) -> set[str]:
    said = words(pattern(GUILTY).sub("", text))
    return {lemma(word) for word in said if len(word) >= _SHORTEST_DESCRIPTION}


def _people(run: list[Mention]) -> set[Entry]:
    return {mention.entry for mention in run}


def _runs(text: str, mentions: list[Mention]) -> list[list[Mention]]:
    """Names that follow one another as in a list."""
    runs = [[mention] for mention in mentions[:1]]
    for before, after in pairwise(mentions):
        if not _BETWEEN_NAMES.fullmatch(text, before.end, after.start):
            runs.append([])
        runs[-1].append(after)
    return runs
