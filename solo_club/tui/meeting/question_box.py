"""Where questions are typed, with their history and completion of public names."""

import re
from collections.abc import Iterable, Sequence
from typing import ClassVar

from textual.binding import Binding, BindingType
from textual.suggester import Suggester
from textual.widgets import Input

SHORTEST_START = 2
SMALL_WORDS = ("the", "a", "an", "of", "and", "in", "at", "on")


class NameSuggester(Suggester):
    def __init__(self, names: Iterable[str]) -> None:
        super().__init__(use_cache=False, case_sensitive=True)
        words = [name.split() for name in names]
        self.endings = [
            " ".join(name[start:])
            for name in words
            for start in range(len(name))
            if name[start].lower() not in SMALL_WORDS
        ]

    def complete(self, typed: str) -> str | None:
        """The text with the name that its last words begin. The longest beginning wins."""
        for word in re.finditer(r"\b\w", typed):
            before, begun = typed[: word.start()], typed[word.start() :].lower()
            if len(begun) >= SHORTEST_START and begun not in SMALL_WORDS:
                for name in self.endings:
                    if name.lower().startswith(begun):
                        return before + name
        return None

    async def get_suggestion(self, value: str) -> str | None:
        return self.complete(value)


class QuestionBox(Input):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("up", "recall(1)", show=False),
        Binding("down", "recall(-1)", show=False),
        Binding("tab", "complete", show=False),
    ]

    def __init__(self, names: Iterable[str]) -> None:
        self.names = NameSuggester(names)
        super().__init__(suggester=self.names, select_on_focus=False)
        self.history: Sequence[str] = ()
        self.back = 0
        self.unsent = ""

    def put(self, text: str) -> None:
        self.value = text
        self.cursor_position = len(text)

    def take(self) -> None:
        self.back = 0
        self.put("")

    def action_recall(self, step: int) -> None:
        if not self.back:
            self.unsent = self.value
        self.back = max(0, min(self.back + step, len(self.history)))
        self.put(self.history[-self.back] if self.back else self.unsent)

    def action_complete(self) -> None:
        if self.cursor_at_end and (completed := self.names.complete(self.value)):
            self.put(completed)
