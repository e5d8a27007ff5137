"""The drawn board. Each kind of thing has a shape of its own, so that colour only repeats what is said."""

from typing import ClassVar, NamedTuple

from textual import events
from textual.binding import Binding, BindingType
from textual.color import Color
from textual.content import Content
from textual.geometry import Offset, Size
from textual.message import Message
from textual.reactive import reactive
from textual.style import Style
from textual.widget import Widget

from solo_club.manor.board import COLUMNS, SIZE, SQUARES, Square
from solo_club.manor.cards import Suit
from solo_club.manor.cast import ROOM_SIZE, SUSPECTS, TEAMS, room_of, victim_name
from solo_club.manor.events import Murdered
from solo_club.manor.narration import moves_away, signed_name, suspect_name
from solo_club.manor.options import reachable
from solo_club.manor.state import View

CELLS = (Size(7, 3), Size(5, 2), Size(3, 1))
FRAME = Offset(2, 1)
CARPETS = [
    [Color.parse(colour) for colour in row]
    for row in (
        ("#a8473c", "#4f7fa8", "#a07a3a"),
        ("#7c62a8", "#8d9490", "#b05a7a"),
        ("#a07a3a", "#3f9490", "#5c9a48"),
    )
]
LAMPLIGHT, SUNLIGHT = Color.parse("#ffd98a"), Color.parse("#fffef5")
INK, IVORY, BRASS = Color.parse("#1d1812"), Color.parse("#fbf3dc"), Color.parse("#e8c372")
WALNUT, ASH, SKY = Color.parse("#3d2a1a"), Color.parse("#b3ad9e"), Color.parse("#8fd3ea")
LIVERY = dict(zip(Suit, map(Color.parse, ("#27467f", "#a5222c", "#a34f0c", "#1d6b3c")), strict=True))
LEGEND = "(5) to try   5✓ tried   «♠» you   [♥] a rival   • in reach   † a body"


class Piece(NamedTuple):
    glyph: str
    tag: str
    style: Style
    caption: str


def board_size(cell: Size) -> Size:
    return Size(SIZE * cell.width + 2 * FRAME.x, SIZE * cell.height + 2 * FRAME.y)


def pieces_in(view: View, dark: bool) -> dict[Square, Piece]:
    scene, pieces = view.scene, {}
    spent = Style(INK, ASH) if dark else Style(ASH, INK)
    for event in scene.log:
        if isinstance(event, Murdered):
            pieces[event.square] = Piece(
                " † ", "", Style(bold=True), f"{victim_name(event.victim)} died here"
            )
    for number, square in scene.suspects.items():
        name, tag = suspect_name(number), SUSPECTS[number].tag
        if number in view.team.tried:
            pieces[square] = Piece(f" {number}✓", tag, spent, f"{name}, tried")
        else:
            caption = f"{name}, {moves_away(view, square)}"
            pieces[square] = Piece(f"({number})", tag, Style(BRASS, INK, bold=True), caption)
    for seat in scene.survivors:
        team, own = scene.teams[seat], seat == view.seat
        glyph = f"«{team.suit.symbol}»" if own else f"[{team.suit.symbol}]"
        colours = (IVORY, LIVERY[team.suit]) if own and dark else (LIVERY[team.suit], IVORY)
        tag = "YOU" if own else TEAMS[team.suit].name.split()[0]
        caption = f"You, in the {room_of(team.square)}" if own else signed_name(scene, seat)
        pieces[team.square] = Piece(glyph, tag, Style(*colours, bold=True), caption)
    return pieces


