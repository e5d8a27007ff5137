"""Progress through a check."""

from collections.abc import Iterator, Sequence

from solo_club.host.progress import Progress, Reporter


def in_steps[Item](message: str, items: Sequence[Item], report: Reporter) -> Iterator[Item]:
    """Reports before each item, which is also the caller's chance to cancel."""
    for index, item in enumerate(items):
        report(Progress(message, index / len(items)))
        yield item
