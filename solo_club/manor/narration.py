"""The game in words, for any screen. Everything comes from one team's view."""

from collections.abc import Iterable, Iterator
from typing import Literal, NamedTuple

from solo_club.manor.board import Square, turns_to_reach
from solo_club.manor.cards import KING, NUMBERS, Card
from solo_club.manor.cast import SUSPECTS, TEAMS, room_of, victim_name
from solo_club.manor.events import (
    Bargained,
    Closing,
    Ended,
    Event,
    InquiryClosed,
    Interviewed,
    Murdered,
    Reshuffled,
    TurnBegan,
    Walked,
)
from solo_club.manor.state import Glimpse, Scene, View

NUMBER_WORDS = {
    2: "twos",
    3: "threes",
    4: "fours",
    5: "fives",
    6: "sixes",
    7: "sevens",
    8: "eights",
    9: "nines",
}
OMENS = (
    "The gas sinks to a blue bead, and goes out. Somewhere in the dark, a scream.",
    "Thunder; every candle dies at once. Then the sound of something heavy, falling.",
)
CLOSINGS = {
    Closing.CHALLENGES: "The last challenge is spent.",
    Closing.CARDS: "The suspects have no more to tell.",
    Closing.IDLE: "Nobody has any more questions.",
}
STALLED = "Every team stood idle for a whole turn. Close the inquiry, and go to the accusations?"


class Line(NamedTuple):
    kind: Literal["turn", "walk", "own", "other", "grave"]
    text: str
    brief: str
    """The same for a narrow log, with signs for suits."""


def team_name(scene: Scene, seat: int) -> str:
    return TEAMS[scene.teams[seat].suit].name


def signed_name(scene: Scene, seat: int) -> str:
    return f"{scene.teams[seat].suit.symbol} {team_name(scene, seat)}"


def suspect_name(number: int) -> str:
    return f"{SUSPECTS[number].name} ({number})"


def signed(card: Card) -> str:
    return f"{card.number}{card.suit.symbol}"


def listed(words: Iterable[str]) -> str:
    *most, last = words
    return f"{', '.join(most)} and {last}" if most else last


def counted(count: int, thing: str) -> str:
    return f"{count} {thing}{'' if count == 1 else 's'}"


def moves_away(view: View, square: Square) -> str:
    moves = turns_to_reach(view.team.square, square)
    return f"{counted(moves, 'move')} away" if moves else "next to you"


def losses(scene: Scene, seat: int) -> str:
    team = scene.teams[seat]
    if not team.alive:
        return "both dead"
    if not team.has_detective:
        return "detective dead"
    return "" if team.has_companion else "companion dead"


def news_begins(scene: Scene, seat: int) -> int:
    """Where the log is taken up for a person who sits down: at his own last deed, or else at the start."""
    deeds = (
        index
        for index, event in enumerate(scene.log)
        if isinstance(event, Walked | Interviewed | Bargained) and event.seat == seat
    )
    return max(deeds, default=0)


def narrate(view: View, start: int = 0) -> Iterator[Line]:
    """A line for each event from `start` on."""
    glimpses = {glimpse.event: glimpse for glimpse in view.hand.glimpses}
    for index, event in enumerate(view.scene.log[start:], start):
        yield line_for(view, event, glimpses.get(index))


