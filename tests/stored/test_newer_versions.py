"""Data from a newer version gets a plain refusal, and is left untouched."""

import json
import zlib
from contextlib import closing

import pytest

from bot.files.uploads import read_upload
from bot.store.database import open_database
from rules import FromNewerVersion, Refusal
from tests.files.loading import exported
from tests.rules.pace.fights import fight
from tests.support.commands import Damage, End, Undo
from tests.support.service import GM, HERE, Service
from tests.support.standin.databases import fresh_database


def higher_format(snapshot):
    snapshot[0] += 1


def unknown_system(snapshot):
    snapshot[1] = snapshot[2]["system"] = "chess"


def unknown_field(snapshot):
    snapshot[2]["combatants"][0]["luck"] = 1


def unknown_part(snapshot):
    snapshot[2]["parts"].append({"type": "weather"})


def unknown_phase(snapshot):
    snapshot[2]["phase"] = "resting"


each_change = pytest.mark.parametrize(
    "change", [higher_format, unknown_system, unknown_field, unknown_part, unknown_phase]
)


@pytest.fixture
def service():
    with fresh_database() as url, closing(open_database(url)) as database:
        yield Service(url, database)


def rewrite_step(service, change, from_the_end):
    stamp, state = service.sql("SELECT stamp, state FROM step ORDER BY stamp DESC")[from_the_end]
    snapshot = json.loads(zlib.decompress(state))
    change(snapshot)
    state = zlib.compress(json.dumps(snapshot).encode())
    service.sql("UPDATE step SET state = :state WHERE stamp = :stamp", state=state, stamp=stamp)


@each_change
async def test_a_stored_fight_can_be_neither_played_nor_seen(service, change):
    await service.new_fight()
    rewrite_step(service, change, 0)
    before = service.dump()
    for command in (Damage("Ash", 1), Undo(), End()):
        with pytest.raises(FromNewerVersion, match="newer version"):
            await service.play(GM, command)
    with pytest.raises(FromNewerVersion):
        await service.referee.view(HERE, GM)
    assert service.dump() == before


@each_change
async def test_an_undo_does_not_go_back_to_a_step_of_a_newer_version(service, change):
    await service.new_fight()
    rewrite_step(service, change, 1)
    before = service.dump()
    with pytest.raises(FromNewerVersion):
        await service.play(GM, Undo())
    assert service.dump() == before


@each_change
async def test_an_export_opens_no_fight(service, change):
    document = json.loads(exported(fight()))
    change(document["state"])
    with pytest.raises(Refusal, match=r"newer version.*upgrade the bot"):
        await service.play(GM, read_upload(json.dumps(document).encode()))
    assert service.count("fight") == 0
