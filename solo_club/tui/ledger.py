"""Text that hangs from a margin, like a script or an account book."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from textual.content import Content
from textual.css.styles import RulesMap
from textual.strip import Strip
from textual.style import Style
from textual.visual import RenderOptions, Visual

Row = tuple[Content | None, Content]
"""What stands in the margin, and the text beside it. With None, the text takes the whole width."""

BLANK: Row = (None, Content(" "))


class Ledger(Visual):
    """One visual for many rows, so that a long meeting does not need a widget a line."""

    def __init__(self, rows: Iterable[Row], margin: int) -> None:
        self.rows, self.margin = list(rows), margin

    def _laid_out(self, width: int) -> Iterator[tuple[Content, int, Content, int]]:
        for note, text in self.rows:
            margin = 0 if note is None else min(self.margin, width // 2)
            yield note or Content(), margin, text or Content(" "), max(1, width - margin)

    def render_strips(
        self, width: int, height: int | None, style: Style, options: RenderOptions
    ) -> list[Strip]:
        options, strips = replace(options, selection=None), []
        for note, margin, text, room in self._laid_out(width):
            beside = Strip.blank(margin, style.rich_style)
            first = beside
            if note and margin:
                noted = note.truncate(margin - 1, ellipsis=True).render_strips(margin, 1, style, options)
                first = noted[0].adjust_cell_length(margin, style.rich_style)
            for number, line in enumerate(text.render_strips(room, None, style, options)):
                strips.append(Strip.join([beside if number else first, line]))
        return strips[:height]

    def get_height(self, rules: RulesMap, width: int) -> int:
        return sum(text.get_height(rules, room) for _, _, text, room in self._laid_out(width))

    def get_optimal_width(self, rules: RulesMap, container_width: int) -> int:
        return container_width
