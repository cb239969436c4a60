"""How the practice table opens. tests/docs/ has the same table in a browser."""

import random

import pytest

from bot.app.demo import begin_small_fight, practice_table
from rules.systems import all_systems
from tests.support.room import Room, text


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize("system", all_systems())
async def test_it_opens_as_a_player_who_can_attack_at_once(system, seed):
    dice = random.Random(seed)
    async with practice_table(lambda sides: dice.randint(1, sides), clock_runs=False) as table:
        player, room = await begin_small_fight(table, system), Room(table)
        hero = "Wisp" if player is room.ann else "Rook"
        board, welcome = room.public[-2:]
        assert board.embeds[0].title.startswith(f"{hero} is up")
        assert f"You play **{hero}**" in welcome.content
        assert "Viewing as" in welcome.content

        macro = all_systems()[system].attack.example.split()[0]
        await room.fill(player, await room.press(player, "Attack"), target="Goon 1", with_=macro)
        assert f"{hero} rolls {macro}" in text(room.board)
