"""Saved games of either kind: one readable file each, held by one copy of the program at a time."""

import os
import secrets
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import Any, Literal

from pydantic import BaseModel, Field, ValidationError

from solo_club.store.files import (
    Moment,
    Stored,
    damaged,
    explained,
    first_fault,
    move,
    now,
    read_folder,
    read_stored,
    take_lock,
    write_stored,
)
from solo_club.store.home import saves_folder

GameKind = Literal["meeting", "manor"]


class SaveInfo(Stored):
    id: str
    kind: GameKind
    title: str
    slug: str | None = None
    """The case, for a meeting."""
    finished: bool = False
    updated: Moment = Field(default_factory=now)


class SaveFile(SaveInfo):
    game: Any
    """Whatever replays the game."""


@dataclass(frozen=True)
class Unfinished:
    games: list[SaveInfo]
    """The latest first."""
    problems: list[str]
    """A message for each save that would not open."""


def unfinished_games() -> Unfinished:
    saves, problems = read_folder(saves_folder(), SaveInfo)
    # A file goes by its own name, so that a copy or a restored backup is the one that opens.
    games = [save.model_copy(update={"id": name}) for name, save in saves.items() if not save.finished]
    return Unfinished(sorted(games, key=lambda game: game.updated, reverse=True), problems)


def save_path(game_id: str, finished: bool) -> Path:
    # Finished games lie apart, so that finding the latest unfinished one never slows.
    return saves_folder() / ("finished" if finished else "") / f"{game_id}.json"


class Slot[GameT: BaseModel]:
    """One game's save, locked until `close`."""

    def __init__(self, game_id: str, model: type[GameT]) -> None:
        self.id = game_id
        self._model = model
        self._lock = take_lock(save_path(game_id, finished=False))
        places = [save_path(game_id, finished) for finished in (False, True)]
        self.path = next(filter(os.path.exists, places), places[0])

    @classmethod
    def new(cls, kind: GameKind, model: type[GameT]) -> Slot[GameT]:
        """A fresh name each time, so no game is ever overwritten."""
        return cls(f"{datetime.now():%Y-%m-%d-%H%M%S}-{kind}-{secrets.token_hex(4)}", model)

    def read(self) -> GameT:
        """The saved game. If it will not open, the slot is closed and the file is left alone."""
        try:
            try:
                return self._model.model_validate(read_stored(self.path, SaveFile).game)
            except ValidationError as error:
                raise damaged(self.path, first_fault(error)) from error
        except BaseException:
            self.close()
            raise

    def write(self, game: GameT, kind: GameKind, title: str, finished: bool, slug: str | None = None) -> None:
        """Returns once the game is on disk."""
        save = SaveFile(id=self.id, kind=kind, title=title, slug=slug, finished=finished, game=game)
        write_stored(self.path, save)
        place = save_path(self.id, finished)
        if place != self.path:
            with explained(place):
                place.parent.mkdir(exist_ok=True)
                move(self.path, place)
            self.path = place

    def close(self) -> None:
        self._lock.release()
