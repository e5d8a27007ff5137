"""How much of one sentence's wording another holds."""

import math
from collections import Counter
from collections.abc import Collection

from solo_club.words import lemma, words

Terms = frozenset[str]
_LITTLE_WORDS = frozenset(
    words("a an the be do have of to in on at by for with from and or as that it he she they his her their")
)


def terms_of(text: str) -> Terms:
    return frozenset(map(lemma, words(text))) - _LITTLE_WORDS


class Rarity:
    """A word weighs more the fewer of these sentences use it."""

    def __init__(self, sentences: Collection[Terms]) -> None:
        self._total = len(sentences)
        self._counts = Counter(term for terms in sentences for term in terms)

    def share(self, part: Terms, whole: Terms) -> float:
        return self._weight(part & whole) / self._weight(part) if part else 0.0

    def _weight(self, terms: Terms) -> float:
        return math.fsum(math.log((self._total + 2) / (self._counts[term] + 1)) for term in terms)
