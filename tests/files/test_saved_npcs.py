"""Saved NPCs, through the real cogs."""

from tests.files.loading import loaded
from tests.files.test_characters import keep, private
from tests.support.standin.chummer import save


async def keep_npc(room, name, system="classic", stats="bonus 2 hp 22", **more):
    return await private(room, room.gm, "character save", name=name, system=system, stats=stats, npc=True, **more)


async def test_one_name_can_be_a_character_and_an_npc_in_each_system(room):
    await keep(room, room.gm, "Ghoul", "classic", "hp 1")
    assert "Saved **Ghoul** (classic NPC)" in await keep_npc(room, "Ghoul")
    assert "Saved" in await keep_npc(room, "Ghoul", "dnd5e", "hp 20")
    assert len((await private(room, room.gm, "character list")).splitlines()) == 3
    assert "Give the system too" in await private(room, room.gm, "character delete", name="ghoul", npc=True)
    assert "(dnd5e NPC)" in await private(room, room.gm, "character delete", name="ghoul", system="dnd5e")
    assert "(classic):" in await private(room, room.gm, "character delete", name="ghoul")
    assert await room.suggested(room.gm, "character delete", "name", "gh") == ["Ghoul"]
    assert not await room.suggested(room.ann, "character delete", "name", "gh")
    assert "(classic NPC)" in await private(room, room.gm, "character delete", name="ghoul")


async def test_a_long_list_is_counted_searched_and_deleted_at_once(room):
    await keep(room, room.gm, "Hero")
    await keep_npc(room, "Ogre", "dnd5e", "hp 59")
    for number in range(30):
        await keep_npc(room, f"{number:040}")
    listing = (await room.type(room.gm, "character list")).response
    assert "1 character, 30 NPCs for classic and 1 NPC for dnd5e" in listing.content
    assert len((await listing.attachments[0].read()).splitlines()) == 32
    assert await private(room, room.gm, "character list", name="OG") == "- **Ogre** (dnd5e NPC): hp 59"
    assert "Nothing that you have saved" in await private(room, room.gm, "character list", name="troll")
    assert "Give the system too" in await private(room, room.gm, "character delete", name="*")
    assert "Deleted 30 NPCs" in await private(room, room.gm, "character delete", name="*", system="classic")
    assert len((await private(room, room.gm, "character list")).splitlines()) == 2


async def test_an_imported_npc_is_not_offered_on_joining(room):
    file = ("razor.chum", save("Razor", reaction=6))
    assert "**Razor** (shadowrun4 NPC)" in await private(room, room.gm, "character import", file=file, npc=True)
    await room.type(room.gm, "init start", system="shadowrun4")
    assert (await room.press(room.gm, "Join")).modal


async def test_a_save_that_is_loaded_again_numbers_on(room):
    await room.type(room.gm, "init start", system="shadowrun4")
    for _ in range(3):
        await room.type(room.gm, "init load", file=("apex.chum", save("Apex")))
    assert [who["name"] for who in (await room.export())["combatants"]] == ["Apex", "Apex 2", "Apex 3"]


async def test_a_saved_name_is_found_by_its_words_in_any_order(room):
    long, short = "Dragon, Chromatic, Red, Adult", "Red Dragon, Adult"
    for name in (long, short, "Red Dragon, Young", "Demon, Balor", "Guard Drake", "Pirate, Giant"):
        await keep_npc(room, name)
    await room.type(room.gm, "init start", system="classic")
    assert await room.suggested(room.gm, "init add", "name", "adult red dr") == ["adult red dr", long, short]
    for typed in ("Adult Red Dragon", "dragon, adult red 2"):
        assert f"Did you mean “{short}” or “{long}”?" in await room.refused(room.gm, "init add", name=typed)
    assert "Did you mean “Demon, Balor”?" in await room.refused(room.gm, "init add", name="Balor")
    assert "Did you mean Guard Drake?" in await room.refused(room.gm, "init add", name="Guard")
    await room.type(room.gm, "init add", name="Guard", stats="hp 9")
    await room.type(room.gm, "init add", name="Giant Rat")
    assert [who["name"] for who in (await room.export())["combatants"]] == ["Guard", "Giant Rat"]


async def test_a_rosters_row_takes_what_it_lacks_from_a_saved_npc(room):
    await keep_npc(room, "Ghoul", stats="ac 12 hp 22", macros="Claws +4 2d4")
    await room.type(room.gm, "init start", system="classic")
    answer = await private(
        room, room.gm, "init load", file=("crypt.csv", b"name,hp,macros\nGhoul,30,\nRat,2,\nGhoul,9,Bite +1 2")
    )
    assert "doesn't give for Ghoul is from your saved NPCs" in answer
    exported = (await room.type(room.gm, "init export", format="json")).response.attachments[0]
    ghoul, rat, biter = loaded(await exported.read()).game().fight.combatants
    assert (ghoul.hp, ghoul.ac, ghoul.macros, rat.ac) == (30, 12, {"Claws": "+4 2d4"}, None)
    assert (biter.ac, biter.macros) == (12, {"Bite": "+1 2"})
