"""`splitsecond demo`, as a new user meets it: a real process and a real browser."""

import asyncio
import re
import sys
from contextlib import asynccontextmanager
from pathlib import Path

import pytest
from playwright.async_api import expect

from tests.support.browser import CHROMIUM, open_page

pytestmark = pytest.mark.slow

ROOT = Path(__file__).parents[2]


@asynccontextmanager
async def splitsecond(folder, *arguments):
    """Yields what it prints, up to the table's address. It has no token, no .env and no browser to open."""
    environment = {"PYTHONPATH": str(ROOT), "PYTHONUNBUFFERED": "1", "PATH": "", "SYSTEMROOT": "C:\\Windows"}
    process = await asyncio.create_subprocess_exec(
        sys.executable, "-m", "bot", *arguments, cwd=folder, env=environment, stdout=asyncio.subprocess.PIPE
    )
    try:
        async with asyncio.timeout(60):
            printed = await process.stdout.readuntil(b"closes it.")
        yield printed.decode()
    finally:
        process.terminate()
        await process.wait()


async def test_with_no_token_it_says_how_to_get_one_and_opens_the_table_on_loopback(tmp_path):
    async with splitsecond(tmp_path, "--no-browser") as printed:
        assert "DISCORD_TOKEN=" in printed
        assert "open at http://127.0.0.1:" in printed


@pytest.mark.skipif(not CHROMIUM, reason="needs Chromium")
async def test_type_a_command_press_a_button_and_change_seat(tmp_path):
    arguments = ("demo", "--system", "classic", "--no-browser")
    async with (
        splitsecond(tmp_path, *arguments) as printed,
        open_page(re.search(r"http\S+", printed)[0], 1100, 900) as page,
    ):
        expect.set_options(timeout=30_000)
        channel = page.get_by_role("log")
        await expect(channel).to_contain_text("To be the GM")
        await channel.get_by_role("button", name="End turn").click()
        await expect(channel).to_contain_text("acts.")

        await page.get_by_label("Viewing as", exact=True).select_option(label="GM")

        box = page.get_by_role("combobox", name="Message").or_(page.get_by_role("textbox", name="Message", exact=True))
        await box.click()
        await page.keyboard.type("/init skip")
        await page.get_by_role("option", name="init skip").click()
        await page.keyboard.press("Enter")
        await expect(channel).to_contain_text("passes.")

        await channel.get_by_role("button", name="Undo").click()
        await expect(channel).to_contain_text("Undone:")

        await page.get_by_label("Viewing as", exact=True).select_option(label="Player 1")
        await expect(channel).not_to_contain_text("Only you can see this")
        await channel.get_by_role("button", name="More").click()
        await expect(channel).to_contain_text("Wisp's moves")
