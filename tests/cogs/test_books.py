"""The games by the book, played by their buttons."""

from tests.support.room import labels


async def duel(room, system, hers, his, macro):
    """The Brute always goes first, and Wisp last."""
    await room.type(room.gm, "init start", system=system)
    await room.type(room.ann, "init join", name="Wisp", stats=hers, macros=macro)
    await room.type(room.gm, "init add", name="Brute", stats=his, macros=macro, score=40 if system == "dnd5e" else 10)
    await room.press(room.gm, "Begin")


async def attack(room, user, target):
    await room.fill(user, await room.press(user, "Attack"), target=target, with_="Blade", end=True)


async def test_three_rounds_of_dnd(room):
    await duel(room, "dnd5e", "hp 99 ac 1 reacts", "hp 99 ac 1", "Blade d2+10 1 slashing")
    for _ in range(3):
        await attack(room, room.gm, "Wisp")
        await room.fill(room.ann, await room.press(room.ann, "Raise AC"), modifier="+20")
        assert ("Wisp reacts" in room.board.content, "a miss" in room.board.content) == (True, True)
        await attack(room, room.ann, "Brute")
    board = await room.export()
    assert (board["round"], [who["hp"] for who in board["combatants"]]) == (4, [99, 96])


async def test_three_rounds_of_shadowrun_5(room):
    hardy = "body 1 armor 0 physical boxes 999 tolerance 999"
    await duel(room, "shadowrun5", f"rea 2 int 1 edge 1 {hardy}", f"rea 2 int 2 {hardy}", "Blade 99 1P melee")
    for _ in range(3):
        await attack(room, room.gm, "Wisp")
        assert labels(room.board)[:2] == ["Defend", "Defenses…"]
        menu = await room.press(room.ann, "Defenses…")
        await room.press(room.ann, "Plain defense", menu.response)
        await room.press(room.ann, "Take it")
        await attack(room, room.ann, "Brute")
    board = await room.export()
    assert (board["round"], all(who["physical"] for who in board["combatants"])) == (4, True)
