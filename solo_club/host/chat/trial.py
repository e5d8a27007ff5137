"""Testing a connection with one small request that holds no case."""

from solo_club.host.backend import HostError
from solo_club.host.chat.client import ChatClient, prompt
from solo_club.host.chat.faults import ChatError
from solo_club.host.chat.replies import Shape
from solo_club.text import printable

_LONGEST_QUOTE = 300


class Readiness(Shape):
    ready: bool


def try_connection(client: ChatClient) -> str:
    """A report for the user, or `HostError` with the cause."""
    try:
        client.ask(prompt("connection"), {"question": "Are you ready?"}, Readiness)
    except ChatError as error:
        if said := printable(" ".join(error.server_said[:_LONGEST_QUOTE].split())):
            raise HostError(f"{error}\nThe server said: {said}") from None
        raise
    report = f"{client.endpoint} replied in the form asked for."
    return " ".join([report, *client.dialect.shortcomings])
