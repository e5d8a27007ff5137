"""A case file's text, as editors really save it."""

import json
import re
import unicodedata
from pathlib import Path

from solo_club.case.faults import Fault, UnreadableError
from solo_club.text import UNPRINTABLE

MAX_FILE_BYTES = 2_000_000
TOO_LARGE = Fault(1, f"The case is over the limit of {MAX_FILE_BYTES // 10**6} MB. Shorten it.")

# YAML would take some of these for line breaks, and others for part of a key.
ODD_SPACES = re.compile("[\u00a0\u2007\u202f\u2028\u2029]")
INVISIBLE = re.compile("[\u200b\ufeff\ufffe\uffff]")
# A word processor curls the quotes around a value, and YAML then no longer sees them as quotes.
CURLY_QUOTED_VALUE = re.compile(r'^( *(?:- +)?(?:\w+: +)?)“([^“”"\\\n]*)” *$', re.MULTILINE)
STRAIGHT_QUOTES = str.maketrans("‘’“”", "''\"\"")


def read_source(path: Path) -> str:
    try:
        with path.open("rb") as file:
            data = file.read(MAX_FILE_BYTES + 1)
    except OSError as error:
        raise UnreadableError(Fault(1, f"The file cannot be read: {error.strerror}.")) from error
    if len(data) > MAX_FILE_BYTES:
        raise UnreadableError(TOO_LARGE)
    try:
        return data.decode(json.detect_encoding(data))
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        message = "The file is not in UTF-8. Save it again with the encoding set to UTF-8."
        raise UnreadableError(Fault(line, message)) from error


def tidy_source(text: str) -> str:
    """The same lines, without what an editor adds unasked."""
    if len(text) > MAX_FILE_BYTES:
        raise UnreadableError(TOO_LARGE)
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    text = ODD_SPACES.sub(" ", INVISIBLE.sub("", UNPRINTABLE.sub("", text)))
    return CURLY_QUOTED_VALUE.sub(r'\1"\2"', text)


def tidy_value(text: str) -> str:
    """One spelling for accents, quotes and spaces, so that the host meets the same words however typed."""
    text = unicodedata.normalize("NFC", UNPRINTABLE.sub("", text)).translate(STRAIGHT_QUOTES)
    return "\n".join(" ".join(line.split()) for line in text.split("\n")).strip()
