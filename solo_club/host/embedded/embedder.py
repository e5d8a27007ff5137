"""Sentences as unit vectors."""

from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from solo_club.host.embedded.deberta import Floats
from solo_club.host.embedded.runtime import open_session, open_tokenizer

GRAPH_FILE = "embedder.onnx"
TOKENIZER_FILE = "embedder-tokenizer.json"
_MOST_TOKENS = 512
_BATCH = 32


class Embedder:
    def __init__(self, folder: Path) -> None:
        self._session = open_session(folder / GRAPH_FILE)
        self._tokenizer = open_tokenizer(folder / TOKENIZER_FILE)
        # Kept, so that a case reopened after an edit embeds only what changed.
        self._known: dict[str, Floats] = {}

    def embed(self, texts: Sequence[str]) -> Floats:
        by_length: defaultdict[int, list[tuple[str, list[int]]]] = defaultdict(list)
        for text in dict.fromkeys(text for text in texts if text not in self._known):
            tokens = list(self._tokenizer.encode(text).ids)[:_MOST_TOKENS]
            by_length[len(tokens)].append((text, tokens))
        for alike in by_length.values():  # texts of one length need no padding
            for start in range(0, len(alike), _BATCH):
                batch = dict(alike[start : start + _BATCH])
                self._known.update(zip(batch, self._run(list(batch.values())), strict=True))
        return np.array([self._known[text] for text in texts])

    def _run(self, batch: list[list[int]]) -> Floats:
        tokens = np.array(batch, dtype=np.int64)
        inputs = {
            "input_ids": tokens,
            "attention_mask": np.ones_like(tokens),
            "token_type_ids": np.zeros_like(tokens),
        }
        means = self._session.run(None, inputs)[0].mean(axis=1)
        vectors: Floats = means / np.linalg.norm(means, axis=1, keepdims=True)
        return vectors
