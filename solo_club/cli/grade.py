"""`solo-club grade`: the elements that a deduction earns, outside any game."""

import argparse
from typing import TYPE_CHECKING, cast

from solo_club.cli.console import Commands
from solo_club.cli.consulting import Consultation, Reply, Request, add_arguments

if TYPE_CHECKING:
    from solo_club.host.host import Host


def add_command(commands: Commands) -> None:
    parser = commands.add_parser("grade", help="list the elements that a deduction earns")
    add_arguments(parser, "deduction")
    parser.set_defaults(run=run)


def run(arguments: argparse.Namespace) -> int:
    from solo_club.case.reading import load_playable_case

    return Consultation(load_playable_case, "deduction", reply, in_words).run(arguments)


def reply(host: Host, request: Request) -> Reply:
    return {"right": list(host.grade(request["deduction"]))}


def in_words(reply: Reply) -> str:
    return " ".join(cast(list[str], reply["right"])) or "none"
