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
    "Novus 2's Combat Action System. Your Initiative Point is rolled once. Each round everyone declares, lowest first; "
    "then two passes resolve, highest first: Snap actions, counterspells and fast casts, then everything else.",
    notes=[
        "`/declare action:` takes a list of `SIZE NAME` with commas, `nothing`, or `same` as last round. A round holds "
        "Full + Snap, two Half + Snap, or Half + two Snap. Leave the size out where only one is open. "
        "A declaration made early stays sealed, and can be replaced, until its place comes.",
        "A round has one attack and one casting. `fight defensively` is an attack, a counterspell is a casting, and a "
        "casting followed by `bolt` is both. A Half or Snap `block`, `dodge` or `dive` can't share a round with an "
        "attack. A defense, or any action followed by `defensively`, shows as defending for the whole round.",
        "`/damage kind:` is `hits`, `bleed` (hits at the end of every round), or rounds of `dazed` (Half + Snap), "
        "`stunned` (one Abort) or `staggered` (two Snaps), which start next round. Harm entered before a round starts "
        "resolving belongs to the round just ended, and a declaration that it makes illegal is asked for again.",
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
