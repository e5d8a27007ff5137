"""The flags that choose a host, for every command that consults one."""

import argparse
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

from solo_club.cli.console import ProgressLine, UsageError, warn

if TYPE_CHECKING:
    from solo_club.case.model import Case
    from solo_club.host.host import Host
    from solo_club.host.opening import HostSettings

KINDS = ("embedded", "openai", "assisted")
_CHAT_FLAGS = ("base_url", "model", "timeout")
_SETTING_OF_FLAG = {"host": "kind", "models": "models_folder"} | {flag: flag for flag in _CHAT_FLAGS}


def add_host_flags(parser: argparse.ArgumentParser) -> None:
    # With no defaults of their own, the flags may stand before the command's name or after it.
    flags = parser.add_argument_group("the host", argument_default=argparse.SUPPRESS)
    flags.add_argument(
        "--host",
        choices=KINDS,
        help="who answers: the embedded host (default), a chat model, or the first helped by the second",
    )
    flags.add_argument("--models", type=Path, metavar="FOLDER", help="holds the embedded host's models")
    flags.add_argument("--model", metavar="NAME", help="the chat model")
    flags.add_argument("--base-url", metavar="URL", help="its server (default: OpenAI)")
    flags.add_argument("--timeout", type=seconds, metavar="SECONDS", help="its time to reply (default: 60)")


def seconds(text: str) -> int:
    from solo_club.host.chat.endpoint import SettingsError, tidy_timeout

    try:
        return tidy_timeout(text)
    except SettingsError as error:
        raise argparse.ArgumentTypeError(str(error)) from None


def flagged_settings(arguments: argparse.Namespace) -> dict[str, object]:
    return {key: getattr(arguments, flag) for flag, key in _SETTING_OF_FLAG.items() if flag in arguments}


def settings_with_flags(arguments: argparse.Namespace) -> HostSettings:
    from solo_club.store.settings import load_settings

    return load_settings().host.model_copy(update=flagged_settings(arguments))


def host_settings(arguments: argparse.Namespace) -> HostSettings:
    """The saved choice of host, with whatever the flags say instead."""
    settings = settings_with_flags(arguments)
    is_ambiguous = "host" not in arguments and ("model" in arguments or "base_url" in arguments)
    if settings.kind == "embedded" and is_ambiguous:
        raise UsageError("The embedded host uses no chat model. Add --host openai or --host assisted.")
    if settings.kind != "embedded" and "host" in arguments:
        with as_usage_errors():
            settings.chat_endpoint()
    return settings


@contextmanager
def as_usage_errors() -> Iterator[None]:
    from solo_club.host.chat.endpoint import SettingsError

    try:
        yield
    except SettingsError as error:
        raise UsageError(str(error)) from None


def start_host(case: Case, arguments: argparse.Namespace, **instead: str) -> Host:
    """Open the host that the flags ask for, with any download's progress on standard error."""
    from solo_club.host import opening

    with closing(ProgressLine()) as report:
        settings = host_settings(argparse.Namespace(**vars(arguments) | instead))
        host = opening.open_host(case, settings, report)
    vars(arguments).update(instead)
    vars(arguments).setdefault("hosts_started", []).append(host)
    return host


def report_spending(arguments: argparse.Namespace) -> None:
    """As a command ends, however it ends: what each chat model used, on standard error."""
    for host in vars(arguments).get("hosts_started", ()):
        from solo_club.host.remote import Remote, describe

        if isinstance(host.backend, Remote):
            warn(f"Host: {describe(host)}")
