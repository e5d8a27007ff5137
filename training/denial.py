"""The output that finds two of a case's sentences at odds. It is fitted last, so it changes no answer."""

from collections.abc import Iterator

import torch
from torch import Tensor
from torch.nn import functional

from benchmarks.labelled import load_folder, read_rows
from solo_club.host.embedded.deberta import WIDTH, Output
from solo_club.host.embedded.judge import Judge, Pair
from solo_club.host.reading.names import Names, Scope
from solo_club.studio.checks.critic import comparison
from training.examples import DATA
from training.network import Network

SHRINKAGE = 1e-3
"""Chosen by cross-validation between cases."""
READ_TOGETHER = 20


def comparisons() -> Iterator[tuple[Pair, bool]]:
    for item in load_folder(DATA):
        names = Names(item.case, Scope.ALL)
        for row in read_rows(DATA / "comparisons" / f"{item.slug}.jsonl"):
            yield comparison(names, row["fact"], row["claim"]), row["relation"] == "denied"


@torch.no_grad()
def train_denial(network: Network, judge: Judge) -> None:
    pairs, denied = zip(*comparisons(), strict=True)
    tokens = [judge.tokens(pair) for pair in pairs]
    starts = range(0, len(tokens), READ_TOGETHER)
    features = torch.cat([network.features(tokens[start : start + READ_TOGETHER]) for start in starts])
    weight, bias = logistic_regression(features, torch.tensor(denied, dtype=torch.float32))
    network.classifier.weight[Output.DENIED], network.classifier.bias[Output.DENIED] = weight, bias


def logistic_regression(features: Tensor, targets: Tensor) -> tuple[Tensor, Tensor]:
    weight, bias = torch.zeros(WIDTH, requires_grad=True), torch.zeros((), requires_grad=True)
    optimizer = torch.optim.LBFGS([weight, bias], max_iter=150, line_search_fn="strong_wolfe")

    def loss() -> Tensor:
        optimizer.zero_grad()
        misfit = functional.binary_cross_entropy_with_logits(features @ weight + bias, targets)
        total = misfit + SHRINKAGE * weight.square().sum()
        total.backward()
        return total

    optimizer.step(loss)
    return weight.detach(), bias.detach()
