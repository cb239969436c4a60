"""Novus's page."""

from rules.system import Guide

GUIDE = Guide(
    "Novus 2's Combat Action System. Your Initiative Point is rolled once. Each round everyone declares, lowest first; "
    "then two passes resolve, highest first: Snap actions, counterspells and fast casts, then everything else.",
    [
        "`/declare action:` takes a list of `SIZE NAME` with commas, `nothing`, or `same` as last round. A round holds "
        "Full + Snap, two Half + Snap, or Half + two Snap. Leave the size out where only one is open. "
        "A declaration made early stays sealed, and can be replaced, until its place comes.",
        "A round has one attack and one casting. `fight defensively` is an attack, a counterspell is a casting, and a "
        "casting followed by `bolt` is both. A Half or Snap `block`, `dodge` or `dive` can't share a round with an attack. "
        "A defense, or any action followed by `defensively`, shows as defending.",
        "`/act` resolves all your actions in this pass. `action:reroll` rolls you again when the next round starts, "
        "which is also when late joiners roll.",
        "`/interrupt action:half ranged to snap dodge` cancels an unresolved action: a Full or Maximum becomes an Abort, "
        "and a Half a Snap. The limits hold for what remains.",
        "`/damage kind:` is `hits`, `bleed` (hits at the end of every round), or rounds of `dazed` (Half + Snap), "
        "`stunned` (one Abort) or `staggered` (two Snaps), which start next round. Harm entered before a round starts "
        "resolving belongs to the round just ended, and a declaration that it makes illegal is asked for again.",
    ],
    [
        "The Initiative Point is 2d10 + bonus, and each 10 adds another die. Ties go to the higher bonus.",
        "`haste` adds one Half to the round, except with a Maximum or any stun.",
        "A defense or counterspell taken by cancelling happens at once. Any other action resolves where the cancelled one "
        "would have.",
        "Mixed stuns run one after another: staggered, stunned, dazed.",
    ],
)
