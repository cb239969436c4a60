"""Plays the scenario files. tests/scenarios/README.md describes their form."""

import asyncio
import copy
import re
from collections.abc import Iterator
from pathlib import Path

from tests.support.standin.checks import SETTLE, Checks, plain
from tests.support.standin.limits import Json
from tests.support.standin.model import Failure, Interaction, Message, TypingRefused
from tests.support.standin.process import Bot
from tests.support.standin.table import Table
from tests.support.standin.waiting import until

CHANGES_NO_FIGHT = ("/init status", "/init export", "/help", "/turns", "/character", "/roll")

Lines = list[tuple[str, str]]


def read(path: Path) -> Iterator[tuple[str, Lines]]:
    """Each scenario's title, and its lines with their places in the file."""
    title, lines = "", []
    for number, line in enumerate([*path.read_text(encoding="utf-8").splitlines(), "## end"], 1):
        if line.startswith("## "):
            if lines:
                yield title, lines
            title, lines = line[3:], []
        elif line.strip() and not line.startswith("#"):
            lines.append((f"{path.name}:{number}", line.strip()))


class Scenario(Checks):
    def __init__(self, table: Table, bot: Bot) -> None:
        super().__init__(table)
        self.bot = bot
        self.public: Json | None = None  # an onlooker's export
        self.kept: Message | None = None

    async def play(self, lines: Lines) -> None:
        """Raises a Failure that names the first line to go wrong."""
        faults, logged = self.table.discord.faults, len(self.bot.log)
        faults.clear()
        for place, line in lines:
            try:
                await self.step(line)
                problem = faults[0] if faults else ""
            except Failure as failure:
                problem = str(failure)
            if "Traceback" in (log := self.bot.log[logged:]):
                problem += f"\nthe bot logged an exception:\n{log[-2000:]}"
            if problem:
                raise Failure(f"{place}: {line[:160]}\n    {problem}")

    async def step(self, line: str) -> None:
        first = len(self.table.messages)
        if line.startswith("="):
            await self.check(*line[1:].strip().split(" ", 1))
            return
        if line.startswith("wait "):
            await asyncio.sleep(float(line[5:]))
            await self.look()
        elif line.split()[0] == "restart":
            await self.bot.kill()
            await asyncio.sleep(float(line[7:] or 0))
            await self.bot.start()
            await self.look()
        elif line == "keep board":
            self.kept = copy.copy(await self.table.board())
        elif line == "delete board":
            (await self.table.board()).deleted = True
        else:
            user, move = line.lstrip("! ").split(": ", 1)
            await self.move(user, move, refused=line.startswith("!"))
        # The exports that `look` asks for are no part of the story.
        self.recent = [m for m in self.table.messages[first:] if m.public or not m.files or "/init export" in line]

    async def look(self) -> None:
        self.board = await self.table.export("gm")
        seen = await self.table.export("onlooker")
        self.public = seen and {key: seen[key] for key in ("round", "phase", "up", "order", "combatants")}

    async def move(self, user: str, move: str, refused: bool) -> None:
        before, public_before, first = self.board, self.public, len(self.table.messages)

        def new() -> list[Message]:
            return [message for message in self.table.messages[first:] if not message.deleted]

        try:
            calls = [await self.table.type(user, move)] if move.startswith("/") else await self.press(user, move)
        except TypingRefused:
            if refused:
                return
            raise
        if move.startswith("/init join"):
            self.players.add(user)
        await until(new)  # a deferred button press has no reply yet
        if len(calls) > 1:
            await asyncio.sleep(SETTLE)
        await until(lambda: not any(message.thinking for call in calls for message in call.replies))
        reply = " ".join(call.text for call in calls)[:300]
        await self.look()
        if refused:
            if self.board != before or any(message.public for message in new()) or not reply.strip():
                raise Failure(f"expected a private refusal and no change; the reply was: {reply}")
        elif self.board == before and not move.startswith(CHANGES_NO_FIGHT):
            raise Failure(f"nothing changed; the reply was: {reply}")
        elif self.public and self.public != public_before:
            if not await until(lambda: any(map(self.shows_who_is_up, new()))):
                raise Failure("no new public embed shows who is up")
        else:  # a board may still follow a private answer
            await until(lambda: any(message.public for message in new()), SETTLE)

    def shows_who_is_up(self, message: Message) -> bool:
        assert self.public
        named = all(plain(name) in plain(message.text) for name in self.public["up"][:1])
        return bool(message.public and message.body.get("embeds") and named)

    async def press(self, user: str, move: str) -> list[Interaction]:
        board = self.kept if move.startswith("kept") else copy.copy(await self.table.board())
        return await asyncio.gather(*(self.table.press(user, label, board) for label in re.findall(r"\[(.+?)\]", move)))
