"""Standard input, output and error. Everything written is flushed, and holds no control codes."""

import argparse
import io
import json
import sys
from collections.abc import Iterator
from contextlib import suppress
from typing import TYPE_CHECKING, Any

from solo_club.errors import ClubError
from solo_club.text import printable

if TYPE_CHECKING:
    from solo_club.host.progress import Progress

type Commands = argparse._SubParsersAction[Any]

CASE_HELP = "the slug of a bundled or installed case, or a path"
UNDECODED = "\ufffd"
NOT_UTF8 = "The line is not in UTF-8. Save or send the input as UTF-8."
BAR_WIDTH = 20


class UsageError(ClubError):
    """The command line asks for something that cannot be done: exit status 2."""


def say(text: str = "") -> None:
    print(printable(text), flush=True)


def say_json(value: object) -> None:
    print(json.dumps(value), flush=True)


def warn(text: str) -> None:
    print(printable(text), file=sys.stderr, flush=True)


def input_lines(prompt: str = "") -> Iterator[str]:
    """Standard input, a line as soon as it arrives. Bytes that are not text become `UNDECODED`."""
    stream = sys.stdin
    if isinstance(stream, io.TextIOWrapper) and isinstance(stream.buffer, io.BufferedReader):
        encoding = stream.encoding if stream.isatty() else json.detect_encoding(stream.buffer.peek(4))
        stream.reconfigure(encoding=encoding, errors="replace", newline=None)
    for line in typed_lines(prompt) if prompt and stream.isatty() else stream:
        yield line.replace("\ufeff", "").strip()


def typed_lines(prompt: str) -> Iterator[str]:
    with suppress(ImportError):
        import readline  # noqa: F401 - gives `input` editing and history; a Windows console has its own
    with suppress(EOFError):
        while True:
            yield input(prompt)
    say()


class ProgressLine:
    """Shows progress on standard error: a bar in a terminal, and a line for each tenth in a log."""

    def __init__(self) -> None:
        self.shown: tuple[str, int | None] | None = None
        self.bar_is_open = False

    def __call__(self, progress: Progress) -> None:
        steps = 100 if sys.stderr.isatty() else 10
        step = None if progress.fraction is None else int(progress.fraction * steps)
        if self.shown == (progress.message, step):
            return
        is_new = self.shown is None or self.shown[0] != progress.message
        self.shown = (progress.message, step)
        if is_new:
            self.close()
            warn(progress.message)
        if step is not None and sys.stderr.isatty():
            bar = "#" * (step * BAR_WIDTH // steps)
            print(f"\r  [{bar:<{BAR_WIDTH}}] {step}%", end="", file=sys.stderr, flush=True)
            self.bar_is_open = True
        elif step:
            warn(f"  {step / steps:.0%}")

    def close(self) -> None:
        if self.bar_is_open:
            warn("")
        self.bar_is_open = False
