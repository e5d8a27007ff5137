"""The studio's one door to a chat model."""

from collections.abc import Collection
from dataclasses import replace

from solo_club.case.model import Case
from solo_club.host.chat.client import ChatClient
from solo_club.host.opening import HostSettings
from solo_club.host.progress import Reporter, ignore
from solo_club.studio.assistant.drafting import Check, Draft, Drafter
from solo_club.studio.assistant.suggestions import Suggestion, Topic, suggest
from solo_club.studio.checks.quick import check_quickly

PATIENCE = 5
"""A part of a case is far longer than a verdict, so it is given this many timeouts."""


class Assistant:
    """Its calls block, and raise `ClubError`. It writes no file."""

    def __init__(self, settings: HostSettings) -> None:
        endpoint = settings.chat_endpoint()
        self._client = ChatClient(replace(endpoint, timeout=endpoint.timeout * PATIENCE))

    def draft(self, premise: str, report: Reporter = ignore, check: Check = check_quickly) -> Draft:
        with self._client.job():
            return Drafter(self._client, premise, report, check).draft()

    def suggest(self, case: Case, topic: Topic, rejected: Collection[str] = ()) -> list[Suggestion]:
        with self._client.job():
            return suggest(self._client, case, topic, rejected)

    def cancel(self) -> None:
        """From any thread. The call in hand raises `Withdrawn`."""
        self._client.cancel()

    def describe(self) -> str:
        return f"{self._client.endpoint}: {self._client.usage}"
