"""The full screen's part of `benchmarks.speed`: one visit to the club, in a fresh process, timed by step."""

import asyncio
import json
import sys
import threading
import time
from collections.abc import Callable
from pathlib import Path
from statistics import median
from typing import Any

from textual.events import Key
from textual.pilot import Pilot

import solo_club.cli  # noqa: F401 - the real program pays for this import too
from solo_club.tui.app import ClubApp

PATIENCE = 300
BETWEEN_KEYS = 0.12  # a quick typist


class Visit:
    """Keys are posted directly, since the pilot's own would wait for the host to fall idle."""

    def __init__(self, app: Any, launched: float, given: list[str]) -> None:
        self.app, self.launched, self.given = app, launched, given
        self.results: dict[str, tuple[float, float | None]] = {}

    async def until(self, condition: Callable[[], object]) -> None:
        """Waits for the condition, and then for the screen to be drawn."""
        drawn = asyncio.Event()
        async with asyncio.timeout(PATIENCE):
            while not condition():
                await asyncio.sleep(0.002)
            self.app.screen.call_after_refresh(drawn.set)
            await drawn.wait()

    def press(self, key: str) -> None:
        self.app.post_message(Key(key, key if len(key) == 1 else None))

    async def step(self, key: str, done: Callable[[], object], name: str = "") -> float:
        wall, processor = time.perf_counter(), time.process_time()
        self.press(key)
        await self.until(done)
        if name:
            self.results[name] = (time.perf_counter() - wall, time.process_time() - processor)
        return time.perf_counter() - wall

    async def go(self, key: str, name: str = "") -> float:
        """A key that leads to another screen."""
        before = self.app.screen
        return await self.step(
            key, lambda: self.app.screen is not before and self.app.screen.is_mounted, name
        )

    async def arrive(self, condition: Callable[[], object], name: str) -> None:
        await self.until(condition)
        self.results[name] = (time.time() - self.launched, time.process_time())

    async def enter_hall(self) -> None:
        await self.arrive(lambda: getattr(self.app.screen, "doors", None), "First screen")

    async def hall(self) -> None:
        await self.enter_hall()
        for key, name in (("c", "The list of cases"), ("b", "The book"), ("d", "Detectives"), ("h", "Help")):
            await self.go(key, name)
            await self.go("escape")

    async def resume(self) -> None:
        await self.enter_hall()
        await self.go("r", "Resume a meeting")
        await self.go("ctrl+n", "The notebook")

    async def manor(self) -> None:
        await self.enter_hall()
        await self.go("m", "The manor's porch")
        await self.go("enter", "Begin a manor game")
        table = self.app.screen.table
        before = table.scene
        await self.step("e", lambda: table.scene is not before, "A turn in the manor")

    async def studio(self) -> None:
        await self.arrive(
            lambda: getattr(self.app.screen, "page", None) and self.app.focused, "Open the studio"
        )
        document, area = self.app.screen.document, self.app.focused
        typed, saved = area.text, document.text
        await self.step("x", lambda: area.text != typed, "A keystroke in the studio")
        await self.step("ctrl+s", lambda: document.text != saved, "Save an edit")

    async def meeting(self) -> None:
        await self.enter_hall()
        await self.go("c")
        chosen, processor = time.perf_counter(), time.process_time()
        await self.go("enter")
        await self.go("b")
        room = self.app.screen
        await self.type_while(lambda: room.table.host is None, arriving := [])
        self.results["Host ready after a case is chosen"] = (
            time.perf_counter() - chosen,
            time.process_time() - processor,
        )
        answers, thinking = [], []
        for question in self.given:
            room.box.put(question)
            asked = time.perf_counter()
            await self.step("enter", lambda: not room.box.value)
            await self.type_while(lambda: room.steward.busy, thinking)
            answers.append(time.perf_counter() - asked)
        self.results["An answer"] = (median(answers), None)
        for doing, delays in (("loads", arriving), ("thinks", thinking)):
            self.results[f"A keystroke while the host {doing}"] = (median(delays), None)
            self.results[f"The slowest keystroke while the host {doing}"] = (max(delays), None)
        if sys.platform != "win32":
            import resource

            unit = 1 if sys.platform == "darwin" else 1024
            self.results["Memory in play"] = (resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * unit, None)

    async def type_while(self, busy: Callable[[], object], delays: list[float]) -> None:
        """Each delay runs from when the key was due, so that a frozen screen is counted."""
        box, due = self.app.screen.box, time.perf_counter()
        while busy():
            await asyncio.sleep(due - time.perf_counter())
            await self.step("backspace" if box.value else "x", lambda typed=box.value: box.value != typed)
            delays.append(time.perf_counter() - due)
            due = time.perf_counter() + BETWEEN_KEYS


def no_host(*_: object) -> Any:
    threading.Event().wait()


def main(name: str, launched: str, *given: str) -> None:
    screens = []
    if name == "studio":
        from solo_club.studio.writing.document import Document
        from solo_club.tui.studio.desk import Desk

        screens.append(lambda: Desk(Document(Path(given[0]))))
    club = ClubApp(*screens, open_host=None if name == "meeting" else no_host)
    visit = Visit(club, float(launched), list(given))

    async def drive(_: Pilot[object]) -> None:
        await getattr(visit, name)()
        club.exit()

    club.run(headless=True, size=(80, 24), auto_pilot=drive)
    print(json.dumps(visit.results))
    sys.exit(club.return_code)


if __name__ == "__main__":
    main(*sys.argv[1:])
