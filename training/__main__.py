"""Train the judge's adapter from training/data, and write it into the package."""

import argparse
import json
import random
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import torch
from safetensors.torch import load_file, save_file
from torch import Tensor
from torch.nn import functional

from solo_club.host.embedded.deberta import ADAPTER, Output, Weights
from solo_club.host.embedded.downloads import JUDGE_WEIGHTS, fetch_all
from solo_club.host.embedded.judge import Judge
from solo_club.host.embedded.models import load_models, models_folder
from solo_club.host.progress import ignore
from training.denial import train_denial
from training.example import Example
from training.examples import all_examples
from training.network import Network

REFERENCE = Path(__file__).with_name("reference.json")
WORKERS = 2
BATCH = 20
LEARNING_RATE = 4e-4
WARM_UP_STEPS = 20
REPORT_EVERY = 50
_WEIGHTS = {Output.STATED: 1.0, Output.COMPOUND: 0.7}


def loss_of(logits: Tensor, example: Example) -> Tensor:
    loss = torch.zeros(())
    if example.verdicts:  # any fair verdict will do
        loss = loss - logits[: Output.STATED].log_softmax(0)[sorted(example.verdicts)].logsumexp(0)
    if example.flags:
        targets = torch.tensor(list(example.flags.values()), dtype=torch.float32)
        weights = torch.tensor([_WEIGHTS.get(output, 0.2) for output in example.flags])
        chosen = logits[list(example.flags)]
        loss = loss + functional.binary_cross_entropy_with_logits(chosen, targets, weights, reduction="sum")
    return loss


def train(network: Network, examples: list[Example], judge: Judge, target: Path) -> None:
    parameters = list(network.parameters())
    optimizer = torch.optim.AdamW(parameters, LEARNING_RATE, betas=(0.9, 0.98), weight_decay=0.0, fused=True)
    batches = [examples[start : start + BATCH] for start in range(0, len(examples) - BATCH + 1, BATCH)]
    schedule = torch.optim.lr_scheduler.LambdaLR(
        optimizer, lambda step: min((step + 1) / WARM_UP_STEPS, 1, 1.5 * (1 - step / len(batches)))
    )

    def gradients(share: list[Example]) -> tuple[float, tuple[Tensor, ...]]:
        logits = network([judge.tokens(example.pair) for example in share])
        loss = torch.stack([loss_of(*both) for both in zip(logits, share, strict=True)]).sum() / BATCH
        return loss.item(), torch.autograd.grad(loss, parameters)

    started, recent = time.monotonic(), 0.0
    # A share of the batch for each core is quicker than both cores on each operation.
    with ThreadPoolExecutor(WORKERS) as pool:
        for step, batch in enumerate(batches, 1):
            losses, shares = zip(*pool.map(gradients, _balanced(batch)), strict=True)
            for parameter, *parts in zip(parameters, *shares, strict=True):
                parameter.grad = torch.stack(parts).sum(0)
            torch.nn.utils.clip_grad_norm_(parameters, 1.0)
            optimizer.step()
            schedule.step()
            recent += sum(losses) / REPORT_EVERY
            if step % REPORT_EVERY == 0 or step == len(batches):
                minutes = (time.monotonic() - started) / 60
                print(f"step {step}/{len(batches)}  loss {recent:.3f}  {minutes:.1f} min", file=sys.stderr)
                recent = 0.0
                save(network, examples, judge, target)


def save(network: Network, examples: list[Example], judge: Judge, target: Path) -> None:
    save_file(network.adapter([judge.tokens(example.pair) for example in examples[:32]]), target)


@torch.no_grad()
def write_reference(network: Network, examples: list[Example], judge: Judge) -> None:
    """What this network says, for a test that the 8-bit judge says the same."""
    logits = network([judge.tokens(example.pair) for example in examples]).double().round(decimals=3).tolist()
    rows = [
        json.dumps({"pair": example.pair, "logits": row})
        for example, row in zip(examples, logits, strict=True)
    ]
    REFERENCE.write_text("[\n" + ",\n".join(rows) + "\n]\n", encoding="utf-8")


def _balanced(batch: list[Example]) -> list[list[Example]]:
    shares: list[list[Example]] = [[] for _ in range(WORKERS)]
    for example in sorted(batch, key=_length, reverse=True):
        min(shares, key=lambda share: sum(map(_length, share))).append(example)
    return shares


def _length(example: Example) -> int:
    return sum(map(len, example.pair))


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m training", description=__doc__)
    parser.add_argument("--output", type=Path, default=ADAPTER)
    parser.add_argument("--resume", type=Path, metavar="ADAPTER", help="start from an earlier run's weights")
    parser.add_argument("--seed", type=int, default=0, help="each draws its own sample of the data")
    arguments = parser.parse_args()
    torch.manual_seed(arguments.seed)
    torch.set_num_threads(1)
    chance = random.Random(arguments.seed)
    models = load_models()
    examples = list(all_examples(models.embedder, chance))
    chance.shuffle(examples)
    tokens = sum(len(models.judge.tokens(example.pair)) for example in examples)
    print(f"{len(examples):,} examples, {tokens:,} tokens", file=sys.stderr)
    network = Network(Weights(fetch_all(models_folder(), ignore)[JUDGE_WEIGHTS]))
    if arguments.resume:
        network.restore(load_file(arguments.resume))
    train(network, examples, models.judge, arguments.output)
    torch.set_num_threads(WORKERS)
    train_denial(network, models.judge)
    save(network, examples, models.judge, arguments.output)
    if arguments.output == ADAPTER:
        write_reference(network, examples[:12], models.judge)


if __name__ == "__main__":
    main()
