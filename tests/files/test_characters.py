"""Saved characters, through the real cogs."""

import pytest

from bot.service import characters, quotas
from rules import Join, system_named
from tests.support.room import choices, text
from tests.support.standin.chummer import improvement, save


async def private(room, user, command, **options):
    result = await room.type(user, command, **options)
    assert result.ephemeral
    return text([result.response, *result.followups][-1])


async def keep(room, user, name, system="exploding-d6", stats="dex 4 per 3 hp 9"):
    return await private(room, user, "character save", name=name, system=system, stats=stats)


async def cast(room):
    return [(who["name"], who["hp"]) for who in (await room.export())["combatants"]]


async def test_a_character_is_saved_listed_updated_and_deleted(room):
    assert "Saved **Wisp** (exploding-d6): dexterity 4, perception 3, hp 9" in await keep(room, room.ann, "Wisp")
    assert "Updated" in await keep(room, room.ann, " WISP ", stats="DEX=5;PER=3")
    assert "saved for exploding-d6" in await keep(room, room.ann, "wisp", "novus", "init 3")
    assert "lack perception" in await keep(room, room.ann, "Rook", stats="dex 4")
    assert (
        await private(room, room.ann, "character list") == "- **WISP** (exploding-d6): dexterity 5, perception 3, hp 9"
    )
    assert "You have WISP" in await private(room, room.ann, "character delete", name="Rook")
    assert "Deleted" in await private(room, room.ann, "character delete", name="wisp")
    assert "no saved characters" in await private(room, room.ann, "character list")
    assert "no stats" in await private(room, room.ann, "character save", name="Bare", system="classic")


async def test_a_saved_character_is_found_without_her_accent_and_with_a_curly_apostrophe(room):
    await keep(room, room.ann, "Vél'ka")
    assert "Updated" in await keep(room, room.ann, "Vel’ka", stats="hp 3")
    assert "perception 3, hp 3" in await private(room, room.ann, "character delete", name="vel'ka")
    assert "no saved characters" in await private(room, room.ann, "character list")


async def test_one_saved_character_for_the_system_joins_with_one_press(room):
    await keep(room, room.ann, "Wisp")
    await keep(room, room.ann, "Other", "novus", "init 3")
    await room.type(room.gm, "init start", system="exploding-d6")
    await room.press(room.ann, "Join")
    assert await cast(room) == [("Wisp", 9)]
    assert (await room.press(room.ann, "Join")).modal


async def test_a_player_with_several_is_always_asked_which(room):
    await keep(room, room.ann, "Wisp")
    await keep(room, room.ann, "A|B")
    await room.type(room.gm, "init start", system="exploding-d6")
    asked = (await room.press(room.ann, "Join")).response
    assert choices(asked) == ["A|B", "Wisp"]
    await room.pick(room.ann, "A|B", asked)
    assert choices((await room.press(room.ann, "Join")).response) == ["Wisp"]
    assert await cast(room) == [("A|B", 9)]


async def test_a_name_or_stats_given_on_joining_count_for_that_fight_only(room):
    await keep(room, room.ann, "Wisp")
    await keep(room, room.ann, "Other", "novus", "init 3")
    await room.type(room.gm, "init start", system="exploding-d6")
    await room.type(room.ann, "init join", character="wisp", name="Twin", stats="hp 2")
    await room.type(room.ann, "init join", name="wisp")
    assert await cast(room) == [("Twin", 2), ("Wisp", 9)]
    assert "saved for novus" in await private(room, room.ann, "init join", character="Other")


async def test_a_spirit_is_not_taken_to_be_the_saved_character(room):
    await keep(room, room.ann, "Spare", "shadowrun4", "rea 3 int 3")
    await room.shadowrun()
    assert (await room.type(room.ann, "init join", master="Wisp")).modal


async def test_nobody_can_see_use_or_change_anothers_character(room):
    await keep(room, room.ann, "Wisp")
    await room.type(room.gm, "init start", system="exploding-d6")
    assert await room.suggested(room.ann, "init join", "character") == ["Wisp"]
    for other in (room.bob, room.gm):
        assert "Wisp" not in await private(room, other, "character list")
        assert not await room.suggested(other, "init join", "character")
        assert not await room.suggested(other, "character delete", "name")
        assert "no saved character" in await private(room, other, "init join", character="Wisp")
        assert "no saved character" in await private(room, other, "character delete", name="Wisp")
        assert (await room.press(other, "Join")).modal
    assert "Saved" in await keep(room, room.bob, "Wisp", stats="dex 1 per 1")
    assert "hp 9" in await private(room, room.ann, "character list")


