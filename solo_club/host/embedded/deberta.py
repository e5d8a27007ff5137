"""The judge's shape and weights, shared by the ONNX builder and by training."""

from enum import IntEnum
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from safetensors import safe_open
from safetensors.numpy import load_file

Floats = NDArray[np.float32]

LAYERS = 24
HEADS = 16
WIDTH = 1024
EPSILON = 1e-7
SPAN = 256
"""Relative position buckets on each side."""
ATTENTION_SCALE = float(1 / np.sqrt(3 * WIDTH // HEADS))
ADAPTER = Path(__file__).with_name("adapter.safetensors")


class Output(IntEnum):
    """The classifier's logits. The first three take over from entailment, neutral and contradiction."""

    TRUE = 0
    UNIMPORTANT = 1
    FALSE = 2
    IMPROPER = 3
    STATED = 4
    """Whether a deduction, or a fact, says a claim."""
    COMPOUND = 5
    """Whether a question joins separate claims or guesses at several elements."""
    DENIED = 6
    """Whether a fact rules a claim out."""
    FIRST_GUESS = 7
    """From here on, one logit for each element that a question may guess at. They only help training."""


def softmax(logits: Floats) -> Floats:
    weights = np.exp(logits - logits.max())
    chances: Floats = weights / weights.sum()
    return chances


def position_buckets(length: int) -> NDArray[np.int64]:
    """For each pair of tokens, the row of the position table: exact when near, logarithmic when far."""
    offset = np.subtract.outer(np.arange(length), np.arange(length))
    near = SPAN // 2
    growth = np.log(np.maximum(abs(offset), near) / near) / np.log((2 * SPAN - 1) / near)
    far = (np.ceil(growth * (near - 1)) + near) * np.sign(offset)
    buckets = np.clip(np.where(abs(offset) <= near, offset, far) + SPAN, 0, 2 * SPAN - 1)
    return np.asarray(buckets, np.int64)


class Weights:
    """The published weights, read one at a time, with an adapter's changes added."""

    def __init__(self, published: Path, adapter: Path | None = None) -> None:
        self._published: Any = safe_open(published, "numpy")
        self._adapter = load_file(adapter) if adapter else {}

    def stored(self, name: str) -> NDArray[np.float16]:
        prefix = "" if name.startswith(("pooler", "classifier")) else "deberta."
        tensor: NDArray[np.float16] = self._published.get_tensor(prefix + name)
        return tensor

    def __getitem__(self, name: str) -> Floats:
        if name in self._adapter:
            return self._adapter[name].astype(np.float32)
        weight = self.stored(name).astype(np.float32)
        if f"{name}.up" in self._adapter:
            weight += self[f"{name}.up"] @ self[f"{name}.down"]
        return weight

    def positions(self, projection: str) -> Floats:
        """The position table through a layer's projection, by head. The adapter leaves it as published."""
        table = self["encoder.rel_embeddings.weight"]
        table = (table - table.mean(-1, keepdims=True)) / np.sqrt(table.var(-1, keepdims=True) + EPSILON)
        table = table * self["encoder.LayerNorm.weight"] + self["encoder.LayerNorm.bias"]
        weight, bias = (self.stored(f"{projection}.{part}").astype(np.float32) for part in ("weight", "bias"))
        projected: Floats = (table @ weight.T + bias).reshape(2 * SPAN, HEADS, -1).transpose(1, 2, 0)
        return projected
