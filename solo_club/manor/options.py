"""What the awaited team may do, and why anything else is refused. It needs no secret."""

from solo_club.manor.board import SQUARES, STRIDE, Square, approaches, distance, within
from solo_club.manor.cards import NUMBERS, Card
from solo_club.manor.cast import SUSPECTS, TEAMS
from solo_club.manor.moves import Accuse, CallTime, EndTurn, Interview, Move, Offer, Refusal, Reply, Walk
from solo_club.manor.state import Phase, Scene, View

OWN_TURN = (Phase.WALK, Phase.INTERVIEW, Phase.SWAP)
MAY_INTERVIEW = OWN_TURN[:2]
PHASES_OF: dict[type, tuple[Phase, ...]] = {
    Walk: (Phase.WALK,),
    Interview: MAY_INTERVIEW,
    Offer: OWN_TURN,
    EndTurn: OWN_TURN,
    Reply: (Phase.REPLY,),
    CallTime: (Phase.STALLED,),
    Accuse: (Phase.ACCUSE,),
}
NOT_NOW = {
    Reply: "Nobody has offered you a swap.",
    CallTime: "Time can be called only after a turn in which every team stood idle.",
    Accuse: "Accusations wait until the inquiry closes.",
}
INSTEAD = {
    Phase.INTERVIEW: "You have already moved this turn.",
    Phase.SWAP: "You can only swap now, or end your turn.",
    Phase.REPLY: "First accept the swap, or decline it.",
    Phase.STALLED: "First say whether to close the inquiry.",
    Phase.ACCUSE: "The inquiry is closed. It remains to accuse someone.",
    Phase.OVER: "The game is over.",
}


def occupied(scene: Scene) -> set[Square]:
    return {*scene.suspects.values(), *[team.square for team in scene.teams if team.alive]}


def reachable(scene: Scene) -> frozenset[Square]:
    if scene.phase is not Phase.WALK:
        return frozenset()
    return within(STRIDE, scene.teams[scene.actor].square) - occupied(scene)


def eligible(scene: Scene, seat: int) -> list[int]:
    tried = scene.teams[seat].tried
    return [number for number in scene.suspects if number not in tried]


def interviewees(scene: Scene) -> list[int]:
    if scene.phase not in MAY_INTERVIEW:
        return []
    team = scene.teams[scene.actor]
    beside = within(1, team.square)
    return [
        number for number, square in scene.suspects.items() if square in beside and number not in team.tried
    ]


def partners(scene: Scene) -> list[int]:
    """The teams to which a swap may be offered now."""
    own = scene.teams[scene.actor]
    if scene.phase not in OWN_TURN or not own.cards_held:
        return []
    beside = within(1, own.square)
    return [
        seat
        for seat, team in enumerate(scene.teams)
        if team.square in beside and team is not own and team.cards_held and team.alive
    ]


def check(view: View, move: Move) -> None:
    """Raises a `Refusal` that gives the reason, unless the awaited team may make the move."""
    scene = view.scene
    check_phase(scene, type(move))
    match move:
        case Walk(to):
            if to not in within(STRIDE, view.team.square):
                if to not in SQUARES:
                    raise Refusal("That square is off the board.")
                steps = distance(view.team.square, to)
                raise Refusal(f"{to} is {steps} squares away, and a team moves up to {STRIDE}.")
            if to in occupied(scene):
                raise Refusal("You are there already." if to == view.team.square else f"{to} is taken.")
        case Interview(number):
            check_eligible(scene, number)
            if scene.suspects[number] not in within(1, view.team.square):
                raise Refusal(f"You must stand next to {SUSPECTS[number].name}.")
        case Offer(partner, card):
            check_partner(scene, partner)
            check_held(view, card)
        case Reply(card) if card:
            check_held(view, card)
        case Accuse(number):
            check_living(scene, number)


def check_phase(scene: Scene, kind: type) -> None:
    if scene.phase not in PHASES_OF[kind]:
        raise Refusal(NOT_NOW[kind] if kind in NOT_NOW and scene.phase in OWN_TURN else INSTEAD[scene.phase])


def check_living(scene: Scene, number: int) -> None:
    if number not in NUMBERS:
        raise Refusal(f"The suspects are numbered {NUMBERS[0]} to {NUMBERS[-1]}.")
    if number not in scene.suspects:
        raise Refusal(f"{SUSPECTS[number].name} is dead, and so innocent.")


def check_eligible(scene: Scene, number: int) -> None:
    check_living(scene, number)
    if number in scene.teams[scene.actor].tried:
        waiting = ", ".join(map(str, eligible(scene, scene.actor)))
        raise Refusal(f"You have tried {SUSPECTS[number].name}. First try {waiting}.")


def check_partner(scene: Scene, partner: int) -> None:
    if partner in partners(scene):
        return
    if partner == scene.actor or partner not in scene.survivors:
        raise Refusal("A swap needs another team that is still in the game.")
    team = scene.teams[partner]
    if not scene.teams[scene.actor].cards_held:
        raise Refusal("You have no card to swap.")
    name = TEAMS[team.suit].name
    raise Refusal(f"You must stand next to {name}." if team.cards_held else f"{name} have no card to swap.")


def check_held(view: View, card: Card) -> None:
    if card not in view.hand.cards:
        raise Refusal(f"You do not hold the {card}.")


def step_toward(scene: Scene, goal: Square) -> Square:
    """Where one move leaves the awaited team nearest to `goal`: its own square, if no other is nearer."""
    start, taken = scene.teams[scene.actor].square, occupied(scene)
    return next(square for square in approaches(start, goal) if square == start or square not in taken)


def approach(scene: Scene, goal: Square) -> Walk:
    check_phase(scene, Walk)
    square = step_toward(scene, goal)
    if square == scene.teams[scene.actor].square:
        raise Refusal("You are as near as you can get.")
    return Walk(square)


def visit(scene: Scene, number: int) -> list[Move]:
    """One order for a whole turn: walk towards a suspect, and interview him on arriving."""
    check_phase(scene, Interview)
    check_eligible(scene, number)
    if number in interviewees(scene):
        return [Interview(number)]
    walk = approach(scene, scene.suspects[number])
    return [walk, Interview(number)] if distance(walk.to, scene.suspects[number]) == 1 else [walk]
