"""Detectives, their clichés, and the ready-made ones."""

from enum import StrEnum
from typing import Annotated

from pydantic import AfterValidator, BaseModel, ConfigDict

from solo_club.text import printable

MAX_CLICHE_LENGTH = 80

CLICHE_PROMPTS = {
    "name": "Name, with any title",
    "origin": "Birthplace or home",
    "profession": "Profession",
    "education": "Education or service",
    "connections": "Travels, clubs, friends or family",
    "trait": "A peculiarity",
}


def tidy_cliche(text: str) -> str:
    cliche = " ".join(printable(text).split())
    if not cliche:
        raise ValueError("a cliché needs a word or two")
    if len(cliche) > MAX_CLICHE_LENGTH:
        raise ValueError(f"a cliché may have at most {MAX_CLICHE_LENGTH} characters")
    return cliche


Cliche = Annotated[str, AfterValidator(tidy_cliche)]


class Detective(BaseModel):
    model_config = ConfigDict(frozen=True)

    name: Cliche
    origin: Cliche
    profession: Cliche
    education: Cliche
    connections: Cliche
    trait: Cliche
    earned: tuple[Cliche, ...] = ()
    """Clichés added by experience."""

    @classmethod
    def of(cls, *cliches: str) -> Detective:
        """A detective from six clichés, in the order of `CLICHE_PROMPTS`."""
        return cls.model_validate(dict(zip(CLICHE_PROMPTS, cliches, strict=True)))

    def cliches(self, experience: bool = False) -> tuple[str, ...]:
        """Those most likely to suit a clue come first."""
        six = (self.profession, self.education, self.connections, self.trait, self.origin, self.name)
        return six + self.earned if experience else six


class Strength(StrEnum):
    NOVICE = "novice"
    SEASONED = "seasoned"
    MASTER = "master"


class Seat(BaseModel):
    model_config = ConfigDict(frozen=True)

    detective: Detective
    strength: Strength | None = None
    """Set when the computer plays this seat."""

    @property
    def is_human(self) -> bool:
        return self.strength is None


READY_MADE = (
    Detective.of(
        "Dr Edmund Thorne",
        "Edinburgh",
        "physician",
        "army service",
        "friends in the police",
        "reads handwriting",
    ),
    Detective.of(
        "Miss Harriet Vane-Tempest",
        "a Shropshire farm",
        "governess",
        "self-taught in chemistry",
        "cousin to a bishop",
        "hears all the gossip",
    ),
    Detective.of(
        "Captain Silas Marrable",
        "Plymouth",
        "ship's master",
        "the Royal Navy",
        "travels by railway",
        "plays whist",
    ),
    Detective.of(
        "Mrs Leonora Quill",
        "Drury Lane",
        "actress",
        "art school in Paris",
        "a banker's widow",
        "notices clothes",
    ),
    Detective.of(
        "Mr Josiah Penhallow",
        "a Cornish mining town",
        "solicitor",
        "mathematics at Cambridge",
        "keeps many servants",
        "grows roses",
    ),
)
