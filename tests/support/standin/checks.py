"""The `=` lines of a scenario."""

import asyncio
import json
import re
import shlex

from tests.support.standin.limits import Json
from tests.support.standin.model import Failure, Message
from tests.support.standin.table import Table
from tests.support.standin.waiting import until

SETTLE = 0.2  # how long to wait for a message that may never come


def plain(text: str) -> str:
    return re.sub("[\\\\\u200b]", "", text).replace("−", "-").casefold()


def expect(what: str, got: object, wanted: object) -> None:
    if got != wanted:
        raise Failure(f"{what} is {got}, not {wanted}")


def split(text: str) -> list[str]:
    return [] if text == "nobody" else [part.strip() for part in text.split(",")]


class Checks:
    """What a scenario has seen so far, and what can be asked about it."""

    def __init__(self, table: Table) -> None:
        self.table = table
        self.board: Json | None = None  # the GM's export
        self.recent: list[Message] = []  # what the last line brought
        self.players = {"onlooker"}

    async def check(self, word: str, rest: str) -> None:
        board = self.board or {}
        match word:
            case "round" | "phase":
                expect(word, str(board.get(word)), rest)
            case "up":
                expect("up", sorted(board.get("up", [])), sorted(split(rest)))
            case "order":
                self.check_order(board.get("order", []), split(rest))
            case "says":
                said = " ".join(text for m in self.recent for text in m.versions)
                if plain(rest) not in plain(said):
                    raise Failure(f"the reply was: {said[:400]}")
            case "posts":
                if (posts := sum(m.public for m in self.recent)) > int(rest):
                    raise Failure(f"it made {posts} public messages")
            case "pinged":
                expect(
                    "pinged", sorted({name for m in self.recent if m.public for name in m.pinged}), sorted(split(rest))
                )
            case "boards":
                await until(lambda: len(self.table.boards()) == int(rest))
                expect("the number of live boards", len(self.table.boards()), int(rest))
            case "offers" | "withholds":
                user, ask = rest.split(": ", 1)
                line, wanted = ask.rsplit(" -> ", 1)
                choices = plain(json.dumps(await self.table.complete(user, line), ensure_ascii=False))
                if (plain(wanted) in choices) != (word == "offers"):
                    raise Failure(f"the choices were {choices[:300]}")
            case "secret":
                await self.check_secret(plain(rest))
            case _:
                self.check_facts(board.get("combatants", []), *f"{word} {rest}".rsplit(": ", 1))

    def check_order(self, order: list[Json], wanted: list[str]) -> None:
        if wanted[-1:] == ["..."]:
            wanted, order = wanted[:-1], order[: len(wanted) - 1]
        got = [f"{turn['name']}@{'-' if turn['at'] is None else format(turn['at'], 'g')}" for turn in order]
        if len(got) != len(wanted) or any(w not in (g, t["name"]) for w, g, t in zip(wanted, got, order, strict=True)):
            raise Failure(f"the order is {', '.join(got)}")

    def check_facts(self, combatants: list[Json], name: str, facts: str) -> None:
        found = [combatant for combatant in combatants if combatant["name"] == name]
        if not found:
            raise Failure(f"no {name} among {[combatant['name'] for combatant in combatants]}")
        for key, text in (fact.split("=", 1) for fact in shlex.split(facts)):
            got = found[0].get(key, "missing")
            if isinstance(got, list):
                expect(f"{name}'s {key}", sorted(got), sorted(split(text or "nobody")))
            else:
                expect(f"{name}'s {key}", got if isinstance(got, str) else json.dumps(got), text)

    async def check_secret(self, secret: str) -> None:
        """A player looks everywhere; then all that a player could have seen is searched."""
        lines = ("/damage name:", "/act name:")
        choices = [await self.table.complete(user, line) for user in self.players for line in lines]
        for line in ("/init status", "/init export", "/init export format:json"):
            await self.table.type("onlooker", line)
        await asyncio.sleep(SETTLE)
        places = {"autocomplete": json.dumps(choices)}
        for m in self.table.messages:
            if m.public or (m.cause and m.cause.user == "onlooker"):
                places[f"a message: {m.versions[0][:120]}"] = " ".join(m.versions)
            if m.public and m.cause:
                places[f"the options of a command answered in public: {m.cause.data}"] = json.dumps(m.cause.data)
        for place, text in places.items():
            if secret in re.sub(r"\d{9,}", "", plain(text)):  # ids and timestamps hold any digits
                raise Failure(f"it shows in {place}")
