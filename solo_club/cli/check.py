"""`solo-club check`: validates case files for their writers."""

import argparse
from collections import Counter
from collections.abc import Iterator
from typing import TYPE_CHECKING

from solo_club.cli.console import CASE_HELP, Commands, say, say_json, warn
from solo_club.cli.hosting import add_host_flags, start_host
from solo_club.errors import ClubError

if TYPE_CHECKING:
    from solo_club.studio.findings import Finding


def add_command(commands: Commands) -> None:
    parser = commands.add_parser("check", help="find the faults in case files (quotes their secrets)")
    parser.add_argument("cases", metavar="CASE", nargs="+", help=CASE_HELP)
    parser.add_argument("--quick", action="store_true", help="skip the checks that need the host")
    parser.add_argument(
        "--json", action="store_true", help="write an array of {file, line, severity, message}"
    )
    add_host_flags(parser)
    parser.set_defaults(run=run)


def run(arguments: argparse.Namespace) -> int:
    rows = []
    for name in arguments.cases:
        for file, finding in findings_in(name, arguments):
            line, severity, message = finding.line, finding.severity, finding.message
            rows.append({"file": file, "line": line, "severity": severity, "message": message})
            if not arguments.json:
                say(f"{file}:{line}: {severity}: {message}")
    if arguments.json:
        say_json(rows)
    counts = Counter(row["severity"] for row in rows)
    warn(f"Cases: {len(arguments.cases)}. Errors: {counts['error']}. Warnings: {counts['warning']}.")
    return 1 if counts["error"] else 0


def findings_in(name: str, arguments: argparse.Namespace) -> Iterator[tuple[str, "Finding"]]:
    from solo_club.case.reading import read_case_file
    from solo_club.store.library import find_case
    from solo_club.studio.findings import Finding, Severity
    from solo_club.studio.structure import check_structure

    try:
        path = find_case(name)
    except ClubError as error:
        yield name, Finding(1, Severity.ERROR, str(error))
        return
    reading = read_case_file(path)
    for finding in sorted(check_structure(reading), key=lambda finding: finding.line):
        yield str(path), finding
    if reading.case and reading.case.probes and not arguments.quick:
        from solo_club.studio.probes import check_probes

        warn(f"Asking the probes of {path}")
        for finding in check_probes(reading, start_host(reading.case, arguments)):
            yield str(path), finding
