"""Pathfinder's page, besides its stats, moves and attacks."""

from rules.parts.d20 import conditions, dying, hitting, order, reactions
from rules.play.system import Guide

GUIDE = Guide(
    "The second edition, from its open reference documents. Everyone rolls d20 + bonus once, and NPCs win ties. "
    "Actions and Hero Points are counted by the table.",
    notes=[
        "At 0 hit points you are dying 1, or 2 from a critical, plus your wounded value, and move to just before the "
        "turn that is up. Each turn asks for a recovery check at DC 10 + your dying value, which `/defend` rolls. A "
        "success lowers the value by 1 and a failure raises it by 1, or by 2 if critical. Damage raises it in the "
        "same way. You die at dying 4, less your `Doomed` value.",
        dying.HELP,
        "`Frightened 2` or `Sickened 2` takes that off your rolls, DCs and AC, and Frightened drops by 1 as your turn "
        "ends. `Stunned N` and `Slowed N` show the actions that you have. `Off-guard` is −2 AC, as are Prone, "
        "Grabbed, Restrained, Confused and Paralyzed. Prone is also −2 to attack.",
        "`Clumsy N` lowers AC and Reflex, as being unconscious does by 4. `Drained N` lowers Fortitude, `Stupefied N` "
        "Will, and `Fatigued` AC and every save by 1. Of these, Frightened and Sickened, only the worst counts.",
        conditions.ARMOR_HELP,
        "`/effect add label:Persistent 1d6 fire` hurts as the turn ends. The bot rolls a flat check, and 15 ends it.",
        order.HELP,
    ],
    rulings=[
        "Other ties go to the higher bonus.",
        "Every save against damage is basic, whether or not the macro says so.",
        "An attack out of turn has no multiple attack penalty, unless you ended your turn with Ready. It then has the "
        "one that you had.",
        "The bot points out a blow of twice your maximum hit points, and leaves that death to the GM.",
        "Enfeebled, Clumsy and Stupefied change no attack, as a macro doesn't say what it is based on. Give those "
        "effects a `modifier`.",
        "Someone who is knocked out in her own turn keeps her place, and the turn ends. After an attack that waited "
        "for her answer, she moves to just before the turn in which it was made.",
        "Beside a hidden combatant's turn, whose number is a secret, the new place is after everyone that players "
        "have seen go by, a whole block included. So whoever returns after a hidden turn may come before it in later "
        "rounds. If a hidden attacker knocks someone out, the turn that is up as the damage lands decides the place.",
        "A condition's new value takes the place of the old one.",
        *hitting.RULINGS,
        reactions.RULING,
        conditions.RULING,
    ],
)
