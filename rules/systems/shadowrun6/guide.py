"""The sixth edition's page, besides its stats and moves."""

from rules.parts import held_turns
from rules.parts.shadowrun import guards, later, wounds
from rules.play.system import Guide

GUIDE = Guide(
    "Your score is Reaction + Intuition + your dice, rolled once for the fight. Everyone has one turn a round, "
    "highest first. Ties go to Edge, then Reaction, then Intuition. Each round gives you 1 Major action, and 1 Minor "
    "plus 1 more for each initiative die, up to 5. You can trade four Minors for a Major, or a Major for a Minor. "
    "Actions that you don't use on your turn stay until the round ends.",
    notes=[
        "`/act action:cold sim` is Data Processing + Intuition with 2 dice, and `hot sim` with 3. `astral` is Logic + "
        "Intuition with 2, and `physical` is your own.",
        f"{wounds.HELP} Stun beyond its track is physical.",
        "`/init begin surprise:True` asks for a surprise test first. With fewer than 3 hits you have no actions in "
        "round 1, and can't gain or spend Edge in it.",
    ],
    rulings=[
        "Wounds don't move the score.",
        f"{later.SPEED_HELP} Your Minors follow your dice. {later.MODE_RULING}",
        guards.RULING,
        "Each target's Defense Rating is compared with the attack's `ar` by itself. If either is not given, nobody "
        "gains Edge.",
        "Edge changes only your own rolls. Pay for any other boost with `/edge use:other`, a point at a time.",
        held_turns.RULING,
    ],
)
