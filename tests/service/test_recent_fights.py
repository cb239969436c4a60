"""A process remembers the fights that it saved last. What it remembers may be out of date, and must never decide."""

import asyncio

import pytest
from msgspec.structs import replace

from bot.service import recent_fights, referee
from bot.service.posted_boards import PostedBoards
from bot.service.recent_fights import RecentFights
from bot.service.referee import Referee
from bot.service.saving import Accepted, NextStep, save_step
from bot.store import retention
from bot.store.fights import Place
from rules import Call, NextFight, Refusal, Seats, play_command
from tests.support.commands import Damage, End, Start, turn_move
from tests.support.service import ANN, BOB, ELSEWHERE, GM, HERE, PATIENCE, SECOND, busy_writer


async def play_elsewhere(service, person, command):
    """As another process would, on the same database."""
    service.now += SECOND
    await Referee(service.database, lambda sides: 1, lambda due: None).play(HERE, person, command, patience=PATIENCE)


async def damage_of_ash(service):
    return next(row for row in (await service.referee.view(HERE, GM)).view.board().sections["Order"]).notes[0]


async def test_a_next_move_needs_no_read_and_leaves_what_a_read_would_give(service, monkeypatch):
    await service.new_fight()
    monkeypatch.delattr(referee, "_read_move")
    await service.play(ANN, turn_move("act"))
    assert service.referee.recent_fights.take(HERE) == await service.stored()


async def test_a_move_is_played_on_top_of_one_that_another_process_saved(service):
    await service.new_fight()
    await play_elsewhere(service, GM, Damage(name="Ash", amount="7"))
    await service.play(GM, Damage(name="Ash", amount="3"))
    assert "40/50" in await damage_of_ash(service)


async def test_a_move_that_only_the_remembered_fight_would_refuse_is_played(service):
    await service.new_fight()
    await play_elsewhere(service, ANN, turn_move("act"))
    played = await service.play(BOB, turn_move("act"))
    assert "Round 2" in played.outcome.board.stage


async def test_a_move_that_only_the_remembered_fight_would_accept_is_refused(service):
    await service.new_fight()
    await play_elsewhere(service, GM, End())
    await play_elsewhere(service, GM, Start("novus"))
    with pytest.raises(Refusal):
        await service.play(ANN, turn_move("act"))


async def test_someone_whom_another_process_forgot_has_no_seat(service):
    await service.new_fight()
    await service.write(retention.forget, ANN, service.now)
    with pytest.raises(Refusal):
        await service.play(ANN, turn_move("act"))


async def test_the_oldest_fights_make_room(service, monkeypatch):
    await service.new_fight()
    monkeypatch.setattr(recent_fights, "_ROOM", 25)
    recent, stored = RecentFights(PostedBoards()), replace(await service.stored(), state=bytes(10))
    for channel in (1, 2, 1, 3):
        recent.keep(Place(0, channel), stored)
    assert [recent.take(Place(0, channel)) for channel in (1, 2, 3)] == [stored, None, stored]


async def test_after_a_restore_a_move_is_played_on_what_the_database_has(service):
    await service.new_fight()
    backed_up = (await service.stored()).head
    await service.play(GM, Damage(name="Ash", amount="7"))
    remembered = service.referee.recent_fights.take(HERE)
    service.sql("UPDATE fight SET head = :at, owed_stamp = :at, posted_stamp = :at", at=backed_up)
    service.sql("DELETE FROM step WHERE stamp > :at", at=backed_up)
    service.referee.recent_fights.keep(HERE, remembered)
    await service.play(GM, Damage(name="Ash", amount="3"))
    assert "47/50" in await damage_of_ash(service)


async def test_a_move_goes_to_the_next_fight_that_another_process_opened(service):
    await service.new_fight()
    await play_elsewhere(service, GM, End())
    await play_elsewhere(service, GM, NextFight())
    played = await service.play(GM, Damage(name="Ash", amount="3"))
    assert played.outcome.board.phase == "setup"


async def test_of_two_moves_that_are_saved_together_only_the_one_that_was_outrun_is_refused(service):
    for place in (HERE, ELSEWHERE):
        await service.new_fight(place)
    next_steps = []
    for place in (HERE, ELSEWHERE):
        stored, command = await service.stored(place), turn_move("act")
        outcome = play_command(stored.state, command, Call(ANN, Seats(dict(stored.seats)), service.now + 1))
        next_steps.append(NextStep(place, stored, Accepted.of(command, outcome, None, None)))
    await play_elsewhere(service, GM, Damage(name="Ash", amount="7"))
    async with busy_writer(service):
        saves = [asyncio.create_task(service.write(save_step, next_step)) for next_step in next_steps]
    outrun, saved = await asyncio.gather(*saves)
    assert outrun is None
    assert "43/50" in await damage_of_ash(service)
    assert saved.fight == await service.stored(ELSEWHERE)
