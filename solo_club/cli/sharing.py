"""`solo-club export`, `install` and `schema`: passing cases on."""

import argparse
from pathlib import Path

from solo_club.cli.console import CASE_HELP, Commands, say, warn


def add_command(commands: Commands) -> None:
    export = commands.add_parser("export", help="write a host's sheet and a players' handout, to print")
    export.add_argument("case", metavar="CASE", help=CASE_HELP)
    export.add_argument("--to", type=Path, default=Path(), metavar="FOLDER", help="default: this folder")
    export.set_defaults(run=run_export)

    install = commands.add_parser("install", help="add a case that someone sent, without showing its secrets")
    install.add_argument("file", metavar="FILE", type=Path, help="the case's file")
    install.set_defaults(run=run_install)

    schema = commands.add_parser("schema", help="print the JSON Schema of a case file, for editors")
    schema.set_defaults(run=run_schema)


def run_export(arguments: argparse.Namespace) -> int:
    from solo_club.case.reading import load_case
    from solo_club.store.library import find_case
    from solo_club.studio.sharing.exporting import export_sheets

    path = find_case(arguments.case)
    for written in export_sheets(load_case(path), path.stem, arguments.to):
        say(str(written))
    warn("The host's sheet holds the solution. The handout holds no secrets.")
    return 0


def run_install(arguments: argparse.Namespace) -> int:
    from solo_club.studio.sharing.installing import install_case

    installed = install_case(arguments.file)
    say(installed.slug)
    news = "is now" if installed.is_new else "was already"
    warn(f"{installed.title} {news} in your library. Play it with `solo-club play {installed.slug}`.")
    return 0


def run_schema(arguments: argparse.Namespace) -> int:
    from solo_club.studio.sharing.exporting import schema_text

    say(schema_text())
    return 0
