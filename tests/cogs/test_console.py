"""The GM's console."""

import re

import discord
import pytest

from rules.systems import all_systems
from tests.support.room import choices, components, labels, picker, text


def listed(console):
    return [option["label"] for option in picker(console)["options"]]


def greyed(console):
    return [item["label"] for item in components(console) if item.get("disabled")]


def boxes(shown):
    return {row["component"]["custom_id"]: row["component"] for row in shown.modal["components"]}


async def send(room, form, **typed):
    """With its lists left as they opened, as Discord sends them."""
    ticked = {
        key: [option["value"] for option in box["options"] if option.get("default")]
        for key, box in boxes(form).items()
        if "options" in box
    }
    return await room.fill(room.gm, form, **ticked | typed)


async def open_console(room):
    return (await room.press(room.gm, "More")).response


async def combatants(room):
    return {who["name"]: who for who in (await room.export())["combatants"]}


async def ambush(room, system="classic", goons=3):
    rules = all_systems()[system]
    sheet = {"stats": rules.sheet.example, "macros": rules.attack.example}
    await room.type(room.gm, "init start", system=system)
    await room.type(room.ann, "init join", name="Wisp", **sheet)
    await room.type(room.gm, "init add", name="Goon", count=goons, **sheet)
    await room.type(room.gm, "init add", name="Sniper", hidden=True, **sheet)


async def in_this_order(room, **totals):
    """A classic fight, in which Wisp is Ann's and the Sniper is hidden."""
    await room.type(room.gm, "init start", system="classic", rolls="manual")
    await room.type(room.ann, "init join", name="Wisp", stats="hp 50", macros="Sword +5 1d4")
    await room.type(room.gm, "init add", name="Goon", count=3, stats="hp 37", macros="Club +2 1d4")
    await room.type(room.gm, "init add", name="Sniper", stats="hp 41", hidden=True)
    await room.type(room.gm, "init begin")
    for name in ("Wisp", "Goon", "Sniper"):
        await room.type(room.gm, "init roll", name=name, total=totals[name])
    return await open_console(room)


@pytest.mark.parametrize("system", all_systems())
async def test_a_gm_keeps_the_books_in_one_message_and_types_no_name(room, system):
    await ambush(room, system)
    console = (await room.type(room.gm, "init status")).response
    assert console.ephemeral
    await room.press(room.gm, "Begin", console)
    assert sorted(listed(console)) == ["Goon 1", "Goon 2", "Goon 3", "Sniper", "Wisp"]
    assert {"Damage", "Heal", "Effect", "Queue", "Out", "Hide", "Remove"} <= set(greyed(console))

    async def move(button, *names, **filled):
        await room.tick(room.gm, console, *names)
        before = room.board.id
        result = await room.press(room.gm, button, console)
        if filled:
            assert "name" not in boxes(result)
            result = await send(room, result, **filled)
        assert (result.response.id, result.followups) == (console.id, [])
        assert "⚠️" not in text(console)
        assert not any(option.get("default") for option in picker(console)["options"])
        return sum(message.id > before for message in room.public)

    assert await move("Damage", "Goon 1", "Goon 3", amount="1") == 1
    await move("Heal", "Goon 1", amount="1")
    assert await move("Effect", "Goon 2", "Wisp", "Sniper", label="Muddy") == 1
    assert await move("Out", "Goon 1", "Goon 2") == 1
    assert await move("Back in", "Goon 2") == 1
    await move("Hide", "Goon 3")
    assert await move("Remove", "Goon 1") == 1
    assert not any("Sniper" in text(message) for message in room.public)
    assert await move("Reveal", "Sniper") == 1
    assert ("Sniper" in text(room.board), "Goon 3" in text(room.board)) == (True, False)
    assert {name: (who["out"], who["effects"]) for name, who in (await combatants(room)).items()} == {
        "Wisp": (False, ["Muddy"]),
        "Goon 2": (False, ["Muddy"]),
        "Goon 3": (False, []),
        "Sniper": (False, ["Muddy"]),
    }


