"""Fights to measure, played as people play them: by reading the board."""

import asyncio
import random
import re
from collections.abc import Awaitable, Iterable
from typing import Self, TypeVar

from tests.support.standin import Failure, Guild, Interaction, Message, Table
from tests.tools.bench.rig import Rig

FLOOR = "tests.tools.bench.floor"
PLAYERS = {"Ash": "ann", "Birch": "bob", "Cedar": "cat", "Dogwood": "dev"}
NPCS = ("Goon", "Guard", "Drone", "Hound", "Cultist", "Sniper", "Ogre", "Street Mage", "Enforcer", "Lieutenant")
# A range such as 2-6 stands for a random number in it.
STATS = {
    "shadowrun4": "rea 2-8 int 2-6 passes 1-3 edge 1-4 body 2-7 willpower 2-5",
    "shadowrun4-book": "rea 2-8 int 2-6 passes 1-3 edge 1-4 body 2-7 willpower 2-5",
    "shadowrun5": "rea 2-8 int 2-6 dice 1-3 edge 1-4 body 2-7 willpower 2-5",
    "shadowrun6": "rea 2-8 int 2-6 dice 1-3 edge 1-4 body 2-7 willpower 2-5",
    "exploding-d6": "dex 2-6 per 2-6 hp 10-30",
    "future-imperfect": "reflex 1-4d8 hp 10-30",
    "novus": "initiative 0-8 hp 20-60",
    "bureau13": "agility 5-16 attacks 1-3 hp 15-40",
    "classic": "bonus 0-6 hp 10-60",
    "dnd5e": "dex 8-18 hp 10-60 ac 11-19",
    "pathfinder2": "perception 2-12 hp 10-60 ac 14-22",
}
PLANS = {
    "future-imperfect": ("attack", "fast attack", "attack, move", "attack, aim 1", "fast attack, defensive"),
    "novus": ("full melee", "full melee, snap move", "half ranged, half move", "half fast cast, half move"),
}
UP = re.compile(r"\*\*([^*\n]+)\*\* (is up|declares next)")

T = TypeVar("T")


def stats(system: str, dice: random.Random) -> str:
    text = re.sub(r"(\d+)-(\d+)", lambda span: str(dice.randint(int(span[1]), int(span[2]))), STATS[system])
    return text.replace("d8", f"d{dice.choice((6, 8, 10, 12))}")


def _act_label(board: Message) -> str:
    """Each system has its own word for the button that ends a turn."""
    plain_act = re.compile(r"play\|\w+\|act")
    return next(button["label"] for button in board.buttons if plain_act.fullmatch(button["custom_id"]))


async def together(jobs: Iterable[Awaitable[T]], at_once: int = 8) -> list[T]:
    """A few at a time, so that the bot works while it waits for the disk and no answer is late."""
    pending, results = iter(jobs), []

    async def work() -> None:
        for job in pending:
            results.append(await job)

    await asyncio.gather(*(work() for _ in range(at_once)))
    return results


class Fight:
    def __init__(self, table: Table, system: str = "") -> None:
        self.table, self.system = table, system
        self.dice = random.Random(0)
        self.board: Message | None = None
        self.declared: set[str] = set()

    @classmethod
    async def begin(cls, rig: Rig, system: str, size: int, guild: Guild | None = None) -> Self:
        """Four players' characters, and NPCs of up to ten kinds."""
        fight = cls(await rig.table(guild), system)
        await fight.type("gm", f"/init start system:{system}")
        for name, user in PLAYERS.items():
            await fight.type(user, f'/init join name:{name} stats:"{stats(system, fight.dice)}"')
        for kind, name in enumerate(NPCS):
            if count := len(range(kind, size - len(PLAYERS), len(NPCS))):
                await fight.type("gm", f'/init add name:"{name}" count:{count} stats:"{stats(system, fight.dice)}"')
        await fight.type("gm", "/init begin")
        return fight

    async def type(self, user: str, line: str) -> Interaction:
        return await self._shown(await self.table.type(user, line))

    async def press(self, user: str, label: str) -> Interaction:
        return await self._shown(await self.table.press(user, label, self.board))

    async def move(self, button: bool = False) -> Interaction:
        """Whoever is up acts or declares. A first declaration is typed, as there is none to repeat."""
        assert self.board
        found = UP.findall(self.board.content)
        if not found:
            return await self.type("gm", "/init skip")
        name, state = found[-1]
        user, declaring = PLAYERS.get(name, "gm"), state == "declares next"
        if button and (name in self.declared or not declaring):
            return await self.press(user, "Same" if declaring else _act_label(self.board))
        if declaring:
            self.declared.add(name)
            return await self.type(user, f'/declare action:"{self.dice.choice(PLANS[self.system])}"')
        return await self.type(user, "/act")

    async def play(self, moves: int) -> None:
        for _ in range(moves):
            await self.move()

    async def _shown(self, call: Interaction) -> Interaction:
        """Wait until the new board is there and the old one has shrunk."""
        messages, old = self.table.messages, self.board

        def latest() -> Message | None:
            """A private word may follow a board, such as a glitch in an NPC's initiative."""
            return next((message for message in reversed(messages) if message.public), None)

        def replaced() -> bool:
            new = latest()
            return new is not None and new is not old and new.is_board and not (old and old.is_board)

        if not await self.table.discord.until(replaced, 5):
            after = old and old.content
            raise Failure(f"{call.data} did not replace the board in {self.system}, after {after!r}: {call.text[:300]}")
        self.board = latest()
        return call


class FloorFight(Fight):
    async def move(self, button: bool = False) -> Interaction:
        return await self.type("gm", "/act")
