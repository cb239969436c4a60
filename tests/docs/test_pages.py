"""The manual stays in step with the bot."""

import asyncio
import re
from pathlib import Path

import pytest

from cogs.render.topics import TOPICS
from tests.tools import command_reference as commands
from tests.tools import help_pages

ROOT = Path(__file__).parents[2]
PAGES = sorted([ROOT / "README.md", ROOT / "CHANGELOG.md", *ROOT.glob("docs/**/*.md")])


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


def anchors(page):
    headings = re.findall(r"^#+ (.+)", page.read_text("utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_and_pictures_lead_somewhere(page):
    for link in re.findall(r'(?:\]\(|src=")(?!https?:)([^)"]+)', page.read_text("utf-8")):
        file, _, anchor = link.partition("#")
        target = page.parent / file if file else page
        assert target.exists(), link
        assert not anchor or anchor in anchors(target), link


def test_the_readme_links_every_page():
    readme = (ROOT / "README.md").read_text("utf-8")
    assert [page for page in ROOT.glob("docs/**/*.md") if f"({page.relative_to(ROOT).as_posix()})" not in readme] == []
