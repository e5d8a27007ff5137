"""Text as words and sentences."""

import re
import unicodedata
from functools import lru_cache

import simplemma

WORD = re.compile(r"[^\W_]+(?:'[^\W_]+)*")
AUXILIARY = "am|is|are|was|were|do|does|did|has|have|had|can|could|will|would|should|might|must"
_PLAIN_MARKS = str.maketrans("‘’‛`´“”–—", "'''''\"\"--")
_TITLE_STOP = re.compile(r"\b(mr|mrs|ms|dr|st|col|capt|rev|prof|sgt|lt)\.", re.IGNORECASE)
_SENTENCE_END = re.compile(r"(?<=[.!?])\s+(?![a-z]\b\.)|(?<=[.!?]\")\s+(?=[A-Z])")
# The lemmatiser leaves these alone, because each is also a noun or an adjective.
_PAST_TENSES = {
    "left": "leave", "felt": "feel", "shot": "shoot", "bit": "bite", "broke": "break", "bore": "bear",
    "rose": "rise", "thought": "think", "smelt": "smell", "won": "win", "bound": "bind",
}  # fmt: skip


def tidy(text: str) -> str:
    """One line, with plain quotes, no accents and no invisible characters."""
    letters = unicodedata.normalize("NFKD", " ".join(text.split()).translate(_PLAIN_MARKS))
    visible = "".join(c for c in letters if c.isprintable() and not unicodedata.combining(c))
    return _TITLE_STOP.sub(r"\1", visible)


def words(text: str) -> list[str]:
    return WORD.findall(text.lower())


def sentences(text: str) -> list[str]:
    return [sentence for sentence in _SENTENCE_END.split(tidy(text)) if sentence]


@lru_cache(maxsize=50_000)
def lemma(word: str) -> str:
    return _PAST_TENSES.get(word) or simplemma.lemmatize(word.removesuffix("'s") or word, lang="en").lower()


def pattern(expression: str) -> re.Pattern[str]:
    """Players type in any case."""
    return re.compile(expression, re.IGNORECASE)
