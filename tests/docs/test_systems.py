"""Each system's page is in step with /help, and its example fight plays as printed."""

import csv
import re

import pytest
import pytest_asyncio

from rules.systems import all_systems
from rules.systems.future_imperfect.cards import read_deck
from rules.view.help import system_page
from tests.support.standin import Bot, Discord, Table, fresh_database
from tests.support.standin.scenario import Scenario
from tests.tools import system_pages as systems

each_system = pytest.mark.parametrize("system", all_systems().values(), ids=all_systems())


def block(system, language):
    """The lines of the page's last fenced block in this language."""
    return re.findall(f"```{language}\n(.*?)```", systems.path_of(system).read_text("utf-8"), re.DOTALL)[
        -1
    ].splitlines()


@each_system
def test_the_page_is_current(system):
    text = systems.path_of(system).read_text("utf-8")
    assert text == systems.page(system), "run: python -m tests.tools.system_pages"
    assert all(ruling in text for ruling in system.guide.rulings)


@each_system
def test_each_section_of_help_fits_into_an_embed_and_the_help_in_a_fight_into_one_message(system):
    sections = system_page(system)
    assert max(map(len, sections.values())) < 4096
    assert len("".join([system.title, sections[""], "Moves", sections["Moves"]])) < 6000


def test_the_sample_deck_loads():
    rows = csv.reader(block(all_systems()["future-imperfect"], "csv"))
    assert len(read_deck(dict(enumerate(rows, 1)))) == 2


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def bot(tmp_path_factory):
    with fresh_database() as database:
        async with Discord() as discord, Bot(discord, tmp_path_factory.mktemp("examples"), database) as bot:
            yield bot


@each_system
@pytest.mark.asyncio(loop_scope="module")
async def test_the_example_fight_plays_as_printed(bot, system):
    lines = [(f"{system.id}.md", line) for line in block(system, "text") if line and not line.startswith("#")]
    assert f"system:{system.id}" in lines[0][1]
    await Scenario(Table(bot.discord, await bot.discord.new_channel(), bot.folder), bot).play(lines)
