"""Every scenario in tests/scenarios, each in a new channel of one bot."""

import shutil
from collections.abc import AsyncIterator
from pathlib import Path

import pytest
import pytest_asyncio

from tests.files.shadowrun.samples import SWORD, fourth_skill
from tests.support.standin import Bot, Discord, Failure, Table, fresh_database
from tests.support.standin.chummer import improvement, save
from tests.support.standin.scenario import Lines, Scenario, read

pytestmark = pytest.mark.asyncio(loop_scope="module")

FOLDER = Path(__file__).parents[1] / "scenarios"
SCENARIOS = [
    pytest.param(lines, id=f"{path.stem}: {title}")
    for path in sorted(FOLDER.glob("*.txt"))
    for title, lines in read(path)
]
SAVES = {
    "razor.chum": save(
        "Razor Jack", reaction=6, intuition=3, edge=2, body=6,
        improvements=[improvement("InitiativePass", 2), improvement("PhysicalCM", 1), improvement("CMThreshold", 2)],
        strength=7, skills={"skill": fourth_skill("Blades", 5, 12)}, weapons={"weapon": SWORD | {"ap": -1}},
    ),
    "adept.chum": save(
        "Night Adept", reaction=4, intuition=4, armors={"armor": {"b": 12, "i": 10, "equipped": True}},
        improvements=[
            improvement("Initiative", 3),
            improvement("InitiativePass", 1, unique="initiativepass"),
            improvement("InitiativePass", 2, unique="initiativepass"),
        ],
    ),
    "spy.chum": save(
        "Quiet Spy", reaction=1, intuition=4,
        improvements=[improvement("MatrixInitiativePass", 1), improvement("InitiativePass", 1, enabled=False)],
    ),
    "moth.chum5": save(
        "Mary Roth", alias="Moth", edition=5, reaction=5, intuition=5, improvements=[improvement("InitiativeDice", 3)]
    ),
}  # fmt: skip


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def shared_bot(tmp_path_factory: pytest.TempPathFactory) -> AsyncIterator[Bot]:
    folder = tmp_path_factory.mktemp("scenarios")
    shutil.copytree(FOLDER / "files", folder / "files")
    for name, data in SAVES.items():
        (folder / name).write_bytes(data)
    with fresh_database() as database:
        async with Discord() as discord, Bot(discord, folder, database) as bot:
            yield bot


@pytest.mark.parametrize("lines", SCENARIOS)
async def test_scenario(shared_bot: Bot, lines: Lines) -> None:
    if not shared_bot.running:  # a crash fails one scenario, not all the later ones
        await shared_bot.start()
    table = Table(shared_bot.discord, await shared_bot.discord.new_channel(), shared_bot.folder)
    try:
        await Scenario(table, shared_bot).play(lines)
    except Failure as failure:
        raise pytest.fail.Exception(str(failure), pytrace=False) from None