class Board(Widget, can_focus=True):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("up", "point(0, -1)", show=False),
        Binding("down", "point(0, 1)", show=False),
        Binding("left", "point(-1, 0)", show=False),
        Binding("right", "point(1, 0)", show=False),
    ]
    ALLOW_SELECT = False

    cursor = reactive(SQUARES[0])
    cell = reactive(CELLS[-1], layout=True)

    class Clicked(Message):
        """The square under the cursor was clicked."""

    def __init__(self) -> None:
        super().__init__()
        self._view: View | None = None
        self._pieces: dict[Square, Piece] = {}
        self._lit: frozenset[Square] = frozenset()

    def show(self, view: View) -> None:
        self._view = view
        self._lit = reachable(view.scene) if view.seat == view.scene.actor else frozenset()
        self.refresh()

    def get_content_width(self, container: Size, viewport: Size) -> int:
        return board_size(self.cell).width

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return board_size(self.cell).height

    def action_point(self, across: int, down: int) -> None:
        if (square := Square(self.cursor.column + across, self.cursor.row + down)) in SQUARES:
            self.cursor = square

    def on_click(self, event: events.Click) -> None:
        # The second half of a double click would spend a second turn.
        if event.chain == 1 and (square := self._square_at(event.offset)):
            self.cursor = square
            self.post_message(self.Clicked())

    def _square_at(self, offset: Offset) -> Square | None:
        x, y = offset - FRAME
        square = Square(x // self.cell.width, y // self.cell.height)
        return square if square in SQUARES else None

    def render(self) -> Content:
        self._pieces = pieces_in(self._view, self.app.current_theme.dark) if self._view else {}
        wood = Style(WALNUT, BRASS)
        (width, height), full = self.cell, board_size(self.cell).width
        piece = self._pieces.get(self.cursor)
        caption = f"{self.cursor}: {piece.caption if piece else room_of(self.cursor)}"
        lines = [Content.styled("".join(letter.center(width) for letter in COLUMNS).center(full), wood)]
        for y in range(SIZE * height):
            row, line = divmod(y, height)
            number = f"{row + 1:>2}" if line == (height - 1) // 2 else "  "
            rooms = (self._strip(Square(column, row), line) for column in range(0, SIZE, ROOM_SIZE))
            lines.append(Content.assemble((number, wood), *rooms, ("  ", wood)))
        lines.append(Content.styled(caption.center(full)[:full], wood))
        return Content("\n").join(lines)

    def _strip(self, first: Square, line: int) -> Content:
        """One line across one room, with the room's name written on the floor where there is space for it."""
        width, height = self.cell
        squares = [Square(first.column + step, first.row) for step in range(ROOM_SIZE)]
        cells = [self._cell(square, line) for square in squares]
        is_last_line = first.row % ROOM_SIZE == ROOM_SIZE - 1 and line == height - 1
        if is_last_line and not any(text.strip() for text, _ in cells):
            name = (room_of(first).upper() if height > 1 else room_of(first)).center(ROOM_SIZE * width)
            faint = Style(foreground=Color.parse(self.app.theme_variables["muted"]), italic=True)
            cells = [(name[i * width : (i + 1) * width], style + faint) for i, (_, style) in enumerate(cells)]
        return Content.assemble(*cells)

    def _cell(self, square: Square, line: int) -> tuple[str, Style]:
        width, height = self.cell
        piece = self._pieces.get(square)
        glyph = piece.glyph if piece else " • " if square in self._lit else "   "
        style = self._floor(square) + (piece.style if piece else Style())
        if square == self.cursor and self._view and square != self._view.team.square:
            glyph = f">{glyph[1]}<" if width == len(glyph) else f">{glyph}<"
            style += Style(bold=True) if piece and piece.tag else Style(SKY, INK, bold=True)
        texts = {(height - 1) // 2: glyph, (height + 1) // 2: piece.tag if piece else ""}
        return texts.get(line, "").center(width), style

    def _floor(self, square: Square) -> Style:
        colours, dark = self.app.theme_variables, self.app.current_theme.dark
        carpet = CARPETS[square.row // ROOM_SIZE][square.column // ROOM_SIZE]
        depth = (0.2 if dark else 0.3) + 0.08 * (sum(square) % 2)
        floor = Color.parse(colours["background"]).blend(carpet, depth)
        if square in self._lit:
            floor = floor.blend(LAMPLIGHT, 0.27) if dark else floor.blend(SUNLIGHT, 0.68)
        return Style(floor, Color.parse(colours["primary"]))
