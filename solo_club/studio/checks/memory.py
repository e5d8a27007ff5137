"""The models' outputs kept on disk, so that a check repeats only what an edit has touched.

Each is filed under a hash of the model and its exact input, so the file holds no text of any case.
"""

import sqlite3
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path

import numpy as np
import xxhash

from solo_club.host.embedded.deberta import Floats
from solo_club.host.embedded.embedder import Embedder
from solo_club.host.embedded.judge import Judge, Pair

FILE = "checks-1.sqlite"
MOST_KEPT = 60_000
"""About 100 MB, and room for forty cases."""


class Memory:
    """A file that cannot be read or written only makes the check slower."""

    def __init__(self, folder: Path) -> None:
        self._path = folder / FILE
        self._is_damaged = False
        try:
            self._database = sqlite3.connect(self._path)
        except sqlite3.Error:
            self._database = sqlite3.connect(":memory:")
        with self._attempt():
            self._database.execute("PRAGMA synchronous = OFF")  # whatever is lost is worked out again
            self._database.execute("CREATE TABLE IF NOT EXISTS outputs (key BLOB UNIQUE, value BLOB)")

    def recall(
        self, model: str, inputs: Sequence[str], work_out: Callable[[list[str]], Sequence[Floats] | Floats]
    ) -> list[Floats]:
        keys = {text: xxhash.xxh3_128_digest(f"{model}\0{text}".encode()) for text in inputs}
        known: dict[str, Floats] = {}
        with self._attempt():
            for text, key in keys.items():
                for (value,) in self._database.execute("SELECT value FROM outputs WHERE key = ?", (key,)):
                    known[text] = np.frombuffer(value, np.float32)
        if new := [text for text in keys if text not in known]:
            known.update(zip(new, work_out(new), strict=True))
            rows = [(keys[text], known[text].astype(np.float32).tobytes()) for text in new]
            with self._attempt():
                self._database.executemany("INSERT OR REPLACE INTO outputs VALUES (?, ?)", rows)
        return [known[text] for text in inputs]

    def close(self) -> None:
        oldest = "DELETE FROM outputs WHERE rowid <= (SELECT max(rowid) FROM outputs) - ?"
        with self._attempt():
            self._database.execute(oldest, (MOST_KEPT,))
        self._database.close()
        if self._is_damaged:
            with suppress(OSError):
                self._path.unlink()

    @contextmanager
    def _attempt(self) -> Iterator[None]:
        try:
            with self._database:
                yield
        except sqlite3.Error as error:
            self._is_damaged |= error.sqlite_errorname.startswith(("SQLITE_NOTADB", "SQLITE_CORRUPT"))


class RememberingJudge(Judge):
    """The real one is loaded only for a pair that it has never read."""

    def __init__(self, memory: Memory, model: str, load: Callable[[], Judge]) -> None:
        self._memory, self._model, self._load = memory, model, load

    def logits(self, pair: Pair) -> Floats:
        return self._memory.recall(self._model, ["\0".join(pair)], lambda _: [self._load().logits(pair)])[0]


class RememberingEmbedder(Embedder):
    def __init__(self, memory: Memory, model: str, load: Callable[[], Embedder]) -> None:
        self._memory, self._model, self._load = memory, model, load

    def embed(self, texts: Sequence[str]) -> Floats:
        return np.array(self._memory.recall(self._model, texts, lambda new: self._load().embed(new)))
