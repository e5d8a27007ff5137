"""Slow work beside the screen. Unlike Textual's thread workers, it never holds up leaving."""

import asyncio
import threading
from collections.abc import Callable
from concurrent.futures import Future

THREAD_NAME = "club-background"


async def in_background[T](work: Callable[[], T]) -> T:
    """Await it from an async worker. If that is cancelled, the work runs on and its result is dropped."""
    outcome: Future[T] = Future()
    outcome.set_running_or_notify_cancel()

    def run() -> None:
        try:
            outcome.set_result(work())
        except Exception as error:
            outcome.set_exception(error)

    threading.Thread(target=run, name=THREAD_NAME, daemon=True).start()
    return await asyncio.wrap_future(outcome)


def still_working() -> bool:
    return any(thread.name == THREAD_NAME for thread in threading.enumerate())
