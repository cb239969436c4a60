"""Novus's page, besides its stats and moves."""

from rules.play.system import Guide
from rules.systems.novus.actions import ABORT, ACTIONS, SNAP, WITH_MAXIMUM, Action


def _entry(name: str, shown: str) -> str:
    return f"`{name}` ({shown})" if shown else f"`{name}`"


def _action_table() -> dict[str, str]:
    table = {}
    for size, names in ACTIONS.items():
        entries = (_entry(name, shown) for name, shown in names.items() if not Action(size, name).needs_cancel)
        table[size.capitalize()] = ", ".join(entries)
    table[SNAP.capitalize()] += "; `dodge` and `dive` only in place of a cancelled Half"
    table[ABORT.capitalize()] += "; only when stunned, or in place of a cancelled Full"
    table["With `maximum actions`"] = ", ".join(
        _entry(f"{size} {name}", shown)
        for size, names in WITH_MAXIMUM.items()
        for name, shown in names.items()
        if ACTIONS.get(size, {}).get(name) != shown
    )
    return table


ACTION_TABLE = _action_table()

GUIDE = Guide(
    "Novus 2's Combat Action System. You roll your Initiative Point once for the fight. Each round, everyone "
    "declares their actions, from the lowest Initiative Point up. The actions are then resolved from the highest "
    "down, in two passes: first Snap actions, counterspells and fast casts, and then everything else.",
    notes=[
        "`/declare action:full melee, snap move` gives your plan: each action's size and name, with commas between. "
        "You can also declare `nothing`, or `same` as last round. A round has room for a Full and a Snap, two Halves "
        "and a Snap, or a Half and two Snaps. You can leave the size out if only one is possible. You can declare "
        "early. Your plan then stays secret, and you can replace it, until your turn to declare comes.",
        "A round has one attack and one casting. `fight defensively` is an attack, a counterspell is a casting, and a "
        "casting followed by `bolt` is both. A Half or Snap `block`, `dodge` or `dive` can't share a round with an "
        "attack. A defense, or any action followed by `defensively`, shows as defending for the whole round.",
        "You can `/attack` only in a pass for which your plan has an attack or a casting. The table counts the "
        "attacks, as some actions give several. If the pass has two such actions, the bot can't tell which one an "
        "attack is, and says which action each modifier goes with.",
        "`/damage` takes a `kind`. `hits` come off at once, and `bleed` at the end of every round. For a stun, the "
        "amount is a number of rounds, which start with the next: `dazed` leaves a Half and a Snap, `stunned` one "
        "Abort, and `staggered` two Snaps. Harm entered before a round starts resolving belongs to the round just "
        "ended, and a declaration that it makes illegal is asked for again.",
        *(f"**{size}:** {names}." for size, names in ACTION_TABLE.items()),
    ],
    rulings=[
        "The Initiative Point is 2d10 + bonus, and each 10 adds another die. Ties go to the higher bonus.",
        "`haste` adds one Half to the round, except with a Maximum or any stun.",
        "A defense or counterspell taken by cancelling happens at once. Any other action resolves where the "
        "cancelled one would have.",
        "Mixed stuns run one after another: staggered, stunned, dazed.",
    ],
    plan="full melee",
)
