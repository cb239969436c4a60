"""The walk through a first evening plays as it is printed."""

from bot.app.demo import practice_table
from tests.support.room import Room, text
from tests.tools import evening
from tests.tools.pictures import typed


async def test_each_command_plays_and_the_bot_says_what_is_quoted():
    async with practice_table(evening.dice()) as table:
        room, people = Room(table), [table.gm, *table.players]
        for line in evening.PAGE.read_text("utf-8").splitlines():
            if line.startswith("> "):
                assert line.removeprefix("> ") in text(room.board)
            elif script := evening.script_line(line):
                seat, command, options = typed(script)
                posted = len(room.public)
                await room.type(people[seat], command, **options)
                # A refusal is private, so a new board shows that the command was played.
                assert len(room.public) > posted or command == "init status", line
        assert all(part in text(room.board) for part in ("Round 1", "Tor is up", "18/24 hp", "Wolf"))
