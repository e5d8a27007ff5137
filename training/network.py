"""The judge in torch, with low-rank changes to its upper layers, written to train quickly on a processor."""

from contextlib import ExitStack
from functools import cache
from itertools import accumulate

import torch
from torch import Tensor, nn
from torch.nn import functional

from solo_club.case.model import Element
from solo_club.host.embedded.deberta import (
    ATTENTION_SCALE,
    EPSILON,
    HEADS,
    LAYERS,
    WIDTH,
    Output,
    Weights,
    position_buckets,
)

ADAPTED_LAYERS = 14
RANK = 16
_GAIN = 2.0
# Without instructions of its own, bfloat16 is far slower than full precision.
_PRECISION = torch.bfloat16 if torch.cpu.get_capabilities().get("avx512_bf16") else torch.float32


class Dense(nn.Module):
    def __init__(self, weights: Weights, name: str, adapted: bool) -> None:
        super().__init__()
        self.name = name
        self.weight, self.bias = (
            torch.tensor(weights[f"{name}.{part}"]).to(_PRECISION) for part in ("weight", "bias")
        )
        rows, columns = self.weight.shape
        self.down = nn.Parameter(torch.randn(RANK, columns) / (3 * columns) ** 0.5) if adapted else None
        self.up = nn.Parameter(torch.zeros(rows, RANK)) if adapted else None

    def forward(self, state: Tensor) -> Tensor:
        result = functional.linear(state, self.weight, self.bias)
        if self.up is None or self.down is None:
            return result
        return result.addmm_(state @ self.down.to(_PRECISION).T, self.up.to(_PRECISION).T, alpha=_GAIN)


class Norm:
    def __init__(self, weights: Weights, name: str) -> None:
        self._gain, self._bias = (
            torch.tensor(weights[f"{name}.LayerNorm.{part}"]) for part in ("weight", "bias")
        )

    def __call__(self, state: Tensor) -> Tensor:
        return functional.layer_norm(state, (WIDTH,), self._gain, self._bias, EPSILON)


@cache
def _buckets(length: int) -> tuple[Tensor, Tensor, slice]:
    bucket = torch.tensor(position_buckets(length))
    used = slice(int(bucket.min()), int(bucket.max()) + 1)
    bucket -= used.start
    return bucket.expand(HEADS, -1, -1), bucket.T.contiguous().expand(HEADS, -1, -1), used


