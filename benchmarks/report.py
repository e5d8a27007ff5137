"""The accuracy benchmark's tables, in Markdown, and its plot."""

from collections.abc import Callable, Mapping, Sequence
from itertools import accumulate
from pathlib import Path
from statistics import median, quantiles

from benchmarks.scoring import Answered, Graded, clean_meetings, conditioning, share
from solo_club.case.model import Answer, Element

Runs = Mapping[str, Sequence[Answered]]


def table(headings: Sequence[str], rows: Sequence[Sequence[str]]) -> str:
    return "".join(f"| {' | '.join(row)} |\n" for row in (headings, ["---"] * len(headings), *rows))


def _rates(answers: Sequence[Answered]) -> list[str]:
    return [share(item.mark == mark for item in answers) for mark in ("wrong", "unsure")]


def overall(runs: Runs) -> str:
    headings = ["Host", "Right", "Wrong", "Unsure", "(?) where needed", "(?) where not", "Clean meetings"]
    rows = [
        [
            name,
            share(item.mark == "right" for item in answers),
            *_rates(answers),
            conditioning(answers, needed=True),
            conditioning(answers, needed=False),
            f"{clean_meetings(answers):.0%}",
        ]
        for name, answers in runs.items()
    ]
    return table(headings, rows)


def broken_down(runs: Runs, heading: str, group: Callable[[Answered], str]) -> str:
    groups = sorted({group(item) for answers in runs.values() for item in answers})
    headings = [heading, *(f"{mark}, {name}" for name in runs for mark in ("Wrong", "Unsure"))]
    rows = [
        [
            one,
            *(rate for answers in runs.values() for rate in _rates([a for a in answers if group(a) == one])),
        ]
        for one in groups
    ]
    return table(headings, rows)


def yes_against_not_yes(answers: Sequence[Answered]) -> str:
    agreed = share(
        (item.answer.plain is Answer.YES) == (item.row["answer"] == Answer.YES) for item in answers
    )
    return f"Drafts, yes against not-yes: {agreed}\n"


def grading(grades: Sequence[Graded]) -> str:
    def accepted(true: bool) -> str:
        return share(
            len(g.earned) == len(Element) for g in grades if (len(g.row["right"]) == len(Element)) == true
        )

    elements = share((e in grade.earned) == (e in grade.row["right"]) for grade in grades for e in Element)
    return table(
        ["Elements right", "True solutions accepted", "Others accepted"],
        [[elements, accepted(True), accepted(False)]],
    )


def times(seconds: Mapping[str, Sequence[float]], peer: Sequence[float]) -> str:
    def cell(value: float) -> str:
        return f"{value:.3f} s" + (f" ({value / median(peer):.2f} × peer)" if peer else "")

    rows = [
        [name, cell(median(values)), cell(quantiles(values, n=20, method="inclusive")[-1])]
        for name, values in seconds.items()
        if len(values) > 1
    ]
    return table(["Time", "Median", "95th percentile"], rows)


def plot_risk(runs: Runs, target: Path) -> None:
    """Each curve ends at the defaults, and shows what keeping only the surer answers would give."""
    from matplotlib.figure import Figure

    figure = Figure(figsize=(6.4, 3.8), layout="constrained")
    axes = figure.subplots()
    for name, answers in runs.items():
        given = sorted((item for item in answers if item.mark != "unsure"), key=lambda item: -item.confidence)
        wrong = [100 * count / len(answers) for count in accumulate(item.mark == "wrong" for item in given)]
        covered = [100 * (index + 1) / len(answers) for index in range(len(given))]
        axes.plot(covered, wrong, label=name, marker="o", markevery=[-1] if given else [])
    axes.set(xlabel="Coverage: % of questions answered", ylabel="Risk: % of questions answered wrongly")
    axes.set(xlim=(0, 100), ylim=(0, None))
    axes.grid(alpha=0.3)
    axes.legend()
    figure.savefig(target, dpi=110)
