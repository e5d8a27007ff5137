"""Whole processes, on the embedded host."""

import json
import subprocess
import sys
from contextlib import contextmanager

import pytest

pytestmark = pytest.mark.model

SOLUTION = (
    "It was an accident, disguised afterwards as a burglary. A bottle of ginger beer burst in his hand and "
    "the glass cut his neck, in the study at about ten that evening. Miss Rowe tampered with the room "
    "so that Kitty would never learn that her present had killed her father."
)


@contextmanager
def running(*arguments):
    """Yields a function that sends a line and reads its reply. The process ends by being killed."""
    command = [sys.executable, "-m", "solo_club", *arguments, "--json"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8") as game:

        def reply(line=None):
            if line:
                print(line, file=game.stdin, flush=True)
            return json.loads(game.stdout.readline())

        try:
            yield reply
        finally:
            game.kill()


def test_a_whole_meeting_is_won():
    with running("play", "the-tidy-burglar") as reply:
        assert reply()["purse"] == 15
        assert reply("Who did it?")["answer"] == "improper"
        assert reply("Was Mr Lennard murdered?")["answer"] == "no"
        assert "flower bed" in reply("/clue police")["clue"]
        assert reply("did he die by accident")["answer"] == "yes"
        won = reply(f"/deduce {SOLUTION}")
        assert (won["right"], won["outcome"], won["reserve"]) == (5, "solved", 0)


def test_a_killed_meeting_resumes_with_nothing_lost():
    with running("play", "the-tidy-burglar") as reply:
        reply()
        reply("Was Mr Lennard murdered?")
        last = reply("/clue")
    with running("resume") as reply:
        resumed = reply()
        assert (resumed["purse"], resumed["reserve"]) == (13, last["reserve"])
        assert f"Clue: {last['clue']}" in resumed["text"]