class Layer(nn.Module):
    def __init__(self, weights: Weights, index: int) -> None:
        super().__init__()
        name, adapted = f"encoder.layer.{index}", index >= LAYERS - ADAPTED_LAYERS
        self.is_last = index == LAYERS - 1
        projections = [f"{name}.attention.self.{part}_proj" for part in ("query", "key", "value")]
        self.projections = nn.ModuleList(Dense(weights, projection, adapted) for projection in projections)
        self.query_positions, self.key_positions = (
            torch.tensor(weights.positions(projection)).to(_PRECISION).contiguous()
            for projection in projections[:2]
        )
        self.mix, self.expand, self.contract = (
            Dense(weights, f"{name}.{part}.dense", adapted)
            for part in ("attention.output", "intermediate", "output")
        )
        self.mixed_norm, self.final_norm = (
            Norm(weights, f"{name}.attention.output"),
            Norm(weights, f"{name}.output"),
        )

    def forward(self, state: Tensor, lengths: list[int]) -> Tensor:
        """The sequences lie end to end, so no time goes on padding."""
        narrow = state.to(_PRECISION)
        projected = (
            dense(narrow).view(-1, HEADS, WIDTH // HEADS).split(lengths) for dense in self.projections
        )
        mixed = torch.cat([self._attend(*parts) for parts in zip(*projected, strict=True)])
        if self.is_last:
            firsts = list(accumulate(lengths[:-1], initial=0))
            mixed, state = mixed[firsts], state[firsts]
        state = self.mixed_norm(state + self.mix(mixed))
        return self.final_norm(state + self.contract(functional.gelu(self.expand(state.to(_PRECISION)))))

    def _attend(self, *parts: Tensor) -> Tensor:
        query, key, value = (part.transpose(0, 1).contiguous() for part in parts)
        bucket, turned, used = _buckets(query.shape[1])
        to_position = (query @ self.key_positions[:, :, used]).gather(2, bucket)
        to_content = (key @ self.query_positions[:, :, used]).gather(2, turned)
        scores = torch.baddbmm(
            to_position + to_content.mT, query, key.mT, beta=ATTENTION_SCALE, alpha=ATTENTION_SCALE
        )
        return (scores.softmax(-1) @ value).transpose(0, 1).reshape(-1, WIDTH)


class Network(nn.Module):
    def __init__(self, weights: Weights) -> None:
        super().__init__()
        self.vocabulary = torch.tensor(weights.stored("embeddings.word_embeddings.weight"))
        self.norm = Norm(weights, "embeddings")
        self.layers = nn.ModuleList(Layer(weights, index) for index in range(LAYERS))
        self.pooler = Dense(weights, "pooler.dense", adapted=True)
        entailment = torch.tensor(weights["classifier.weight"])
        self.classifier = nn.Linear(WIDTH, Output.FIRST_GUESS + len(Element))
        with torch.no_grad():  # halved, since the published model is far too sure of itself on this task
            self.classifier.weight.zero_()
            self.classifier.weight[:3] = entailment / 2
            self.classifier.weight[Output.STATED] = (entailment[0] - entailment[1]) / 2
            self.classifier.bias.fill_(-2)
            self.classifier.bias[[Output.TRUE, Output.FALSE, Output.STATED]] = 0

    def forward(self, sequences: list[list[int]]) -> Tensor:
        return self.classifier(self.features(sequences))

    def features(self, sequences: list[list[int]]) -> Tensor:
        """What the classifier reads."""
        lengths = [len(sequence) for sequence in sequences]
        state = self.norm(self.vocabulary[[token for sequence in sequences for token in sequence]].float())
        for layer in self.layers:
            state = layer(state, lengths)
        return functional.gelu(self.pooler(state.to(_PRECISION)).float())

    @torch.no_grad()
    def input_ranges(self, sequences: list[list[int]]) -> dict[str, Tensor]:
        """How large each channel runs on its way into each layer, which quantising needs to know."""
        ranges: dict[str, Tensor] = {}

        def record(dense: Dense, inputs: tuple[Tensor, ...]) -> None:
            ranges[f"{dense.name}.range"] = inputs[0].abs().amax(0)

        quantized = [
            dense for layer in self.layers for dense in (layer.projections[0], layer.mix, layer.expand)
        ]
        with ExitStack() as hooks:
            for dense in quantized:
                hooks.enter_context(dense.register_forward_pre_hook(record))
            self(sequences)
        return ranges

    def adapter(self, samples: list[list[int]]) -> dict[str, Tensor]:
        """The trained weights, named as `Weights` expects them."""
        tensors = {f"classifier.{name}": value for name, value in self.classifier.named_parameters()}
        tensors |= self.input_ranges(samples)
        for dense in self.modules():
            if isinstance(dense, Dense) and dense.up is not None and dense.down is not None:
                tensors[f"{dense.name}.weight.up"] = dense.up * _GAIN
                tensors[f"{dense.name}.weight.down"] = dense.down
        return {name: value.detach().half() for name, value in tensors.items()}

    @torch.no_grad()
    def restore(self, adapter: dict[str, Tensor]) -> None:
        self.classifier.load_state_dict({name: adapter[f"classifier.{name}"] for name in ("weight", "bias")})
        for dense in self.modules():
            if isinstance(dense, Dense) and dense.up is not None and dense.down is not None:
                dense.up.copy_(adapter[f"{dense.name}.weight.up"] / _GAIN)
                dense.down.copy_(adapter[f"{dense.name}.weight.down"])
