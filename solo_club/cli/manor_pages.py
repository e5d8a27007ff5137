"""What the line game of Murder By Death shows. Apart from the map, it is all words that can be read aloud."""

from solo_club.cli.manor_orders import obvious_order
from solo_club.manor.board import COLUMNS, SIZE, Square, turns_to_reach
from solo_club.manor.cast import SUSPECTS
from solo_club.manor.narration import STALLED, counted, listed, losses, moves_away, suspect_name, team_name
from solo_club.manor.notebook import notebook
from solo_club.manor.options import eligible, interviewees, partners, reachable
from solo_club.manor.state import Phase, View


def hand_page(view: View) -> str:
    cards = listed(map(str, sorted(view.hand.cards))) if view.hand.cards else "empty"
    return f"Hand: {cards}. Skill: d{view.die}."


def notebook_page(view: View) -> str:
    lines = ["Notebook"]
    for entry in notebook(view):
        suits = [f"{suit} (held)" if suit in entry.held else suit for suit in entry.seen]
        standing = f"{entry.chance:.0%}" if entry.alive else "dead"
        name = f"{entry.number} {SUSPECTS[entry.number].name}, {SUSPECTS[entry.number].role}"
        lines.append(f"  {name}: {standing}; seen {listed(suits) if suits else 'none'}.")
    return "\n".join(lines)


def where_page(view: View) -> str:
    scene, lines = view.scene, ["Suspects"]
    for number, square in scene.suspects.items():
        tried = "tried" if number in view.team.tried else moves_away(view, square)
        lines.append(f"  {suspect_name(number)} on {square}: {tried}.")
    lines.append("Teams")
    for seat, team in enumerate(scene.teams):
        facts = [f"on {team.square}", counted(team.cards_held, "card")] if team.alive else []
        who = f"{team_name(scene, seat)} ({team.suit}, {'you' if seat == view.seat else team.player})"
        lines.append(f"  {who}: {'; '.join(filter(None, [*facts, losses(scene, seat)]))}.")
    return "\n".join(
        [*lines, f"The deck has {counted(scene.deck_size, 'card')}, with {scene.aside_size} set aside."]
    )


def board_page(view: View) -> str:
    scene = view.scene
    marks = dict.fromkeys(reachable(scene), "+") | {square: str(n) for n, square in scene.suspects.items()}
    marks |= {team.square: team.suit[0].upper() for team in scene.teams if team.alive}
    rows = (" ".join(marks.get(Square(column, row), ".") for column in range(SIZE)) for row in range(SIZE))
    lines = [f"   {' '.join(COLUMNS)}", *(f"{number:>2} {row}" for number, row in enumerate(rows, 1))]
    return "\n".join(
        [*lines, "Digits are suspects, letters are the teams' suits, and + is within your reach."]
    )


def prompt(view: View, goal: int | None) -> str:
    scene = view.scene
    match scene.phase:
        case Phase.STALLED:
            return f"{STALLED}\nNext: yes | no"
        case Phase.ACCUSE:
            return f"{notebook_page(view)}\nWho is the killer?\nNext: accuse SUSPECT"
        case Phase.REPLY:
            offerer = team_name(scene, scene.to_play[0])
            return f"{hand_page(view)}\n{offerer} offer a swap.\nNext: give CARD | decline"
    left = counted(scene.challenges_left, "challenge")
    lines = [f"Turn {scene.turn}, {left} left. You are on {view.team.square}. {hand_page(view)}"]
    offers = [f"interview {number}" for number in interviewees(scene)]
    offers += [f"swap {scene.teams[seat].suit} CARD" for seat in partners(scene)]
    if scene.phase is Phase.WALK:
        waiting: dict[str, list[str]] = {}
        for number in sorted(
            eligible(scene, view.seat), key=lambda n: turns_to_reach(view.team.square, scene.suspects[n])
        ):
            waiting.setdefault(moves_away(view, scene.suspects[number]), []).append(str(number))
        lines.append(
            f"Still to try: {'; '.join(f'{listed(numbers)}, {far}' for far, numbers in waiting.items())}."
        )
        offers.append("go SUSPECT, SQUARE or TEAM")
    if obvious := obvious_order(view, goal):
        deed = f"go on to {suspect_name(obvious)}" if isinstance(obvious, int) else obvious.kind
        offers.insert(0, f"Enter to {deed}")
    return "\n".join([*lines, f"Next: {' | '.join([*offers, 'end', 'help'])}"])
