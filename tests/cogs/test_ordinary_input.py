"""What people type on a phone is taken, through the real commands and forms."""

import pytest

from tests.support.room import choices, labels, text


def boxes(form):
    return {row["component"]["custom_id"]: row for row in form.modal["components"]}


async def facts(room, name):
    return next(who for who in (await room.export())["combatants"] if who["name"] == name)


async def test_a_name_is_found_with_a_curly_apostrophe_or_without_its_accents(room):
    await room.type(room.gm, "init start", system="classic")
    for name, typed in {"Vel'ka": "Vel’ka", "D’Arc": "d'arc", "Zoë": "zoe", "Søren": "soren"}.items():
        await room.type(room.gm, "init add", name=name, stats="hp 9")
        await room.type(room.gm, "damage", name=typed, amount=2)
        assert (await facts(room, name))["hp"] == 7
        assert await room.suggested(room.gm, "damage", "name", typed) == [name]


@pytest.mark.parametrize(
    "name", ["\u3164", "\u2800", "\u200d", "W\u0456sp", "Ｗｉｓｐ", "Wi\u00adsp", "wísp"], ids=ascii
)
async def test_a_blank_or_look_alike_name_is_refused(room, name):
    await room.type(room.gm, "init start", system="classic")
    await room.type(room.ann, "init join", name="Wisp", stats="hp 9")
    await room.refused(room.bob, "init join", name=name, stats="hp 9")
    assert len((await room.export())["combatants"]) == 1


async def test_a_kind_of_damage_is_read_as_people_write_it(room):
    await room.shadowrun()
    await room.type(room.gm, "damage", name="Rook", amount=3, kind="P")
    assert "takes 3 physical" in room.board.content
    await room.fill(room.gm, await room.more(room.gm, "Damage"), name="Wisp", amount="6S")
    assert "takes 6 stun" in room.board.content


async def test_bleeding_is_bleed(room):
    await room.type(room.gm, "init start", system="novus")
    await room.type(room.gm, "init add", name="Goon", count=3, stats="initiative 1")
    await room.type(room.gm, "damage", name="Goon 1, 2", amount=2, kind="bleeding")
    assert [who["bleed"] for who in (await room.export())["combatants"]] == [2, 2, 0]


async def test_a_second_grenade_is_numbered(room):
    await room.shadowrun()
    for label in ("Grenade", "grenade", "Grenade"):
        await room.type(room.gm, "timer", label=label)
    timers = [turn["name"] for turn in (await room.export())["order"] if "renade" in turn["name"]]
    assert timers == ["Grenade", "grenade 2", "Grenade 3"]


async def test_a_time_zone_is_read_as_people_write_it(room):
    await room.shadowrun()
    for typed, zone in {"berlin": "Berlin", "UTC+2": "UTC+2", "GMT+2": "UTC+2", "CEST": "/"}.items():
        await room.type(room.gm, "init pace", timezone=typed)
        assert zone in text(room.board).partition("time zone")[2]
    assert "Etc/GMT+2" not in await room.suggested(room.gm, "init pace", "timezone", "GMT+2")


async def test_an_absence_ends_on_a_day_as_people_write_it(room):
    await room.shadowrun()
    for until in ("tomorrow", "Monday", "12 Jan", "3d"):
        await room.type(room.bob, "away", until=until)
        assert "is away for" in room.board.content
        await room.type(room.bob, "back")


async def test_a_refused_form_opens_again_with_what_was_typed(room):
    await room.type(room.gm, "init start", system="shadowrun4")
    refusal = await room.fill(room.ann, await room.press(room.ann, "Join"), name="Wisp", stat_reaction="5")
    assert labels(refusal.response) == ["Change what I typed"]
    form = await room.press(room.ann, "Change", refusal.response)
    typed = {key: row["component"].get("value") for key, row in boxes(form).items()}
    assert (typed["name"], typed["stat reaction"], typed["stat intuition"]) == ("Wisp", "5", None)
    await room.fill(room.ann, form, name="Wisp", stat_reaction="5", stat_intuition="4")
    assert room.board.content.startswith("Wisp joins")


async def test_a_refused_form_keeps_its_picks_and_its_ticks(room):
    await room.shadowrun()
    form = await room.more(room.gm, "Add an effect")
    refusal = await room.fill(room.gm, form, name=["Wisp", "Goon"], label="Cursed", modifier="many", hidden=True)
    again = boxes(await room.press(room.gm, "Change", refusal.response))
    picked = [option["label"] for option in again["name"]["component"]["options"] if option.get("default")]
    assert (picked, again["hidden"]["component"]["default"]) == (["Wisp", "Goon"], True)
    assert again["modifier"]["component"]["value"] == "many"


async def test_a_form_marks_what_is_required_and_has_an_example_in_each_box(room):
    await room.type(room.gm, "init start", system="shadowrun4")
    form = boxes(await room.press(room.ann, "Join"))
    required = [key for key, row in form.items() if row["label"].endswith("(required)")]
    assert required == ["name", "stat reaction", "stat intuition"]
    assert all(row["component"]["placeholder"] for row in form.values())


async def test_a_late_join_uses_a_saved_character_that_was_corrected_by_one_stat(room):
    await room.shadowrun()
    await room.type(room.ann, "character save", name="Soma", system="shadowrun4", stats="rea 5 int 5 edge 3")
    await room.type(room.ann, "character save", name="Soma", system="shadowrun4", stats="edge 4")
    offered = (await room.more(room.ann, "Join")).response
    assert choices(offered) == ["Soma"]
    await room.pick(room.ann, "Soma", offered)
    assert (await facts(room, "Soma"))["edge"] == 4


async def test_dice_do_not_wipe_what_she_missed_and_back_shows_it(room):
    await room.shadowrun()
    await room.type(room.bob, "away")
    await room.type(room.ann, "act", note="kicks the lantern over")
    await room.type(room.bob, "roll", dice="d6")
    assert "lantern" in text((await room.type(room.bob, "init status")).response)
    result = await room.type(room.bob, "back")
    assert "lantern" in text(result.followups[-1])
