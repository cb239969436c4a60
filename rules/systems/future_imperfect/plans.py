"""What can be declared, and what it does to the draw."""

import re
from functools import lru_cache
from typing import NamedTuple

from rules.model.refusal import Refusal
from rules.model.text import clean_name, listed, quoted, whole_number
from rules.parts.plans import NOTHING

SPEEDS = ("fast", "normal", "slow", "very slow")
MAIN_ACTIONS = {
    "attack": "normal",
    "fast attack": "fast",
    "slow attack": "slow",
    "very slow attack": "very slow",
    "reload": "normal",
    "acuity check": "fast",
    "prepare defense": "fast",
    "skill check": "very slow",
    **{speed: speed for speed in SPEEDS},
}
DEFENSIVE_PENALTY = 2


class Plan(NamedTuple):
    text: str
    speed: str | None  # None for a plan with no action, which draws no card
    penalty: int  # added to every target number
    quick_draw: bool
    defensive: bool
    equipment: tuple[str, ...]

    @property
    def may_attack(self) -> bool:
        """A bare speed stands for any action."""
        return any(item in MAIN_ACTIONS and (item in SPEEDS or "attack" in item) for item in self.text.split(", "))

    @property
    def shown(self) -> str:
        return f"{self.text} ({self.speed})" if self.speed and self.speed != self.text else self.text


@lru_cache(maxsize=1024)
def parse_plan(words: str) -> Plan:
    items: dict[str, str] = {}
    numbers: dict[str, int] = {}
    equipment = []
    for typed in filter(None, map(str.strip, words.split(","))):
        kind = item = typed.casefold()
        if name := equipment_in(typed):
            equipment.append(name.casefold())
            item = f"with {name}"
        elif numbered := re.fullmatch(r"(aim|quick draw) ?(.*)", item):
            kind = numbered[1]
            numbers[kind] = whole_number(numbered[2], f"The number after {kind}", 0)
            item = f"{kind} {numbers[kind]}"
        elif item not in (*MAIN_ACTIONS, "move", "defensive", NOTHING):
            known = listed(
                [*MAIN_ACTIONS, "move", "aim N", "quick draw N", "defensive", "with NAME", NOTHING], "or", 99
            )
            raise Refusal(f"I don't know the action {quoted(typed)}. List, with commas: {known}.")
        if kind in items:
            raise Refusal(f"The plan has {kind} twice. Give it once.")
        items[kind] = item
    speed, defensive = _speed(list(items)), "defensive" in items
    if speed is None and (numbers or not (defensive or NOTHING in items)):
        raise Refusal("That plan has no action. Add one, as in: attack, aim 2, with rifle")
    penalty = sum(numbers.values()) + DEFENSIVE_PENALTY * defensive
    return Plan(", ".join(items.values()), speed, penalty, "quick draw" in numbers, defensive, tuple(equipment))


def equipment_in(words: str) -> str:
    return clean_name(words[5:], "A piece of equipment") if words[:5].casefold() == "with " else ""


def _speed(items: list[str]) -> str | None:
    mains = [item for item in items if item in MAIN_ACTIONS]
    if len(mains) > 1 or (NOTHING in items and (mains or "move" in items)):
        raise Refusal(f"A round has one main action at most, not {listed(items)}. Choose one.")
    if not mains:
        return "fast" if "move" in items else None
    step = SPEEDS.index(MAIN_ACTIONS[mains[0]]) + ("move" in items)
    if step == len(SPEEDS):
        raise Refusal(f"Moving makes an action one step slower, and {mains[0]} is already very slow. Drop one of them.")
    return SPEEDS[step]
