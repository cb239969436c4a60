"""The package as users install it: INSTALLED_PYTHON is the Python of an environment with no extras and no checkout."""

import os
import subprocess
from importlib.metadata import version
from pathlib import Path

import pytest

from tests.support.standin import Bot, Table

PYTHON = os.environ.get("INSTALLED_PYTHON", "")

pytestmark = pytest.mark.skipif(not PYTHON, reason="needs INSTALLED_PYTHON")


async def test_it_migrates_a_database_and_draws_from_its_deck(discord, tmp_path, monkeypatch):
    monkeypatch.setattr("sys.executable", PYTHON)
    async with Bot(discord, tmp_path, env={"PYTHONPATH": ""}):
        table = Table(discord, await discord.new_channel(), tmp_path)
        await table.type("gm", "/init start system:future-imperfect")
        await table.type("ann", '/init join name:Nova stats:"reflex 3d8"')
        await table.type("gm", "/init begin")
        await table.type("ann", "/declare action:attack")
        assert "Nova draws" in table.messages[-1].text
        assert "stand-in deck" in table.messages[-1].text


def test_with_no_token_and_no_demo_extra_it_exits_with_what_to_do(tmp_path):
    command = Path(PYTHON).with_name("splitsecond")
    run = subprocess.run([command], cwd=tmp_path, env={}, capture_output=True, text=True, timeout=60)
    assert run.returncode == 1
    assert "DISCORD_TOKEN=" in run.stdout
    assert "Traceback" not in run.stderr
    assert subprocess.check_output([command, "--version"], text=True) == f"splitsecond {version('splitsecond')}\n"
