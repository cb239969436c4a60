"""Reading a fight's log: what someone missed, and an export. Neither reads much more than it can show."""

import json

import pytest

from bot.service.exports import Exporter
from bot.store import steps
from tests.support.commands import Away, Back, Damage, LoadExport, RollDice, turn_move
from tests.support.service import ANN, BOB, ELSEWHERE, GM, HERE


async def missed(service, person, most_steps=40):
    stored = await service.stored()
    seat = next(number for number, sitter in stored.seats.items() if sitter == person)
    log, is_all = await service.read(steps.since_last_move, stored.id, [seat], stored.head, most_steps)
    return len(log), is_all


def lengthen_every_step(service, characters):
    service.sql("UPDATE step SET entry = :entry", entry=json.dumps([[["x" * characters, "", ""]], None]).encode())


async def export(service, format, most_bytes, reader=GM, place=HERE):
    view = await service.referee.view(place, reader)
    return await Exporter(service.database).export(view, reader, format, most_bytes)


async def test_only_a_move_clears_what_someone_missed(service):
    await service.new_fight()
    await service.play(ANN, turn_move("act"))
    await service.play(GM, Damage("Ash", 1))
    for command in (RollDice("1d6"), Away(standin=BOB), Back()):
        await service.play(ANN, command)
    assert await missed(service, ANN) == (4, True)
    assert await missed(service, ANN, most_steps=4) == (4, True)
    assert await missed(service, ANN, most_steps=3) == (3, False)
    await service.play(ANN, Damage("Ash", 1))
    assert await missed(service, ANN) == (0, True)


async def test_of_long_steps_only_the_latest_are_read(service):
    await service.new_fight()
    for _ in range(10):
        await service.play(GM, Damage("Ash", 1))
    lengthen_every_step(service, 100_000)
    assert await missed(service, ANN) == (2, False)


@pytest.mark.parametrize("format", ["markdown", "json"])
async def test_an_export_fills_its_limit_without_touching_older_steps(service, format):
    await service.new_fight()
    for _ in range(40):
        await service.play(GM, Damage("Ash", 1))
    lengthen_every_step(service, 10_000)
    older = sorted(stamp for (stamp,) in service.sql("SELECT stamp FROM step"))[-22]
    service.sql("UPDATE step SET entry = :entry WHERE stamp <= :older", entry=b"unreadable", older=older)
    made = await export(service, format, 100_000)
    assert 70_000 < len(made.data) <= 100_000
    assert not made.is_whole


async def test_a_loaded_log_comes_before_the_fights_own_and_is_the_first_to_go(service):
    await service.new_fight()
    first = await export(service, "json", 10**6)
    await service.play(GM, LoadExport(first.data.decode()), ELSEWHERE)
    second = await export(service, "json", 10**6, place=ELSEWHERE)
    before, after = ([entry for _, entry in json.loads(made.data)["log"]] for made in (first, second))
    assert (after[:-1], second.is_whole) == (before, True)
    cut = await export(service, "json", len(second.data) - 1, place=ELSEWHERE)
    assert [entry for _, entry in json.loads(cut.data)["log"]] == after[1:]


@pytest.mark.parametrize("reader", [ANN, None])
async def test_only_a_gms_json_has_the_state_and_the_log(service, reader):
    await service.new_fight()
    made = await export(service, "json", 10**6, reader)
    assert (set(json.loads(made.data)), made.has_secrets) == ({"format", "board"}, False)
