"""Text for widgets. A player's or a case's words go through here, so that they are never read as markup."""

from textual.content import Content
from textual.widgets import Static

from solo_club.text import printable


def plain(text: str, style: str = "") -> Content:
    """The text exactly as written, in an optional style such as "bold $primary"."""
    return Content.styled(printable(text), style) if style else Content(printable(text))


def label(text: str = "", classes: str | None = None, id: str | None = None) -> Static:
    """A wrapping label that takes no markup, now or when it is updated."""
    return Static(plain(text), markup=False, classes=classes, id=id)


def cell(text: Content, width: int) -> Content:
    """The text cut or padded to a column, with a space to spare."""
    return text.truncate(width - 1, ellipsis=True, pad=True) + " "
