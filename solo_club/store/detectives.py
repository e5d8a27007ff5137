"""The user's detectives."""

from pathlib import Path

from pydantic import Field

from solo_club.errors import ClubError
from solo_club.meeting.detectives import READY_MADE, Detective, tidy_cliche
from solo_club.store.book import read_book
from solo_club.store.files import Stored, editing, read_or_default
from solo_club.store.home import home_folder


class Roster(Stored):
    detectives: list[Detective] = Field(default_factory=list)


def roster_path() -> Path:
    return home_folder() / "detectives.json"


def list_detectives() -> list[Detective]:
    """The one saved most lately comes first."""
    return read_or_default(roster_path(), Roster).detectives


def known_detectives() -> list[Detective]:
    """The usual one first, then the user's others, then the ready-made."""
    own = list_detectives()
    names = {detective.name for detective in own}
    return [*own, *(detective for detective in READY_MADE if detective.name not in names)]


def usual_detective() -> Detective:
    return known_detectives()[0]


def save_detective(detective: Detective) -> None:
    """Adds a detective or replaces one of the same name, and makes him the usual one."""
    with editing(roster_path(), Roster) as roster:
        roster.detectives = [
            detective,
            *(other for other in roster.detectives if other.name != detective.name),
        ]


def remove_detective(name: str) -> None:
    with editing(roster_path(), Roster) as roster:
        roster.detectives = [other for other in roster.detectives if other.name != name]


def cliches_owed(detective: Detective) -> int:
    """How many clichés experience has earned that are not yet chosen (C38)."""
    return max(0, read_book().cliches_earned(detective.name) - len(detective.earned))


def add_earned_cliche(detective: Detective, cliche: str) -> Detective:
    if not cliches_owed(detective):
        raise ClubError(f"{detective.name} earns a new cliché only with every third case solved.")
    try:
        wiser = detective.model_copy(update={"earned": (*detective.earned, tidy_cliche(cliche))})
    except ValueError as error:
        raise ClubError(f"That will not do: {error}.") from error
    save_detective(wiser)
    return wiser