def line_for(view: View, event: Event, glimpse: Glimpse | None) -> Line:
    scene = view.scene

    def who(seat: int, you: str = "You") -> tuple[str, str]:
        return (you, you) if seat == view.seat else (team_name(scene, seat), scene.teams[seat].suit.symbol)

    match event:
        case TurnBegan(turn, first):
            name, sign = who(first)
            return Line("turn", f"Turn {turn}. {name} win the roll-off.", f"Turn {turn} · {sign} first")
        case Walked(seat, to):
            name, sign = who(seat)
            return Line("walk", f"{name} walk to {to}, in the {room_of(to)}.", f"{sign} walk to {to}")
        case Interviewed(seat, number, die, rolls):
            name, sign = who(seat)
            result = "pass" if event.passed else "fail"
            throw = f"{listed(map(str, rolls))} on d{die}"
            text = f"{name} interview {suspect_name(number)}, roll {throw}, and {result}."
            brief = f"{sign} {result} with {SUSPECTS[number].name}"
            if seat != view.seat:
                brief += f" {''.join(f'[{roll}]' for roll in rolls)}"
            if glimpse:
                text, brief = f"{text} You take the {glimpse.gained}.", f"{brief}: {signed(glimpse.gained)}"
            return Line("own" if seat == view.seat else "other", text, brief)
        case Bargained(seat, partner, agreed):
            if glimpse and glimpse.given and glimpse.partner is not None:
                name, sign = who(glimpse.partner)
                text = f"You give {name} the {glimpse.given}, and get the {glimpse.gained}."
                return Line(
                    "own", text, f"You swap {signed(glimpse.given)} for {signed(glimpse.gained)} with {sign}"
                )
            verb = "swap cards with" if agreed else "decline a swap with"
            text, brief = (
                f"{one} {verb} {other}" for one, other in zip(who(partner), who(seat, "you"), strict=True)
            )
            return Line("own" if view.seat in (seat, partner) else "other", f"{text}.", brief)
        case Murdered(victim):
            return Line(
                "grave",
                " ".join(["The card is a joker. MURDER!", *obituary(scene, event)]),
                f"† {victim_name(victim)} is MURDERED",
            )
        case Reshuffled(cards):
            text = f"The cards set aside are shuffled into a new deck of {cards}."
            return Line("other", text, f"Reshuffled: a deck of {cards}")
        case InquiryClosed(reason):
            return Line(
                "grave", f"{CLOSINGS[reason]} The household is summoned to the Great Hall.", CLOSINGS[reason]
            )
        case Ended():
            text = "\n".join([*denouement(scene, event), verdict(scene, event)])
            return Line("grave", text, f"It was {suspect_name(event.killer.number)}")


def obituary(scene: Scene, murder: Murdered) -> list[str]:
    """The omen, the body, and what it means for the game."""
    victim, room = murder.victim, room_of(murder.square)
    omen = OMENS[[event for event in scene.log if isinstance(event, Murdered)].index(murder)]
    name, team = victim_name(victim), TEAMS[victim.suit].name
    if victim.number in NUMBERS:
        return [
            omen,
            f"In the {room}, {name} {SUSPECTS[victim.number].death}.",
            f"Number {victim.number} is innocent.",
        ]
    if victim.number == KING:
        body, price = "lies across an open notebook, the last page torn out", "two levels"
    else:
        body, price = "went back for the lantern, and is found beside it, quite cold", "a level"
    meaning = f"The skill of {team} ({victim.suit}) falls by {price}, unless a second set sustains it."
    if murder.team_lost:
        meaning = f"That is the end of {team} ({victim.suit}). What they knew goes with them to the grave."
    return [omen, f"In the {room}, {name} {body}.", meaning]


def denouement(scene: Scene, ending: Ended) -> list[str]:
    killer = SUSPECTS[ending.killer.number]
    return [
        *(
            f"{team_name(scene, seat)} lay down four {NUMBER_WORDS[number]}."
            for seat, number in ending.pokers
        ),
        *(f"{team_name(scene, seat)} accuse {suspect_name(number)}." for seat, number in ending.accusations),
        f"The hidden card is the {ending.killer}. It was {killer.name}, {killer.role}. {killer.motive}",
    ]


def verdict(scene: Scene, ending: Ended) -> str:
    solo = len(scene.people) == 1
    if ending.winners:
        names = [
            "you" if solo and seat in scene.people else team_name(scene, seat) for seat in ending.winners
        ]
        return "You win!" if names == ["you"] else f"The honours go to {', and to '.join(names)}."
    return "Nobody wins: the killer walks free." if ending.accusations else "With your team dead, you lose."
