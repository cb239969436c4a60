"""Store a fight of each system, and an export, as this version writes them: python -m tests.tools.store_formats NAME

Do this once for each release that changes a format or adds a system. An existing folder is never remade.
"""

import asyncio
import json
import random
import sys
from contextlib import closing, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from bot.service import characters, npcs
from bot.service.referee import Referee
from bot.store import steps
from bot.store.database import open_database
from bot.store.fights import Place
from bot.store.transfer import backup
from rules.model.refusal import Refusal
from rules.systems import all_systems
from tests.support.commands import Add, Begin, Join, QueueAttack, Skip, Start
from tests.support.random_play import NPC_WEAPON, PLAYERS, RandomPlay
from tests.support.table import PEOPLE

GM, GUILD = PEOPLE["gm"], 1


def commands_for(system):
    """A fight that begins as random play's own does, so that most of its commands are accepted."""
    play, stats = RandomPlay(system, 0), all_systems()[system].sheet.example
    blade, zapper = play.attacks.macros("Blade"), play.attacks.macros(NPC_WEAPON)
    yield "gm", Start(system, "A stored fight")
    yield from ((player, Join(f"Hero{number}x", stats, macros=blade)) for number, player in enumerate(PLAYERS, 1))
    yield "gm", Add("Goon", stats, 2, "Mob", macros=zapper)
    yield "gm", Add("Lurker4x", stats, hidden=True, macros=zapper)
    yield "gm", Begin()
    for _ in range(80):
        user, command, _ = play.next_command()
        with suppress(Refusal):
            play.table.play(user, command)
            yield user, command
    yield "ann", QueueAttack(target="Goon", with_="Blade", repeat=True, keep=True, note="For [[d6]] crowns!")
    yield "gm", Skip()


async def store(database, folder):
    dice = random.Random(0)
    referee = Referee(database, lambda sides: dice.randint(1, sides), lambda due: None)
    expected = {}
    for channel, system in enumerate(all_systems(), 1):
        place = Place(GUILD, channel)
        for user, command in commands_for(system):
            with suppress(Refusal):
                await referee.play(place, PEOPLE[user], command)
        seen = await referee.view(place, GM)
        log = await database.read(steps.log, seen.stored.id, 0, seen.stored.head)
        expected[channel] = {"board": json.loads(seen.view.as_json([]))["board"], "steps": len(log)}
        (folder / f"{system}.json").write_bytes(seen.view.as_json(log))
    await database.write(characters.save, GM, characters.checked("Wisp", "shadowrun4", "rea 5 int 4"))
    await database.write(npcs.amend, GM, "Wight", "dnd5e", "hp 45", "Sword +4 1d8+2")
    (folder / "expected.txt").write_text(json.dumps(expected) + "\n", "utf-8")


def main(name):
    folder = Path(__file__).parents[1] / "stored" / name
    folder.mkdir()
    with TemporaryDirectory() as scratch:
        url = f"sqlite:///{scratch}/fights.db"
        with closing(open_database(url)) as database:
            asyncio.run(store(database, folder))
        backup(url, folder / "fights.sqlite")


if __name__ == "__main__":
    main(sys.argv[1])
