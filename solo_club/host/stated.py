"""What the case states word for word, which code settles whatever a model thinks."""

from collections import defaultdict
from collections.abc import Hashable

from solo_club.case.model import Case
from solo_club.host.backend import Claim, Truth
from solo_club.host.reading.framing import unframe
from solo_club.host.reading.names import Names, Scope
from solo_club.host.reading.pronouns import Resolution
from solo_club.host.sentences import Source, case_sentences
from solo_club.words import lemma, tidy, words

_BE = frozenset(words("am is are was were be been"))
_HAVE = frozenset(words("has have had"))
_UNSTRESSED = _BE | _HAVE | frozenset(words("do does did a an the some any ever"))
_SAME = {"anybody": "somebody", "anyone": "somebody", "someone": "somebody", "anything": "something"}


def wording(text: str) -> Hashable:
    """What a statement has in common with the same words put as a question."""
    said = words(text)
    has_be, has_have = not _BE.isdisjoint(said), not _HAVE.isdisjoint(said)
    kept = [_SAME.get(word, word) for word in said if word not in _UNSTRESSED]
    # Only "did" changes a verb's form. After "was", the form tells the payer from the paid.
    if not has_be:
        kept = [word if word.endswith(("ing", "er", "est", "'s")) else lemma(word) for word in kept]
    return tuple(kept), has_be, has_have


class Stated:
    def __init__(self, case: Case) -> None:
        self._names = Names(case, Scope.ALL)
        public_names = Names(case, Scope.PUBLIC)
        claims: defaultdict[Hashable, list[Claim]] = defaultdict(list)
        for sentence in case_sentences(case):
            if sentence.truth is Truth.UNKNOWN or (
                sentence.source is Source.SOLUTION and sentence.text.endswith("?")
            ):
                continue
            text, denied = unframe(sentence.text)
            truth = sentence.truth.opposite if denied else sentence.truth
            for key in self._keys(Resolution(text, None, public_names).text):  # as a question would be read
                claims[key].append(Claim(truth, sentence.source is Source.MISLEADING, sentence.text))
        for subject in map(tidy, case.unimportant):
            for text in (f"{subject} matters", f"{subject} is important", f"{subject} is relevant"):
                for key in self._keys(text):
                    claims[key].append(Claim(Truth.UNIMPORTANT, evidence=subject))
        self._claims = {
            key: max(alike, key=lambda claim: claim.misleading)
            for key, alike in claims.items()
            if len({claim.truth for claim in alike}) == 1
        }

    def find(self, text: str) -> Claim | None:
        return next((self._claims[key] for key in self._keys(text) if key in self._claims), None)

    def _keys(self, text: str) -> list[Hashable]:
        """From the exact words to looser likenesses, so that two alike sentences never hide each other."""
        return [
            tuple(words(text)),
            ("named", wording(self._names.shorten(text))),
            ("unified", wording(self._names.unify_if_distinct(text))),
        ]
