"""What the service decides, as the channel then sees it."""

import logging

import discord

from bot.service import referee
from bot.store import clocks
from bot.store.tables import board, fight, step
from tests.support.commands import Tick
from tests.support.room import text


async def test_the_gm_is_told_once_that_the_clock_is_set_aside(room, monkeypatch):
    play = referee.play_command

    def failing(saved, command, call):
        if isinstance(command, Tick):
            raise ZeroDivisionError
        return play(saved, command, call)

    await room.shadowrun()
    await room.type(room.gm, "init pace", deadline="1h")
    monkeypatch.setattr(referee, "play_command", failing)
    for _ in range(clocks.MOST_FAILURES + 2):
        await room.env.advance_time(3600)
    [notice] = [message.content for message in room.public if "keeps failing" in message.content]
    assert room.gm.mention in notice
    assert not (await room.type(room.gm, "init end")).ephemeral


async def test_a_board_from_after_the_backup_is_replaced_by_the_true_one(room):
    def back_up(connection):
        return {table: connection.execute(table.select()).mappings().all() for table in (fight, board)}

    def restore(connection, rows):
        [saved] = rows[fight]
        connection.execute(fight.update().values(dict(saved)))
        connection.execute(step.delete().where(step.c.stamp > saved["head"]))
        connection.execute(board.delete())
        connection.execute(board.insert(), [dict(row) for row in rows[board]])

    await room.shadowrun()
    rows = await room.env.bot.database.read(back_up)
    await room.press(room.ann, "End turn")
    await room.env.bot.database.write(restore, rows)

    refused = await room.press(room.gm, "End turn")
    assert (refused.ephemeral, "backup" in refused.response.content) == (True, True)
    assert "**Wisp** is up" in room.board.content
    await room.press(room.ann, "End turn")
    assert "**Rook** is up" in room.board.content


async def test_status_shows_the_latest_of_a_long_absence(room):
    await room.shadowrun()
    for number in range(12):
        await room.type(room.gm, "roll", dice="1d6", note=f"note{number}. {'la ' * 100}")
    await room.type(room.ann, "roll", dice="1d6")
    status = text((await room.type(room.ann, "init status")).response)
    assert ("The latest since" in status, "note11." in status, "note0." in status) == (True, True, False)


async def test_a_failed_sync_logs_discords_reason(room, monkeypatch, caplog):
    class Response:
        status, reason = 400, "Bad Request"

    async def refuse():
        raise discord.HTTPException(Response(), {"code": 30032, "message": "Maximum number of commands reached"})

    monkeypatch.setattr(room.env.bot.tree, "sync", refuse)
    with caplog.at_level(logging.WARNING):
        await room.env.bot._sync_commands()
    assert "30032" in caplog.text
    assert "Maximum number of commands reached" in caplog.text
