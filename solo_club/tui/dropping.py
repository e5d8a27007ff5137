"""Files dragged into the terminal."""

import os
import shlex
from contextlib import suppress
from pathlib import Path


def dropped_path(text: str) -> Path:
    """A terminal quotes or escapes the path of a file that is dragged into it."""
    spellings = [text.strip().strip("\"'")]
    with suppress(ValueError):
        spellings += shlex.split(text)[:1]
    paths = [Path(os.path.expanduser(spelling)) for spelling in spellings]  # noqa: PTH111 - never raises
    return next(filter(os.path.exists, paths), paths[0])