async def do_what_is_awaited(room, console):
    """As a GM who presses the console's blue button, and skips the player."""
    first = labels(console)[0]
    if components(console)[0]["style"] != discord.ButtonStyle.primary.value:
        await room.pick(room.gm, "Skip", console)
    elif first.startswith("Declare"):
        await room.press(room.gm, first, console)
        if not any(label.startswith("Same as") for label in labels(console)):
            await room.pick(room.gm, next(filter(re.compile("attack|full melee").match, choices(console))), console)
        await room.press(
            room.gm, next(one for one in labels(console) if re.match("Same as|Declare this", one)), console
        )
    else:
        await room.press(room.gm, first, console)
    assert "⚠️" not in text(console), first


@pytest.mark.parametrize("system", all_systems())
async def test_a_gm_plays_rounds_of_turns_and_attacks_from_the_console(room, system):
    await ambush(room, system, goons=2)
    console = await open_console(room)
    await room.press(room.gm, "Begin", console)
    attacks = 0
    for _ in range(80):
        if text(console).startswith("Round 3") or "\nRound 3" in text(console):
            break
        if not attacks and re.match("(End turn|Resolve): (Goon|Sniper)", labels(console)[0]):
            await room.tick(room.gm, console, "Wisp")
            form = await room.press(room.gm, "Attack them", console)
            assert "target" not in boxes(form)
            await send(room, form)
            attacks += "⚠️" not in text(console)
        else:
            await do_what_is_awaited(room, console)
    assert attacks == 1
    assert (await room.export())["round"] == 3
    assert not any("Sniper" in text(message) for message in room.public)
    assert len(room.live_boards) == 1


async def test_a_players_status_has_no_console(room):
    await ambush(room)
    status = (await room.type(room.ann, "init status")).response
    assert not any("screen" in item["custom_id"] for item in components(status))
    assert "Sniper" not in text(status)


async def test_several_who_are_picked_answer_and_end_their_turns_together(room):
    console = await in_this_order(room, Wisp=20, Goon=10, Sniper=1)
    await room.type(room.ann, "attack", target="Goon", end=True)
    await room.tick(room.gm, console, "Goon 1", "Goon 2", "Goon 3")
    await room.press(room.gm, "Miss: Goon 1 to Goon 3", console)
    await room.tick(room.gm, console, "Goon 1", "Goon 2", "Goon 3")
    await room.press(room.gm, "End turn: ", console)
    assert console.embeds[0].title.startswith("Sniper is up")
    assert room.board.embeds[0].title == "Waiting for the GM"
    assert [who["hp"] for who in (await combatants(room)).values()] == [50, 37, 37, 37, 41]


async def test_those_picked_attack_in_turn(room):
    console = await in_this_order(room, Wisp=5, Goon=10, Sniper=1)
    await room.tick(room.gm, console, "Goon 1", "Goon 2", "Goon 3")
    form = await room.press(room.gm, "Attack", console)
    assert re.fullmatch("Goon .* Goon . attack", form.modal["title"])
    await send(room, form, target="Wisp")
    assert "3 attacks to answer" in text(room.board)


async def test_a_move_is_queued_for_those_picked_and_nothing_is_posted(room):
    console = await in_this_order(room, Wisp=20, Goon=10, Sniper=1)
    board = room.board
    await room.tick(room.gm, console, "Goon 1", "Sniper")
    await send(room, await room.press(room.gm, "Queue", console))
    assert console.embeds[0].fields[0].value.count("queued") == 2
    assert room.public[-1] == board


async def test_a_second_press_is_one_move_and_an_undo_takes_it_back(room):
    console = await in_this_order(room, Wisp=5, Goon=10, Sniper=1)
    await room.tick(room.gm, console, "Wisp")
    form = await room.press(room.gm, "Damage", console)
    await send(room, form, amount="4")
    await room.press(room.gm, "Undo", console)
    assert "Undone" in text(console)
    assert (await combatants(room))["Wisp"]["hp"] == 50

    elsewhere = await open_console(room)
    await room.press(room.gm, "End turn", elsewhere)
    up = (await room.export())["up"]
    await room.press(room.gm, "End turn", console)
    assert "Already done" in text(console)
    assert ((await room.export())["up"], labels(console)[0]) == (up, f"End turn: {up[0]}")