async def test_at_the_limit_a_character_can_be_replaced_but_not_added(room, monkeypatch):
    monkeypatch.setattr(quotas, "CHARACTERS", 30)
    for number in range(30):
        await keep(room, room.ann, f"{number:040}")
    assert "the limit" in await keep(room, room.ann, "One more")
    assert "Updated" in await keep(room, room.ann, f"{0:040}")
    assert "Saved" in await keep(room, room.bob, "One more")
    listing = (await room.type(room.ann, "character list")).response
    assert len((await listing.attachments[0].read()).splitlines()) == 30
    await room.type(room.gm, "init start", system="exploding-d6")
    assert len(choices((await room.press(room.ann, "Join")).response)) == 30


async def test_an_import_shows_its_numbers_and_joins(room):
    file = ("razor.chum", save("Razor", reaction=6, improvements=[improvement("InitiativePass", 2)]))
    shown = await private(room, room.ann, "character import", file=file)
    assert "**Razor** (shadowrun4): reaction 6, intuition 3, body 3, edge 2, armor 0, passes 3" in shown
    await room.type(room.gm, "init start", system="shadowrun4")
    await room.press(room.ann, "Join")
    assert await cast(room) == [("Razor", None)]


async def test_one_stat_corrects_an_import_and_a_new_import_replaces_it_all(room):
    await private(room, room.ann, "character import", file=("a.chum", save("Razor", reaction=6)))
    corrected = await keep(room, room.ann, "Razor", "shadowrun4", "edge 4 initiative 12")
    assert "reaction 6, intuition 3, body 3, edge 4, armor 0, passes 1" in corrected
    assert "Passes" in await keep(room, room.ann, "Razor", "shadowrun4", "passes 99")
    assert "initiative 12" in await private(room, room.ann, "character list")
    assert "Replaced" in await private(room, room.ann, "character import", file=("a.chum", save("Razor")))
    assert "initiative" not in await private(room, room.ann, "character list")


async def test_an_import_makes_do_with_a_name_that_is_missing_or_too_long(room):
    for file, name, saved in [("Night_Owl.chum", "\u200b", "Night Owl"), ("a.chum", "Li  " * 30, "Li " * 13 + "L")]:
        assert f"**{saved}**" in await private(room, room.ann, "character import", file=(file, save(name)))


async def test_a_bad_import_saves_nothing(room):
    too_fast = save("A", improvements=[improvement("InitiativePass", 10)])
    for data, saying in [(bytes(quotas.UPLOAD + 1), "8 MiB"), (save("A")[:-40], "cut off"), (too_fast, "Passes")]:
        assert saying in await private(room, room.ann, "character import", file=("a.chum", data))
    assert "no saved characters" in await private(room, room.ann, "character list")


@pytest.mark.parametrize(
    ("saved_for", "stats", "system", "carried"),
    [
        ("shadowrun4", "passes 3 response 5 impact 4", "shadowrun5", "dice 3, data processing 5"),
        ("shadowrun4", "passes 8 armor 6", "shadowrun6", "dice 5"),
        ("shadowrun6", "dice 2 dr 9", "shadowrun4-book", "passes 2"),
        ("shadowrun5", "gymnastics 3 armor 9", "shadowrun6", "athletics 3"),
    ],
)
def test_a_shadowrun_character_takes_along_the_stats_that_another_edition_has(saved_for, stats, system, carried):
    character = characters.checked("Wisp", saved_for, f"rea 5 int 4 {stats}")
    assert characters.joining(system_named(system), character, Join()).stats == f"reaction 5, intuition 4, {carried}"


async def test_a_shadowrun_character_joins_another_edition_with_one_press(room):
    sheet = {"stats": "rea 5 int 4 passes 3", "macros": "Predator 12 8P ap -1 acc 5"}
    await room.type(room.ann, "character save", name="Wisp", system="shadowrun5", **sheet)
    await room.type(room.gm, "init start", system="shadowrun6")
    await room.press(room.ann, "Join")
    assert [(who["name"], who["minor"]) for who in (await room.export())["combatants"]] == [("Wisp", 4)]
