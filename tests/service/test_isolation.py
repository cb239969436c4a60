"""One slow, failing or busy fight holds up no other, and can always be ended."""

import asyncio
import threading
from contextlib import asynccontextmanager, closing

import pytest
from msgspec.structs import replace

from bot.clock import DAY, SECOND
from bot.service import alarm, due_times, referee
from bot.service.rule_threads import TooSlow
from bot.store import clocks
from bot.store.database import Database
from bot.store.engines import make_engine, read_url
from bot.store.requests import WriteQueue
from rules.model.refusal import Refusal
from tests.support.commands import Damage, End, Pause, RollDice, SetPace, Tick, turn_move
from tests.support.service import ANN, BOB, ELSEWHERE, GM, HERE, PATIENCE, Service


@pytest.fixture
def stuck(monkeypatch):
    """The rules hang on Damage and Tick, until the test ends or sets `release`."""
    play = referee.play_command

    def hanging(saved, command, call):
        if isinstance(command, Damage | Tick):
            hanging.entered.set()
            hanging.release.wait(60)
        return play(saved, command, call)

    hanging.entered, hanging.release = threading.Event(), threading.Event()
    monkeypatch.setattr(referee, "play_command", hanging)
    yield hanging
    hanging.release.set()


async def test_other_fights_play_while_one_is_in_the_rules(service, stuck):
    await service.new_fight()
    slow = asyncio.create_task(service.play(GM, Damage("Ash", 1)))
    await asyncio.to_thread(stuck.entered.wait)
    await service.new_fight(ELSEWHERE)
    assert not slow.done()
    stuck.release.set()
    assert (await slow).outcome.board


async def test_a_step_that_overruns_changes_nothing_and_its_fight_can_be_ended(service, stuck):
    await service.new_fight()
    before = service.dump()
    with pytest.raises(Refusal, match="too long"):
        await service.referee.play(HERE, GM, Damage("Ash", 1), patience=0.5)
    with pytest.raises(Refusal, match="too long"):
        await service.play(ANN, turn_move("act"))
    assert service.dump() == before
    await service.play(GM, End())
    assert (await service.stored()).ended_at


async def test_however_many_steps_are_stuck_other_fights_play(service, stuck):
    await service.new_fight(ELSEWHERE)
    for channel in range(1, 7):
        place = HERE._replace(channel=channel)
        await service.new_fight(place)
        with pytest.raises(Refusal, match="too long"):
            await service.referee.play(place, GM, Damage("Ash", 1), patience=0.3)
    assert (await service.play(ANN, turn_move("act"), ELSEWHERE)).outcome.board


@pytest.mark.parametrize("meanwhile", ["a move", "a forget"])
async def test_a_step_is_played_again_if_the_fight_changed_under_it(service, stuck, meanwhile):
    await service.new_fight()
    slow = asyncio.create_task(service.play(GM, Damage("Ash", 1)))
    await asyncio.to_thread(stuck.entered.wait)
    stuck.entered.clear()
    await (service.play(ANN, turn_move("act")) if meanwhile == "a move" else service.referee.forget(BOB))
    stuck.release.set()
    assert (await slow).stamp == (await service.stored()).head
    assert stuck.entered.is_set()


async def test_a_fight_that_another_process_has_locked_holds_up_no_other(service, url):
    if url.startswith("sqlite"):
        pytest.skip("only PostgreSQL locks rows")
    places = [HERE._replace(channel=number) for number in range(1, 6)]
    for place in (HERE, *places):
        await service.new_fight(place)
    service.now += SECOND
    engine = make_engine(read_url(url), lock_wait=PATIENCE)
    with closing(Database(engine)) as database:
        play = Service(url, database).referee.play
        with engine.begin() as other_process:
            other_process.exec_driver_sql(f"SELECT 1 FROM fight WHERE channel = {HERE.channel} FOR UPDATE")
            moves = [play(place, ANN, turn_move("act"), patience=PATIENCE) for place in (HERE, *places)]
            locked, *free = map(asyncio.create_task, moves)
            assert all(played.outcome.board for played in await asyncio.gather(*free))
            assert not locked.done()
        assert (await locked).stamp == (await service.stored()).head


async def overdue_fight(service, place=HERE):
    await service.new_fight(place)
    await service.play(GM, SetPace("1h"), place)
    service.now += DAY


