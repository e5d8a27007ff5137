"""Text as words and sentences."""

import re
import unicodedata
from functools import lru_cache

WORD = re.compile(r"[^\W_]+(?:'[^\W_]+)*")
AUXILIARY = "am|is|are|was|were|do|does|did|has|have|had|can|could|will|would|should|might|must"

# Words that name no subject.
_FUNCTION_WORDS = frozenset(
    """a an the be do have will would can could should may might must he she it they him her his its their
    them i me my we us you your himself herself itself this that these those there here who whom what
    which when where why how and or but if so as than then not no yes of in on at to by for from with
    into about up out off over any anyone anybody anything some someone somebody something one other
    else own all very really""".split()  # noqa: SIM905
)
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


def tidy_words(text: str) -> list[str]:
    """The same words however they were typed."""
    return words(tidy(text))


@lru_cache(maxsize=4096)
def content_words(text: str) -> frozenset[str]:
    return frozenset(map(lemma, tidy_words(text))) - _FUNCTION_WORDS


def sentences(text: str) -> list[str]:
    return [sentence for sentence in _SENTENCE_END.split(tidy(text)) if sentence]


@lru_cache(maxsize=50_000)
def lemma(word: str) -> str:
    import simplemma  # late, since the first screen needs none of it

    return _PAST_TENSES.get(word) or simplemma.lemmatize(word.removesuffix("'s") or word, lang="en").lower()


def pattern(expression: str) -> re.Pattern[str]:
    """Players type in any case."""
    return re.compile(expression, re.IGNORECASE)
