"""Kills at random moments, and what they lose: `python -m benchmarks.kills`. It loads no model.

A process plays meetings, plays manor games or edits a case, and reports each move that the runner accepts.
After each kill, every file must open and hold all that was reported. The next process goes on from there.
"""

import argparse
import json
import os
import random
import subprocess
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Iterator
from itertools import count, cycle, islice
from pathlib import Path

from benchmarks.report import table
from solo_club.case.reading import load_case
from solo_club.errors import ClubError
from solo_club.meeting import moves
from solo_club.meeting.view import Notebook
from solo_club.store.book import read_book
from solo_club.store.home import home_folder, saves_folder
from solo_club.store.saves import unfinished_games
from tests.fixtures.scripted import CASE_PATH, NO, SLUG, SOLUTION, TWO_RIGHT, YES, ScriptedHost

LONGEST_WAIT = 0.15
MEETING = (
    moves.Ask(NO),
    moves.BuyClue(),
    moves.AddNote("The stove?"),
    moves.Ask(YES),
    moves.Deduce(TWO_RIGHT),
    moves.Ask(YES),
    moves.Deduce(SOLUTION),
)

Acknowledged = tuple[str, int, bool]
"""The game or file, how many moves or edits it holds, and whether it belongs in the book."""


def latest_game() -> str | None:
    return next((game.id for game in unfinished_games().games), None)


def meetings() -> Iterator[Acknowledged]:
    from solo_club.table.opening import resume_meeting, start_meeting

    case = load_case(CASE_PATH)
    host = ScriptedHost(case)
    while True:
        game = latest_game()
        slug = f"{SLUG}-{time.time_ns()}"  # a case that has been solved would earn no more honour
        with resume_meeting(game, host) if game else start_meeting(case, slug, host=host) as meeting:
            assert meeting.save
            for done in range(moves_made(meeting.view.notebook), len(MEETING)):
                meeting.play(MEETING[done])
                yield meeting.save.slot.id, done + 1, bool(meeting.view.ending)


def manor_games() -> Iterator[Acknowledged]:
    from solo_club.manor.computers import Careful
    from solo_club.manor.rules import seating
    from solo_club.manor.state import Setup
    from solo_club.table.manor import resume_manor, start_manor

    while True:
        game = latest_game()
        with resume_manor(game) if game else start_manor(Setup(seating(), len(read_book().pages))) as manor:
            game, player = latest_game(), Careful(0)
            while game and not manor.scene.ending:
                manor.play(player.choose(manor.view(0)))
                yield game, len(manor.scene.log), bool(manor.scene.ending)


def studio_edits() -> Iterator[Acknowledged]:
    from solo_club.studio.writing.document import Document
    from solo_club.studio.writing.editing import with_items

    document = Document(home_folder() / CASE_PATH.name)
    assert document.case
    for number in count(len(document.case.facts) + 1):
        document.change("a fact", lambda case, n=number: with_items(case, ("facts",), [f"Fact {n} is so."]))
        assert not document.problem
        yield document.path.name, number, False


KINDS = {"meetings": meetings, "manor games": manor_games, "studio edits": studio_edits}


def moves_made(book: Notebook) -> int:
    return sum(map(len, (book.questions, book.clues, book.notes, book.deductions)))


def held(kind: str, name: str) -> int:
    """How many moves or edits are there on opening it afresh."""
    from solo_club.table.manor import resume_manor
    from solo_club.table.opening import resume_meeting

    if kind == "studio edits":
        return len(load_case(home_folder() / name).facts)
    if kind == "manor games":
        with resume_manor(name) as manor:
            return len(manor.scene.log)
    with resume_meeting(name) as meeting:
        return moves_made(meeting.view.notebook)


def kill_one(kind: str, wait: float) -> list[Acknowledged]:
    command = [sys.executable, "-m", "benchmarks.kills", "--victim", kind]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as victim:
        assert victim.stdout
        lines = [victim.stdout.readline()]
        time.sleep(wait)
        if victim.poll() is not None:
            raise SystemExit(f"The process that makes {kind} stopped by itself.")
        victim.kill()
        lines += victim.stdout.readlines()
    return [json.loads(line) for line in lines if line.endswith(b"\n")]


def inspect(kind: str, acknowledged: list[Acknowledged], names: set[str]) -> Counter[str]:
    book, holds = read_book(), {}
    tally = Counter(unopened=len(book.problems) + len(unfinished_games().problems))
    for name in names:
        try:
            holds[name] = held(kind, name)
        except ClubError:
            tally["unopened"] += 1
    entered = {page.game_id for page in book.pages if page.winners or page.kind == "manor"}
    for name, made, in_book in acknowledged:
        tally["lost"] += holds.get(name, 0) < made or (in_book and name not in entered)
    return tally


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--kills", type=int, default=200)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--victim", choices=KINDS, help=argparse.SUPPRESS)
    arguments = parser.parse_args()
    if arguments.victim:
        for acknowledged in KINDS[arguments.victim]():
            print(json.dumps(acknowledged), flush=True)

    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # or every process would compile the program afresh
    chance, tallies = random.Random(arguments.seed), {kind: Counter[str]() for kind in KINDS}
    with tempfile.TemporaryDirectory() as folder:
        for kind in KINDS:
            Path(folder, kind).mkdir()
            Path(folder, kind, CASE_PATH.name).write_bytes(CASE_PATH.read_bytes())
        seen: set[str] = set()
        for kind in islice(cycle(KINDS), arguments.kills):
            os.environ["SOLO_CLUB_HOME"] = str(Path(folder, kind))
            reported = kill_one(kind, chance.uniform(0, LONGEST_WAIT))
            new = {path.stem for path in saves_folder().rglob("*.json")} - seen
            seen |= new
            tallies[kind].update(inspect(kind, reported, new | {name for name, _, _ in reported}))
            tallies[kind].update(kills=1, acknowledged=len(reported))
            for partial in home_folder().rglob("*.part"):
                tallies[kind]["mid-write"] += 1
                partial.unlink()

    columns = ["kills", "mid-write", "acknowledged", "lost", "unopened"]
    tallies["all"] = total = sum(tallies.values(), Counter[str]())
    headings = [
        "During",
        "Kills",
        "In the middle of a write",
        "Moves acknowledged",
        "Lost",
        "Files that would not open",
    ]
    print(
        table(headings, [[kind, *(f"{tally[key]:,}" for key in columns)] for kind, tally in tallies.items()])
    )
    sys.exit(bool(total["lost"] or total["unopened"]))


if __name__ == "__main__":
    main()
