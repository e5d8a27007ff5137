"""One thing for the judge to learn."""

from dataclasses import dataclass, field

from solo_club.host.embedded.judge import Pair


@dataclass(frozen=True)
class Example:
    pair: Pair
    verdicts: frozenset[int] = frozenset()
    """The verdicts that are fair, for a question."""
    flags: dict[int, bool] = field(default_factory=dict)
    """The yes-or-no outputs that this example teaches."""
