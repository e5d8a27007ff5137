"""Driving the full screen as a player would, and reading what it shows."""

import asyncio

from textual.events import Paste
from textual.widgets import TextArea

from solo_club.tui.meeting.screen import MeetingScreen

SMALL, LARGE = (80, 24), (120, 40)
FRAMES = str.maketrans(dict.fromkeys("│║▁▂▃▄▅▆▇█", " "))


def shown(app):
    """The words on the screen, as one line."""
    rows = app.screen._compositor.render_strips()
    return " ".join(" ".join(row.text for row in rows).translate(FRAMES).split())


async def until(pilot, condition):
    async with asyncio.timeout(60):
        while not condition():
            await pilot.pause(0.01)
    await pilot.pause()


async def sees(pilot, words):
    try:
        await until(pilot, lambda: words in shown(pilot.app))
    except TimeoutError:
        raise AssertionError(f"{words!r} is not on the screen: {shown(pilot.app)}") from None


async def settled(pilot):
    """Waits for the host to arrive, and for the table to await a person."""
    await until(pilot, lambda: isinstance(pilot.app.screen, MeetingScreen))
    steward = pilot.app.screen.steward
    await until(pilot, lambda: not steward.busy and not steward.host_is_coming)


async def enter(pilot, text):
    """Pasting is much quicker than a key at a time."""
    pilot.app.post_message(Paste(text))
    await pilot.pause()
    await pilot.press("enter")


async def ask(pilot, *questions):
    for question in questions:
        await enter(pilot, question)
        await settled(pilot)


async def deduce(pilot, fields, key="ctrl+d"):
    await pilot.press(key)
    for element, text in fields.items():
        pilot.app.screen.query_one(f"#{element}", TextArea).text = text
    await pilot.press("ctrl+s")
    await settled(pilot)


def picture(*steps):
    """For `snap_compare`: each step is a key, or a function of the pilot to await."""

    async def run(pilot):
        for step in steps:
            await (pilot.press(step) if isinstance(step, str) else step(pilot))
        for field in pilot.app.screen.query("Input, TextArea"):
            field.cursor_blink = False
        await pilot.pause()

    return run
