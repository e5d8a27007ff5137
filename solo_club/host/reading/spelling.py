"""Mending typos, towards the case's own words first."""

import re
from collections.abc import Iterable
from functools import cache

import simplemma
from rapidfuzz import process
from rapidfuzz.distance import OSA
from spellchecker import SpellChecker

from solo_club.words import AUXILIARY, WORD, pattern, words

_BARE_CONTRACTION = pattern(rf"\b({AUXILIARY}|ca|wo)nt\b")
_SHORT_WORD = 5
_LONG_WORD = 8
_RARE = 200
_VOWELS = "aeiouy"


@cache
def _dictionary() -> SpellChecker:
    return SpellChecker(distance=1)


class Speller:
    def __init__(self, texts: Iterable[str], name_words: Iterable[str]) -> None:
        self._names = set(name_words)
        self._case_words = {word.removesuffix("'s") for text in texts for word in words(text)} | self._names
        self._dictionary = _dictionary()

    def mend(self, text: str) -> str:
        return WORD.sub(self._mend_word, _BARE_CONTRACTION.sub(r"\1n't", text))

    def _mend_word(self, match: re.Match[str]) -> str:
        stem, apostrophe, ending = match[0].partition("'")
        word = stem.lower()
        if word in self._case_words or ending not in ("", "s") or len(word) < 3 or not word.isalpha():
            return match[0]
        if word.endswith("s") and word[:-1] in self._names and not ending:
            return f"{stem[:-1]}'s"
        is_rare = len(word) > _SHORT_WORD and 0 < self._dictionary[word] < _RARE
        if is_rare and (
            name := process.extractOne(word, sorted(self._names), scorer=OSA.distance, score_cutoff=1)
        ):
            return name[0] + apostrophe + ending  # "gardner" is in the dictionary, as a surname
        if word in self._dictionary or simplemma.is_known(word, lang="en"):
            return match[0]
        return (self._likeliest(stem) or stem) + apostrophe + ending

    def _likeliest(self, typed: str) -> str | None:
        word = typed.lower()
        reach = 2 if len(word) >= _LONG_WORD else 1
        found = process.extract(
            word, list(self._case_words), scorer=OSA.distance, score_cutoff=reach, limit=None
        )
        near = {known for known, _, _ in found}
        if not typed.istitle():  # otherwise probably a name that the case does not have
            near |= self._dictionary.candidates(word) or set()

        def unlikeliness(known: str) -> tuple[int, bool, bool, int, str]:
            is_shorter = len(known) < len(word)
            return (
                OSA.distance(word, known),
                known not in self._case_words,
                is_shorter,
                -self._dictionary[known],
                known,
            )

        return min((known for known in near if _is_slip(word, known)), key=unlikeliness, default=None)


def _is_slip(typed: str, meant: str) -> bool:
    """A change of meaning is worse than a typo: "unpoisoned" is not "poisoned", nor "lieing" "living"."""
    if typed[0] != meant[0]:
        return False
    if len(typed) != len(meant) or sorted(typed) == sorted(meant):
        return True
    return all((one in _VOWELS) == (other in _VOWELS) for one, other in zip(typed, meant, strict=True))
