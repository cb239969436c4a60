"""Dice from someone who is not in the channel's fight, and dice where a number is wanted."""

from tests.support.room import text


async def test_a_bare_number_is_a_pool_only_if_the_fight_has_pools(room):
    assert "hit" in text((await room.type(room.ann, "roll", dice="20")).response)
    await room.type(room.gm, "init start", system="dnd5e")
    assert "one die or a pool" in await room.refused(room.ann, "roll", dice="20")
    assert "sr12" in await room.refused(room.ann, "roll", dice="dex save")
    assert "hit" in text((await room.type(room.ann, "roll", dice="sr12")).response)


async def test_dice_are_no_amount_of_damage(room):
    await room.type(room.gm, "init start", system="classic")
    await room.type(room.gm, "init add", name="Orc", stats="hp 9")
    assert "not dice" in await room.refused(room.gm, "damage", name="Orc", amount=2, kind="2d6")
