"""How many commands and public messages a round of attacks takes, counted in the channel."""

TOUGH = "rea 1 body 1 armor 0 physical boxes 999 tolerance 999"


async def test_ten_attacks_with_three_defended_by_hand_are_thirteen_commands_and_messages(room):
    players = {"Ann": room.ann, "Bob": room.bob, "Cat": room.ann}
    goons = [f"Goon {number}" for number in range(1, 8)]
    await room.type(room.gm, "init start", system="shadowrun4")
    for name, user in players.items():
        await room.type(user, "init join", name=name, stats=f"int 1 {TOUGH}", macros="Ares 90 5P")
    await room.type(room.gm, "init add", name="Goon", count=7, stats=f"int 1 {TOUGH}", macros="Uzi 90 4P")
    for place, name in enumerate([*goons, *players]):
        await room.type(room.gm, "init edit", name=name, score=10 - place)
    await room.type(room.gm, "init begin")
    messages_before = len(room.public)

    for target in [*players, *["Goon 1"] * 4]:
        await room.type(room.gm, "attack", target=target, end=True)
    for user in players.values():
        await room.press(user, "Defend")
        await room.type(user, "attack", target="Goon 2", end=True)

    facts = await room.export()
    assert (facts["round"], room.presses) == (2, 3)
    assert {who["name"] for who in facts["combatants"] if who["physical"]} == {*players, "Goon 1", "Goon 2"}
    assert len(room.public) - messages_before <= 13
