"""How often a host is wrong or unsure, how fairly it grades, and how fast."""

import argparse
import time
from collections import defaultdict
from pathlib import Path

from benchmarks import report
from benchmarks.labelled import SETS, Labelled, Row, load_folder, load_set, sample, without_rulings
from benchmarks.scoring import Answered, Graded
from solo_club.case.model import Answer
from solo_club.cli.console import warn
from solo_club.cli.hosting import add_host_flags, start_host
from solo_club.host.backend import HostError
from solo_club.host.host import Host

RULED, BARE, DRAFTS, PEER = "with rulings", "without rulings", "drafts", "peer"


def ask(host: Host, slug: str, row: Row) -> Answered:
    started = time.perf_counter()
    try:
        ruling = host.ask(row["question"], row.get("previous"))
    except HostError as error:  # free of charge in play, as an unsure answer is
        warn(str(error))
        return Answered(slug, row, Answer.UNSURE, 0, time.perf_counter() - started)
    return Answered(slug, row, ruling.answer, ruling.confidence, time.perf_counter() - started)


def grade(host: Host, slug: str, row: Row) -> Graded:
    started = time.perf_counter()
    try:
        earned = host.grade(row["deduction"])
    except HostError as error:
        warn(str(error))
        earned = ()
    return Graded(slug, row, earned, time.perf_counter() - started)


def ask_peer(weights: Path, item: Labelled, count: int) -> list[Answered]:
    from benchmarks.peer import Peer

    peer, answers = Peer(weights), []
    for row in sample(item.questions, count):
        started = time.perf_counter()
        answer = peer.ask(item.case, row["question"], row.get("previous"))
        answers.append(Answered(item.slug, row, answer, 1, time.perf_counter() - started))
    return answers


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.accuracy", description=__doc__)
    source = parser.add_mutually_exclusive_group()
    source.add_argument("--set", choices=SETS, default=SETS[0])
    source.add_argument("--folder", type=Path, help="other data, such as TurtleBench: cases/ and questions/")
    parser.add_argument("--questions", type=int, metavar="N", help="at most this many a case")
    parser.add_argument("--deductions", type=int, metavar="N", help="at most this many a case")
    parser.add_argument("--only-with-rulings", action="store_true")
    parser.add_argument("--peer", type=Path, metavar="GGUF", help="time a local chat model in the same run")
    parser.add_argument("--peer-questions", type=int, default=20, metavar="N", help="a case (default: 20)")
    parser.add_argument("--plot", type=Path, default=Path("risk.png"), metavar="PNG")
    add_host_flags(parser)
    return parser.parse_args()


def main() -> None:
    arguments = parse_arguments()
    runs: defaultdict[str, list[Answered]] = defaultdict(list)
    grades: list[Graded] = []
    peer: list[Answered] = []
    for item in load_folder(arguments.folder) if arguments.folder else load_set(arguments.set):
        warn(item.slug)
        questions = sample(item.questions, arguments.questions)
        host = start_host(item.case, arguments)
        runs[RULED if item.case.is_complete else DRAFTS] += [ask(host, item.slug, row) for row in questions]
        grades += [grade(host, item.slug, row) for row in sample(item.deductions, arguments.deductions)]
        if arguments.peer:
            peer += ask_peer(arguments.peer, item, arguments.peer_questions)
        if item.case.is_complete and not arguments.only_with_rulings:
            host = start_host(without_rulings(item.case), arguments)
            runs[BARE] += [ask(host, item.slug, row) for row in questions]

    everyone = {**runs, PEER: peer} if peer else runs
    seconds = {name: [answer.seconds for answer in answers] for name, answers in everyone.items()}
    print(report.overall(everyone))
    print(report.broken_down(runs, "Case", lambda answer: answer.slug))
    print(report.broken_down(runs, "Kind", lambda answer: answer.row.get("kind", "any")))
    if DRAFTS in runs:
        print(report.yes_against_not_yes(runs[DRAFTS]))
    if grades:
        print(report.grading(grades))
    print(report.times({**seconds, "a deduction": [g.seconds for g in grades]}, seconds.get(PEER, ())))
    report.plot_risk(runs, arguments.plot)


if __name__ == "__main__":
    main()
