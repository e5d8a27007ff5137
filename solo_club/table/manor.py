"""Runs a game of Murder By Death: a person's move, the computer teams' moves, then the save."""

from contextlib import ExitStack
from functools import reduce
from typing import Annotated, Self

from pydantic import BaseModel, Field

from solo_club.manor import options, rules
from solo_club.manor.cast import SUSPECTS, TITLE
from solo_club.manor.computers import computers_in, play_on
from solo_club.manor.moves import Interview, Move, Refusal, Walk
from solo_club.manor.narration import NUMBER_WORDS, team_name
from solo_club.manor.state import Game, Phase, Player, Scene, Setup, View
from solo_club.store.book import Page, write_page
from solo_club.store.files import damaged
from solo_club.store.saves import Slot


class SavedManor(BaseModel):
    """The computers' moves are kept too, so a save outlives any change in how they think."""

    setup: Setup
    moves: tuple[Annotated[Move, Field(discriminator="kind")], ...]


class ManorTable:
    """An open game, which holds its save until closed. It always awaits a person, unless it is over."""

    def __init__(self, game: Game, slot: Slot[SavedManor]) -> None:
        self._slot = slot
        self._computers = computers_in(game.setup)
        self._goals: dict[int, int] = {}
        with ExitStack() as on_failure:
            on_failure.callback(self.close)
            self._go_on_from(game)
            on_failure.pop_all()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    @property
    def scene(self) -> Scene:
        return self._game.scene

    @property
    def shared(self) -> bool:
        """Whether several people share the keyboard, and must not see each other's hands."""
        return len(self.scene.people) > 1

    @property
    def awaited(self) -> int:
        """The person to move or, once the game is over, the first person."""
        return self.scene.people[0] if self.scene.ending else self.scene.actor

    @property
    def goal(self) -> int | None:
        """The suspect whom the awaited person set out to visit, if he may walk on towards him now."""
        goal = self._goals.get(self.awaited)
        return goal if self.scene.phase is Phase.WALK and goal in self.scene.suspects else None

    def view(self, seat: int) -> View:
        return self._game.view(seat)

    def play(self, *moves: Move) -> None:
        """Returns once all is saved. If a move is refused or the save fails, nothing has changed."""
        seat = self.awaited
        self._go_on_from(reduce(rules.play, moves, self._game))
        if any(isinstance(move, Walk | Interview) for move in moves):
            self._goals.pop(seat, None)

    def visit(self, number: int) -> None:
        """Walks towards a suspect, and interviews him on arriving. Until then he is the `goal`."""
        seat, moves = self.awaited, options.visit(self.scene, number)
        self.play(*moves)
        if not isinstance(moves[-1], Interview):
            self._goals[seat] = number

    def close(self) -> None:
        self._slot.close()

    def _go_on_from(self, game: Game) -> None:
        game = play_on(game, self._computers)
        # The book goes first: a finished save is never resumed, so nothing could mend a missing entry.
        if page := page_of(game, self._slot.id):
            write_page(page)
        saved = SavedManor.model_construct(setup=game.setup, moves=game.moves)
        self._slot.write(saved, "manor", TITLE, finished=page is not None)
        self._game = game


def start_manor(setup: Setup) -> ManorTable:
    return ManorTable(rules.begin(setup), Slot.new("manor", SavedManor))


def resume_manor(game_id: str) -> ManorTable:
    slot = Slot(game_id, SavedManor)
    saved = slot.read()
    try:
        game = rules.replay(saved.setup, saved.moves)
    except Refusal as error:
        slot.close()
        raise damaged(slot.path, "its moves do not follow the rules") from error
    return ManorTable(game, slot)


def page_of(game: Game, game_id: str) -> Page | None:
    scene, ending = game.scene, game.scene.ending
    if not ending:
        return None
    people = [seat for seat in ending.winners if seat in scene.people]
    honoured = people or ending.winners
    fours = [f"four {NUMBER_WORDS[number]}" for seat, number in ending.pokers if seat in honoured]
    note = " and ".join(fours) or f"named {SUSPECTS[ending.killer.number].name}"
    return Page(
        game_id=game_id,
        kind="manor",
        title=TITLE,
        winners=tuple(team_name(scene, seat) for seat in honoured),
        by_computer=bool(honoured) and not people,
        note=note if honoured else None,
        switches={
            "challenge": game.setup.challenge.value,
            **{player.value: sum(team.player is player for team in scene.teams) for player in Player},
        },
    )
