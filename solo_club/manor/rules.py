"""A game and a move in, the next game out. M1 to M26 are the numbers of the rules in docs/manor.md."""

from collections.abc import Iterable
from functools import reduce

from solo_club.manor.board import CORNERS, Square, place_suspects
from solo_club.manor.cards import JOKERS, KING, NUMBERS, SUSPECT_CARDS, Card, Suit, murder_cards, poker_in
from solo_club.manor.chance import Chance
from solo_club.manor.events import (
    Bargained,
    Closing,
    Ended,
    InquiryClosed,
    Interviewed,
    Murdered,
    Reshuffled,
    TurnBegan,
    Walked,
)
from solo_club.manor.moves import Accuse, CallTime, EndTurn, Interview, Move, Offer, Refusal, Reply, Walk
from solo_club.manor.options import check, interviewees, partners
from solo_club.manor.state import (
    Challenge,
    Game,
    Glimpse,
    Hand,
    Phase,
    Player,
    Scene,
    Seat,
    Secrets,
    Setup,
    Team,
)

DICE_OF = {Challenge.GENTLE: (1, 1, 2), Challenge.D3: (1, 2, 3)}


def seating(
    people: int = 1, computers: int | None = None, sharp: bool = False, first: Suit = Suit.SPADES
) -> tuple[Seat, ...]:
    """People first, from the suit `first`. Unless told otherwise, only a lone player gets computer teams."""
    if computers is None:
        computers = len(Suit) - 1 if people == 1 else 0
    check_numbers(people, people + computers)
    players = [Player.PERSON] * people + [Player.SHARP if sharp else Player.STEADY] * computers
    return tuple(map(Seat, starting_from(first, list(Suit)), players, strict=False))


def check_numbers(people: int, teams: int) -> None:
    if people < 1 or not 2 <= teams <= len(Suit):
        raise Refusal(
            "The game takes two to four teams, people and computers together, and at least one person."
        )


def begin(setup: Setup) -> Game:
    suits = [seat.suit for seat in setup.seats]
    check_numbers(sum(seat.player is Player.PERSON for seat in setup.seats), len(suits))
    if len(set(suits)) < len(suits):
        raise Refusal("Each team needs a suit of its own.")
    chance = Chance(setup.seed, "set-up")
    killer = chance.pick(SUSPECT_CARDS)
    deck = chance.shuffled([*(card for card in SUSPECT_CARDS if card != killer), *JOKERS])
    secrets = Secrets(killer, deck, chance.shuffled(murder_cards(suits)))
    corners: dict[int, Square] = {}
    for corner in CORNERS[: len(suits)]:
        corners[chance.roll_off([seat for seat in range(len(suits)) if seat not in corners])] = corner
    teams = tuple(Team(seat.suit, seat.player, corners[index]) for index, seat in enumerate(setup.seats))
    scene = Scene(teams, place_suspects(chance), len(deck))
    return Game(setup, new_turn(scene, setup.seed), (Hand(),) * len(teams), secrets)


def replay(setup: Setup, moves: Iterable[Move]) -> Game:
    return reduce(play, moves, begin(setup))


def play(game: Game, move: Move) -> Game:
    """The game after the awaited team makes the move. Raises `Refusal` if it may not."""
    setup, scene, hands, secrets, moves = game
    seat = scene.actor
    check(game.view(seat), move)
    match move:
        case Walk(to):
            teams = changed(scene.teams, seat, scene.teams[seat]._replace(square=to))
            scene = scene._replace(teams=teams, phase=Phase.INTERVIEW, log=(*scene.log, Walked(seat, to)))
            scene = ended_if_spent(scene, setup.seed)
        case Interview(number):
            scene, hands, secrets = interview(game, number)
        case EndTurn():
            scene = end_turn(scene, setup.seed)
        case Offer(partner, card):
            scene, secrets = scene._replace(phase=Phase.REPLY, actor=partner), secrets._replace(offered=card)
        case Reply(card):
            scene, hands = swap(game, card)
            secrets = secrets._replace(offered=None)
        case CallTime(confirmed):
            scene = close_inquiry(scene, Closing.IDLE) if confirmed else new_turn(scene, setup.seed)
        case Accuse(number):
            secrets = secrets._replace(accusations=(*secrets.accusations, (seat, number)))
            scene = next_accuser(scene, secrets)
    return Game(setup, scene, hands, secrets, (*moves, move))


