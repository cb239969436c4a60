"""`splitsecond backup` and `splitsecond copy-from`."""

import asyncio
import os
import sys
from pathlib import Path

from tests.support.process import HP, exported, facts, new_fight, one_board, play, up
from tests.support.standin import Bot, Discord, Table
from tests.support.standin.databases import needs_postgres


async def splitsecond(bot: Bot, *arguments: str | Path) -> tuple[int, str]:
    """Run the command with a bot's settings, but no token."""
    env = bot.env | {"DISCORD_TOKEN": ""}
    process = await asyncio.create_subprocess_exec(
        sys.executable, "-P", "-m", "bot", *arguments,
        cwd=bot.folder, env=env, stdout=asyncio.subprocess.PIPE, stderr=asyncio.subprocess.STDOUT,
    )  # fmt: skip
    output = (await process.communicate())[0].decode()
    assert "Traceback" not in output
    return await process.wait(), output


async def hit_points(table: Table) -> int:
    return (await facts(table))["combatants"][0]["hp"]


async def test_a_backup_of_a_live_database_is_restored(discord: Discord, tmp_path: Path) -> None:
    async with Bot(discord, tmp_path) as bot:
        table, hits = await new_fight(discord), 1
        await play(table, "ann", "/damage name:Ash amount:1")
        backup = asyncio.create_task(splitsecond(bot, "backup", "copy.db"))
        while not backup.done() and hits < HP - 1:
            await play(table, "ann", "/damage name:Ash amount:1")
            hits += 1
        assert await backup == (0, f"Backed up to copy.db.{os.linesep}")
        assert "already exists" in (await splitsecond(bot, "backup", "copy.db"))[1]
    for file in tmp_path.glob("fights.db*"):  # noqa: ASYNC240
        file.unlink()
    (tmp_path / "copy.db").rename(tmp_path / "fights.db")
    async with bot:
        restored = await hit_points(table)
        assert HP - hits <= restored < HP
        await play(table, "gm", "/init undo")
        assert await hit_points(table) == restored + 1
        await play(table, "ann", "/act")
        assert await up(table) == "Birch"


@needs_postgres
async def test_a_move_to_postgresql_keeps_everything(discord: Discord, database: str, tmp_path: Path) -> None:
    async with Bot(discord, tmp_path) as old:
        table = await new_fight(discord)
        await play(table, "ann", "/character save name:Rowan system:classic stats:'bonus 3'")
        await play(table, "ann", "/damage name:Ash amount:5")
        before = await exported(table)
        await old.terminate()
    new = Bot(discord, tmp_path, database)
    assert (await splitsecond(new, "copy-from", "fights.db"))[0] == 0
    assert "not empty" in (await splitsecond(new, "copy-from", "fights.db"))[1]
    async with new:
        assert await exported(table) == before
        assert "Rowan" in (await play(table, "ann", "/character list")).text
        await table.press("ann", "End turn")
        await one_board(table)
        for _ in range(2):
            await play(table, "gm", "/init undo")
        assert (await up(table), await hit_points(table)) == ("Ash", HP)
        await new_fight(discord)  # whose id must not be one that was copied


async def test_a_file_that_is_not_a_database_is_refused_untouched(discord: Discord, tmp_path: Path) -> None:
    for name, data in (("empty.db", b""), ("notes.txt", b"not a database, though long enough to be one\n" * 9)):
        (tmp_path / name).write_bytes(data)
        status, output = await splitsecond(Bot(discord, tmp_path), "copy-from", name)
        assert (status, (tmp_path / name).read_bytes()) == (1, data)
        assert "nothing was copied" in output
