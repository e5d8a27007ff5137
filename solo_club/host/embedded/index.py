"""Finding the sentences of a case that bear on a question."""

import math
from collections import Counter
from dataclasses import dataclass

import numpy as np

from solo_club.case.model import Case
from solo_club.host.backend import Truth
from solo_club.host.embedded.chroma import new_collection
from solo_club.host.embedded.deberta import Floats
from solo_club.host.embedded.embedder import Embedder
from solo_club.host.reading.names import Names
from solo_club.host.sentences import Sentence, Source, case_sentences
from solo_club.words import lemma, words

_CANDIDATES = 100
_SPREAD = 12
_NEWS = 0.7
FUNCTION_WORDS = frozenset(
    map(
        lemma,
        words(
            "a the be do have it that this there he she they of in on at to for with by and from as some any"
        ),
    )
)
"""Fewer than `content_words` drops, since "not", "out" and "before" can decide a question."""
# Chosen on the training cases, so that the best sentences agree with the labelled answer.
_PLAIN, _MASKED, _WORDS_ASKED, _WORDS_SAID, _PEOPLE = 0.45, 0.3, 0.12, 0.18, 0.06


@dataclass(frozen=True, eq=False)
class Passage:
    sentence: Sentence
    text: str
    """The sentence as the judge reads it."""
    position: int
    lemmas: frozenset[str]
    people: frozenset[str]


@dataclass(frozen=True)
class Match:
    passage: Passage
    score: float


class EvidenceIndex:
    def __init__(self, case: Case, names: Names, embedder: Embedder) -> None:
        self._names = names
        self._embedder = embedder
        self.passages = [
            Passage(
                sentence, names.gloss_people(sentence.text, once=True), position, *self._terms(sentence.text)
            )
            for position, sentence in enumerate(case_sentences(case))
        ]
        self._counts = Counter(term for passage in self.passages for term in passage.lemmas)
        self._vectors = self._embed([passage.sentence.text for passage in self.passages])
        self._collection = new_collection(self, self._vectors)

    def search(self, text: str) -> list[Match]:
        """The nearest passages, best first."""
        vector = self._embed([text])
        found = self._collection.query(query_embeddings=vector, n_results=_CANDIDATES, include=[])
        positions = sorted(map(int, found["ids"][0]))
        lemmas, people = self._terms(text)
        matches = [
            Match(
                self.passages[position],
                float(likeness) + self._overlap(self.passages[position], lemmas, people),
            )
            for position, likeness in zip(positions, self._vectors[positions] @ vector[0], strict=True)
        ]
        return sorted(matches, key=lambda match: -match.score)

    def spread(self, text: str, matches: list[Match]) -> list[Passage]:
        """The matches reordered, so that the first few speak to every part of the question.

        By likeness alone, "did it burst during the fireworks" finds ten sentences on the bursting.
        """
        lemmas, people = self._terms(text)
        lemmas -= FUNCTION_WORDS
        whole = self._rarity(lemmas) or 1
        uncovered = {term: self._rarity(frozenset([term])) / whole for term in lemmas}
        waiting = list(matches)
        ordered: list[Match] = []

        def worth(match: Match) -> float:
            news = math.fsum(uncovered[term] for term in lemmas & match.passage.lemmas)
            return match.score + _usefulness(match.passage, people) + _NEWS * news if ordered else match.score

        while waiting and len(ordered) < _SPREAD:
            best = max(waiting, key=worth)
            waiting.remove(best)
            ordered.append(best)
            for term in lemmas & best.passage.lemmas:  # a falsehood says less about a word than a truth does
                uncovered[term] *= 0.25 if best.passage.sentence.truth is Truth.TRUE else 0.6
        return [match.passage for match in (*ordered, *waiting)]

    def _embed(self, texts: list[str]) -> Floats:
        """Names swamp an embedding, so each text is embedded both with them and without."""
        plain = self._embedder.embed([self._names.unify(text) for text in texts])
        masked = self._embedder.embed([self._names.mask(text) for text in texts])
        return np.hstack([plain * math.sqrt(_PLAIN), masked * math.sqrt(_MASKED)])

    def _terms(self, text: str) -> tuple[frozenset[str], frozenset[str]]:
        people = frozenset(mention.handle for mention in self._names.people_in(text))
        return frozenset(map(lemma, words(self._names.unify(text)))), people

    def _overlap(self, passage: Passage, lemmas: frozenset[str], people: frozenset[str]) -> float:
        shared = self._rarity(lemmas & passage.lemmas)
        asked = shared / (self._rarity(lemmas) or 1)
        said = shared / (self._rarity(passage.lemmas) or 1)
        everyone = people | passage.people
        same_people = len(people & passage.people) / len(everyone) if everyone else 1
        return _WORDS_ASKED * asked + _WORDS_SAID * said + _PEOPLE * same_people

    def _rarity(self, lemmas: frozenset[str]) -> float:
        return math.fsum(math.log((len(self.passages) + 1) / (self._counts[term] + 1)) for term in lemmas)


def _usefulness(passage: Passage, people: frozenset[str]) -> float:
    """An element's truth settles many questions. A falsehood about somebody else settles none."""
    if passage.sentence.source in (Source.TRUTH, Source.REQUIRED):
        return 0.12
    if passage.sentence.truth is Truth.TRUE:
        return 0.04
    return -0.1 if people and passage.people - people else 0.0
