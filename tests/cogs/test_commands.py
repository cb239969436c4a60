"""Autocomplete, dice, help, permissions and errors."""

import discord
import pytest

from rules import engine
from rules.systems import all_systems
from tests.support.room import choices, text


async def test_autocomplete_offers_what_is_legal_for_this_caller_now(room):
    await room.shadowrun()
    await room.type(room.gm, "init add", name="Sniper", stats="rea 1 int 1", hidden=True)
    assert await room.suggested(room.ann, "act", "action") == ["free", "astral"]
    assert await room.suggested(room.bob, "act", "action") == []
    assert await room.suggested(room.bob, "interrupt", "action") == ["full defense", "other"]
    assert await room.suggested(room.ann, "edge", "use", "extra") == ["extra turn", "extra die"]
    assert await room.suggested(room.ann, "damage", "name") == ["Wisp", "Rook", "Goon"]
    assert await room.suggested(room.bob, "damage", "name") == ["Rook"]
    assert await room.suggested(room.ann, "declare", "target") == ["Wisp", "Rook", "Goon"]
    assert await room.suggested(room.gm, "damage", "name", "Wisp, sn") == ["Wisp, Sniper"]
    assert await room.suggested(room.gm, "init roll", "name") == ["Sniper"]
    assert await room.suggested(room.gm, "damage", "kind") == ["physical", "stun"]


async def test_stats_options_and_zones_autocomplete(room):
    assert await room.suggested(room.gm, "init start", "options", system="novus") == ["maximum actions", "health"]
    assert await room.suggested(room.gm, "init add", "stats") == []
    await room.type(room.gm, "init start", system="shadowrun4")
    assert (await room.suggested(room.gm, "init add", "stats"))[
        0
    ] == "reaction 5 intuition 4 body 4 edge 3 armor 6 passes 2"
    assert (await room.suggested(room.gm, "init add", "stats", "rea 3 int 2"))[0] == "rea 3 int 2"
    assert await room.suggested(room.gm, "init add", "stats", "rea 3 amb") == ["rea 3 ambush"]
    assert await room.suggested(room.gm, "init pace", "timezone", "new york") == ["America/New_York"]


async def test_a_typed_plan_autocompletes_item_by_item(room):
    await room.type(room.gm, "init start", system="novus")
    await room.type(room.ann, "init join", name="Bran", stats="initiative 4")
    await room.type(room.gm, "init begin")
    assert await room.suggested(room.ann, "declare", "action", "melee") == ["full melee", "half melee"]
    assert await room.suggested(room.ann, "declare", "action", "full melee, mo") == ["full melee, snap move"]


async def test_dice_roll_anywhere_and_change_no_fight(room):
    assert "rolls 2d6+3: [4, 4] + 3 = 11." in (await room.type(room.ann, "roll", dice="2d6+3")).response.content
    assert "rolls 3 dice" in (await room.ann.user.slash("roll", dice="3")).response.content
    await room.shadowrun()
    before, board = await room.export(), room.board
    assert not (await room.type(room.bob, "roll", dice="4", note="soak")).ephemeral
    assert (await room.type(room.bob, "roll", dice="4", secret=True)).ephemeral
    assert (await room.export(), room.board) == (before, board)


async def test_an_onlooker_cannot_roll_in_a_combatants_name(room):
    await room.shadowrun()
    onlooker = room.env.guild.add_member(room.env.create_user("onlooker"))
    assert "not yours" in await room.refused(onlooker, "roll", dice="9", name="Wisp")
    assert not (await room.type(onlooker, "roll", dice="9")).ephemeral


async def test_the_longest_roll_still_shows_its_result(room):
    result = await room.type(room.ann, "roll", dice="200d1000!kh1", note="*" * 500)
    assert result.response.content.endswith("] = 992.")
    assert "*" * 500 in text(room.public[-1])