@pytest.mark.parametrize(
    ("command", "options"), [("init remove", {"name": "Goon 2"}), ("init edit", {"name": "Goon 2", "rename": "Boss"})]
)
async def test_a_pick_of_someone_who_has_since_gone_falls_on_nobody(room, command, options):
    console = await in_this_order(room, Wisp=20, Goon=10, Sniper=1)
    await room.tick(room.gm, console, "Goon 1", "Goon 2")
    await room.type(room.gm, command, **options)
    await room.press(room.gm, "Out", console)
    assert "Pick again" in text(console)
    assert "Goon 2" not in listed(console)
    assert not any(who["out"] for who in (await combatants(room)).values())


async def test_a_list_that_is_out_of_date_picks_those_who_are_still_there(room):
    console = await in_this_order(room, Wisp=20, Goon=10, Sniper=1)
    await room.type(room.gm, "init remove", name="Goon 2")
    await room.tick(room.gm, console, "Goon 2", "Goon 3")
    assert "Picked: Goon 3: hp 37\nMacros: Club: +2 1d4" in text(console)
    await room.tick(room.gm, console)
    assert "Picked" not in text(console)


@pytest.mark.parametrize("label", ["Out", "Damage", "Refresh", "Undo"])
async def test_someone_who_is_no_longer_a_gm_can_do_nothing_and_loses_the_secrets(room, label):
    console = await in_this_order(room, Wisp=20, Goon=10, Sniper=1)
    await room.tick(room.gm, console, "Sniper")
    await room.type(room.gm, "init gm", user=room.bob)
    await room.type(room.bob, "init gm", user=room.gm, remove=True)
    before = await room.export(room.bob)
    await room.press(room.gm, label, console)
    assert not re.search("Sniper|37", text(console) + str(choices(console)))
    assert await room.export(room.bob) == before


async def test_a_refused_form_can_be_changed_and_the_pick_is_kept(room):
    console = await in_this_order(room, Wisp=20, Goon=10, Sniper=1)
    await room.tick(room.gm, console, "Goon 2", "Goon 3")
    form = await room.press(room.gm, "Damage", console)
    assert re.fullmatch("Damage: Goon . and Goon .", form.modal["title"])
    await send(room, form, amount="lots")
    assert labels(console) == ["Change what I typed", "Back"]
    await send(room, await room.press(room.gm, "Change", console), amount="7")
    assert text(console).count("30/37") >= 2


async def test_a_menu_takes_the_consoles_place_and_gives_it_back(room):
    console = await in_this_order(room, Wisp=5, Goon=10, Sniper=20)
    await room.tick(room.gm, console, "Wisp")
    await room.pick(room.gm, "Wisp's moves", console)
    await room.press(room.gm, "Back", console)
    assert "Picked: Wisp" in text(console)
    await room.pick(room.gm, "End the fight", console)
    await room.press(room.gm, "End the fight", console)
    assert (await room.export())["phase"] == "ended"
    assert "closes with the fight" in text(console)


async def test_two_hundred_have_pages_and_a_whole_page_can_be_picked(room):
    await room.type(room.gm, "init start", system="shadowrun4")
    name = "_*" * 17 + "ab"
    await room.type(room.gm, "init add", name=name, count=200, stats="rea 5 int 5 passes 3 body 4 edge 3")
    await room.type(room.gm, "init begin")
    for number in range(3):
        await room.type(room.gm, "effect add", name="npcs", label=f"{number}{'_*' * 19}x")
    console = await open_console(room)
    seen = listed(console)
    while "Next page" in labels(console):
        await room.press(room.gm, "Next page", console)
        seen += listed(console)
    assert len(seen) == len(set(seen)) == 200
    last_page = listed(console)
    await room.tick(room.gm, console, *last_page)
    assert all(len(item["custom_id"]) <= 100 for item in components(console))
    await room.press(room.gm, "Out", console)
    assert sum(map(len, console.embeds)) <= 6000
    assert "Page 8 of 8" in text(console)
    assert {name for name, who in (await combatants(room)).items() if who["out"]} == set(last_page)


