"""Asking a chat model for a reply of a given shape, within a wait that is bounded and can be cancelled."""

import asyncio
import json
import math
import threading
from collections.abc import Coroutine, Iterator, Mapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

from solo_club.host.chat.dialect import Dialect, parameters_blamed
from solo_club.host.chat.endpoint import Endpoint
from solo_club.host.chat.faults import ChatError, Fault, Rejection, WaitInterrupted, Withdrawn
from solo_club.host.chat.replies import Completion, Shape, Tokens, UnusableError
from solo_club.resources import bundled_folder

LONGEST_PAUSE = 5.0
"""A server that asks for a longer wait than this is not waited for."""
PAUSE_AFTER_ERROR = 0.5
_LETTERS_A_TOKEN = 4
_LETTERS_A_TOKEN_AT_MOST = 6
_SMALLEST_CONTEXT = 1024


def prompt(name: str) -> str:
    return (bundled_folder("prompts") / f"{name}.md").read_text(encoding="utf-8").strip()


@dataclass
class Usage:
    requests: int = 0
    tokens_in: int = 0
    tokens_out: int = 0

    def add(self, tokens: Tokens) -> None:
        self.requests += 1
        self.tokens_in += tokens.prompt_tokens or 0
        self.tokens_out += tokens.completion_tokens or 0

    @property
    def tokens(self) -> int:
        return self.tokens_in + self.tokens_out

    def __str__(self) -> str:
        requests = f"{self.requests:,} request{'' if self.requests == 1 else 's'}"
        return f"{self.tokens:,} tokens ({self.tokens_out:,} out) in {requests}" if self.tokens else requests


class _UnawaitedThreads(ThreadPoolExecutor):
    """Looking up a host's name cannot be cancelled, and `asyncio.run` would wait for its thread."""

    def shutdown(self, wait: bool = True, *, cancel_futures: bool = False) -> None:
        super().shutdown(wait=False, cancel_futures=True)


class ChatClient:
    def __init__(self, endpoint: Endpoint) -> None:
        self.endpoint = endpoint
        self.usage = Usage()
        self.dialect = Dialect()
        self._lock = threading.Lock()
        self._waiting: set[asyncio.Task[Any]] = set()
        self._cancellations = 0
        self._job = threading.local()

    def ask[ShapeT: Shape](
        self, instructions: str, data: Mapping[str, object], shape: type[ShapeT], temperature: float = 0
    ) -> ShapeT:
        """Blocks: call it outside any event loop. What players type belongs in `data`."""
        messages = [
            {"role": "system", "content": instructions},
            {
                "role": "user",
                "content": json.dumps(data, ensure_ascii=False).encode(errors="replace").decode(),
            },
        ]
        letters = sum(len(message["content"]) for message in messages)
        try:
            with self.job():
                body = asyncio.run(self._bounded(self._negotiate(messages, shape, temperature, letters)))
            completion = Completion.read(body)
            tokens = completion.usage or Tokens()
            self.usage.add(tokens)
            # Ollama drops what does not fit, and only its count of tokens shows that it did.
            if _SMALLEST_CONTEXT <= (tokens.prompt_tokens or 0) < letters / _LETTERS_A_TOKEN_AT_MOST:
                raise ChatError(Fault.CONTEXT, self.endpoint, tokens=_context_for(letters))
            return completion.shaped(shape)
        except UnusableError as error:
            raise ChatError(error.fault, self.endpoint) from None
        except TimeoutError:
            raise ChatError(Fault.HANG, self.endpoint) from None
        except asyncio.CancelledError:
            raise Withdrawn from None
        except KeyboardInterrupt:
            raise WaitInterrupted from None

    @contextmanager
    def job(self) -> Iterator[None]:
        """Work of several steps: a cancellation between them withdraws the requests still to come."""
        outer = getattr(self._job, "began_after", None)
        self._job.began_after = self._cancellations if outer is None else outer
        try:
            yield
        finally:
            self._job.began_after = outer

    def cancel(self) -> None:
        """From any thread. The connection is closed, which tells the server to stop too."""
        with self._lock:
            self._cancellations += 1
            for task in self._waiting:
                task.get_loop().call_soon_threadsafe(task.cancel)

    async def _bounded(self, request: Coroutine[None, None, bytes]) -> bytes:
        asyncio.get_running_loop().set_default_executor(_UnawaitedThreads())
        task = asyncio.create_task(request)
        with self._lock:
            self._waiting.add(task)
            if self._job.began_after != self._cancellations:
                task.cancel()
        try:
            return await asyncio.wait_for(task, self.endpoint.timeout)
        finally:
            with self._lock:
                self._waiting.remove(task)

    async def _negotiate[ShapeT: Shape](
        self, messages: list[dict[str, str]], shape: type[ShapeT], temperature: float, letters: int
    ) -> bytes:
        """Ends, because there is one pause at most and each change of dialect uses up an option."""
        from solo_club.host.chat.transport import post  # openai is slow to import, and no screen should wait

        dialect, has_paused = self.dialect, False
        while True:
            reply = await post(
                self.endpoint, {"messages": messages, **dialect.parameters(shape, temperature)}
            )
            if isinstance(reply, bytes):
                self.dialect = dialect
                return reply
            if other := dialect.after(reply):
                dialect = other
                continue
            error = self._error_for(reply, letters)
            pause = PAUSE_AFTER_ERROR if reply.retry_after is None else reply.retry_after
            may_pass = error.fault in (Fault.RATE_LIMIT, Fault.SERVER)
            if has_paused or not may_pass or pause > min(LONGEST_PAUSE, self.endpoint.timeout / 2):
                raise error
            has_paused = True
            await asyncio.sleep(pause)

    def _error_for(self, rejection: Rejection, letters: int) -> ChatError:
        key = self.endpoint.key
        fault = rejection.fault(has_key=bool(key))
        blamed = parameters_blamed(rejection)
        if blamed and fault in (Fault.REJECTED, Fault.SERVER):
            return ChatError(Fault.PARAMETER, self.endpoint, parameter=blamed[0])
        # A server may quote part of the key, so its words are kept only when none was sent.
        said = rejection.text if fault in (Fault.REJECTED, Fault.SERVER) and not key else ""
        figures = {"status": rejection.status, "wait": rejection.wait, "tokens": _context_for(letters)}
        return ChatError(fault, self.endpoint, said, **figures)


def _context_for(letters: int) -> int:
    """The usual size of context, a power of two, that holds this prompt and a reply."""
    return 1 << math.ceil(math.log2(letters / _LETTERS_A_TOKEN + _SMALLEST_CONTEXT))
