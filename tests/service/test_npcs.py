"""Saved NPCs in the database: many at once, the limit, searching and forgetting."""

import pytest

from bot.service import characters, npcs, quotas
from bot.store.npcs import containing, names_containing, names_like
from rules.model.refusal import Refusal
from tests.support.service import ANN, GM


def npc(name, stats="hp 5", macros="", system="classic"):
    return characters.checked(name, system, stats, macros)


async def test_many_are_saved_whole_or_not_at_all(service):
    assert await service.write(npcs.save_all, GM, [npc(f"Rat {number}") for number in range(quotas.NPCS - 1)]) == 0
    before = service.dump()
    with pytest.raises(Refusal, match="5,001 saved NPCs"):
        await service.write(npcs.save_all, GM, [npc("Rat 1", "hp 9"), npc("Bat"), npc("Cat")])
    assert service.dump() == before
    assert await service.write(npcs.save_all, GM, [npc("RAT 1", "hp 9"), npc("Bat")]) == 1
    with pytest.raises(Refusal, match="the limit is 5,000"):
        await service.write(npcs.amend, GM, "Cat", "classic", "")
    assert await service.write(npcs.amend, GM, "Bat", "classic", "ac 12") == (npc("Bat", "hp 5 ac 12"), True)
    assert not await service.write(characters.save, GM, npc("Bat")), "characters have their own limit, and own names"
    assert await service.write(npcs.save_all, ANN, [npc("Cat")]) == 0


async def test_their_text_has_a_limit_too(service, monkeypatch):
    monkeypatch.setattr(quotas, "NPC_TEXT", 30)
    await service.write(npcs.save_all, GM, [npc("Bat"), npc("Rat")])
    before = service.dump()
    with pytest.raises(Refusal, match="characters of NPCs' names, stats and macros, and the limit is 30"):
        await service.write(npcs.save_all, GM, [npc("Bat", macros="Venomous Bite +1 1")])
    assert service.dump() == before


async def test_a_shortlist_has_the_name_that_was_meant(service):
    names = ["Ghoul", "Ghast", "Adult Red Dragon", *(f"Adult Rat {number}" for number in range(300))]
    await service.write(npcs.save_all, GM, [*map(npc, names)])
    for typed, meant in {
        "ghol": "Ghoul",
        "Adlut Red Dragon": "Adult Red Dragon",
        "dult rat 299": "Adult Rat 299",
    }.items():
        assert meant in await service.read(names_like, GM, ["classic"], typed, 5)


async def test_a_file_with_no_macros_keeps_those_that_are_saved(service):
    await service.write(npcs.save_all, GM, [npc("Bat", macros="Bite +1 1"), npc("Rat", macros="Bite +1 1")])
    await service.write(npcs.save_all, GM, [npc("Bat", "hp 2"), npc("Rat", "hp 3", "Claw +2 2")])
    assert await service.read(containing, GM, "") == [npc("Bat", "hp 2", "Bite +1 1"), npc("Rat", "hp 3", "Claw +2 2")]


async def test_a_search_is_literal_and_puts_those_that_start_so_first(service):
    names = ["Dire Wolf", "Wólf", "Werewolf", "100% Wolf", "A_B", "A/B", "Орк"]
    await service.write(npcs.save_all, GM, [*map(npc, names), npc("Wolf Spider", system="dnd5e")])
    await service.write(npcs.save_all, ANN, [npc("Wolfhound")])
    searches = {
        "WOL": ["Wólf", "100% Wolf", "Dire Wolf"],
        "wolf di": ["Dire Wolf"],
        "e w": ["Dire Wolf", "Werewolf"],
        "%": ["100% Wolf"],
        "_": ["A_B"],
        "/": ["A/B"],
        "орк": ["Орк"],
    }
    for typed, found in searches.items():
        assert await service.read(names_containing, GM, ["classic"], typed, 3) == found


async def test_forgetting_deletes_them(service):
    for person in (GM, ANN):
        await service.write(npcs.save_all, person, [npc("Bat"), npc("Rat")])
    assert await service.referee.forget(GM) == (2, 0)
    assert str(GM) not in service.dump()
    assert service.count("npc") == 2
