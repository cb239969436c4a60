"""What every release stored must open whole, and play on."""

import json
import shutil
from contextlib import closing
from pathlib import Path

import pytest

from bot.app.client import fair_die
from bot.files.uploads import read_upload
from bot.service import npcs
from bot.service.referee import Referee
from bot.store import characters, steps
from bot.store.database import open_database
from bot.store.fights import Place
from rules import NextFight
from tests.support.commands import Begin, Skip, Undo
from tests.tools.store_formats import GM, GUILD

RELEASES = sorted(file.parent for file in Path(__file__).parent.glob("*/fights.sqlite"))
EXPORTS = sorted(file for release in RELEASES for file in release.glob("*.json"))


async def board(referee, place):
    return json.loads((await referee.view(place, GM)).view.as_json([]))["board"]


def assert_same_board(now, released):
    """A later version may tell more facts about a combatant, but none that differs."""
    pairs = zip(now["combatants"], released["combatants"], strict=True)
    as_released = [{fact: who[fact] for fact in then} for who, then in pairs]
    assert now | {"combatants": as_released, "step": None} == released | {"step": None}


async def play_a_round(referee, place):
    this_round = (await board(referee, place))["round"]
    for _ in range(200):
        await referee.play(place, GM, Skip())
        if (await board(referee, place))["round"] > this_round:
            return
    pytest.fail("the round never ended")


@pytest.mark.parametrize("release", RELEASES, ids=lambda release: release.name)
async def test_a_stored_database_opens_with_its_boards_logs_history_and_characters(release, tmp_path):
    with closing(open_database(f"sqlite:///{shutil.copy(release / 'fights.sqlite', tmp_path)}")) as database:
        referee = Referee(database, fair_die, lambda due: None)
        for channel, expected in json.loads((release / "expected.txt").read_text("utf-8")).items():
            place = Place(GUILD, int(channel))
            stored = (await referee.view(place, GM)).stored
            assert_same_board(await board(referee, place), expected["board"])
            assert len(await database.read(steps.log, stored.id, 0, stored.head)) == expected["steps"]
            for _ in range(5):
                await referee.play(place, GM, Undo())
            await play_a_round(referee, place)
        assert [saved.name for saved in await database.read(characters.all_of, GM)] == ["Wisp"]
        wights = [(npc.stats, npc.macros) for npc in await database.read(npcs.called, GM, ["Wight"])]
        assert wights == ([] if release.name == "1.0" else [("hp 45", "Sword: +4 1d8+2")])


@pytest.mark.parametrize("release", RELEASES, ids=lambda release: release.name)
async def test_a_stored_fights_party_goes_on_to_the_next(release, tmp_path):
    def harm(who):
        return [who.get(fact) for fact in ("name", "hp", "wounds", "edge", "out")]

    with closing(open_database(f"sqlite:///{shutil.copy(release / 'fights.sqlite', tmp_path)}")) as database:
        referee = Referee(database, fair_die, lambda due: None)
        await database.write(npcs.amend, GM, "Ghoul", "classic", "hp 22")
        for channel, expected in json.loads((release / "expected.txt").read_text("utf-8")).items():
            place = Place(GUILD, int(channel) + 1000)
            await referee.play(place, GM, NextFight(source=int(channel)))
            party = [harm(who) for who in (await board(referee, place))["combatants"]]
            assert party
            assert all(who in map(harm, expected["board"]["combatants"]) for who in party)
            await referee.play(place, GM, Begin())
            await play_a_round(referee, place)


@pytest.mark.parametrize("export", EXPORTS, ids=lambda file: f"{file.parent.name}/{file.stem}")
async def test_a_stored_export_loads_and_plays_on(export, tmp_path):
    with closing(open_database(f"sqlite:///{tmp_path}/fights.db")) as database:
        referee, place = Referee(database, fair_die, lambda due: None), Place(GUILD, 1)
        await referee.play(place, GM, read_upload(export.read_bytes()))
        assert_same_board(await board(referee, place), json.loads(export.read_bytes())["board"])
        await play_a_round(referee, place)
