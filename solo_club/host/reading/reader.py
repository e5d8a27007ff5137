"""From a line as typed to the question that a back end judges."""

from dataclasses import dataclass

from solo_club.case.model import Case
from solo_club.host.backend import Question
from solo_club.host.reading.framing import unframe
from solo_club.host.reading.names import Names, Scope
from solo_club.host.reading.pronouns import Resolution, leans_on_previous
from solo_club.host.reading.screening import screen
from solo_club.host.reading.spelling import Speller
from solo_club.host.sentences import case_sentences
from solo_club.words import pattern, tidy

_AFTER_BARE_NAME = pattern(r"( h\w+self| too| then)?\W*")
_LIKEWISE = pattern(r"(and |(and )?(what|how) about )")


@dataclass(frozen=True)
class Reading:
    question: Question
    denied: bool
    """Whether the player denies the claim in `question`, so that its verdict must be turned over."""
    referents: tuple[tuple[str, str], ...]
    objection: str | None
    """Why the line is not a yes-or-no question, where that is plain."""
    ambiguous: str | None
    """A pronoun that could mean either of two people."""


class Reader:
    def __init__(self, case: Case) -> None:
        self._public_names = Names(case, Scope.PUBLIC)
        aliases = [
            alias for entry in case.entries for alias in (entry.name, *entry.aliases, *entry.secret_aliases)
        ]
        texts = [*(sentence.text for sentence in case_sentences(case)), *map(tidy, aliases)]
        self._speller = Speller(texts, self._public_names.name_words)

    def clean(self, text: str) -> str:
        text = tidy(text)
        return self._speller.mend(text.lower() if text.isupper() else text)

    def read(self, line: str, previous: str | None = None) -> Reading:
        claim, denied = unframe(self.clean(line))
        earlier = unframe(self.clean(previous))[0] if previous else None
        claim = self._complete(claim, earlier)
        resolved = Resolution(claim, earlier, self._public_names)
        question = Question(resolved.text, earlier if leans_on_previous(resolved.text) else None)
        return Reading(question, denied, tuple(resolved.referents.items()), screen(claim), resolved.ambiguous)

    def _complete(self, claim: str, previous: str | None) -> str:
        """A bare name is an accusation, and "and the cook?" asks the previous question about the cook."""
        mentions = self._public_names.people_in(claim)
        if len(mentions) != 1 or not _AFTER_BARE_NAME.fullmatch(claim, mentions[0].end):
            return claim
        before, person = claim[: mentions[0].start], claim[mentions[0].start : mentions[0].end]
        if not before:
            return f"Did {person} do it?"
        if previous and _LIKEWISE.fullmatch(before) and (subjects := self._public_names.people_in(previous)):
            return previous[: subjects[0].start] + person + previous[subjects[0].end :]
        return claim
