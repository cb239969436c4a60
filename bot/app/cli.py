"""The `splitsecond` command."""

import argparse
import asyncio
import os
import sys
from contextlib import suppress
from importlib.metadata import PackageNotFoundError, version
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from bot.app.memory import tune_the_garbage_collector
from bot.app.serve import serve
from bot.app.settings import read_settings
from bot.errors import StartupError
from bot.logs import set_up_logging
from bot.store.transfer import backup, copy
from rules import all_systems

NO_TOKEN = """\
No DISCORD_TOKEN is set, so the bot can't serve Discord yet. To get one:
  1. Open https://discord.com/developers/applications and choose New Application.
  2. On its Bot page, choose Reset Token, and copy the token.
  3. Put DISCORD_TOKEN=the-token in a file called .env here, and run this again."""
NO_DEMO = 'The practice table needs the demo extra. In the project\'s folder, run: pip install ".[demo]"'


def parser() -> argparse.ArgumentParser:
    top = argparse.ArgumentParser(
        prog="splitsecond",
        description="Runs the initiative of tabletop fights on Discord. With no token, opens the practice table.",
        epilog="Settings come from the environment or .env: DISCORD_TOKEN, DATABASE_URL, SHARD_COUNT and SHARD_IDS.",
    )
    top.add_argument("--version", action="version", version=f"splitsecond {_version()}")
    _add_demo_options(top)
    top.set_defaults(system="shadowrun4", no_browser=False)
    commands = top.add_subparsers(dest="command")
    _add_demo_options(commands.add_parser("demo", help="open a practice table in the browser; it needs no token"))
    copy_out = commands.add_parser("backup", help="copy the SQLite database, even while the bot runs")
    copy_out.add_argument("file", type=Path)
    move = commands.add_parser("copy-from", help="fill an empty DATABASE_URL from a SQLite file, to move to PostgreSQL")
    move.add_argument("file", type=Path)
    return top


def _add_demo_options(to: argparse.ArgumentParser) -> None:
    unset: Any = {"default": argparse.SUPPRESS}  # They may come before or after `demo`, so neither sets a default.
    to.add_argument(
        "--system", choices=list(all_systems()), help="the practice table's; shadowrun4 by default", **unset
    )
    to.add_argument("--no-browser", action="store_true", help="only print the practice table's address", **unset)


def main() -> None:
    arguments = parser().parse_args()
    os.umask(0o077)  # The database and its backups hold every fight's secrets.
    try:
        with suppress(KeyboardInterrupt):
            _run(arguments)
    except StartupError as error:
        sys.exit(str(error))


def _run(arguments: argparse.Namespace) -> None:
    if arguments.command == "demo":
        _open_demo(arguments, otherwise=NO_DEMO)
        return
    settings = read_settings()
    if arguments.command:
        transfer = backup if arguments.command == "backup" else copy
        print(transfer(settings.database_url.get_secret_value(), arguments.file))
    elif settings.discord_token:
        set_up_logging()
        tune_the_garbage_collector()
        asyncio.run(serve(settings, settings.discord_token.get_secret_value().strip()))
    else:
        print(NO_TOKEN, end="\n\n", flush=True)
        _open_demo(arguments, otherwise="Set the token, and start the bot again.")


def _open_demo(arguments: argparse.Namespace, otherwise: str) -> None:
    if not find_spec("simcord"):
        raise StartupError(otherwise)
    from bot.app.demo import run_demo  # Only the demo extra has what this imports.

    asyncio.run(run_demo(arguments.system, open_browser=not arguments.no_browser))


def _version() -> str:
    try:
        return version("splitsecond")
    except PackageNotFoundError:
        return "(not installed)"
