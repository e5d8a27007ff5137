"""Running the entailment model on a premise and a hypothesis."""

import re
from pathlib import Path

import numpy as np

from solo_club.host.embedded.deberta import Floats, position_buckets
from solo_club.host.embedded.runtime import open_session, open_tokenizer

GRAPH_FILE = "judge.onnx"
VOCABULARY_FILE = "vocabulary.npy"
TOKENIZER_FILE = "judge-tokenizer.json"
WEIGHTS_FILE = "judge.weights"
FILES = (GRAPH_FILE, VOCABULARY_FILE, TOKENIZER_FILE, WEIGHTS_FILE)
_SPECIAL_TOKEN = re.compile(r"\[(CLS|SEP|PAD|UNK|MASK)\]")

Pair = tuple[str, str]
"""A premise and a hypothesis."""


class Judge:
    def __init__(self, folder: Path) -> None:
        self._session = open_session(folder / GRAPH_FILE)
        self._tokenizer = open_tokenizer(folder / TOKENIZER_FILE)
        self._vocabulary = np.load(folder / VOCABULARY_FILE, mmap_mode="r")

    def tokens(self, pair: Pair) -> list[int]:
        # A typed "[SEP]" stays text. The tokenizer's own switch for this still finds it in the vocabulary.
        premise, hypothesis = (_SPECIAL_TOKEN.sub(r"(\1)", text) for text in pair)
        return list(self._tokenizer.encode((premise, hypothesis)).ids)

    def logits(self, pair: Pair) -> Floats:
        tokens = self.tokens(pair)
        bucket = position_buckets(len(tokens))
        low, high = bucket.min(), bucket.max() + 1
        inputs = {
            "words": self._vocabulary[tokens].astype(np.float32),
            "bucket": bucket - low,
            "low": np.array([low]),
            "high": np.array([high]),
        }
        logits: Floats = self._session.run(None, inputs)[0][0]
        return logits
