"""How quick each feature is, on small and large inputs: `python -m benchmarks.speed`.

Every figure comes from fresh processes in a temporary home. It needs a quiet machine and cached models.
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from itertools import cycle, islice
from pathlib import Path
from statistics import median

from benchmarks.labelled import DATA, read_rows, sample
from benchmarks.report import table
from solo_club.case.model import Answer, Case, Rulings
from solo_club.case.reading import load_case
from solo_club.meeting import rules
from solo_club.meeting.events import Verdict
from solo_club.meeting.moves import Ask, CarryOn, Resign
from solo_club.resources import bundled_folder
from solo_club.store.book import Page, book_folder
from solo_club.store.library import find_case
from solo_club.studio.writing.patching import case_text
from solo_club.table.opening import start_meeting

PROGRAM = [sys.executable, "-m", "solo_club"]
SLUG = "the-tidy-burglar"
USUAL_CLAIMS, MANY_CLAIMS = 500, 5000
BOOK_ENTRIES, LONG_MEETING, ASKED, ASKED_AT_TWO_SIZES = 1000, 200, 9, 60
SCREEN, LINES, COMMAND = "full screen", "line game", "command"
TARGETS = {
    "`--help`": 0.3,
    "`cases`": 0.3,
    "First screen": 1,
    "The book": 1,
    "`book`": 1,
    "Resume a meeting": 1,
    "Host ready after a case is chosen": 4,
    "`manor --simulate`": 20,
    "Memory in play": 1.5e9,
    "An answer, against the usual case": 1.5,
}
UNITS = {"Memory in play": (1e9, "GB"), "An answer, against the usual case": (1, "times")}


@dataclass(frozen=True)
class Figure:
    feature: str
    through: str
    size: str
    value: float
    processor: float | None = None

    def cells(self) -> list[str]:
        scale, unit = UNITS.get(self.feature, (1, "s"))
        target = TARGETS.get(self.feature)
        return [
            self.feature,
            self.through,
            self.size,
            f"{self.value / scale:.{3 if self.value < 0.1 else 2}f} {unit}",
            f"{self.processor:.2f} s" if self.processor else "",
            f"{target / scale:g} {unit}: {'met' if self.value <= target else '**missed**'}" if target else "",
        ]


def padded(case: Case, claims: int) -> Case:
    """With just this many claims. The padding is the other cases' own, so it is as varied as real text."""
    others = (load_case(path) for path in sorted(bundled_folder("cases").glob("*.yaml")) if path.stem != SLUG)
    spare = [
        text for other in others for text in (*other.facts, *other.rulings.facts, *other.rulings.falsehoods)
    ]
    bare = case.model_copy(update={"rulings": Rulings()})
    padding = tuple(islice(cycle(spare), claims - bare.claim_count))
    return bare.model_copy(update={"rulings": Rulings(facts=padding)})


def fill_home(case: Case, entries: int, questions: int) -> None:
    book_folder().mkdir(parents=True)
    for number in range(entries):
        page = Page(game_id=str(number), kind="meeting", title=f"Case {number}", winners=("Holmes",))
        (book_folder() / f"{number}.json").write_text(page.model_dump_json(), encoding="utf-8")
    with start_meeting(case, SLUG) as long:
        long.play(Resign())
        long.play(CarryOn())  # no purse would last
        for number in range(questions):
            long.meeting = rules.play(long.meeting, Ask(f"Was it suspect {number}?"), Verdict(Answer.NO))
        assert long.save
        long.save.write(long.meeting)


def command(feature: str, size: str, *arguments: object, runs: int, through: str = COMMAND) -> Figure:
    walls, processors = [], []
    for _ in range(runs):
        wall, before = time.perf_counter(), sum(os.times()[2:4])
        done = subprocess.run([*PROGRAM, *map(str, arguments)], input=b"", capture_output=True)
        if done.returncode and not (arguments[0] == "check" and done.stdout):  # padding may give findings
            raise SystemExit(done.stderr.decode())
        walls.append(time.perf_counter() - wall)
        processors.append(sum(os.times()[2:4]) - before)
    return Figure(feature, through, size, median(walls), median(processors))


def visit(name: str, size: str, *given: object, runs: int) -> Iterator[Figure]:
    visitor = [sys.executable, "-m", "benchmarks.visits", name]
    results = [
        json.loads(subprocess.check_output([*visitor, str(time.time()), *map(str, given)]))
        for _ in range(runs)
    ]
    for feature, (_, processor) in results[0].items():
        walls, processors = zip(*(result[feature] for result in results), strict=True)
        if feature != "First screen" or name == "hall":
            yield Figure(feature, SCREEN, size, median(walls), processor and median(processors))


