"""The blind, model-played meetings by case, as the host answered them on the day. It loads no model."""

from benchmarks.labelled import Labelled, load_set
from benchmarks.report import table
from benchmarks.scoring import mark, share
from solo_club.case.model import Answer, Element


def marks(item: Labelled) -> list[str]:
    return [mark(Answer(row["given"]), row) for row in item.questions]


def is_solved(item: Labelled) -> bool:
    return any(row["given"] == len(Element) for row in item.deductions)


def refusals(item: Labelled) -> int:
    """Right solutions that were refused."""
    return sum(len(row["right"]) == len(Element) != row["given"] for row in item.deductions)


def main() -> None:
    items = sorted(load_set("playtests"), key=lambda item: (item.case.difficulty, item.case.title))
    rows = [
        [
            item.case.title,
            str(item.case.difficulty),
            "yes" if is_solved(item) else "no",
            *map(
                str,
                (
                    len(item.questions),
                    marks(item).count("wrong"),
                    marks(item).count("unsure"),
                    refusals(item),
                ),
            ),
        ]
        for item in items
    ]
    everything = [one for item in items for one in marks(item)]
    rates = [share(one == kind for one in everything) for kind in ("wrong", "unsure")]
    total = [
        "All",
        "",
        "",
        share(map(is_solved, items)),
        str(len(everything)),
        *rates,
        str(sum(map(refusals, items))),
    ]
    headings = [
        "Case",
        "Difficulty",
        "Solved",
        "Questions",
        "Wrong",
        "Unsure",
        "Right solutions refused",
    ]
    print(table(headings, [*rows, total]))


if __name__ == "__main__":
    main()