@asynccontextmanager
async def running_alarm(service, on_due, told):
    """A new alarm, as after a restart. Leaving the block waits until it has nothing more to do."""
    tasks, has_rung = [], asyncio.Event()

    def spawn(work):
        tasks.append(asyncio.create_task(work))
        has_rung.set()

    async def on_set_aside(place):
        told.append(place)

    clock = alarm.Alarm(service.database, lambda guild: True, spawn)
    clock.start(on_due, on_set_aside)
    yield clock
    await has_rung.wait()
    while tasks:
        await tasks.pop(0)
    clock.stop()


async def ring(service, error, told):
    """Start the bot a minute later, with a clock that raises `error`. Returns how often the clock was tried."""
    tried = []

    async def on_due(place):
        tried.append(place)
        raise error

    service.now += 60 * SECOND
    async with running_alarm(service, on_due, told):
        pass
    return len(tried)


@pytest.mark.parametrize("error", [ZeroDivisionError, TooSlow])
async def test_a_clock_that_keeps_failing_is_set_aside_across_restarts_and_its_gm_is_told_once(service, error):
    await overdue_fight(service)
    told = []
    assert [await ring(service, error, told) for _ in range(5)] == [1, 1, 1, 0, 0]
    assert told == [HERE]

    await service.play(None, Pause())
    await service.referee.forget(ANN)
    assert (await service.stored()).due is None
    await service.play(GM, turn_move("act", "Ash"))
    stored = await service.stored()
    assert (stored.clock_failures, stored.due is not None) == (0, True)


async def test_a_fight_that_is_set_aside_can_be_ended(service):
    await overdue_fight(service)
    for _ in range(clocks.MOST_FAILURES):
        await ring(service, ZeroDivisionError, [])
    await service.play(GM, End())
    assert (await service.stored()).ended_at


async def test_only_failures_in_a_row_count_and_an_outage_is_none(service):
    await overdue_fight(service)
    await ring(service, ZeroDivisionError, [])
    await ring(service, alarm.Unavailable, [])
    assert (await service.stored()).clock_failures == 1
    await service.play(None, Tick())
    assert (await service.stored()).clock_failures == 0


async def test_a_tick_that_overruns_is_a_failure_and_not_a_refusal(service, stuck):
    await overdue_fight(service)
    with pytest.raises(TooSlow):
        await service.referee.play(HERE, None, Tick(), patience=0.5)


async def test_a_fight_whose_turn_drags_on_takes_one_place_and_leaves_the_rest(service):
    await overdue_fight(service)
    turns, released = [], asyncio.Event()

    async def on_due(place):
        turns.append(place)
        if place == HERE:
            await released.wait()
        else:
            released.set()

    async with running_alarm(service, on_due, []) as clock, asyncio.timeout(30):
        for _ in range(2 * alarm.AT_ONCE):
            await clock._find_due()
        await overdue_fight(service, ELSEWHERE)
        assert turns == [HERE]
        await clock._find_due()
        await released.wait()


async def test_steps_that_leave_work_take_turns_and_put_off_no_deadline(service, monkeypatch):
    busy = [HERE._replace(channel=number) for number in (1, 2, 3)]
    for place in (*busy, ELSEWHERE):
        await service.new_fight(place)
    play = referee.play_command
    with monkeypatch.context() as patch:
        patch.setattr(
            referee, "play_command", lambda saved, move, call: replace(play(saved, move, call), due=call.stamp / 1e6)
        )
        service.now += SECOND
        for place in (*busy, *busy):
            await service.referee.play(place, GM, RollDice("1d6"), patience=60)
    turns = [service.now + number * due_times.CONTINUATION_GAP for number in (1, 2, 3)]
    assert [(await service.stored(place)).due for place in busy] == turns

    paced = await service.play(GM, SetPace("1h"), ELSEWHERE)
    assert (await service.stored(ELSEWHERE)).due == pytest.approx(paced.stamp + 3600 * SECOND, abs=SECOND / 100)


async def test_no_step_waits_for_a_thread_that_is_still_saving_after_its_step_was_answered(service, url, monkeypatch):
    if not url.startswith("sqlite"):
        pytest.skip("only SQLite is written to by the rules' threads")
    await service.new_fight()
    release, serve = threading.Event(), WriteQueue.serve
    lingering = iter([True])

    def serve_and_linger(queue):
        serve(queue)
        if next(lingering, False):
            release.wait(PATIENCE)

    monkeypatch.setattr(WriteQueue, "serve", serve_and_linger)
    try:
        for person in (ANN, BOB):
            played = await service.referee.play(HERE, person, turn_move("act"), patience=5)
    finally:
        release.set()
    assert "Round 2" in played.outcome.board.stage
