"""/forget leaves a person's id in no row, and undo doesn't bring it back."""

from pathlib import Path

import pytest

from bot.service import characters
from rules.model.refusal import Refusal
from tests.support.commands import Away, Back, Damage, End, SetGm, Tick, Undo, queue_move, turn_move
from tests.support.service import ANN, BOB, ELSEWHERE, GM, HERE, Service
from tests.support.standin.databases import ON_POSTGRES


async def test_it_reaches_through_history(service: Service) -> None:
    for person in (ANN, BOB):
        await service.write(characters.save, person, characters.checked("Rowan", "classic", "bonus 1"))
    await service.new_fight()
    await service.play(GM, End())
    await service.new_fight(ELSEWHERE)
    await service.new_fight()
    await service.play(GM, SetGm(ANN))
    await service.play(BOB, Away(standin=ANN))
    await service.play(BOB, Back())
    await service.play(ANN, turn_move("act"))
    await service.play(ANN, queue_move("act"))
    assert str(ANN) in service.dump()

    assert await service.referee.forget(ANN) == (1, 3)
    assert str(ANN) not in service.dump()
    assert service.count('"character"') == 1
    while "Birch" in repr((await service.play(GM, Undo())).outcome.board):
        assert str(ANN) not in service.dump()


async def test_the_fight_goes_on_without_them(service: Service) -> None:
    await service.new_fight()
    await service.referee.forget(ANN)
    with pytest.raises(Refusal):
        await service.play(ANN, Damage("Ash", 1))
    played = await service.play(GM, turn_move("act", "Ash"))
    assert played.outcome.board.prompts[0].names == ["Birch"]
    assert str(ANN) not in service.dump()


async def test_a_manager_can_replace_a_forgotten_gm(service: Service) -> None:
    await service.new_fight()
    await service.referee.forget(GM)
    await service.play(BOB, SetGm(BOB, manager=True))
    await service.play(BOB, End())


async def test_only_the_fights_that_waited_for_them_get_a_tick_at_once(service):
    await service.new_fight()
    await service.new_fight(ELSEWHERE)
    await service.play(ANN, turn_move("act"), ELSEWHERE)
    assert (await service.referee.awaiting(HERE.guild, ANN, 5))[0] == 1

    await service.referee.forget(ANN)
    assert [(await service.stored(place)).due for place in (HERE, ELSEWHERE)] == [service.now, None]
    assert service.due_times == [service.now]
    ticked = await service.play(None, Tick())
    stored = await service.stored()
    assert (stored.due, stored.awaited) == (None, ticked.outcome.awaited)
    assert await service.referee.awaiting(HERE.guild, ANN, 5) == (0, [])
    assert (await service.referee.awaiting(ELSEWHERE.guild, BOB, 5))[0] == 1


@pytest.mark.skipif(ON_POSTGRES, reason="PostgreSQL's files are its server's to clear")
async def test_the_id_is_in_none_of_sqlites_files(service, url):
    def files_with_the_id():
        folder = Path(url.removeprefix("sqlite:///")).parent
        return [file.name for file in folder.iterdir() if ANN.to_bytes(8) in file.read_bytes()]

    await service.new_fight()
    assert files_with_the_id()
    await service.referee.forget(ANN)
    assert files_with_the_id() == []
