"""D&D's page, besides its stats, moves and attacks."""

from rules.parts.d20 import conditions, dying, hitting, order, reactions
from rules.play.system import Guide

GUIDE = Guide(
    "The fifth edition, from its open reference documents. Everyone rolls d20 + bonus once. A lair is "
    "`/init add name:Lair score:20`, which is never rolled and loses ties. Players see an NPC as bloodied at half.",
    notes=[
        "At 0 hit points, each turn asks for a death save, which `/defend` rolls: 10 succeeds, a 1 is two failures, "
        "and a 20 gives 1 hit point and the turn. Three successes are stable, with no more turns, and three failures "
        "are dead. Damage at 0 is a failure, or two if critical. Damage left over that reaches the maximum kills.",
        dying.HELP,
        "An effect's `by` is concentration, on one label at a time. Damage asks for a Constitution save, at DC 10 or "
        "half the damage, and at most 30. Being incapacitated ends it.",
        "In `2024`, the invisible roll initiative with advantage, and the incapacitated with disadvantage.",
        conditions.ARMOR_HELP,
        order.HELP,
    ],
    rulings=[
        "Ties go to the higher bonus.",
        "A macro marked `ranged` is beyond 5 feet, and any other is within it.",
        "Someone who drops to 0 while up makes the death save at once, unless she has attacked, declared or "
        "set off a reaction.",
        "Before the fight, or for an effect that players can't see, the concentration save is left to the table.",
        "A macro that `/roll` rolls is an ability check: the poisoned and the frightened have disadvantage on it.",
        "Grappled changes no roll, as the bot doesn't know who the grappler is.",
        *hitting.RULINGS,
        reactions.RULING,
        conditions.RULING,
    ],
)
