"""Keeping keys in order for a writer who types ahead of a busy screen."""

import asyncio
from collections.abc import Callable
from contextlib import suppress

from textual.screen import Screen
from textual.widget import Widget

from solo_club.tui.dialogs import Dialog

PATIENCE = 5.0


async def caught_up(widget: Widget | None) -> None:
    """Waits until the widget has dealt with the keys already sent to it."""
    done = asyncio.Event()
    if widget and widget.call_later(done.set):
        with suppress(TimeoutError):
            await asyncio.wait_for(done.wait(), PATIENCE)


async def ask_at_once[T](screen: Screen[None], dialog: Dialog[T], then: Callable[[T], object]) -> None:
    """Awaited from a priority binding, it gives the very next key to the dialog."""

    def answered(answer: T | None) -> None:
        if answer:
            then(answer)

    if screen.is_active:
        await screen.app.push_screen(dialog, answered)
        dialog.set_focus(dialog.query(dialog.AUTO_FOCUS).first())
