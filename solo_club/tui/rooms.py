"""The doors on the home screen that lead to other parts of the club."""

from collections.abc import Callable
from dataclasses import dataclass
from pkgutil import resolve_name
from typing import Any

from textual.screen import Screen


@dataclass(frozen=True)
class Room:
    key: str
    name: str
    about: str
    screen: str
    """As "module:callable". It is imported only on entering, so that the first screen comes quickly."""


ROOMS: list[Room] = [
    Room("m", "The manor", "Murder By Death, a board game", "solo_club.tui.manor.porch:PorchScreen"),
    Room("w", "The studio", "Write a case of your own", "solo_club.tui.studio.shelf:Shelf"),
    Room(
        "o", "The host", "Who answers, and the chat model", "solo_club.tui.settings.screen:HostSettingsScreen"
    ),
]

# For each kind of saved game, what takes the game's id and gives its screen.
RESUMERS: dict[str, str] = {
    "meeting": "solo_club.tui.meeting.screen:resumed",
    "manor": "solo_club.tui.manor.screen:resumed",
}


def make_screen(name: str, *arguments: str) -> Screen[Any]:
    maker: Callable[..., Screen[Any]] = resolve_name(name)
    return maker(*arguments)
