"""`solo-club play`: starts a meeting."""

import argparse
import secrets
from typing import TYPE_CHECKING

from solo_club.cli.club import add_screen_flags, need_screen, sit_down
from solo_club.cli.console import CASE_HELP, Commands, UsageError, warn

if TYPE_CHECKING:
    from solo_club.meeting.detectives import Detective, Seat
    from solo_club.meeting.switches import Switches

YES_OR_NO_SWITCHES = {
    "--passive-play": "a round of nothing but passes ends the meeting (default: on)",
    "--repeats": "allow a deduction that repeats an earlier one (default: off)",
    "--loans": "in company, a penniless detective may borrow (default: on)",
    "--auto-pass": "in company, ten idle seconds pass or decline (default: off)",
    "--experience": "every third case solved earns a cliché (default: off)",
    "--last-word": "alone, the last £3 may be staked without a yes (default: on)",
}


def add_command(commands: Commands) -> None:
    parser = commands.add_parser("play", help="start a meeting", usage="%(prog)s CASE [options]")
    parser.add_argument("case", metavar="CASE", help=CASE_HELP)
    parser.add_argument("--seed", type=int, metavar="N", help="fixes the lots and the rivals' choices")
    add_screen_flags(parser)

    table = parser.add_argument_group("the table (one to five detectives)")
    table.add_argument("--detective", metavar="NAME", help="who you are (see `solo-club detectives`)")
    table.add_argument(
        "--friend", metavar="NAME", action="append", default=[], help="seat a friend; repeatable"
    )
    table.add_argument("--rivals", type=int, choices=range(5), default=0, metavar="N", help="computer rivals")
    table.add_argument("--strength", choices=["novice", "seasoned", "master"], help="theirs (default: mixed)")

    switches = parser.add_argument_group("switches", argument_default=argparse.SUPPRESS)
    switches.add_argument("--purse", type=int, choices=[15, 25, 40], help="pounds each (default: 15)")
    switches.add_argument("--clock", type=minutes, metavar="MINUTES", help="or `off` (default: 60)")
    switches.add_argument("--first", type=int, metavar="SEAT", help="who starts; you are 1 (default: by lot)")
    for flag, meaning in YES_OR_NO_SWITCHES.items():
        switches.add_argument(flag, action=argparse.BooleanOptionalAction, help=meaning)
    parser.set_defaults(run=run)


def minutes(text: str) -> int | None:
    if text.lower() == "off":
        return None
    if not text.isdecimal() or not 1 <= int(text) <= 10_000:
        raise argparse.ArgumentTypeError("give the minutes, from 1 to 10000, or `off`")
    return int(text)


def run(arguments: argparse.Namespace) -> int:
    from solo_club.case.reading import load_playable_case
    from solo_club.store.library import find_case
    from solo_club.table.opening import start_meeting

    path = find_case(arguments.case)
    case = load_playable_case(path)
    seed = secrets.randbits(32) if arguments.seed is None else arguments.seed
    seats = chosen_seats(arguments, seed)
    switches = chosen_switches(arguments, len(seats))
    need_screen(arguments, "play CASE")
    if case.suggested_purse and case.suggested_purse > switches.purse and "purse" not in arguments:
        warn(f"This case is hard on £{switches.purse}. Its writer suggests --purse {case.suggested_purse}.")
    return sit_down(start_meeting(case, path.stem, seats, switches, seed), arguments)


def chosen_switches(arguments: argparse.Namespace, seats: int) -> Switches:
    from solo_club.meeting.switches import Switches

    chosen = {key: value for key, value in vars(arguments).items() if key in Switches.model_fields}
    if "repeats" in arguments:
        chosen["no_repeats"] = not arguments.repeats
    if "first" in chosen:
        if not 1 <= arguments.first <= seats:
            raise UsageError(f"--first names a seat, from 1 to {seats} at this table.")
        chosen["first"] -= 1
    return Switches.model_validate(chosen)


def chosen_seats(arguments: argparse.Namespace, seed: int) -> list[Seat]:
    from solo_club.meeting.detectives import Seat, Strength
    from solo_club.meeting.state import MAX_SEATS
    from solo_club.store.detectives import usual_detective

    if 1 + len(arguments.friend) + arguments.rivals > MAX_SEATS:
        raise UsageError(f"The table seats {MAX_SEATS}: you, and {MAX_SEATS - 1} friends or rivals.")
    people = [detective_named(arguments.detective, []) if arguments.detective else usual_detective()]
    for name in arguments.friend:
        people.append(detective_named(name, people))
    seats = [Seat(detective=detective) for detective in people]
    if arguments.rivals:
        from solo_club.rivals.characters import rival_seats

        seats += rival_seats(arguments.rivals, arguments.strength and Strength(arguments.strength), seed)
    return seats


def detective_named(name: str, seated: list[Detective]) -> Detective:
    """A saved or ready-made detective, by name or a word of it. A new name gets ready-made clichés."""
    from solo_club.meeting.detectives import READY_MADE, tidy_cliche
    from solo_club.store.detectives import known_detectives
    from solo_club.words import tidy_words

    try:
        name = tidy_cliche(name)
    except ValueError as error:
        raise UsageError(f"That name will not do: {error}.") from error
    wanted = set(tidy_words(name))
    known = [one for one in known_detectives() if wanted and wanted <= set(tidy_words(one.name))]
    if known:
        return min(known, key=lambda detective: set(tidy_words(detective.name)) != wanted)
    taken = {detective.profession for detective in seated}
    return next(one for one in READY_MADE if one.profession not in taken).model_copy(update={"name": name})
