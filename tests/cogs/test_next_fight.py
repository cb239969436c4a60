"""The final board, /init next, and adding saved NPCs, through the real cogs."""

import pytest

from tests.support.room import labels, text


async def end_a_fight(room):
    await room.shadowrun()
    await room.type(room.gm, "init add", name="Lurker", stats="rea 1 int 1", hidden=True)
    await room.type(room.gm, "damage", name="Goon, Lurker", amount=10)
    await room.type(room.gm, "damage", name="Wisp", amount=4)
    await room.type(room.gm, "init end")


async def wounds(room):
    return {who["name"]: who["physical"] for who in (await room.export())["combatants"]}


async def test_the_final_board_sums_the_fight_up_and_keeps_its_secrets(room):
    await end_a_fight(room)
    shown = text(room.board)
    assert "The fight ends after 1 round. Out at the end: Goon." in shown
    assert "Still standing: 2 of 2 in the party, and 0 of 1 NPC." in shown
    assert "Out\n~~Goon~~" in shown
    assert "Lurker" not in shown
    assert labels(room.board) == ["Next fight", "Rest, then next fight", "Export", "Undo"]
    for user, knows in ((room.gm, True), (room.ann, False)):
        result = await room.press(user, "Export")
        answer = [result.response, *result.followups][-1]
        assert answer.flags.ephemeral
        assert (b"Lurker" in await answer.attachments[0].read()) == knows
    assert (await room.press(room.ann, "Undo")).ephemeral
    await room.press(room.gm, "Undo")
    assert "End turn" in labels(room.board)


async def test_next_fight_is_the_gms_and_leaves_one_live_board(room):
    await end_a_fight(room)
    assert "Only a GM" in text((await room.press(room.ann, "Next fight")).response)
    await room.press(room.gm, "Next fight")
    assert "Begin" in labels(room.board)
    assert await wounds(room) == {"Wisp": 4, "Rook": 0}
    assert "Out at the end: Goon" in text(room.public[-2])
    assert "still open" in await room.refused(room.gm, "init next", rest=True)
    assert "nothing to undo" in await room.refused(room.gm, "init undo")
    await room.type(room.gm, "init end")
    await room.press(room.gm, "Rest")
    assert await wounds(room) == {"Wisp": 0, "Rook": 0}


async def test_ending_by_menu_asks_first(room):
    await room.shadowrun()
    asked = (await room.more(room.gm, "End the fight")).response
    assert (await room.export())["phase"] == "acting"
    await room.press(room.gm, "End the fight", asked)
    assert "Next fight" in labels(room.board)


@pytest.mark.parametrize(("name", "pages"), [("Goon", 1), ("_*" * 18, 6)])
async def test_the_final_board_shows_a_whole_crowd(room, name, pages):
    await room.type(room.gm, "init start", system="classic")
    await room.type(room.gm, "init add", name=name, count=199)
    await room.type(room.ann, "init join", name="Wisp", stats="hp 9")
    await room.type(room.gm, "init end")
    message, shown = room.board, [text(room.board)]
    while "Next page" in labels(message):
        message = (await room.press(room.ann, "Next page", message)).response
        shown.append(text(message))
    assert len(shown) == pages
    assert "9/9 hp" in shown[0]
    assert "".join(shown).count(f"{name} ") == 199


async def test_the_party_comes_from_another_channel(room):
    await end_a_fight(room)
    docks, room.channel = room.channel, room.env.guild.create_text_channel("roof")
    assert "has had no fight" in await room.refused(room.gm, "init next")
    assert "not one that you ran" in await room.refused(room.ann, "init next", **{"from": docks})
    assert (await room.type(room.gm, "init next", **{"from": docks})).ephemeral
    assert await wounds(room) == {"Wisp": 4, "Rook": 0}
    assert "Begin" in labels(room.board)


async def save_ghoul(room, system="classic", stats="bonus 2 hp 22", macros="Claws +4 2d4"):
    await room.type(room.gm, "character save", name="Ghoul", system=system, stats=stats, macros=macros, npc=True)


async def test_a_saved_npc_is_offered_to_its_owner_and_added_by_command_or_form(room):
    await save_ghoul(room)
    await room.type(room.gm, "init start", system="classic")
    await room.type(room.gm, "init gm", user=room.bob)
    await room.type(room.gm, "init add", name="Ghost", stats="hp 1", hidden=True)
    assert await room.suggested(room.gm, "init add", "name", "gh") == ["Ghost", "Ghoul", "gh"]
    assert await room.suggested(room.gm, "init add", "name", "ghoul") == ["Ghoul"]
    assert await room.suggested(room.bob, "init add", "name", "gh") == ["Ghost", "gh"]
    assert await room.suggested(room.ann, "init add", "name", "gh") == []
    await room.fill(room.gm, await room.press(room.gm, "Add NPCs"), name="ghoul 7")
    await room.type(room.gm, "init remove", name="ghoul")
    await room.type(room.gm, "init add", name="ghoul", count=2)
    assert [who["hp"] for who in (await room.export())["combatants"]] == [1, 22, 22]
    assert not any(secret in text(message) for message in room.public for secret in ("22 hp", "hp 22", "Claws"))


async def test_an_npc_serves_another_edition_but_not_another_game(room):
    await save_ghoul(room, "shadowrun4", "rea 3 int 3 passes 2", "Claws 7 4P")
    await room.type(room.gm, "init start", system="shadowrun5")
    await room.type(room.gm, "init add", name="Ghoul")
    assert await wounds(room) == {"Ghoul": 0}
    await room.type(room.gm, "init end")
    await room.type(room.gm, "init start", system="classic")
    assert await room.suggested(room.gm, "init add", "name", "gh") == ["gh"]
    assert "is for shadowrun4" in text((await room.type(room.gm, "init add", name="Ghoul")).response)


async def test_by_the_book_a_blank_npc_is_pointed_out_to_a_gm_who_has_saved_none(room):
    await room.type(room.gm, "init start", system="dnd5e")
    assert "has no stats" in text((await room.type(room.gm, "init add", name="Orc")).response)
    assert "has no stats" not in text(room.board)


async def test_a_slip_in_a_saved_name_is_caught_and_a_blank_npc_is_pointed_out(room):
    await room.type(room.gm, "init start", system="classic")
    assert not (await room.type(room.gm, "init add", name="Ghoul")).ephemeral
    await save_ghoul(room)
    for slip in ("Ghouls", "ghol 2"):
        assert "Did you mean Ghoul?" in await room.refused(room.gm, "init add", name=slip)
    await room.type(room.gm, "init add", name="Ghouls", stats="hp 3")
    await room.type(room.gm, "init add", name="Ghouls")
    assert "has no stats" in text((await room.type(room.gm, "init add", name="Ghast")).response)
    await room.type(room.gm, "init add", name="Ghoul")
    cast = {who["name"]: who["hp"] for who in (await room.export())["combatants"]}
    assert cast == {"Ghoul": None, "Ghouls": 3, "Ghouls 2": 3, "Ghast": None, "Ghoul 2": 22}
