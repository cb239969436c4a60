"""Dexterity + Perception + d6, where every 6 brings an extra turn."""

import re
from collections.abc import Iterable
from typing import Annotated, ClassVar

from rules.kit import delays
from rules.kit.delays import Delayer, Delays
from rules.model.refusal import Checked, Refusal
from rules.model.text import quoted
from rules.offer import Offer
from rules.reading.stats import Stat
from rules.state import HitPoints, Roll, Subject, Turn, Verb
from rules.system import Guide

ACTIONS = ("1 action", "2 actions", "3 actions")


class Fighter(Delayer):
    dexterity: Annotated[int, Stat("Adds to the roll.", "dex", "3", required=True)] = 0
    perception: Annotated[int, Stat("Adds to the roll.", "per", "4", required=True)] = 0
    hp: HitPoints = None
    actions: int = 1  # as declared for the turn that she is up for

    @property
    def base(self) -> int:
        return self.dexterity + self.perception


class ExplodingD6(Delays[Fighter]):
    id = "exploding-d6"
    title = "Exploding d6"
    combatant = Fighter
    faces_example = "6 3"
    options: ClassVar = {
        "keep": "The first roll, extra turns included, serves the whole fight. Otherwise each round is rolled anew.",
    }
    guide = Guide(
        "Your turn is at Dexterity + Perception + d6, highest first. A 6 rolls again, and that die alone is the number "
        "of an extra turn: 7 with a 6 and a 3 acts at 13 and at 3. A group needs only the same Dexterity + Perception.",
        [
            "`/act` ends the turn. `action:2 actions` shows −2 to the dice of each roll, and `3 actions` −3. "
            "Four are too many, and each turn stands alone.",
            "`/declare` takes the same words, to show the penalty before you roll. A plain `/act` then takes "
            "that many.",
            *delays.MOVES,
            "Your other turns don't cancel a held one.",
        ],
        [
            "Sixes chain: 7 with 6, 6, 2 acts at 13, 6 and 2.",
            "Ties go to the higher Dexterity + Perception.",
            delays.RULING,
        ],
    )

    def formula(self, who: Fighter) -> str:
        return f"{who.base}+d6!"

    def group_key(self, who: Fighter) -> object:
        return who.base

    def make_roll(self, who: Fighter, faces: str = "", total: int | None = None) -> Roll:
        roll = super().make_roll(who, faces, total)
        if extras := roll.faces[1:]:  # turns of their own, and no part of the sum
            roll.total -= sum(extras)
            roll.shown = f"{who.base} + [6], then [{', '.join(map(str, extras))}]"
        return roll

    def turns_for(self, who: Fighter) -> Iterable[Turn]:
        extras = who.roll.faces[1:] if who.roll else []
        return [Turn(who.id, at, part=part) for part, at in enumerate([who.score, *extras])]

    def follows_score(self, turn: Turn) -> bool:
        return super().follows_score(turn) and turn.part == 0

    def tiebreak(self, who: Fighter) -> tuple[float, ...]:
        return (who.base,)

    def act(self, who: Fighter, words: str) -> Checked:
        count = _count_actions(words) if words else who.actions
        self.require_up(who)
        yield
        self.tell(who, f"{who.name} takes {count} actions, {_penalty(count)}." if count > 1 else f"{who.name} acts.")
        self.finish_turn(who)

    def declare(self, who: Fighter, words: str) -> Checked:
        count = _count_actions(words)
        yield from super().declare(who, words)
        who.actions = count
        if count > 1:
            self.tell(who, f"That is {_penalty(count)}.")

    def leave_turn(self, subject: Subject) -> None:
        super().leave_turn(subject)
        if isinstance(subject, Fighter):
            subject.actions = 1

    def notes(self, who: Fighter, turn: Turn | None) -> list[str]:
        return [*super().notes(who, turn), *([f"−{who.actions} to each roll"] if who.actions > 1 else [])]

    def choices(self, verb: Verb, who: Fighter, typed: str) -> Iterable[str]:
        return ACTIONS if verb in ("act", "declare") else super().choices(verb, who, typed)

    def describe(self, verb: Verb, words: str) -> str:
        return f"{words} (−{words[0]})" if words in ACTIONS[1:] else super().describe(verb, words)

    def buttons(self, lineup: list[Turn]) -> list[Offer]:
        several = (
            [Offer(self.describe("act", words), "act", words) for words in ACTIONS[1:]] if self.actor(lineup) else []
        )
        return [*several, *super().buttons(lineup)]


def _count_actions(words: str) -> int:
    typed = re.fullmatch(r"([0-9]{1,9}) ?(?:actions?)?", words.casefold() or "1")
    if not typed or not 1 <= int(typed[1]) <= len(ACTIONS):
        raise Refusal(f"A turn has 1 action, 2 actions or 3 actions, not {quoted(words)}. Describe them in note.")
    return int(typed[1])


def _penalty(count: int) -> str:
    return f"−{count} to the dice of each roll"