async def test_end_turn_names_only_those_whose_turns_it_ends(room):
    console = await in_this_order(room, Wisp=5, Goon=1, Sniper=20)
    await room.tick(room.gm, console, "Sniper", "Goon 1")
    assert labels(console)[0] == "End turn: Sniper"


async def band(room, system, hero, **macros):
    """NPCs with these macros are up in this order, and then Wisp."""
    await room.type(room.gm, "init start", system=system, rolls="manual")
    await room.type(room.ann, "init join", name="Wisp", stats=hero)
    for name, macro in macros.items():
        await room.type(room.gm, "init add", name=name, stats="hp 9", macros=macro)
    await room.type(room.gm, "init begin")
    for place, name in enumerate([*macros, "Wisp"]):
        await room.type(room.gm, "init roll", name=name, total=20 - place)
    console = await open_console(room)
    await room.tick(room.gm, console, *macros)
    return console, await room.press(room.gm, "Attack", console)


async def test_in_a_mixed_band_each_has_an_attack_and_none_is_a_target(room):
    console, form = await band(room, "classic", "hp 50", Goblin="Bow +4 1d6; Knife +4 1d4", Wolf="Bite +4 2d4")
    assert [option["label"] for option in boxes(form)["target"]["options"]] == ["Wisp"]
    await send(room, form, with_="Knife")
    assert re.search("Goblin .*Knife.*Wolf .*Bite", text(console), re.DOTALL)


async def test_a_band_stops_when_its_target_falls(room):
    _, form = await band(room, "dnd5e", "hp 9 ac 1", **dict.fromkeys(["Ogre", "Troll", "Ettin"], "Club +50 9"))
    await send(room, form)
    assert (await combatants(room))["Wisp"]["hp"] == 0
    assert (await room.export())["up"] != ["Wisp"]
    assert "Ettin attacks" not in room.board.content


async def test_a_macro_with_no_damage_gives_the_roll(room):
    console, form = await band(room, "classic", "hp 50", Orc="Axe 2d10+5")
    await send(room, form, with_="Axe", damage="4")
    assert "rolls Axe" in text(console)


async def test_a_plan_is_declared_for_just_those_picked(room):
    await ambush(room, "novus")
    console = await open_console(room)
    await room.press(room.gm, "Begin", console)
    await room.tick(room.gm, console, "Goon 2", "Goon 3")
    await room.press(room.gm, "Declare", console)
    assert console.content == "What will Goon 2 and Goon 3 do?"
    await room.pick(room.gm, "full melee", console)
    await room.press(room.gm, "Declare this", console)
    assert {entry["label"] for entry in picker(console)["options"] if "melee" in entry["description"]} == {
        "Goon 2",
        "Goon 3",
    }


async def test_a_stat_that_a_soak_lacks_is_added_with_no_name_typed(room):
    await room.shadowrun()
    await room.type(room.ann, "attack", target="Goon", damage="5P")
    console = await open_console(room)
    await send(room, await room.press(room.gm, "Add the missing stat", console), stats="armor 2")
    await room.press(room.gm, "Soak: Goon", console)
    assert "Goon soaks" in text(console)


async def test_the_console_names_whoever_is_hidden_behind_an_attack_or_an_effect(room):
    console = await in_this_order(room, Wisp=5, Goon=1, Sniper=20)
    await room.type(room.gm, "effect add", name="Wisp", label="Marked", until="end of Sniper")
    await room.type(room.gm, "attack", target="Wisp", dice="+5", damage="3")
    await room.press(room.gm, "Refresh", console)
    assert "Sniper attacked from hiding." in text(console)
    assert "Sniper's" in console.embeds[0].fields[0].value
    assert not any("Sniper" in text(message) for message in room.public)


async def test_the_party_is_on_every_page(room):
    await ambush(room, goons=60)
    console = await open_console(room)
    await room.press(room.gm, "Begin", console)
    for _ in range(2):
        await room.press(room.gm, "Next page", console)
        assert "Wisp" in listed(console)
