"""Answers that Discord would lose, or show to the wrong people."""

import json
from pathlib import Path

import pytest

from tests.support.process import eventually, exported, new_fight, one_board, play, public
from tests.support.standin import Bot, Discord, Table
from tests.support.standin.model import ANSWER_SECONDS

pytestmark = pytest.mark.asyncio(loop_scope="module")


@pytest.fixture
def discord(module_bot: Bot) -> Discord:
    return module_bot.discord


async def test_an_export_arrives_although_its_upload_is_slow(discord: Discord, monkeypatch: pytest.MonkeyPatch) -> None:
    table = await new_fight(discord)
    monkeypatch.setattr(discord, "upload_seconds", ANSWER_SECONDS + 0.1)
    assert (await exported(table))["board"]["up"] == ["Ash"]


async def test_a_loaded_fight_is_answered_in_private_and_its_board_follows(discord: Discord, tmp_path: Path) -> None:
    (tmp_path / "fight.json").write_text(json.dumps(await exported(await new_fight(discord))))
    table = Table(discord, await discord.new_channel(), tmp_path)
    call = await play(table, "gm", "/init load file:fight.json")
    board = await one_board(table)
    assert not any(message.public for message in call.replies), "anyone could open the file of a public command"
    assert board.pinged == {"ann"}


async def test_a_board_has_text_even_when_nobody_is_up(discord: Discord) -> None:
    table = Table(discord, await discord.new_channel())
    for line in ("/init start system:classic", "/init status public:True", "/init end", "/init status public:True"):
        await play(table, "gm", line)
    await eventually(lambda: len(public(table)) == 4 and len(table.boards()) == 1)
    assert "has not begun" in public(table)[1].content
    assert public(table)[3].content == "The fight is over."


async def test_a_board_with_no_text_from_an_earlier_version_is_removed(module_bot: Bot) -> None:
    table = await new_fight(module_bot.discord)
    old = await one_board(table)
    await module_bot.terminate()
    await module_bot.start()
    old.body["content"] = ""
    await play(table, "ann", "/act")
    assert "**Birch** is up" in (await one_board(table)).content
    assert old.deleted


async def test_everyone_who_is_awaited_is_pinged(discord: Discord) -> None:
    table, players = Table(discord, await discord.new_channel()), {f"player{number}" for number in range(110)}
    await play(table, "gm", "/init start system:classic rolls:manual")
    for player in players:
        await play(table, player, f"/init join name:{player} stats:'bonus 1'")
    before = len(public(table))
    await play(table, "gm", "/init begin")
    await one_board(table)
    assert sorted(name for message in public(table)[before:] for name in message.pinged) == sorted(players)
