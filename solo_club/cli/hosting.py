"""The flags that choose a host, for every command that consults one."""

import argparse
from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING

from solo_club.cli.console import ProgressLine

if TYPE_CHECKING:
    from solo_club.case.model import Case
    from solo_club.host.host import Host
    from solo_club.host.opening import HostSettings


def add_host_flags(parser: argparse.ArgumentParser) -> None:
    # With no defaults of their own, the flags may stand before the command's name or after it.
    flags = parser.add_argument_group("the host", argument_default=argparse.SUPPRESS)
    flags.add_argument("--host", choices=["embedded"], help="who answers (default: embedded)")
    flags.add_argument("--models", type=Path, metavar="FOLDER", help="a folder that holds the host's models")


def host_settings(arguments: argparse.Namespace) -> "HostSettings":
    """The saved choice of host, with whatever the flags say instead."""
    from solo_club.store.settings import load_settings

    flags = {"host": "kind", "models": "models_folder"}
    given = {key: getattr(arguments, flag) for flag, key in flags.items() if flag in arguments}
    return load_settings().host.model_copy(update=given)


def start_host(case: "Case", arguments: argparse.Namespace) -> "Host":
    """Open the host that the flags ask for, with any download's progress on standard error."""
    from solo_club.host import opening

    with closing(ProgressLine()) as report:
        return opening.open_host(case, host_settings(arguments), report)
