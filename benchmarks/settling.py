"""How far settling rulings, one key each, cuts wrong and unsure answers to blind questions.

The case loses its rulings. The simulated writer presses the key that data/settling gives for each proposal,
model-labelled without sight of the blind questions, and skips, at the price of a key, where it gives none.
"""

import argparse
import json
import os
import tempfile
from pathlib import Path

from benchmarks.accuracy import ask
from benchmarks.labelled import DATA, Labelled, load_set, without_rulings
from benchmarks.report import table
from benchmarks.scoring import Answered, share
from solo_club.case.model import Answer, Case
from solo_club.cli.console import warn
from solo_club.host.embedded.backend import EmbeddedBackend
from solo_club.host.embedded.models import Models
from solo_club.host.host import Host
from solo_club.host.opening import HostSettings
from solo_club.host.progress import ignore
from solo_club.studio.checks.bench import remembering_models
from solo_club.studio.settling.proposals import settle
from solo_club.studio.settling.queue import Settling

HEARD_PER_KEY = 3
"""About as many questions as the host hears while a writer reads one."""
KEYS_PER_REOPENING = 20


def host_of(case: Case, models: Models) -> Host:
    return Host(case, EmbeddedBackend(case, models))


def writers_answers(item: Labelled) -> dict[str, Answer]:
    path = DATA / "settling" / f"{item.slug}.json"
    labels = json.loads(path.read_bytes()) if path.exists() else {}
    return {statement: Answer(label) for statement, label in labels.items()}


def settled(item: Labelled, keys: int, models: Models, folder: Path) -> Case:
    writer, case = writers_answers(item), without_rulings(item.case)
    settling = Settling(folder / f"{item.slug}.yaml")
    for key in range(keys):
        if key % KEYS_PER_REOPENING == 0:
            host = host_of(case, models)
        for _ in range(HEARD_PER_KEY):
            settling.think(case, host)
        if (proposal := settling.next(case)) is None:
            break
        if answer := writer.get(proposal.statement):
            case = settle(case, proposal, answer)
            settling.done(proposal)
        else:
            settling.skip(proposal)
    return case


def answers_on(case: Case, item: Labelled, models: Models) -> list[Answered]:
    host = host_of(case, models)
    return [ask(host, item.slug, row) for row in item.questions]


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.settling", description=__doc__)
    parser.add_argument("--set", choices=("held-out", "first"), default="held-out")
    parser.add_argument("--cases", nargs="+", metavar="SLUG", help="only these of the set")
    parser.add_argument("--keys", type=int, default=100)
    arguments = parser.parse_args()
    labelled = filter(writers_answers, load_set(arguments.set))
    items = [item for item in labelled if item.slug in (arguments.cases or [item.slug])]
    if not items:
        parser.error("the set has no such case")
    before: list[Answered] = []
    after: list[Answered] = []
    with tempfile.TemporaryDirectory() as home, remembering_models(HostSettings(), ignore) as models:
        os.environ["SOLO_CLUB_HOME"] = home
        for item in items:
            before += answers_on(without_rulings(item.case), item, models)
            case = settled(item, arguments.keys, models, Path(home))
            warn(f"{item.slug}: {case.claim_count - without_rulings(item.case).claim_count} rulings added")
            after += answers_on(case, item, models)
    marks = (("wrong",), ("unsure",), ("wrong", "unsure"))
    rows = [
        [name, *(share(one.mark in counted for one in answers) for counted in marks)]
        for name, answers in (("No rulings", before), (f"After {arguments.keys} keys", after))
    ]
    print(table([", ".join(item.slug for item in items), "Wrong", "Unsure", "Either"], rows))
    was, now = (sum(one.mark != "right" for one in answers) for answers in (before, after))
    print(f"Wrong and unsure answers cut by {1 - now / was:.0%}." if was else "There was nothing to cut.")


if __name__ == "__main__":
    main()
