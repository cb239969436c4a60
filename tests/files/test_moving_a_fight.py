"""A GM's export loads whole into another channel, and plays on."""

import json
import os

import msgspec
import pytest

from bot.service import quotas
from rules.model import limits
from rules.model.refusal import Refusal
from rules.systems import all_systems
from tests.files.loading import exported, loaded, play_on
from tests.support import commands as c
from tests.support.random_play import RandomPlay
from tests.support.table import PEOPLE, Table


def lasting(table):
    """The state, less what a move to another channel starts afresh."""
    state = msgspec.to_builtins(table.game().fight)
    for key in ("gms", "step", "last", "waits", "paused", "timeouts"):
        state.pop(key, None)
    for who in state.get("combatants", []):
        who.get("intent", {}).pop("since", None)
    return state


def moved(table):
    copy = loaded(exported(table), now=table.now)
    assert lasting(copy) == lasting(table)
    assert [entry.lines for entry in copy.entries[:-1]] == [entry.lines for entry in table.entries]
    assert copy.seats == table.seats
    return copy


@pytest.mark.parametrize("seed", range(int(os.environ.get("RANDOM_FIGHTS", "2"))))
@pytest.mark.parametrize("system", all_systems())
def test_any_state_of_a_random_fight_moves_whole_and_plays_on(system, seed):
    play = RandomPlay(system, seed)
    for _ in range(30):
        play.table = moved(play_on(play, 5))
    play.table.play("gm", c.End())
    assert moved(play.table).phase == "ended"


@pytest.mark.parametrize("system", all_systems())
def test_a_full_fight_moves(system):
    table = Table(system, manual=False)
    table.add("Ö" * 36, table.game().system.sheet.example, count=limits.COMBATANTS)
    table.play("gm", c.AddEffect("Ö" * 36, "👨‍🎨 1"))
    table.begin()
    moved(table)


def test_the_highest_roll_that_can_be_typed_moves():
    table = Table("classic", "200d1000!+9990", manual=False)
    table.add("Titan", "bonus 999")
    table.begin()
    moved(table)


@pytest.fixture
def table():
    table = Table("classic")
    table.join("ann", "Wisp")
    table.add("Lurker", hidden=True)
    table.play("gm", c.SetGm(PEOPLE["bob"]))
    table.begin(Wisp=15, Lurker=10)
    return table


def test_only_the_loader_is_a_gm_and_players_keep_their_combatants(table):
    copy = loaded(exported(table), "eve")
    assert [user for user in PEOPLE if copy.game(user).viewer.is_gm] == ["eve"]
    assert copy.pinged == {"ann"}
    copy.refused("eve", c.Undo(), "nothing to undo")
    copy.act("ann")


def test_a_players_file_has_only_the_board_and_does_not_load(table):
    data = exported(table, "ann")
    assert json.loads(data).keys() == {"format", "board"}
    assert b"Lurker" not in data
    with pytest.raises(Refusal, match="player's copy"):
        loaded(data, "ann")


def test_a_forgotten_persons_seat_stays_empty(table):
    table.seats.people[table.seats.find(PEOPLE["ann"])] = None
    assert None in moved(table).seats.people.values()


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_that_an_editor_saved_again_still_loads(table, encoding):
    assert loaded(json.dumps(json.loads(exported(table)), indent=2).encode(encoding)).up == ["Wisp"]


async def download(room, user, **options):
    answer = (await room.type(user, "init export", **options)).response
    assert answer.ephemeral
    return await answer.attachments[0].read()


async def test_a_fight_moves_between_channels_with_its_log(room):
    await room.shadowrun()
    board, file = await room.export(), ("fight.json", await download(room, room.gm, format="json"))
    assert "already has a fight" in await room.refused(room.gm, "init load", file=file)
    room.channel = room.gm.guild.create_text_channel("elsewhere")
    await room.type(room.bob, "init load", file=file)
    assert await room.export(room.bob) == board | {"step": board["step"] + 1}
    assert "Only a GM" in await room.refused(room.gm, "init skip")
    await room.press(room.ann, "End turn")
    story = (await download(room, room.ann)).decode()
    assert story.index("The first GM opens") < story.index("Wisp rolls 17") < story.index("brings the fight here")


async def test_a_public_export_is_what_an_onlooker_would_get(room):
    await room.type(room.gm, "init start", system="classic")
    await room.type(room.gm, "init add", name="Lurker", hidden=True)
    for format in ("markdown", "json"):
        assert b"Lurker" in await download(room, room.gm, format=format)
        assert await download(room, room.gm, format=format, public=True) == await download(
            room, room.bob, format=format
        )


async def test_a_log_too_long_for_a_file_keeps_its_latest_steps(room, monkeypatch):
    await room.shadowrun()
    whole = await download(room, room.gm, format="json")
    monkeypatch.setattr(quotas, "UPLOAD", len(whole) - 1)
    answer = (await room.type(room.gm, "init export", format="json")).response
    assert "only the latest part" in answer.content
    assert json.loads(await answer.attachments[0].read())["log"] == json.loads(whole)["log"][1:]
