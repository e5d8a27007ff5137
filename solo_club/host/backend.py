"""What a back end reports. It only judges; `Host` turns its findings into answers and grades."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from typing import Protocol

from solo_club.case.model import Element
from solo_club.errors import ClubError


class HostError(ClubError):
    """The host could not rule. The move costs nothing."""


class Truth(StrEnum):
    TRUE = "true"
    FALSE = "false"
    UNIMPORTANT = "unimportant"
    UNKNOWN = "unknown"

    @property
    def opposite(self) -> Truth:
        return {Truth.TRUE: Truth.FALSE, Truth.FALSE: Truth.TRUE}.get(self, self)


@dataclass(frozen=True)
class Question:
    """A question after reading: `previous` is present only where the text leans on it."""

    text: str
    previous: str | None = None


@dataclass(frozen=True)
class Claim:
    truth: Truth
    misleading: bool = False
    evidence: str | None = None
    """The sentence of the case that the verdict rests on, never a model's prose."""


@dataclass(frozen=True)
class QuestionFindings:
    """No claims means that the question cannot be answered with yes or no."""

    claims: tuple[Claim, ...]
    guesses: frozenset[Element] = frozenset()
    joined: bool = False
    """Whether the question joins separate claims, or separate guesses that `guesses` does not list."""
    confidence: float = 1.0


@dataclass(frozen=True)
class ElementFindings:
    stated: tuple[bool, ...]
    """For each sentence that the element requires, whether the deduction says it."""
    hedged: bool = False
    """Whether the deduction also offers a rival answer."""
    sure: bool = True


class Backend(Protocol):
    @property
    def name(self) -> str:
        """What the screen calls this host."""

    def judge_question(self, question: Question) -> QuestionFindings: ...

    def judge_deduction(self, deduction: str) -> Mapping[Element, ElementFindings]: ...

    def touches(self, cliche: str, question: str) -> bool:
        """Whether a detective's cliché bears on a question. It must not depend on the case."""
