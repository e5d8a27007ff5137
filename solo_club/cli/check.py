"""`solo-club check`: validates case files for their writers."""

import argparse
import glob
from collections import Counter
from contextlib import closing
from typing import TYPE_CHECKING

from solo_club.cli.console import CASE_HELP, Commands, ProgressLine, say, say_json, warn
from solo_club.cli.hosting import add_host_flags, host_settings
from solo_club.errors import ClubError

if TYPE_CHECKING:
    from solo_club.studio.findings import Finding


def add_command(commands: Commands) -> None:
    parser = commands.add_parser("check", help="find the faults in case files (quotes their secrets)")
    parser.add_argument("cases", metavar="CASE", nargs="+", help=CASE_HELP)
    parser.add_argument("--quick", action="store_true", help="skip the checks that need the host")
    parser.add_argument("--errors-only", action="store_true", help="skip the slow checks that only warn")
    parser.add_argument(
        "--json", action="store_true", help="write an array of {file, line, severity, message}"
    )
    add_host_flags(parser)
    parser.set_defaults(run=run)


def run(arguments: argparse.Namespace) -> int:
    rows = []
    names = [name for given in arguments.cases for name in expanded(given)]
    for name in names:
        file, findings = findings_in(name, arguments)
        for finding in findings:
            line, severity, message = finding.line, finding.severity, finding.message
            if arguments.errors_only and severity != "error":
                continue
            if finding.mark:
                message += f" If it is meant, list {finding.mark} under `intended`."
            rows.append({"file": file, "line": line, "severity": severity, "message": message})
            if not arguments.json:
                say(f"{file}:{line}: {severity}: {message}")
    if arguments.json:
        say_json(rows)
    counts = Counter(row["severity"] for row in rows)
    warnings = "" if arguments.errors_only else f" Warnings: {counts['warning']}."
    warn(f"Cases: {len(names)}. Errors: {counts['error']}.{warnings}")
    return 1 if counts["error"] else 0


def expanded(name: str) -> list[str]:
    """Windows shells leave `*.yaml` to the program."""
    return ("*" in name and sorted(glob.glob(name))) or [name]  # noqa: PTH207


def findings_in(name: str, arguments: argparse.Namespace) -> tuple[str, list[Finding]]:
    from solo_club.case.reading import read_case_file
    from solo_club.store.library import find_case
    from solo_club.studio.checks.quick import check_quickly
    from solo_club.studio.findings import Finding, Severity

    try:
        path = find_case(name)
    except ClubError as error:
        return name, [Finding(1, Severity.ERROR, str(error))]
    reading = read_case_file(path)
    if arguments.quick:
        return str(path), check_quickly(reading)
    from solo_club.studio.checks.full import check_fully

    settings, hosts = host_settings(arguments), vars(arguments).setdefault("hosts_started", [])
    warn(f"Checking {path}")
    with closing(ProgressLine()) as report:
        return str(path), check_fully(reading, settings, report, arguments.errors_only, hosts)
