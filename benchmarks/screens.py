"""How soon the full screen appears: `python -m benchmarks.screens`. It loads no model."""

import json
import os
import subprocess
import sys
import tempfile
import time
from statistics import median

from benchmarks.report import table
from solo_club.case.model import Answer
from solo_club.case.reading import load_playable_case
from solo_club.meeting import rules
from solo_club.meeting.events import Verdict
from solo_club.meeting.moves import Ask, CarryOn, Resign
from solo_club.store.book import Page, write_page
from solo_club.store.library import find_case
from solo_club.table.opening import start_meeting

RUNS = 5
QUESTIONS = 200
ENTRIES = 1000

# A fresh process each time, since imports are most of the wait. Each step reports wall and processor time.
VISIT = """
import json, sys, threading, time
import solo_club.cli
from solo_club.tui.app import ClubApp

async def visit(pilot):
    await pilot.pause(0)
    drawn = [time.time() - float(sys.argv[1]), time.process_time()]
    if key := sys.argv[2]:
        wall, processor = time.time(), time.process_time()
        await pilot.press(key)
        await pilot.pause(0)
        drawn = [time.time() - wall, time.process_time() - processor]
    pilot.app.exit(drawn)

club = ClubApp(open_host=lambda *_: threading.Event().wait())
print(json.dumps(club.run(headless=True, size=(80, 24), auto_pilot=visit)))
"""


def timed(name: str, key: str = "") -> list[str]:
    runs = [
        json.loads(subprocess.check_output([sys.executable, "-c", VISIT, str(time.time()), key]))
        for _ in range(RUNS)
    ]
    return [name, *(f"{median(seconds):.2f} s" for seconds in zip(*runs, strict=True))]


def fill_home() -> None:
    for number in range(ENTRIES):
        write_page(Page(game_id=str(number), kind="meeting", title=f"Case {number}", winners=("Holmes",)))
    path = find_case("the-tidy-burglar")
    with start_meeting(load_playable_case(path), path.stem) as long:
        long.play(Resign())
        long.play(CarryOn())
        for number in range(QUESTIONS):
            long.meeting = rules.play(long.meeting, Ask(f"Was it suspect {number}?"), Verdict(Answer.NO))
        assert long.save
        long.save.write(long.meeting)


def main() -> None:
    with tempfile.TemporaryDirectory() as home:
        os.environ["SOLO_CLUB_HOME"] = home
        rows = [timed("First screen, new home"), timed("The list of cases", "c")]
        fill_home()
        rows += [
            timed(f"First screen, {ENTRIES:,} entries in the book"),
            timed(f"The book, {ENTRIES:,} entries", "b"),
            timed(f"Resuming a meeting of {QUESTIONS} questions", "r"),
        ]
    print(table([f"Median of {RUNS}", "Wall time", "Processor time"], rows))


if __name__ == "__main__":
    main()
