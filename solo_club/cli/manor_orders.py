"""Turning a typed line into moves in Murder By Death."""

import re
from collections.abc import Sequence

from solo_club.manor.board import SQUARES
from solo_club.manor.cards import Card, Suit
from solo_club.manor.cast import SUSPECTS, TEAMS
from solo_club.manor.moves import Accuse, CallTime, EndTurn, Interview, Move, Offer, Refusal, Reply, Walk
from solo_club.manor.narration import listed, team_name
from solo_club.manor.options import approach, check_phase, interviewees, partners
from solo_club.manor.state import Phase, View

ORDERS = {
    "go SUSPECT": "walk towards a suspect, and interview him on arriving. The number or name alone will do.",
    "go SQUARE, go TEAM": "walk to a square such as c4, or towards a team, named by its suit.",
    "interview [SUSPECT]": "interview a suspect who is next to you.",
    "swap [TEAM] CARD": "offer a card, such as 7h or 7 of hearts, to a team that is next to you.",
    "give CARD, decline": "answer an offer.",
    "end": "end your turn. It ends by itself when there is nothing left to do.",
    "accuse SUSPECT": "name the killer, once the inquiry has closed.",
    "An empty line": "walk on towards your last suspect; once you have walked, interview or end.",
    "hand, notebook, where, board, log": "your cards, the odds, who is where, a map, all so far.",
    "rules, help, quit": "Every move is saved, so you may quit at any time.",
}
FILLERS = {"to", "the", "of", "with", "my"}
NUMBER_THEN_TEAM = re.compile(r"[0-9]\W+(with|to)\b", re.IGNORECASE)
SQUARE_NAMED = {str(square): square for square in SQUARES}
SUIT_NAMED = {name: suit for suit in Suit for name in (suit.value, suit[:-1], suit[0], suit.symbol)}


def words_in(line: str) -> list[str]:
    """Lower case, without punctuation. A square stays whole, and a card comes apart: 7h is 7, h."""
    return [word for word in re.findall(r"[a-z]+[0-9]*|[0-9]+|[♠♥♦♣]", line.lower()) if word not in FILLERS]


def order_in(line: str, view: View) -> Move | int:
    """A move, or the number of a suspect to visit."""
    scene, words = view.scene, words_in(line)
    match words:
        case ["end" | "pass" | "wait"] | ["end", "turn"]:
            return EndTurn()
        case ["yes" | "y" | "no" | "n" as word] if scene.phase is Phase.STALLED:
            return CallTime(word.startswith("y"))
        case ["decline" | "no"]:
            return Reply(None)
        case ["give" | "swap", *card] if scene.phase is Phase.REPLY:
            return Reply(card_named(card, view))
        case ["give" | "swap", *rest]:
            return offer_named(rest, view, suit_is_team=bool(NUMBER_THEN_TEAM.search(line)))
        case ["accuse", *name]:
            check_phase(scene, Accuse)
            return Accuse(needed_suspect(name))
        case ["interview" | "i", *name]:
            check_phase(scene, Interview)
            if not name and not interviewees(scene):
                raise Refusal("No suspect whom you may interview is next to you.")
            return Interview(needed_suspect(name) if name else interviewees(scene)[0])
        case ["go" | "walk" | "move", *place]:
            return journey(place, view)
    return journey(words, view)


def obvious_order(view: View, goal: int | None) -> Move | int | None:
    """What an empty line does."""
    if view.scene.phase not in (Phase.INTERVIEW, Phase.SWAP):
        return goal
    return next(map(Interview, interviewees(view.scene)), EndTurn())


def journey(place: Sequence[str], view: View) -> Move | int:
    if (number := suspect_named(place)) is not None:
        return number
    if len(place) == 1 and place[0] in SQUARE_NAMED:
        return Walk(SQUARE_NAMED[place[0]])
    if (seat := team_named(place, view)) is not None:
        return approach(view.scene, view.scene.teams[seat].square)
    raise Refusal("That is no order, suspect, other team or square (a1 to l12). `help` lists the orders.")


def suspect_named(words: Sequence[str]) -> int | None:
    for number, suspect in SUSPECTS.items():
        if words and set(words) <= set(words_in(f"{number} {suspect.name} {suspect.role}")):
            return number
    return None


def needed_suspect(words: Sequence[str]) -> int:
    if (number := suspect_named(words)) is None:
        raise Refusal("Name one suspect, by a number from 2 to 9 or by name.")
    return number


def team_named(words: Sequence[str], view: View) -> int | None:
    for seat in view.scene.survivors:
        suit = view.scene.teams[seat].suit
        names = words_in(" ".join(TEAMS[suit]))
        if (
            words
            and seat != view.seat
            and all(word in names or SUIT_NAMED.get(word) is suit for word in words)
        ):
            return seat
    return None


def card_named(words: Sequence[str], view: View) -> Card:
    """A number alone means the card of that number that has been held longest."""
    for card in view.hand.cards:
        if (
            words
            and words[0] == str(card.number)
            and all(SUIT_NAMED.get(word) is card.suit for word in words[1:])
        ):
            return card
    held = listed(map(str, view.hand.cards)) if view.hand.cards else "none"
    raise Refusal(f"Name one of your cards, number first. You hold: {held}.")


def offer_named(words: Sequence[str], view: View, suit_is_team: bool) -> Offer:
    """The team may stand before or after the card, and need not be named if only one is at hand."""
    check_phase(view.scene, Offer)
    start = next((index for index, word in enumerate(words) if word.isdecimal()), len(words))
    end = start + 1 + any(word in SUIT_NAMED and not suit_is_team for word in words[start + 1 : start + 2])
    name, at_hand = [*words[:start], *words[end:]], partners(view.scene)
    partner = team_named(name, view) if name or len(at_hand) != 1 else at_hand[0]
    if partner is not None:
        return Offer(partner, card_named(words[start:end], view))
    if not at_hand:
        raise Refusal("To swap, you must hold a card and stand next to a team that holds one.")
    names = (f"{view.scene.teams[seat].suit} ({team_name(view.scene, seat)})" for seat in at_hand)
    raise Refusal(f"Say with whom: {' or '.join(names)}.")
