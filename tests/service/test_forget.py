"""/forget leaves a person's id in no row, and undo doesn't bring it back."""

import pytest

from bot.service import characters
from rules.commands import Away, Back, Damage, End, Move, Queue, SetGm, Undo
from rules.model.refusal import Refusal
from tests.support.service import ANN, BOB, GM, HERE, Service


async def test_it_reaches_through_history(service: Service) -> None:
    for person in (ANN, BOB):
        await service.write(characters.save, person, characters.checked("Rowan", "classic", "bonus 1"))
    await service.new_fight()
    await service.play(GM, End())
    await service.new_fight(HERE._replace(guild=7, channel=8))
    await service.new_fight()
    await service.play(GM, SetGm(ANN))
    await service.play(BOB, Away(standin=ANN))
    await service.play(BOB, Back())
    await service.play(ANN, Move("act"))
    await service.play(ANN, Queue("act"))
    assert str(ANN) in service.dump()

    assert await service.referee.forget(ANN) == (1, 3)
    assert str(ANN) not in service.dump()
    assert service.count('"character"') == 1
    while "Birch" in [who.name for who in (await service.play(GM, Undo())).outcome.game.fight.combatants]:
        assert str(ANN) not in service.dump()


async def test_the_fight_goes_on_without_them(service: Service) -> None:
    await service.new_fight()
    await service.referee.forget(ANN)
    with pytest.raises(Refusal):
        await service.play(ANN, Damage("Ash", 1))
    played = await service.play(GM, Move("act", "Ash"))
    assert [who.name for who in played.outcome.game.up()] == ["Birch"]
    assert str(ANN) not in service.dump()


async def test_a_manager_can_replace_a_forgotten_gm(service: Service) -> None:
    await service.new_fight()
    await service.referee.forget(GM)
    await service.play(BOB, SetGm(BOB, manager=True))
    await service.play(BOB, End())
