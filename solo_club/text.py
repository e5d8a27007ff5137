"""Making any text safe to show."""

import re

# Control codes, the marks that reverse a line's direction, and half characters that no encoding can write.
UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


def printable(text: str) -> str:
    """The text without anything that a terminal would obey. Line breaks stay, and a tab becomes a space."""
    return UNPRINTABLE.sub("", text).replace("\t", " ")
