"""D&D's page, besides its stats, moves and attacks."""

from rules.parts.d20 import conditions, dying, hitting, order, reactions
from rules.play.system import Guide

GUIDE = Guide(
    "The fifth edition, from its open reference documents. Everyone rolls d20 + bonus once for the fight, and acts "
    "from the highest down. For lair actions, use `/init add name:Lair score:20`, which is never rolled and loses "
    "ties. During the fight, players see that an NPC is bloodied once half its hit points are gone.",
    notes=[
        "At 0 hit points, each turn asks for a death save, which `/defend` rolls. A 10 or more succeeds, a 1 is two "
        "failures, and a 20 gives you 1 hit point and your turn. After three successes you are stable, with no more "
        "turns, and after three failures you are dead. Damage at 0 is a failure, or two if critical. You die "
        "outright if the damage beyond 0 reaches your maximum.",
        dying.HELP,
        "For concentration, name the caster as an effect's `by`. She can concentrate on one effect at a time. Damage "
        "asks her for a Constitution save at DC 10 or half the damage, whichever is higher, up to 30. Being "
        "incapacitated ends her concentration.",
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
        "Initiative and a macro that `/roll` rolls are ability checks: the poisoned and the frightened have "
        "disadvantage on them.",
        "Grappled changes no roll, as the bot doesn't know who the grappler is.",
        *hitting.RULINGS,
        reactions.RULING,
        conditions.RULING,
    ],
)
