"""The guide's example, dropped among the systems of a fresh process, and played through the real cogs."""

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
from tests.support.room import Room, labels, text

async def play():
    async with practice_table(lambda sides: 7) as table:
        room = Room(table)
        await room.type(room.gm, "init start", system="momentum")
        await room.fill(room.ann, await room.press(room.ann, "Join"), name="Dash", stat_speed="5")
        await room.type(room.gm, "init add", name="Snail", stats="speed 1 hp 4")
        await room.press(room.gm, "Begin")
        assert await room.suggested(room.ann, "act", "action") == ["push"]
        await room.press(room.ann, "Push")
        assert (await room.export())["order"] == [{"name": "Snail", "at": 8}, {"name": "Dash", "at": 6}]
        assert "with 1 strain" in text(room.board)
        await room.type(room.gm, "attack", target="Dash", dice="d12", damage="2")
        await room.press(room.ann, "Hit")
        assert "takes 2 damage" in text(room.board)
        await room.press(room.gm, "End turn")
        assert "Push" not in labels(room.board)
        assert "already pushed" in await room.refused(room.ann, "act", action="push")
        await room.press(room.ann, "End turn")
        assert "buys another" in text((await room.type(room.ann, "help", topic="moves")).response)
        print(room.board.embeds[0].author.name, "/", room.board.embeds[0].title)

asyncio.run(play())
"""


def test_the_example_plays_with_no_other_change(tmp_path):
    example = re.search(r"```python\n(.*?)```", (ROOT / "docs/adding-a-system.md").read_text("utf-8"), re.DOTALL)[1]
    shutil.copytree(ROOT / "rules", tmp_path / "rules")
    (tmp_path / "rules/systems/momentum.py").write_text(example, "utf-8")
    run = subprocess.run([sys.executable, "-c", PLAY, tmp_path], cwd=ROOT, capture_output=True, text=True, timeout=120)
    assert run.stdout.strip() == "Round 2, acting / Dash is up at 11", run.stderr