@pytest.mark.parametrize("system", all_systems())
async def test_help_has_each_systems_rulings_and_what_to_do_now(room, system):
    answer = await room.type(room.ann, "help", topic=system)
    page = "\n".join(map(text, [answer.response, *answer.followups]))
    assert all(ruling in page for ruling in all_systems()[system].guide.rulings)
    await room.type(room.gm, "init start", system=system)
    now = (await room.type(room.ann, "help")).response
    assert "press **Join**" in now.content
    assert "**End turn**" in text(now)
    assert len(text(now)) < 700  # about a phone's screen
    await room.pick(room.ann, f"{all_systems()[system].title}: how it plays", now)
    assert all_systems()[system].moves[0].help in text(now)
    for label in choices(now):
        assert (await room.pick(room.ann, label, now)).response.id == now.id


async def test_help_without_a_fight_says_how_to_start_one(room):
    page = (await room.type(room.ann, "help")).response
    assert "/init start" in text(page)
    await room.pick(room.ann, "Novus", page)
    assert all_systems()["novus"].guide.summary in text(page)
    assert "not a topic" in await room.refused(room.ann, "help", topic="cheats")


async def test_manage_server_can_change_the_gms_and_end_a_fight(room):
    guild = room.env.guild
    role = guild.create_role("Mods", permissions=discord.Permissions(manage_guild=True))
    mod = guild.add_member(room.env.create_user("mod"), roles=[role])
    await room.shadowrun()
    assert "Manage Server" in await room.refused(room.ann, "init gm", user=room.ann)
    await room.type(mod, "init gm", user=room.ann)
    assert room.board.content.startswith(f"{room.ann.mention} is now a GM.")
    await room.type(mod, "init end")
    assert (await room.export())["phase"] == "ended"


async def test_an_earlier_fight_can_still_be_exported(room):
    await room.shadowrun()
    await room.type(room.gm, "init end")
    await room.type(room.ann, "init start", system="classic")
    result = await room.type(room.gm, "init export", earlier=1)
    assert b"Wisp joins" in await result.response.attachments[0].read()
    assert "nothing to undo" in await room.refused(room.ann, "init undo")


async def test_an_unexpected_error_gets_an_apology_and_a_log_entry_and_changes_nothing(room, monkeypatch, caplog):
    await room.shadowrun()
    before = await room.export()
    with monkeypatch.context() as patch:
        patch.setattr(engine, "save", lambda fight: 1 / 0)
        assert "Sorry" in await room.refused(room.ann, "act")
        assert "Sorry" in (await room.press(room.ann, "End turn")).response.content
    assert [record.exc_info[0] for record in caplog.records if record.exc_info] == [ZeroDivisionError] * 2
    assert await room.export() == before
    _ = room.env.errors  # simcord saw them too


@pytest.mark.parametrize("system", all_systems())
async def test_three_rounds_by_typing_with_a_mistake_and_its_undo(room, system):
    stats = all_systems()[system].sheet.example
    await room.type(room.gm, "init start", system=system)
    await room.type(room.ann, "init join", name="Wisp", stats=stats)
    await room.type(room.gm, "init add", name="Goon", count=6, stats=stats)
    await room.type(room.gm, "init begin")
    before = await room.export()
    await room.type(room.gm, "init remove", name="Wisp")
    await room.type(room.gm, "init undo")
    assert await room.export() == before | {"step": before["step"] + 2}
    while (board := await room.export())["round"] < 4:
        user, name = (room.ann, {}) if board["up"] == ["Wisp"] else (room.gm, {"name": "Goon"})
        if board["phase"] == "declaring":
            [plan, *_] = await room.suggested(user, "declare", "action", **name)
            await room.type(user, "declare", action=plan, **name)
        else:
            await room.type(user, "act", **name)
        assert await room.export() != board


async def test_every_command_says_where_it_works(room):
    tree = room.env.bot.tree
    contexts = {command.name: command.to_dict(tree)["contexts"] for command in tree.get_commands()}
    anywhere = {"character", "forget", "help", "roll"}
    assert contexts == {name: [0, 1] if name in anywhere else [0] for name in contexts}
