"""What `ask` and `grade` share: one text from the command line, or a batch of JSON Lines."""

import argparse
import json
import sys
import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Literal

from solo_club.cli.console import CASE_HELP, NOT_UTF8, UNDECODED, input_lines, say, say_json, warn
from solo_club.cli.hosting import add_host_flags, start_host
from solo_club.errors import ClubError
from solo_club.text import printable

if TYPE_CHECKING:
    from solo_club.case.model import Case
    from solo_club.host.host import Host

Request = dict[str, str]
Reply = dict[str, object]


class BadRequestError(ClubError):
    """This request cannot be put to the host; the next one may be."""


@dataclass(frozen=True)
class Consultation:
    load: Callable[[Path], Case]
    key: Literal["question", "deduction"]
    reply: Callable[[Host, Request], Reply]
    in_words: Callable[[Reply], str]
    optional: tuple[str, ...] = ()
    """The further keys that a request may have."""

    def run(self, arguments: argparse.Namespace) -> int:
        from solo_club.store.library import find_case

        case = self.load(find_case(arguments.case))
        if getattr(arguments, self.key) is None:
            return self.run_batch(start_host(case, arguments))
        request = self.checked(vars(arguments))
        reply = self.timed(start_host(case, arguments), request, time.perf_counter())
        if arguments.json:
            say_json(reply)
        else:
            say(self.in_words(reply))
        return 0

    def run_batch(self, host: Host) -> int:
        if sys.stdin.isatty():
            warn(f'Reading lines such as {{"{self.key}": "..."}} until the input ends.')
        status = 0
        for number, line in enumerate(input_lines(), start=1):
            if not line:
                continue
            started = time.perf_counter()
            try:
                say_json(self.timed(host, self.checked(self.parsed(line)), started))
            except BadRequestError as error:
                warn(f"Line {number}: {error}")
                say_json({"error": str(error)})
                status = 1
        return status

    def timed(self, host: Host, request: Request, started: float) -> Reply:
        return self.reply(host, request) | {"seconds": round(time.perf_counter() - started, 4)}

    def parsed(self, line: str) -> dict[str, object]:
        if UNDECODED in line:
            raise BadRequestError(NOT_UTF8)
        advice = f'Write one object a line, in straight quotes: {{"{self.key}": "..."}}'
        try:
            fields = json.loads(line, strict=False, parse_int=str, parse_float=str)
        except (ValueError, RecursionError) as error:
            raise BadRequestError(f"The line is not JSON. {advice}") from error
        if not isinstance(fields, dict):
            raise BadRequestError(f"The line is not a JSON object. {advice}")
        return {key.strip().lower(): value for key, value in fields.items()}

    def checked(self, fields: dict[str, object]) -> Request:
        from solo_club.host.host import why_too_long

        request = {}
        for key in (self.key, *self.optional):
            text = fields.get(key)
            if text is None and key != self.key:
                continue
            if not isinstance(text, str):
                raise BadRequestError(f'"{key}" is missing, or is not text.')
            request[key] = printable(text).strip()
            if reason := why_too_long(self.key, request[key]):
                raise BadRequestError(reason if key == self.key else f'"{key}": {reason}')
        return request


def add_arguments(parser: argparse.ArgumentParser, key: str) -> None:
    parser.add_argument("case", metavar="CASE", help=CASE_HELP)
    parser.add_argument(
        key, metavar=key.upper(), nargs="?", help="without it, reads JSON Lines from the input"
    )
    parser.add_argument("--json", action="store_true", help="reply with a JSON object, as a batch does")
    add_host_flags(parser)
