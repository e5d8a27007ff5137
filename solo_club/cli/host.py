"""`solo-club host`: shows, saves and tests the choice of host."""

import argparse
import getpass
import os
import sys
from typing import TYPE_CHECKING

from solo_club.cli.console import Commands, input_lines, say
from solo_club.cli.hosting import add_host_flags, as_usage_errors, flagged_settings, settings_with_flags

if TYPE_CHECKING:
    from solo_club.host.opening import HostSettings


def add_command(commands: Commands) -> None:
    parser = commands.add_parser("host", help="show, save or test the choice of host")
    parser.add_argument("--save", action="store_true", help="keep the flags given here for every command")
    parser.add_argument("--test", action="store_true", help="send the chat model one small request")
    parser.add_argument(
        "--key",
        action="store_true",
        help="read the server's API key from the keyboard or the input; an empty one forgets it",
    )
    add_host_flags(parser)
    parser.set_defaults(run=run)


def run(arguments: argparse.Namespace) -> int:
    from solo_club.host.chat.endpoint import tidy_url

    settings = settings_with_flags(arguments)
    with as_usage_errors():
        tidy_url(settings.base_url)
        key = read_key() if arguments.key else None
        settings = settings if key is None else settings.with_key(key)
        if arguments.test or (arguments.save and settings.kind != "embedded" and key != ""):
            endpoint = settings.chat_endpoint()
        show(settings)
    if arguments.test:
        from solo_club.host.chat.client import ChatClient
        from solo_club.host.chat.trial import try_connection

        say(try_connection(ChatClient(endpoint)))
    if arguments.save:
        save(arguments, key)
    elif flagged_settings(arguments) or arguments.key:
        say("Not saved. Add --save to keep this.")
    return 0


def read_key() -> str:
    """Never from the command line, where it would stay in the shell's history."""
    if not sys.stdin.isatty():
        return next(input_lines(), "")
    try:
        return getpass.getpass("API key (not shown): ").strip()
    except EOFError:
        raise KeyboardInterrupt from None


def save(arguments: argparse.Namespace, key: str | None) -> None:
    from solo_club.store.settings import editing_settings, settings_path

    with editing_settings() as saved:
        saved.host = saved.host.model_copy(update=flagged_settings(arguments))
        if "models" in arguments:
            saved.host.models_folder = arguments.models.expanduser().absolute()
        if key is not None:
            saved.host = saved.host.with_key(key)
    say(f"Saved in {settings_path()}")


def show(settings: HostSettings) -> None:
    from solo_club.host.chat.endpoint import key_variable, tidy_url

    say(f"Host:    {settings.kind}")
    if settings.models_folder:
        say(f"Models:  {settings.models_folder}")
    if settings.has_chat_model:
        url = tidy_url(settings.base_url)
        variable = key_variable(url)
        otherwise = f"from {variable}" if os.environ.get(variable) else "none"
        say(f"Model:   {settings.model}\nServer:  {url}\nTimeout: {settings.timeout} s")
        say(f"Key:     {'its own' if url in settings.keys else otherwise}")
