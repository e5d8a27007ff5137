"""Building the judge for ONNX Runtime straight from its weights, so that players need no torch."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, BinaryIO

import numpy as np
from numpy.typing import NDArray
from onnx import NodeProto, TensorProto, helper, numpy_helper, save_model
from onnx.external_data_helper import set_external_data

from solo_club.host.embedded.deberta import ATTENTION_SCALE, EPSILON, HEADS, LAYERS, WIDTH, Floats, Weights
from solo_club.host.embedded.judge import GRAPH_FILE, VOCABULARY_FILE, WEIGHTS_FILE

_BLOCK = 128
_PAGE = 65536
_ONE = np.ones(1, np.float32)
_MIDDLE = np.array([128], np.uint8)

Operand = str | NDArray[Any] | Sequence[int]


def build_judge(weights: Weights, folder: Path, report: Callable[[float], None]) -> None:
    """The graph takes one unpadded sequence of word vectors, and gives the classifier's logits."""
    # Kept out of the graph and mapped from disk, the vocabulary costs memory only for the words in use.
    np.save(folder / VOCABULARY_FILE, weights.stored("embeddings.word_embeddings.weight"))
    with (folder / WEIGHTS_FILE).open("wb") as store:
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
            set_external_data(tensor, WEIGHTS_FILE, self._store.tell(), array.nbytes)
            self._store.write(tensor.raw_data)
            tensor.ClearField("raw_data")
            tensor = TensorProto.FromString(tensor.SerializeToString())  # a cleared field keeps its memory
        self.constants.append(tensor)
        return tensor.name

    def exact_dense(self, state: str, name: str) -> str:
        return self.op(
            "Gemm", state, self._weights[f"{name}.weight"], self._weights[f"{name}.bias"], transB=1
        )

    def blockwise_dense(self, state: str, name: str) -> str:
        """At 8 bits in small blocks, for inputs whose few huge values would swamp a whole row's scale."""
        weight = self._weights[f"{name}.weight"]
        rows, columns = weight.shape
        levels, steps = _quantize(weight.reshape(rows, -1, _BLOCK))
        operands = state, (levels + 128).astype(np.uint8), steps, "", "", self._weights[f"{name}.bias"]
        shape = {"K": columns, "N": rows, "bits": 8, "block_size": _BLOCK, "accuracy_level": 4}
        return self.op("MatMulNBits", *operands, domain="com.microsoft", **shape)

    def dense(self, state: str, *names: str) -> list[str]:
        """At 8 bits with a scale for each token, which runs twice as fast as blocks.

        One scale for the whole tensor would wreck this model. Even by token, the channels that run large
        must first pass half of their range to the weights.
        """
        evening = np.sqrt(self._weights[f"{names[0]}.range"] + 1e-3)
        even = self.op("Mul", state, 1 / evening)
        token_steps = self.op("Mul", self.op("ReduceMax", self.op("Abs", even), [1]), _ONE / 127)
        tokens = self.op("QuantizeLinear", self.op("Div", even, token_steps), _ONE, _MIDDLE)
        results = []
        for name in names:
            levels, steps = _quantize(self._weights[f"{name}.weight"] * evening)
            operands = tokens, levels.astype(np.int8).T, _ONE, steps, _MIDDLE
            product = self.op("MatMulIntegerToFloat", *operands, domain="com.microsoft")
            results.append(
                self.op("Add", self.op("Mul", product, token_steps), self._weights[f"{name}.bias"])
            )
        return results

    def norm(self, state: str, name: str) -> str:
        gain, bias = (self._weights[f"{name}.LayerNorm.{part}"] for part in ("weight", "bias"))
        return self.op("LayerNormalization", state, gain, bias, epsilon=EPSILON)

    def layer(self, state: str, name: str, buckets: tuple[str, str], *, is_last: bool) -> str:
        mixed = self._attend(state, f"{name}.attention.self", buckets)
        if is_last:  # only the first token reaches the classifier
            mixed, state = (self.op("Slice", tensor, [0], [1], [0]) for tensor in (mixed, state))
        change = self.dense(mixed, f"{name}.attention.output.dense")[0]
        state = self.norm(self.op("Add", change, state), f"{name}.attention.output")
        hidden = self.op("Gelu", self.dense(state, f"{name}.intermediate.dense")[0])
        change = self.blockwise_dense(hidden, f"{name}.output.dense")
        return self.norm(self.op("Add", change, state), f"{name}.output")

    def _attend(self, state: str, name: str, buckets: tuple[str, str]) -> str:
        """DeBERTa's attention adds content to content, content to position, and position to content."""

        def turn(tensor: str) -> str:
            return self.op("Transpose", tensor, perm=[0, 2, 1])

        def against_positions(content: str, part: str, bucket: str) -> str:
            rows = self._weights.positions(f"{name}.{part}_proj").transpose(0, 2, 1)
            table = turn(self.op("Slice", rows, "low", "high", [1]))
            return self.op("GatherElements", self.op("MatMul", content, table), bucket, axis=2)

        query, key, value = (
            self.op("Transpose", self.op("Reshape", projected, [-1, HEADS, WIDTH // HEADS]), perm=[1, 0, 2])
            for projected in self.dense(state, *(f"{name}.{part}_proj" for part in ("query", "key", "value")))
        )
        scores = self.op(
            "Add", self.op("MatMul", query, turn(key)), against_positions(query, "key", buckets[0])
        )
        scores = self.op("Add", scores, turn(against_positions(key, "query", buckets[1])))
        attention = self.op("Softmax", self.op("Mul", scores, _ONE * ATTENTION_SCALE))
        mixed = self.op("Transpose", self.op("MatMul", attention, value), perm=[1, 0, 2])
        return self.op("Reshape", mixed, [-1, WIDTH])


def _quantize(weight: Floats) -> tuple[Floats, Floats]:
    """Whole numbers from -127 to 127, and the step for each run along the last axis."""
    steps = np.maximum(abs(weight).max(-1), 1e-12) / 127
    return np.rint(weight / steps[..., None]), steps
