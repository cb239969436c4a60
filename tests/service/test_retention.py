"""What goes 30 days after a fight ends, or the bot is removed from a server."""

from collections.abc import Callable

import pytest

from bot.clock import DAY
from bot.store import boards, retention
from rules.model.refusal import Refusal
from tests.support.commands import End, Pause, SetPace, Tick, Undo, turn_move
from tests.support.service import ANN, ELSEWHERE, GM, HERE, Service


def every_server(guild: int) -> bool:
    return True


async def sweep_after(service: Service, days: float, serves: Callable[[int], bool] = every_server) -> None:
    service.now += round(days * DAY)
    while await service.write(retention.sweep, serves, service.now):
        pass


async def test_an_ended_fight_keeps_its_last_state_and_its_log(service: Service) -> None:
    await service.new_fight()
    await service.play(GM, End())
    ((size,),) = service.sql("SELECT size FROM fight")
    await sweep_after(service, 29.9)
    assert service.count("step WHERE state IS NOT NULL") == 5
    await sweep_after(service, 0.2)
    assert (service.count("step"), service.count("step WHERE state IS NOT NULL"), service.count("board")) == (5, 1, 0)
    assert service.sql("SELECT size FROM fight")[0][0] < size
    with pytest.raises(Refusal, match="too old"):
        await service.play(GM, Undo())


async def test_an_open_fight_keeps_everything(service: Service) -> None:
    await service.new_fight()
    await service.play(GM, End())
    await service.play(GM, Undo())
    before = service.dump()
    await sweep_after(service, 400)
    assert service.dump() == before


async def test_a_servers_fights_go_30_days_after_the_bot_is_removed(service: Service) -> None:
    await service.new_fight(ELSEWHERE)
    others = service.dump()
    await service.new_fight()
    await service.write(retention.note_departure, HERE.guild, service.now)
    await sweep_after(service, 29.9)
    assert service.count("fight") == 2
    await sweep_after(service, 0.2, serves=lambda guild: guild != HERE.guild)
    assert service.count("fight") == 2, "only the server's own process knows whether the bot is back"
    await sweep_after(service, 0)
    assert service.dump() == others


async def test_a_timeout_that_nobody_saw_does_not_put_that_off(service: Service) -> None:
    await service.new_fight()
    await service.play(GM, SetPace("20d"))
    await service.write(retention.note_departure, HERE.guild, service.now)
    await sweep_after(service, 21)
    unseen = (await service.referee.play(HERE, None, Tick(), patience=60)).stamp
    await service.referee.play(HERE, None, Pause(retract=unseen), patience=60)
    await service.write(boards.give_up, HERE, unseen)
    await sweep_after(service, 10)
    assert service.count("fight") == 0


@pytest.mark.parametrize("while_down", [False, True])
async def test_they_stay_if_it_returns(service: Service, while_down: bool) -> None:
    await service.new_fight()
    before = service.dump()
    await service.write(retention.note_departure, HERE.guild, service.now)
    await sweep_after(service, 29)
    if while_down:
        await service.write(retention.reconcile, {HERE.guild}, every_server, service.now)
    else:
        await service.write(retention.note_return, HERE.guild)
    await sweep_after(service, 400)
    assert service.dump() == before


async def test_a_removal_while_the_bot_was_down_is_noticed_by_its_own_shard(service: Service) -> None:
    await service.new_fight()
    await service.new_fight(ELSEWHERE)
    for _ in range(2):  # noticing it again doesn't restart the 30 days
        await service.write(retention.reconcile, set(), lambda guild: guild == HERE.guild, service.now)
        await sweep_after(service, 16)
    assert service.sql("SELECT guild FROM fight") == [(ELSEWHERE.guild,)]


async def test_a_fight_that_is_still_played_there_stays(service: Service) -> None:
    await service.new_fight()
    await service.play(GM, End())
    await service.new_fight()
    await service.write(retention.note_departure, HERE.guild, service.now)
    await sweep_after(service, 20)
    await service.play(ANN, turn_move("act"))
    await sweep_after(service, 20)
    assert (service.count("fight"), service.count("board")) == (1, 1)


async def test_a_long_fight_is_pruned_and_deleted_a_few_steps_at_a_time(service, monkeypatch):
    monkeypatch.setattr(retention, "_BATCH", 2)
    await service.new_fight()
    await service.play(GM, End())
    service.now += 31 * DAY
    await service.write(retention.sweep, every_server, service.now)
    assert service.count("step WHERE state IS NOT NULL") == 3
    await sweep_after(service, 0)
    assert service.count("step WHERE state IS NOT NULL") == 1

    await service.write(retention.note_departure, HERE.guild, service.now - 31 * DAY)
    await service.write(retention.sweep, every_server, service.now)
    assert service.count("step") == 3
    await sweep_after(service, 0)
    assert service.dump() == ""
