"""The host's reply to a question."""

from dataclasses import dataclass

from solo_club.case.model import Answer


@dataclass(frozen=True)
class Ruling:
    answer: Answer
    advice: str | None = None
    """With a free answer: what to type instead, from a closed set that holds no secret."""
    referents: tuple[tuple[str, str], ...] = ()
    """Each pronoun and whom it was taken to mean, in words that the player already knows."""
    evidence: str | None = None
    """The sentence of the case that bears most on the answer. Secret until the meeting is over."""
    confidence: float = 1.0
    is_stated: bool = False
    """Whether the evidence settles the question word for word."""
