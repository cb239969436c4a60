"""One user or server can't fill the disk, and reaching a limit stops nobody else."""

import pytest

from bot.service import characters, quotas
from rules.model.refusal import Refusal
from tests.support.commands import End, Start, turn_move
from tests.support.service import ANN, BOB, ELSEWHERE, GM, HERE, Service


async def test_open_fights(service: Service, monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.setattr(quotas, "OPEN_FIGHTS", 2)
    first, second, third = (HERE._replace(channel=number) for number in (1, 2, 3))
    for place in (first, second):
        await service.play(GM, Start("classic"), place)
    with pytest.raises(Refusal, match="2 open fights"):
        await service.play(GM, Start("classic"), third)
    await service.play(GM, Start("classic"), ELSEWHERE)
    await service.play(GM, End(), first)
    await service.play(GM, Start("classic"), third)


async def test_storage(service: Service) -> None:
    await service.new_fight()
    service.sql("UPDATE fight SET size = :size", size=quotas.STORAGE + quotas.MIB - 1)
    before = service.dump()
    with pytest.raises(Refusal, match="1024 MiB"):
        await service.play(ANN, turn_move("act"))
    with pytest.raises(Refusal, match="1024 MiB"):
        await service.play(GM, Start("classic"), HERE._replace(channel=1))
    assert service.dump() == before
    await service.new_fight(ELSEWHERE)
    await service.play(GM, End())


async def test_saved_characters(service: Service) -> None:
    async def save(person: int, name: str) -> bool:
        return await service.write(characters.save, person, characters.checked(name, "classic", "bonus 1"))

    for number in range(quotas.CHARACTERS):
        await save(ANN, f"Rowan {number}")
    with pytest.raises(Refusal, match="100 saved characters"):
        await save(ANN, "One more")
    assert await save(ANN, "rowan 0"), "replacing one takes no room"
    assert not await save(BOB, "One more")
