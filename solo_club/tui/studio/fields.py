"""The editors of single fields. Each turns a value of the case into something to type in, and back."""

import csv
import io
import textwrap
from collections.abc import Sequence
from typing import Any, ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import VerticalGroup
from textual.content import Content
from textual.widget import Widget
from textual.widgets import OptionList, Select, TextArea

from solo_club.case.faults import FieldPath
from solo_club.errors import ClubError
from solo_club.meeting.pages import reflowed
from solo_club.studio.writing.editing import tidy_text
from solo_club.studio.writing.guide import guide_for
from solo_club.tui.text import label, plain

FILE_WIDTH = 104


class Field(VerticalGroup):
    def __init__(self, path: FieldPath, editor: Widget) -> None:
        super().__init__()
        guide = guide_for(path)
        assert guide, f"{path} has no guide"
        self.path, self.guide, self.editor = path, guide, editor
        self.notes = label(classes="notes")
        self.being_typed = False
        self._saved: object = None
        self._value: object = ...

    def compose(self) -> ComposeResult:
        self.editor.border_title = plain(self.guide.label)
        self.notes.display = False
        yield self.editor
        yield self.notes

    @property
    def entered(self) -> Any:
        """What the editor holds."""
        raise NotImplementedError

    def enter(self, value: Any) -> None:
        raise NotImplementedError

    def value(self) -> object:
        """Raises `ClubError` if what was entered cannot be used."""
        return self.entered

    @property
    def is_changed(self) -> bool:
        return self._value is not ... and self.entered != self._saved

    def show(self, value: object, afresh: bool = False) -> None:
        """Leaves the text and the cursor alone if the value is the one that they already stand for."""
        if afresh or value != self._value:
            self.enter(value)
            self.saved_as(value)

    def saved_as(self, value: object) -> None:
        self._value, self._saved = value, self.entered

    def annotate(self, notes: Sequence[Content]) -> None:
        self.notes.display = bool(notes)
        self.notes.update(Content("\n").join(notes))

    def point_at(self, rest: FieldPath) -> None:
        """Moves the cursor to a part of the value."""


class OneLineArea(TextArea):
    """It wraps, so that a long sentence can be read whole, and Enter moves on."""

    BINDINGS: ClassVar[list[BindingType]] = [Binding("enter", "app.focus_next", show=False, priority=True)]


class TextField(Field):
    area_type: ClassVar[type[TextArea]] = OneLineArea

    def __init__(self, path: FieldPath, required: bool = False) -> None:
        self.area = self.area_type(highlight_cursor_line=False)
        super().__init__(path, self.area)
        self.area.placeholder = plain(f"e.g. {self.guide.example}")
        self.required = required

    @property
    def entered(self) -> str:
        return self.area.text

    def enter(self, value: Any) -> None:
        self.area.load_text(self.as_text(value) if value else "")
        self.area.move_cursor(self.area.document.end)

    def as_text(self, value: Any) -> str:
        return " ".join(value.split())

    def value(self) -> object:
        return " ".join(self.entered.split()) or ("" if self.required else None)


class ProseField(TextField):
    area_type = TextArea

    def as_text(self, value: Any) -> str:
        return reflowed(value)

    def value(self) -> object:
        paragraphs = (text for text in tidy_text(self.entered).split("\n") if text)
        return "\n\n".join(
            textwrap.fill(text, FILE_WIDTH, break_long_words=False, break_on_hyphens=False)
            for text in paragraphs
        )


class LinesField(TextField):
    area_type = TextArea

    def __init__(self, path: FieldPath) -> None:
        super().__init__(path)
        self.area.show_line_numbers = True

    def as_text(self, value: Any) -> str:
        return "".join(f"{' '.join(item.split())}\n" for item in value)

    def value(self) -> object:
        return [line for line in self.entered.splitlines() if line.strip()]

    def point_at(self, rest: FieldPath) -> None:
        rows = [row for row, line in enumerate(self.area.document.lines) if line.strip()]
        if rest and isinstance(rest[0], int) and rest[0] < len(rows):
            self.area.select_line(rows[rest[0]])


class WordsField(TextField):
    def as_text(self, value: Any) -> str:
        def quoted(item: object) -> str:
            text = io.StringIO()
            csv.writer(text, lineterminator="").writerow([item])
            return text.getvalue()

        return ", ".join(map(quoted, value))

    def words(self) -> list[str]:
        row = next(csv.reader([" ".join(self.entered.split())], skipinitialspace=True))
        return [word.strip() for word in row if word.strip()]

    def value(self) -> object:
        return self.words()


class NumbersField(WordsField):
    def value(self) -> object:
        numbers = " ".join(self.words()).split()
        if not all(number.isdecimal() and len(number) < 6 for number in numbers):
            raise ClubError(f"Write numbers only, such as {self.guide.example}.")
        return [int(number) for number in numbers]


class ChoiceField(Field):
    def __init__(self, path: FieldPath, choices: Sequence[tuple[str, object]]) -> None:
        """The first choice stands for no value."""
        self.choices = choices
        numbered = [(plain(text), number) for number, (text, _) in enumerate(choices)]
        self.select = Select(numbered, allow_blank=False, compact=True)
        super().__init__(path, self.select)

    @property
    def entered(self) -> object:
        return self.choices[self.select.selection or 0][1]

    def enter(self, value: Any) -> None:
        self.select.value = next((n for n, (_, choice) in enumerate(self.choices) if choice == value), 0)


class Ticks(OptionList):
    """A tick, unlike the colour of a `SelectionList`'s cross, can be seen in any terminal."""

    BINDINGS: ClassVar[list[BindingType]] = [Binding("space", "select", show=False)]


class TicksField(Field):
    def __init__(self, path: FieldPath, choices: Sequence[tuple[str, str]]) -> None:
        self.choices, self.ticked = choices, set[str]()
        self.ticks = Ticks(*(text for text, _ in choices))
        super().__init__(path, self.ticks)

    @property
    def entered(self) -> list[str]:
        return [value for _, value in self.choices if value in self.ticked]

    def enter(self, value: Any) -> None:
        self.ticked = set(value or ())
        for index, (text, choice) in enumerate(self.choices):
            box = "[✓]" if choice in self.ticked else "[ ]"
            self.ticks.replace_option_prompt_at_index(index, plain(f"{box} {text}"))

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        self.enter(self.ticked ^ {self.choices[event.option_index][1]})
