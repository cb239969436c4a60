"""Starting with something wrong, and what reaches the log."""

import re
import socket
import sqlite3
from contextlib import closing
from pathlib import Path
from urllib.parse import parse_qs, urlsplit

import psycopg
import pytest
from sqlalchemy import make_url

from tests.support.process import eventually, new_fight, play
from tests.support.standin import Bot, Discord
from tests.support.standin.databases import ON_POSTGRES
from tests.support.standin.model import APP, RIGHTS
from tests.support.standin.process import TOKEN

PASSWORD = "hunter2-swordfish"


async def last_words(bot: Bot) -> str:
    """What a bot says that must refuse to start."""
    try:
        await bot.launch()
        assert await bot.exited(60) == 1
    finally:
        await bot.kill()
    assert len(bot.log.splitlines()) < 10
    assert not re.search(f"Traceback|{TOKEN}|swordfish", bot.log)
    return bot.log


async def test_a_missing_token(discord: Discord, tmp_path: Path) -> None:
    (tmp_path / "sitecustomize.py").write_text("import sys; sys.modules['simcord'] = None")  # as with no demo extra
    bot = Bot(discord, tmp_path, env={"DISCORD_TOKEN": ""})
    bot.env["PYTHONPATH"] += f":{tmp_path}"
    assert "No DISCORD_TOKEN is set" in await last_words(bot)
    assert not discord.requests


async def test_a_rejected_token(discord: Discord, tmp_path: Path) -> None:
    discord.rejects_token = True
    assert "Discord rejected DISCORD_TOKEN" in await last_words(Bot(discord, tmp_path))
    assert len(discord.requests) == 1


async def test_a_token_that_is_reset_while_the_bot_runs(discord: Discord, bot: Bot) -> None:
    # While the stand-in is still sending its servers, closing can lose the code that says why.
    await eventually(lambda: "Ready, in" in bot.log)
    await discord.drop_gateway(code=4004)
    assert await bot.exited(60) == 1
    assert "Discord rejected DISCORD_TOKEN" in bot.log
    assert "Traceback" not in bot.log


@pytest.mark.parametrize(
    ("name", "value", "message"),
    [
        ("SHARD_IDS", "1", "SHARD_IDS needs SHARD_COUNT"),
        ("DATABASE_URL", f"postgresql://bot:{PASSWORD}@127.0.0.1:PORT/fights", "can't be opened"),
        ("DATABASE_URL", "postgresql://bot:hunter2@swordfish@127.0.0.1:PORT/fights", "%40"),
    ],
)
async def test_a_wrong_setting_costs_no_login(
    discord: Discord, tmp_path: Path, name: str, value: str, message: str
) -> None:
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        env = {name: value.replace("PORT", str(deaf.getsockname()[1]))}
        assert message in await last_words(Bot(discord, tmp_path, env=env))
    assert not discord.requests


async def test_the_last_logins_of_a_day_are_spared(discord: Discord, tmp_path: Path) -> None:
    discord.session_start_limit |= {"remaining": 20, "reset_after": 3_600_000}
    bot = Bot(discord, tmp_path)
    try:
        await bot.launch()
        await eventually(lambda: "Only 20 logins are left" in bot.log)
        assert await bot.terminate() == 0
    finally:
        await bot.kill()
    assert discord.session_start_limit["remaining"] == 20


async def test_the_invite_link_asks_for_no_more_than_the_bot_needs(bot: Bot) -> None:
    (link,) = re.findall(r"https://\S+", bot.log)
    assert parse_qs(urlsplit(link).query) == {
        "client_id": [APP],
        "scope": ["bot applications.commands"],
        "permissions": [str(sum(RIGHTS.values()) - RIGHTS["use_application_commands"] - RIGHTS["connect"])],
    }


async def test_no_token_password_or_secret_reaches_the_log(discord: Discord, database: str, tmp_path: Path) -> None:
    url = make_url(database)
    url = url.set(password=url.password or PASSWORD) if ON_POSTGRES else url
    async with Bot(discord, tmp_path, url.render_as_string(hide_password=False)) as bot:
        table = await new_fight(discord)
        await play(table, "gm", "/init add name:Lurker stats:'bonus 1' hidden:True")
        await play(table, "bob", "/queue act note:lantern")
        for status in (429, 400):
            discord.inject("POST", "interactions/*", status)
            await play(table, "gm", "/damage name:Lurker amount:1" if status == 429 else "/init status")
        # A fault in the bot, whose own text quotes what is secret.
        with closing(psycopg.connect(database) if ON_POSTGRES else sqlite3.connect(url.database or "", 30)) as other:
            other.execute("""UPDATE step SET entry = '{"lines": [["", "Lurker"]]}'""")
            other.commit()
        assert "something went wrong" in (await play(table, "gm", "/init export")).text
        await eventually(lambda: "Traceback" in bot.log)
    assert "rate limited" in bot.log
    for secret in (TOKEN, url.password or PASSWORD, "Lurker", "lantern", "/callback"):
        assert secret not in bot.log
