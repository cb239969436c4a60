"""A post's context menu, and the forms with a person or a checkbox in them, against the real process."""

import pytest

from tests.support.process import finished, new_fight, one_board, play, said, up
from tests.support.standin import Bot, Discord, Table

pytestmark = pytest.mark.asyncio(loop_scope="module")

ENTRY = "End my turn with this"


@pytest.fixture
def discord(module_bot: Bot) -> Discord:
    return module_bot.discord


async def test_a_post_is_taken_as_it_reads_when_it_is_used(discord: Discord) -> None:
    table = await new_fight(discord)
    post = table.post("ann", "Ash heaves at the gate [[d20+]]")
    assert "can't be rolled" in (await finished(await table.use_on("ann", ENTRY, post))).text
    post.text = "Ash heaves at the gate [[d4*0+427]]"
    await finished(await table.use_on("ann", ENTRY, post))
    assert await up(table) == "Birch"
    assert (said(table, "= 427"), said(table, f"/{table.channel.id}/{post.id}"), said(table, "heaves")) == (1, 1, 0)


async def test_a_post_that_cannot_be_her_note_is_refused_in_private(discord: Discord) -> None:
    table, elsewhere = await new_fight(discord), Table(discord, await discord.new_channel())
    posts = {
        "of your own": table.post("bob", "Birch waits."),
        "another channel": elsewhere.post("ann", "Ash waits."),
        "no text": table.post("ann", ""),
        "at most 2000": table.post("ann", "x" * 4000),
    }
    for saying, post in posts.items():
        call = await finished(await table.use_on("ann", ENTRY, post))
        assert (saying in call.text, call.replies[0].public) == (True, False)
    assert await up(table) == "Ash"


async def test_the_forms_for_pace_and_absence_are_within_discords_limits(discord: Discord) -> None:
    table = await new_fight(discord)
    form = await table.press("gm", "My own", (await play(table, "gm", "/init pace")).replies[0])
    await finished(await table.submit(form, {"Deadline": "1d", "The clock": "no", "Time zone": "Berlin"}))
    assert "no weekends" in (await one_board(table)).content
    form = await table.choose("ann", "Go away", (await play(table, "ann", "/init status")).replies[0])
    await finished(await table.submit(form, {"Your stand-in": "bob"}))
    assert (await one_board(table)).pinged == {"bob"}
