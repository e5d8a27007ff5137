"""Building the judge for ONNX Runtime straight from its weights, so that players need no torch."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, BinaryIO

import numpy as np
from numpy.typing import NDArray
from onnx import NodeProto, TensorProto, helper, numpy_helper, save_model
from onnx.external_data_helper import set_external_data

from solo_club.host.embedded.deberta import ATTENTION_SCALE, EPSILON, HEADS, LAYERS, WIDTH, Floats, Weights
from solo_club.host.embedded.judge import GRAPH_FILE, VOCABULARY_FILE

_WEIGHTS_FILE = "judge.weights"
_BLOCK = 128
_PAGE = 65536

Operand = str | NDArray[Any] | Sequence[int]


def build_judge(weights: Weights, folder: Path, report: Callable[[float], None]) -> None:
    """The graph takes one unpadded sequence of word vectors, and gives the classifier's logits."""
    # Kept out of the graph and mapped from disk, the vocabulary costs memory only for the words in use.
    np.save(folder / VOCABULARY_FILE, weights.stored("embeddings.word_embeddings.weight"))
    with (folder / _WEIGHTS_FILE).open("wb") as store:
        graph = _Graph(weights, store)
        bucket = graph.op("Expand", "bucket", [HEADS, 1, 1])
        buckets = bucket, graph.op("Transpose", bucket, perm=[0, 2, 1])
        state = graph.norm("words", "embeddings")
        for index in range(LAYERS):
            state = graph.layer(state, f"encoder.layer.{index}", buckets, is_last=index == LAYERS - 1)
            report((index + 1) / LAYERS)
        pooled = graph.op("Gelu", graph.exact_dense(state, "pooler.dense"))
        logits = graph.exact_dense(pooled, "classifier")
    inputs = [
        helper.make_tensor_value_info("words", TensorProto.FLOAT, ["n", WIDTH]),
        helper.make_tensor_value_info("bucket", TensorProto.INT64, ["n", "n"]),
        helper.make_tensor_value_info("low", TensorProto.INT64, [1]),
        helper.make_tensor_value_info("high", TensorProto.INT64, [1]),
    ]
    output = helper.make_tensor_value_info(logits, TensorProto.FLOAT, None)
    model = helper.make_model(
        helper.make_graph(graph.nodes, "judge", inputs, [output], graph.constants),
        opset_imports=[helper.make_opsetid("", 21), helper.make_opsetid("com.microsoft", 1)],
        ir_version=10,
    )
    save_model(model, folder / GRAPH_FILE)


class _Graph:
    def __init__(self, weights: Weights, store: BinaryIO) -> None:
        self.nodes: list[NodeProto] = []
        self.constants: list[TensorProto] = []
        self._weights = weights
        self._store = store

    def op(self, kind: str, *operands: Operand, **attributes: Any) -> str:
        name = f"n{len(self.nodes)}"
        inputs = [operand if isinstance(operand, str) else self._constant(operand) for operand in operands]
        self.nodes.append(helper.make_node(kind, inputs, [name], name=name, **attributes))
        return name

    def _constant(self, value: NDArray[Any] | Sequence[int]) -> str:
        array = np.ascontiguousarray(value)
        tensor = numpy_helper.from_array(array, f"c{len(self.constants)}")
        if array.nbytes >= _PAGE:  # written as it is made, so that building needs little memory
            self._store.write(bytes(-self._store.tell() % _PAGE))
            set_external_data(tensor, _WEIGHTS_FILE, self._store.tell(), array.nbytes)
            self._store.write(tensor.raw_data)
            tensor.ClearField("raw_data")
            tensor = TensorProto.FromString(tensor.SerializeToString())  # a cleared field keeps its memory
        self.constants.append(tensor)
        return tensor.name

    def exact_dense(self, state: str, name: str) -> str:
        return self.op(
            "Gemm", state, self._weights[f"{name}.weight"], self._weights[f"{name}.bias"], transB=1
        )

    def dense(self, state: str, name: str, scale: float = 1.0) -> str:
        """At 8 bits in small blocks. One scale for a whole tensor would wreck this model."""
        weight: Floats = self._weights[f"{name}.weight"] * scale
        rows, columns = weight.shape
        blocks = weight.reshape(rows, -1, _BLOCK)
        steps = np.maximum(abs(blocks).max(-1, keepdims=True), 1e-12) / 127
        levels = (np.rint(blocks / steps) + 128).astype(np.uint8)
        bias = self._weights[f"{name}.bias"] * scale
        shape = {"K": columns, "N": rows, "bits": 8, "block_size": _BLOCK, "accuracy_level": 4}
        operands = state, levels, steps.reshape(rows, -1), "", "", bias
        return self.op("MatMulNBits", *operands, domain="com.microsoft", **shape)

    def norm(self, state: str, name: str) -> str:
        gain, bias = (self._weights[f"{name}.LayerNorm.{part}"] for part in ("weight", "bias"))
        return self.op("LayerNormalization", state, gain, bias, epsilon=EPSILON)

    def layer(self, state: str, name: str, buckets: tuple[str, str], *, is_last: bool) -> str:
        mixed = self._attend(state, f"{name}.attention.self", buckets)
        if is_last:  # only the first token reaches the classifier
            mixed, state = (self.op("Slice", tensor, [0], [1], [0]) for tensor in (mixed, state))
        state = self._add_and_norm(mixed, state, f"{name}.attention.output")
        hidden = self.op("Gelu", self.dense(state, f"{name}.intermediate.dense"))
        return self._add_and_norm(hidden, state, f"{name}.output")

    def _add_and_norm(self, change: str, state: str, name: str) -> str:
        return self.norm(self.op("Add", self.dense(change, f"{name}.dense"), state), name)

    def _attend(self, state: str, name: str, buckets: tuple[str, str]) -> str:
        """DeBERTa's attention adds content to content, content to position, and position to content."""

        def by_head(part: str, scale: float = 1.0) -> str:
            projected = self.dense(state, f"{name}.{part}_proj", scale)
            return self.op(
                "Transpose", self.op("Reshape", projected, [-1, HEADS, WIDTH // HEADS]), perm=[1, 0, 2]
            )

        def against_positions(content: str, part: str, bucket: str, scale: float = 1.0) -> str:
            table = self.op(
                "Slice", self._weights.positions(f"{name}.{part}_proj") * scale, "low", "high", [2]
            )
            return self.op("GatherElements", self.op("MatMul", content, table), bucket, axis=2)

        query, key, value = by_head("query", ATTENTION_SCALE), by_head("key"), by_head("value")
        scores = self.op("MatMul", query, self.op("Transpose", key, perm=[0, 2, 1]))
        scores = self.op("Add", scores, against_positions(query, "key", buckets[0]))
        to_content = against_positions(key, "query", buckets[1], ATTENTION_SCALE)
        scores = self.op("Add", scores, self.op("Transpose", to_content, perm=[0, 2, 1]))
        mixed = self.op("Transpose", self.op("MatMul", self.op("Softmax", scores), value), perm=[1, 0, 2])
        return self.op("Reshape", mixed, [-1, WIDTH])
