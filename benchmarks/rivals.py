"""Seeded meetings of rivals across the bundled cases, on the real host: `python -m benchmarks.rivals`."""

import argparse
import json
import statistics
import time
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from math import prod

from solo_club.case.model import Case
from solo_club.case.reading import load_case
from solo_club.host.host import Host
from solo_club.host.opening import HostSettings, open_host
from solo_club.host.ruling import Ruling
from solo_club.meeting.detectives import READY_MADE, Seat, Strength
from solo_club.meeting.events import Phase
from solo_club.meeting.moves import Ask, Move, Pass
from solo_club.meeting.options import Refusal
from solo_club.resources import bundled_folder
from solo_club.rivals.briefing import Briefing
from solo_club.rivals.rival import Rival, choose_move
from solo_club.studio.playtest import RememberingHost, seat_rivals
from solo_club.table.table import Table

STALLED_AFTER = 2000
LISTENER_NEEDS = 0.5


@dataclass
class Tally:
    winners: Counter[str] = field(default_factory=Counter)
    listener_wins: int = 0
    illegal_moves: int = 0
    stalls: int = 0
    move_seconds: list[float] = field(default_factory=list)
    answer_seconds: list[float] = field(default_factory=list)
    answers: Counter[str] = field(default_factory=Counter)


class TimedHost(Host):
    def __init__(self, host: Host, tally: Tally) -> None:
        super().__init__(host.case, host.backend)
        self.tally = tally

    def ask(self, question: str, previous: str | None = None, affirmed: Sequence[str] = ()) -> Ruling:
        began = time.perf_counter()
        ruling = super().ask(question, previous, affirmed)
        self.tally.answer_seconds.append(time.perf_counter() - began)
        self.tally.answers[ruling.answer] += 1
        return ruling


def listeners_move(table: Table, briefing: Briefing) -> Move:
    """Passes until the talk gives the case away. He reasons as a master does, candidates and all."""
    mind = Rival(briefing, table.view, table.meeting.setup.seed)
    if table.view.phase is Phase.DEDUCTION and mind.has_something_new:
        return mind.theory[0]
    sure = table.view.phase is Phase.TURN and mind.ready and prod(mind.theory[1]) >= LISTENER_NEEDS
    question = mind.likely_yes() if sure else None
    return Ask(question) if question else Pass()


def play_out(table: Table, briefing: Briefing, tally: Tally) -> None:
    for _ in range(STALLED_AFTER):
        if table.view.ending:
            return
        if not table.view.awaits_rival:
            table.play(listeners_move(table, briefing))
            continue
        began = time.perf_counter()
        choose_move(briefing, table.view, table.meeting.setup.seed)
        tally.move_seconds.append(time.perf_counter() - began)
        try:
            table.play_rival()
        except Refusal:
            tally.illegal_moves += 1
            return
    tally.stalls += 1


def run_case(case: Case, host: Host, seeds: Sequence[int], tally: Tally) -> int:
    """Plays each seed twice, the second time with a listener at the table. Returns how many rivals solved."""
    briefing, solved = Briefing(case), 0
    for seed in seeds:
        table = seat_rivals(case, host, seed, briefing)
        play_out(table, briefing, tally)
        if table.view.winner is not None:
            solved += 1
            tally.winners[str(table.view.seats[table.view.winner].strength)] += 1
        table = seat_rivals(case, host, seed, briefing, guests=(Seat(detective=READY_MADE[0]),))
        play_out(table, briefing, tally)
        tally.listener_wins += table.view.winner == 0
    return solved


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--meetings", type=int, default=200)
    parser.add_argument("cases", nargs="*", help="slugs (default: every bundled case)")
    arguments = parser.parse_args()
    paths = sorted(bundled_folder("cases").glob("*.yaml"))
    paths = [path for path in paths if path.stem in arguments.cases or not arguments.cases]
    tally = Tally()
    for number, path in enumerate(paths[: arguments.meetings]):
        case, seeds = load_case(path), range(number, arguments.meetings, len(paths))
        host = RememberingHost(TimedHost(open_host(case, HostSettings()), tally))
        print(f"{path.stem}: {run_case(case, host, seeds, tally)} of {len(seeds)} solved", flush=True)
    summary = {
        "meetings": arguments.meetings,
        "solved": {strength: tally.winners[strength] for strength in Strength},
        "listener_wins": tally.listener_wins,
        "illegal_moves": tally.illegal_moves,
        "stalls": tally.stalls,
        "median_move_seconds": round(statistics.median(tally.move_seconds), 4),
        "slowest_move_seconds": round(max(tally.move_seconds), 4),
        "median_answer_seconds": round(statistics.median(tally.answer_seconds), 4),
        "answers_to_distinct_questions": tally.answers,
    }
    print(json.dumps(summary, indent=2))


if __name__ == "__main__":
    main()
