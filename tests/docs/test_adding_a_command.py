"""The guide's command, dropped into a copy of the project, and played through the real cogs."""

import re
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[2]

PLAY = """
import asyncio, sys
sys.path.insert(0, sys.argv[1])
from bot.app.demo import practice_table
from tests.support.room import Room

async def play():
    async with practice_table() as table:
        room = Room(table)
        await room.shadowrun()
        await room.type(room.gm, "init add", name="Shade", stats="rea 1 int 1", hidden=True)
        assert await room.suggested(room.ann, "shout", "name") == ["Wisp"]
        assert not (await room.type(room.bob, "shout", name="Rook", words="Behind you")).ephemeral
        assert (await room.type(room.gm, "shout", name="Shade", words="Boo")).ephemeral
        await room.fill(room.ann, await room.press(room.ann, "Shout"), name="Wisp", words="Get down!")
        print(room.board.content)

asyncio.run(play())
"""


def test_one_file_and_one_signature_give_a_command_a_button_and_a_form(tmp_path):
    page = (ROOT / "docs/adding-a-command.md").read_text("utf-8")
    command, signature = re.findall(r"```python\n(.*?)```", page, re.DOTALL)
    for package in ("rules", "cogs"):
        shutil.copytree(ROOT / package, tmp_path / package)
    (tmp_path / "rules/moves/shout.py").write_text(command, "utf-8")
    cog = tmp_path / "cogs/moves.py"
    cog.write_text(cog.read_text("utf-8").replace("\n\nasync def setup", f"\n{signature}\n\nasync def setup"), "utf-8")
    run = subprocess.run([sys.executable, "-c", PLAY, tmp_path], cwd=ROOT, capture_output=True, text=True, timeout=120)
    assert run.stdout.startswith("Wisp shouts “Get down!”."), run.stderr
