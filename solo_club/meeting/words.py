"""Comparing what players type, by its words alone."""

import re
import unicodedata
from functools import lru_cache

WORD = re.compile(r"\w+(?:['.:]\w+)*")

# Words that name no subject.
FUNCTION_WORDS = frozenset(
    """a an the be do have will would can could should may might must he she it they him her his its their
    them i me my we us you your himself herself itself this that these those there here who whom what
    which when where why how and or but if so as than then not no yes of in on at to by for from with
    into about up out off over any anyone anybody anything some someone somebody something one other
    else own all very really""".split()  # noqa: SIM905
)


def words(text: str) -> list[str]:
    """Lower-case words, without accents or curly apostrophes."""
    letters = unicodedata.normalize("NFKD", text.casefold().replace("’", "'"))
    return WORD.findall("".join(letter for letter in letters if not unicodedata.combining(letter)))


def lemmas(text: str) -> list[str]:
    from simplemma import lemmatize

    return [lemmatize(word.removesuffix("'s"), lang="en").lower() for word in words(text)]


@lru_cache(maxsize=4096)
def content_words(text: str) -> frozenset[str]:
    return frozenset(lemmas(text)) - FUNCTION_WORDS