@contextmanager
def dialogue(*arguments: object) -> Iterator[Callable[[str | None], float]]:
    """Yields a function that sends a line, if any, and gives the seconds until the reply."""
    pipe, words = subprocess.PIPE, [*PROGRAM, *map(str, arguments)]
    with subprocess.Popen(
        words, stdin=pipe, stdout=pipe, stderr=subprocess.DEVNULL, encoding="utf-8"
    ) as program:

        def reply(line: str | None) -> float:
            assert program.stdout
            sent = time.perf_counter()
            if line is not None:
                print(line, file=program.stdin, flush=True)
            if fault := {"refused", "error"} & (answer := json.loads(program.stdout.readline())).keys():
                raise SystemExit(f"{line}: {answer[fault.pop()]}")
            return time.perf_counter() - sent

        yield reply


def without_a_host(folder: Path, case: Case, files: dict[str, Path], runs: int) -> Iterator[Figure]:
    yield command("`--help`", "", "--help", runs=runs)
    yield command("`cases`", "the library", "cases", runs=runs)
    for entries, questions in ((10, 10), (BOOK_ENTRIES, LONG_MEETING)):
        os.environ["SOLO_CLUB_HOME"] = str(folder / f"home-{entries}")
        fill_home(case, entries, questions)
        book, meeting = f"book of {entries:,}", f"{questions} questions"
        yield from visit("hall", book, runs=runs)
        yield command("`book`", book, "book", runs=runs)
        yield from visit("resume", meeting, runs=runs)
        yield command("Resume a meeting", meeting, "resume", "--plain", runs=runs, through=LINES)
    os.environ["SOLO_CLUB_HOME"] = str(folder / "home")
    for size, path in files.items():
        yield command("`check --quick`", size, "check", "--quick", path, runs=1)
        yield command("`export`", size, "export", path, "--to", folder, runs=1)
        yield from visit("studio", size, path, runs=1)
    yield from visit("manor", "4 teams", runs=1)
    with dialogue("manor", "--json", "--seed", 1) as reply:
        yield Figure("Begin a manor game", LINES, "4 teams", reply(None))
        yield Figure("A turn in the manor", LINES, "4 teams", reply("end"))
    yield command("`manor --simulate`", "1,000 games a policy", "manor", "--simulate", 1000, runs=1)


def with_the_host(folder: Path, case: Case, files: dict[str, Path]) -> Iterator[Figure]:
    os.environ["SOLO_CLUB_HOME"] = str(folder / "home-in-play")
    questions = [probe.question for probe in case.probes[:ASKED]]
    size = f"{case.claim_count} claims"
    yield from visit("meeting", size, *questions, runs=1)
    with dialogue("play", SLUG, "--json", "--purse", 40) as reply:
        yield Figure("Host ready after a case is chosen", LINES, size, reply(None) + reply("/host"))
        yield Figure("An answer", LINES, size, median(map(reply, questions)))
        yield Figure("A clue", LINES, size, reply("/clue"))
        reply("/resign")
        reply("/carry-on")
        deduction = " ".join(element.truth for element in case.elements.values())
        yield Figure("A deduction", LINES, size, reply(f"/deduce {deduction}"))
    # Enough that one question's second pass does not decide the mean.
    rows = sample(read_rows(DATA / "questions" / f"{SLUG}.jsonl"), ASKED_AT_TWO_SIZES)
    yield from at_two_sizes(files, [row["question"] for row in rows])


def at_two_sizes(files: dict[str, Path], questions: Sequence[str]) -> Iterator[Figure]:
    """The two hosts take each question in turn, so that a change of load falls on both."""
    first, *requests = (json.dumps({"question": question}) for question in ("Was it so?", *questions))
    with ExitStack() as stack:
        hosts = {}
        for size, path in files.items():
            hosts[size] = stack.enter_context(dialogue("ask", path))
            yield Figure("`ask`: start and first answer", COMMAND, size, hosts[size](first))
        rounds = [[reply(request) for reply in hosts.values()] for request in requests]
    usual, large = (sum(seconds) / len(seconds) for seconds in zip(*rounds, strict=True))
    for size, seconds in zip(files, (usual, large), strict=True):
        yield Figure("An answer (mean)", COMMAND, size, seconds)
    yield Figure("An answer, against the usual case", COMMAND, size, large / usual)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=3, help="of each quick step; the median is shown")
    parser.add_argument(
        "--only", choices=["host", "no-host"], help="the steps that load the models, or the rest"
    )
    arguments = parser.parse_args()
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # or every process would compile the program afresh
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        os.environ["SOLO_CLUB_HOME"] = str(folder / "home")
        case, files = load_case(find_case(SLUG)), {}
        for claims in (USUAL_CLAIMS, MANY_CLAIMS):
            path = files[f"{claims:,} claims"] = folder / f"padded-{claims}.yaml"
            path.write_text(case_text(padded(case, claims)), encoding="utf-8")
        figures: list[Figure] = []
        if arguments.only != "host":
            figures += without_a_host(folder, case, files, arguments.runs)
        if arguments.only != "no-host":
            figures += with_the_host(folder, case, files)
    headings = ["Feature", "Through", "Input", "Measured", "Processor time", "Target"]
    print(table(headings, [figure.cells() for figure in figures]))


if __name__ == "__main__":
    main()
