"""Teams that play by themselves. Each is shown one `View`, and remembers nothing that is not in it."""

from collections.abc import Mapping
from functools import lru_cache

from solo_club.manor.board import Square, distance, turns_to_reach, within
from solo_club.manor.cards import NUMBERS, Card, set_sizes
from solo_club.manor.chance import Chance
from solo_club.manor.events import Bargained, Interviewed
from solo_club.manor.moves import Accuse, CallTime, EndTurn, Interview, Move, Offer, Reply, Walk
from solo_club.manor.notebook import prime_suspects, whereabouts
from solo_club.manor.options import eligible, interviewees, partners, reachable, step_toward
from solo_club.manor.rules import play
from solo_club.manor.state import Game, Phase, Player, Setup, View


@lru_cache(maxsize=16)
def random_order(luck: int, interviews: int) -> tuple[int, ...]:
    return Chance(luck, interviews).shuffled(NUMBERS)


class Steady:
    """The solo rules (M25, M26). The other kinds each change some of its habits."""

    def __init__(self, luck: int) -> None:
        self.luck = luck

    def choose(self, view: View) -> Move:
        phase = view.scene.phase
        if phase is Phase.WALK and (square := self.destination(view)) != view.team.square:
            return Walk(square)
        if phase is Phase.REPLY:
            return Reply(self.answer(view))
        if phase is Phase.STALLED:
            return CallTime(True)
        if phase is Phase.ACCUSE:
            return Accuse(Chance(self.luck, "accusation").pick(self.worth_accusing(view)))
        if (beside := interviewees(view.scene)) and (goal := self.goal(view)) in beside:
            return Interview(goal)
        return self.offer(view) or EndTurn()

    def goal(self, view: View) -> int:
        """Drawn afresh after each interview, and kept until then unless the suspect dies."""
        living, team = view.scene.suspects, view.team
        return next(
            n for n in random_order(self.luck, team.interviews) if n in living and n not in team.tried
        )

    def destination(self, view: View) -> Square:
        return step_toward(view.scene, view.scene.suspects[self.goal(view)])

    def offer(self, view: View) -> Offer | None:
        return None

    def answer(self, view: View) -> Card | None:
        return view.hand.cards[0]

    def worth_accusing(self, view: View) -> list[int]:
        return prime_suspects(view)


class Haphazard(Steady):
    """The simulation's random player."""

    def worth_accusing(self, view: View) -> list[int]:
        return list(view.scene.suspects)


class Careful(Steady):
    """The simulation's careful player: the nearest suspect, and any useful swap that costs no time."""

    def goal(self, view: View) -> int:
        here, suspects = view.team.square, view.scene.suspects
        return min(eligible(view.scene, view.seat), key=lambda number: distance(here, suspects[number]))

    def destination(self, view: View) -> Square:
        goal = view.scene.suspects[self.goal(view)]
        turns = turns_to_reach(step_toward(view.scene, goal), goal)
        squares = [square for square in squares_open_to(view) if turns_to_reach(square, goal) == turns]
        return self.best_of(view, squares)

    def best_of(self, view: View, squares: list[Square]) -> Square:
        """An interview counts most, as it adds a card; then a swap; then a short way to the next suspect."""
        scene, here = view.scene, view.team.square
        waiting = [scene.suspects[number] for number in eligible(scene, view.seat)]
        traders = [
            scene.teams[seat].square
            for seat in scene.survivors
            if seat != view.seat
            and turns_to_reach(here, scene.teams[seat].square) <= 1
            and self.card_to_swap(view, seat)
        ]

        def merit(square: Square) -> tuple[bool, bool, int]:
            beside = within(1, square)
            ahead = [distance(square, suspect) for suspect in waiting if suspect not in beside]
            return len(ahead) < len(waiting), not beside.isdisjoint(traders), -min(ahead, default=0)

        return max(squares, key=merit)

    def offer(self, view: View) -> Offer | None:
        for partner in partners(view.scene):
            if card := self.card_to_swap(view, partner):
                return Offer(partner, card)
        return None

    def card_to_swap(self, view: View, partner: int) -> Card | None:
        """None unless they hold a card that is new to this team, or an old one that it now wants back."""
        known = [card for card, seat in whereabouts(view).items() if seat == partner]
        held = set_sizes(view.hand.cards)
        if view.scene.teams[partner].cards_held > len(known) or any(held[card.number] for card in known):
            return next(iter(self.spares(view, partner)), None)
        return None

    def spares(self, view: View, partner: int) -> list[Card]:
        """The cards that it would part with, cheapest first. It keeps its best set, and any three alike."""
        held, seen = set_sizes(view.hand.cards), set_sizes(view.hand.seen)
        best = max(held, key=lambda number: (held[number], -seen[number]), default=None)
        spares = [
            c for c in view.hand.cards if held[c.number] == 1 or (held[c.number] == 2 and c.number != best)
        ]
        return sorted(spares, key=lambda card: (held[card.number], -seen[card.number]))


class Sharp(Careful):
    """Also goes out of its way for a swap, declines a poor one, and minds what its own cards give away."""

    def destination(self, view: View) -> Square:
        return self.best_of(view, squares_open_to(view))

    def answer(self, view: View) -> Card | None:
        return super().card_to_swap(view, view.scene.to_play[0])

    def card_to_swap(self, view: View, partner: int) -> Card | None:
        """It asks a team once between interviews, so that it neither pesters nor stops making progress."""
        for event in reversed(view.scene.log):
            if isinstance(event, Interviewed) and event.seat == view.seat:
                break
            if isinstance(event, Bargained) and {event.seat, event.partner} == {view.seat, partner}:
                return None
        return super().card_to_swap(view, partner)

    def spares(self, view: View, partner: int) -> list[Card]:
        """Never a third of a number that it has fed them, and for choice a card that they have seen."""
        held = set_sizes(view.hand.cards)
        fed = set_sizes(card for card, seat in whereabouts(view).items() if seat == partner)
        shown = {glimpse.gained for glimpse in view.hand.glimpses if glimpse.partner == partner}
        safe = [card for card in super().spares(view, partner) if fed[card.number] < 2]
        return sorted(safe, key=lambda card: (held[card.number], card not in shown))


def squares_open_to(view: View) -> list[Square]:
    return [view.team.square, *sorted(reachable(view.scene))]


def luck_of(setup: Setup, seat: int) -> int:
    """A seed of a team's own. The game's seed would tell it the order of the deck."""
    return Chance(setup.seed, f"seat {seat}").roll(2**32)


def computers_in(setup: Setup) -> dict[int, Steady]:
    kinds = {Player.STEADY: Steady, Player.SHARP: Sharp}
    seats = enumerate(setup.seats)
    return {index: kinds[seat.player](luck_of(setup, index)) for index, seat in seats if seat.player in kinds}


def play_on(game: Game, teams: Mapping[int, Steady]) -> Game:
    """Lets `teams` move until somebody else is awaited, or the game is over."""
    while (seat := game.scene.actor) in teams and game.scene.phase is not Phase.OVER:
        game = play(game, teams[seat].choose(game.view(seat)))
    return game
