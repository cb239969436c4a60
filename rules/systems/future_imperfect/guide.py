"""Future Imperfect's page, besides its stats and moves."""

from rules.play.system import Guide

GUIDE = Guide(
    "A round lasts 2 seconds, and has four quartiles. First everyone declares an action, starting with the lowest "
    "Reflex die and then the lowest training. Then you draw a card. It gives your Initiative number, an impulse, and "
    "a target number for each quartile, which depends on your action's speed. You act in the earliest quartile whose "
    "target your Initiative meets. Within a quartile, the highest impulse goes first, and then the highest "
    "Initiative.",
    notes=[
        "`/declare action:attack, move` gives your plan, which has at most one main action. `fast attack`, `acuity "
        "check`, `prepare defense` and `move` alone are fast. `attack` and `reload` are normal, `slow attack` is "
        "slow, and `very slow attack` and `skill check` are very slow. For anything else, give just its speed, such "
        "as `slow`. You can also declare `nothing`, or `same` as last round. You can `/attack` only if "
        "your plan has an attack, or is just a speed.",
        "You can add to the main action, with commas. `move` makes it one step slower. `aim 2` or `quick draw 2` "
        "adds 2 to every target number, and a quick draw uses that skill in place of Reflex. `with NAME` names your "
        "equipment. `defensive` adds 2 to every target number, and gives attacks on you a penalty for the whole "
        "round; you can't be defensive when surprised. `nothing`, or `defensive` alone, draws no card.",
        "You can declare early. Your plan then stays secret, and you can replace it, until your turn to declare comes.",
        "`/init roll` draws your card. To use the table's cards, type `faces:7, 9 7 5 3, 31` (Initiative, targets, "
        "impulse) or `faces:CF`; one such line serves a group only if all declared the same speed. The GM can `/init "
        "load` the table's deck. Otherwise the bot uses its own stand-in deck, which is not the game's.",
        "If you miss even the fourth target number, you have no action, and each such round in a row takes 1 more "
        "off your target numbers. A card that reads CF gives no action, makes you surprised and cancels `defensive`.",
        "A late joiner declares if declarations are still open, and otherwise waits for the next round.",
    ],
    rulings=[
        "`move` is refused with a very slow action.",
        "The penalty that `defensive` gives goes by your Reflex die, from 1 for a d4 to 5 for a d12.",
        "A CF counts as a round without an action. Meeting the fourth target resets the count, "
        "and a round with no card leaves it alone.",
    ],
    plan="attack",
)
