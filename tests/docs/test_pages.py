"""The manual stays in step with the bot."""

import asyncio
import re
from pathlib import Path

import pytest

from cogs.render.topics import TOPICS
from tests.tools import command_reference as commands
from tests.tools import help_pages

ROOT = Path(__file__).parents[2]
PAGES = sorted([ROOT / "README.md", *ROOT.glob("docs/**/*.md")])


def test_the_command_reference_is_current():
    assert commands.PAGE.read_text("utf-8") == commands.page(), "run: python -m tests.tools.command_reference"


@pytest.mark.parametrize("topic", TOPICS)
def test_the_manual_has_each_page_of_help_word_for_word(topic):
    text = help_pages.PAGES[topic].read_text("utf-8")
    assert text == help_pages.page(topic), "run: python -m tests.tools.help_pages"
    assert set(TOPICS[topic].splitlines()) <= set(text.splitlines())


def test_every_command_and_option_has_a_whole_description():
    for command in asyncio.run(commands.slash_commands()):
        for described in (command, *command.parameters):
            assert 3 <= len(described.description) <= 100
            assert not described.description.endswith(("…", "..."))


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    targets = re.findall(r"\]\((?!https?:|#)([^)#]+)", page.read_text("utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []
