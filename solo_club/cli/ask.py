"""`solo-club ask`: the host's answer outside any game."""

import argparse
from typing import TYPE_CHECKING

from solo_club.cli.console import Commands
from solo_club.cli.consulting import Consultation, Reply, Request, add_arguments

if TYPE_CHECKING:
    from solo_club.host.host import Host


def add_command(commands: Commands) -> None:
    parser = commands.add_parser("ask", help="ask the host a question outside any game")
    add_arguments(parser, "question")
    parser.add_argument(
        "--previous", metavar="QUESTION", help="the question before, for a pronoun to lean on"
    )
    parser.add_argument("--evidence", action="store_true", help="add the case's sentence behind the answer")
    parser.set_defaults(run=run)


def run(arguments: argparse.Namespace) -> int:
    from solo_club.case.reading import load_case

    def reply(host: Host, request: Request) -> Reply:
        ruling = host.ask(request["question"], request.get("previous") or None)
        evidence = {"evidence": ruling.evidence} if arguments.evidence else {}
        return {"answer": ruling.answer, **evidence}

    return Consultation(load_case, "question", reply, in_words, optional=("previous",)).run(arguments)


def in_words(reply: Reply) -> str:
    return "\n".join(str(reply[key]) for key in ("answer", "evidence") if reply.get(key))