def changed[T](items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    return (*items[:index], item, *items[index + 1 :])


def starting_from[T](first: T, circle: list[T]) -> tuple[T, ...]:
    index = circle.index(first)
    return (*circle[index:], *circle[:index])


def new_turn(scene: Scene, seed: int) -> Scene:
    turn, seats = scene.turn + 1, scene.survivors
    first = Chance(seed, f"turn {turn}").roll_off(seats)
    log = (*scene.log, TurnBegan(turn, first))
    return scene._replace(
        turn=turn, phase=Phase.WALK, actor=first, to_play=starting_from(first, seats), log=log
    )


def ended_if_spent(scene: Scene, seed: int) -> Scene:
    """A team with nothing left that it could do is not asked to end its turn."""
    if scene.teams[scene.actor].alive and (interviewees(scene) or partners(scene)):
        return scene
    return end_turn(scene, seed)


def end_turn(scene: Scene, seed: int) -> Scene:
    if to_play := tuple([seat for seat in scene.to_play[1:] if scene.teams[seat].alive]):
        return scene._replace(phase=Phase.WALK, actor=to_play[0], to_play=to_play)
    latest = next(event for event in reversed(scene.log) if not isinstance(event, Bargained) or event.agreed)
    if isinstance(latest, TurnBegan):
        person = next(seat for seat in scene.people if scene.teams[seat].alive)
        return scene._replace(phase=Phase.STALLED, actor=person, to_play=())
    return new_turn(scene, seed)


def interview(game: Game, number: int) -> tuple[Scene, tuple[Hand, ...], Secrets]:
    setup, scene, hands, secrets, _ = game
    seat = scene.actor
    chance = Chance(setup.seed, f"challenge {scene.challenges_left}")
    die = game.view(seat).die
    dice = chance.pick(DICE_OF[setup.challenge])
    event = Interviewed(seat, number, die, tuple([chance.roll(die) for _ in range(dice)]))
    card, deck, aside, log = secrets.deck[0], secrets.deck[1:], secrets.aside, (*scene.log, event)
    if not event.passed:
        aside = (*aside, card)
    elif card not in JOKERS:
        hands = changed(hands, seat, traded(hands[seat], Glimpse(len(scene.log), card)))
    team = scene.teams[seat]
    team = team._replace(
        tried=wiped_if_full(team.tried | {number}, scene.suspects),
        interviews=team.interviews + 1,
        cards_held=len(hands[seat].cards),
    )
    scene = scene._replace(
        teams=changed(scene.teams, seat, team),
        deck_size=len(deck),
        aside_size=len(aside),
        challenges_left=scene.challenges_left - 1,
        phase=Phase.SWAP,
        log=log,
    )
    secrets = secrets._replace(deck=deck, aside=aside)
    if event.passed and card in JOKERS:
        scene, secrets = murder(scene, secrets._replace(spent=(*secrets.spent, card)))
        if not any(scene.teams[person].alive for person in scene.people):
            return finish(scene, Ended(secrets.killer, winners=())), hands, secrets
    elif event.passed and (won := poker(hands, secrets.killer, seat)):
        return finish(scene, won), hands, secrets
    if not scene.challenges_left or not (deck or aside):
        return (
            close_inquiry(scene, Closing.CARDS if scene.challenges_left else Closing.CHALLENGES),
            hands,
            secrets,
        )
    if not deck:
        secrets = secrets._replace(deck=chance.shuffled(aside), aside=())
        scene = scene._replace(deck_size=len(aside), aside_size=0, log=(*scene.log, Reshuffled(len(aside))))
    return ended_if_spent(scene, setup.seed), hands, secrets


def wiped_if_full(tried: frozenset[int], living: Iterable[int]) -> frozenset[int]:
    return frozenset() if tried.issuperset(living) else tried


def traded(hand: Hand, glimpse: Glimpse) -> Hand:
    kept = [card for card in hand.cards if card != glimpse.given]
    return Hand((*kept, glimpse.gained), (*hand.glimpses, glimpse))


def murder(scene: Scene, secrets: Secrets) -> tuple[Scene, Secrets]:
    victim = next(card for card in secrets.murder_deck if card.number != secrets.killer.number)
    if victim.number in NUMBERS:
        event = Murdered(victim, scene.suspects[victim.number], team_lost=False)
        living = {number: square for number, square in scene.suspects.items() if number != victim.number}
        teams = tuple(team._replace(tried=wiped_if_full(team.tried, living)) for team in scene.teams)
        scene = scene._replace(suspects=living, teams=teams)
    else:
        seat, team = next((seat, team) for seat, team in enumerate(scene.teams) if team.suit is victim.suit)
        team = (
            team._replace(has_detective=False)
            if victim.number == KING
            else team._replace(has_companion=False)
        )
        event = Murdered(victim, team.square, team_lost=not team.alive)
        scene = scene._replace(teams=changed(scene.teams, seat, team))
    rest = tuple(card for card in secrets.murder_deck if card != victim)
    return scene._replace(log=(*scene.log, event)), secrets._replace(murder_deck=rest)


def swap(game: Game, answer: Card | None) -> tuple[Scene, tuple[Hand, ...]]:
    setup, scene, hands, secrets, _ = game
    seat, partner, at = scene.to_play[0], scene.actor, len(scene.log)
    scene = scene._replace(log=(*scene.log, Bargained(seat, partner, agreed=answer is not None)))
    if answer and secrets.offered:
        hands = changed(hands, seat, traded(hands[seat], Glimpse(at, answer, secrets.offered, partner)))
        hands = changed(hands, partner, traded(hands[partner], Glimpse(at, secrets.offered, answer, seat)))
        if won := poker(hands, secrets.killer, seat, partner):
            return finish(scene, won), hands
    return end_turn(scene, setup.seed), hands


def poker(hands: tuple[Hand, ...], killer: Card, *seats: int) -> Ended | None:
    pokers = tuple([(seat, number) for seat in seats if (number := poker_in(hands[seat].cards))])
    return Ended(killer, tuple(seat for seat, _ in pokers), pokers=pokers) if pokers else None


def close_inquiry(scene: Scene, reason: Closing) -> Scene:
    seats, log = tuple(scene.survivors), (*scene.log, InquiryClosed(reason))
    return scene._replace(phase=Phase.ACCUSE, actor=seats[0], to_play=seats, log=log)


def next_accuser(scene: Scene, secrets: Secrets) -> Scene:
    if rest := scene.to_play[1:]:
        return scene._replace(actor=rest[0], to_play=rest)
    winners = tuple(seat for seat, number in secrets.accusations if number == secrets.killer.number)
    return finish(scene, Ended(secrets.killer, winners, accusations=secrets.accusations))


def finish(scene: Scene, ending: Ended) -> Scene:
    return scene._replace(phase=Phase.OVER, to_play=(), log=(*scene.log, ending))
