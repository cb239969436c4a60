"""Novus's actions, and which of them fit into one round."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from rules.model.refusal import Refusal
from rules.model.text import listed, quoted

FULL, HALF, SNAP, ABORT, MAXIMUM = "full", "half", "snap", "abort", "maximum"

Names = dict[str, dict[str, str]]
"""What the board shows beside each action, by size and name."""

ACTIONS: Names = {
    FULL: {
        "melee": "full bonus, multiple attacks",
        "cast": "",
        "reload hand crossbow": "",
        "reload crossbow": "half of the job",
        "move": "5×",
        "run": "−10 to other actions",
        "concentrate": "",
        "control mount": "spooked or hurt",
        "pick lock": "a round per difficulty above Medium",
        "disarm trap": "a round per difficulty above Medium",
        "other": "",
    },
    HALF: {
        "ranged": "",
        "melee": "−4",
        **dict.fromkeys(["tiny weapon", "punch", "reload bow", "block", "dodge", "dive", "prepare"], ""),
        "move": "3×",
        "run": "3×, −6",
        **dict.fromkeys(["pick up", "counterspell"], ""),
        "quick cast": "−4",
        **dict.fromkeys(["fast cast", "search", "draw", "stand", "control mount", "other"], ""),
    },
    SNAP: {
        "move": "1×",
        "run": "1×, −2",
        **dict.fromkeys(["cast", "drop"], ""),
        "pick up": "Reflexes save",
        **dict.fromkeys(["glance", "potion", "dodge", "dive", "other"], ""),
    },
    ABORT: {
        "fight defensively": "−5",
        "move": "2×",
        "run": "2×, −4",
        "non-combat": "−5",
        **dict.fromkeys(["counterspell", "block", "dodge", "dive", "pick up", "search", "potion", "other"], ""),
    },
}
WITH_MAXIMUM: Names = {
    **ACTIONS,
    FULL: {**ACTIONS[FULL], "melee": "one attack", "tiny weapon": "adds Strength", "unarmed": "adds Strength"},
    HALF: {**ACTIONS[HALF], "kick": ""},
    MAXIMUM: {"melee": "adds Strength", "multiple attacks": "", "other": ""},
}
ATTACKS = {"melee", "ranged", "tiny weapon", "punch", "kick", "unarmed", "multiple attacks", "fight defensively"}
CASTINGS = {"cast", "quick cast", "fast cast", "counterspell"}
DEFENSES = {"block", "dodge", "dive"}

# The most that a round can hold, by stun.
BUDGETS: dict[str | None, list[dict[str, int]]] = {
    None: [{FULL: 1, SNAP: 1}, {HALF: 2, SNAP: 1}, {HALF: 1, SNAP: 2}],
    "dazed": [{HALF: 1, SNAP: 1}],
    "stunned": [{ABORT: 1}],
    "staggered": [{SNAP: 2}],
}
MOST_ACTIONS = 4  # with haste


class Action(NamedTuple):
    size: str  # empty until it is known, where it was left out
    name: str
    bolt: bool = False
    defensively: bool = False

    def __str__(self) -> str:
        words = [self.size, self.name, "bolt" if self.bolt else "", "defensively" if self.defensively else ""]
        return " ".join(filter(None, words))

    @property
    def is_aimed(self) -> bool:
        return self.attacks or self.name in CASTINGS

    @property
    def attacks(self) -> bool:
        return self.name in ATTACKS or self.bolt

    @property
    def defends(self) -> bool:
        return self.name in DEFENSES or self.name == "fight defensively" or self.defensively

    @property
    def is_early(self) -> bool:
        """Whether it resolves in the first pass."""
        return self.size == SNAP or self.name in ("counterspell", "fast cast")

    @property
    def needs_cancel(self) -> bool:
        return self.size == SNAP and self.name in DEFENSES


@lru_cache(maxsize=1024)
def parse_action(text: str) -> Action:
    words = text.casefold().replace("non combat", "non-combat").split()
    size = words.pop(0) if len(words) > 1 and words[0] in WITH_MAXIMUM else ""
    suffixes = set()
    while len(words) > 1 and words[-1] in ("bolt", "defensively") and words != ["fight", "defensively"]:
        suffixes.add(words.pop())
    action = Action(size, " ".join(words), "bolt" in suffixes, "defensively" in suffixes)
    if not any(action.name in names for names in WITH_MAXIMUM.values()):
        raise Refusal(f"I don't know the action {quoted(text)}. Type a size and a name, as in: half ranged, snap move")
    if action.bolt and action.name not in CASTINGS:
        raise Refusal(f"Only a casting can be a bolt, and {action.name} is none. Try: half quick cast bolt")
    return action


def forms(action: Action, known: Names, sizes: Sequence[str], cancelling: bool = False) -> list[Action]:
    """The action in each size that it could mean, of those that are open. There is at least one."""
    existing = [action._replace(size=size) for size in known if action.name in known[size]]
    legal = [form for form in existing if form.size in sizes and (cancelling or not form.needs_cancel)]
    if meant := [form for form in legal if action.size in ("", form.size)]:
        return meant
    if not existing or (action.size and action not in existing):
        optional = not action.size or action.name in WITH_MAXIMUM[action.size]
        why = "it needs the option maximum actions" if optional else "there is no such action"
    elif cancelling:
        why = f"the cancelled action becomes one of size {sizes[0]}"
    elif action.needs_cancel or action.size == ABORT:
        why = "it needs a cancelled action" + (", or being stunned" if action.size == ABORT else "")
    else:
        why = f"this round holds only {listed(sizes)} actions"
    instead = f"Try {listed(map(str, legal), 'or')}" if legal else "/help moves lists the actions of each size"
    raise Refusal(f"{str(action).capitalize()} can't be taken: {why}. {instead}.")


def fit(options: Sequence[Sequence[Action]], room: list[dict[str, int]]) -> Sequence[Action]:
    """The one way to take a form of each action within the round."""
    ways = [way for way in product(*options) if _fits(way, room)] if len(options) <= MOST_ACTIONS else []
    if not ways:
        plan = " + ".join(str(forms[0]) if len(forms) == 1 else forms[0].name for forms in options[: MOST_ACTIONS + 1])
        most = (" + ".join(f"{count} {size}" for size, count in budget.items() if count) for budget in room)
        raise Refusal(f"{plan.capitalize()} is too much for this round, which holds at most {listed(most, 'or')}.")
    for alternatives in map(dict.fromkeys, zip(*ways, strict=True)):
        if len(alternatives) > 1:
            raise Refusal(f"Say which size: {listed(map(str, alternatives), 'or')}.")
    return ways[0]


def _fits(actions: Sequence[Action], room: list[dict[str, int]]) -> bool:
    sizes = Counter(action.size for action in actions)
    return any(all(count <= budget.get(size, 0) for size, count in sizes.items()) for budget in room)


def budgets(stun: str | None, haste: bool, maximum: bool) -> list[dict[str, int]]:
    if stun:
        return BUDGETS[stun]
    usual = [{**budget, HALF: budget.get(HALF, 0) + haste} for budget in BUDGETS[None]]
    return [*usual, {MAXIMUM: 1}] if maximum else usual


def require_limits(actions: Sequence[Action], haste: bool) -> None:
    attacks = [action for action in actions if action.attacks]
    castings = [action for action in actions if action.name in CASTINGS]
    lifted = haste and any(action.size == FULL for action in (*attacks, *castings))
    for kind, several in (("attack", attacks), ("casting", castings)):
        if len(several) > 1 and not lifted:
            raise Refusal(f"A round has one {kind}, and {listed(map(str, several))} each count as one. Drop one.")
    defense = next((action for action in actions if action.name in DEFENSES and action.size in (HALF, SNAP)), None)
    if defense and attacks:
        raise Refusal(f"{str(defense).capitalize()} can't share a round with an attack ({attacks[0]}). Drop one.")
