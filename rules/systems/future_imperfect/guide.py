"""Future Imperfect's page, besides its stats and moves."""

from rules.play.system import Guide

GUIDE = Guide(
    "A round is 2 seconds in four quartiles. Everyone declares, lowest Reflex die first, then lowest training. "
    "One card then gives your Initiative number, four target numbers for your speed, and an impulse. You start in the "
    "earliest quartile whose target you meet; within it, the highest impulse acts first, then the highest Initiative.",
    notes=[
        "`/declare action:` takes a list with commas, and one main action at most. Fast: `fast attack`, "
        "`acuity check`, `prepare defense`, `fast`, or `move` alone. Normal: `attack`, `reload`, `normal`. Slow: "
        "`slow attack`, `slow`. Very slow: `very slow attack`, `skill check`, `very slow`. Or `nothing`, or `same` as "
        "last round.",
        "Add `move` (one step slower), `aim N` or `quick draw N` (+N to every target; a quick draw checks that "
        "skill), `with NAME` (equipment), or `defensive` (+2 to every target; attacks on you take a penalty for the "
        "whole round; not when surprised). `nothing`, or `defensive` alone, draws no card.",
        "A declaration made early stays sealed, and can be replaced, until its place comes.",
        "`/init roll` draws. To use the table's cards, type `faces:7, 9 7 5 3, 31` (Initiative, targets, impulse) or "
        "`faces:CF`; one such line serves a group only if all declared the same speed. The GM can `/init load` the "
        "table's deck. Otherwise the bot uses its own stand-in deck, which is not the game's.",
        "Below the fourth target you have no action, and each such round in a row takes 1 more off every target. "
        "A CF gives no action, makes you surprised and cancels `defensive`.",
        "A late joiner declares if declarations are still open, and otherwise waits for the next round.",
    ],
    rulings=[
        "`move` is refused with a very slow action.",
        "`defensive` goes by the Reflex die: d4 1, d6 2, d8 3, d10 4, d12 5.",
        "A CF counts as a round without an action. Meeting the fourth target resets the count, "
        "and a round with no card leaves it alone.",
    ],
    plan="attack",
)
