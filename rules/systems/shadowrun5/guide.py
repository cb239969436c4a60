"""The fifth edition's page, besides its stats and moves."""

from rules.parts.shadowrun import guards, holding, later, passes, wounds
from rules.parts.shadowrun.open_turns import INTERRUPTED_RULING
from rules.play.system import Guide

GUIDE = Guide(
    "Each round your score is Reaction + Intuition + your initiative dice, less your wound modifier. In a pass, "
    "everyone above 0 acts once, highest first. Then every score drops by 10. Ties go to Edge, then Reaction, then "
    "Intuition. Wounds move the score at once, and a late joiner takes 10 off for each pass that is over.",
    notes=[
        "`/act action:cold sim` is Data Processing + Intuition with 3 dice, and `hot sim` with 4. `astral` is twice "
        f"Intuition, and `physical` is your own. {later.SPEED_HELP}",
        f"{wounds.HELP} Two boxes of stun beyond its track make one physical.",
        "`/timer` ticks once a round, in the first pass, 10 below the turn that it was set in.",
        "`/init begin surprise:True` asks for a surprise test first. With fewer than 3 hits you take 10 off in "
        "round 1, and have no defense until your first turn.",
    ],
    rulings=[
        "An interrupt action needs a score of at least its cost. Against an attack that has waited for you, passes "
        "that ended meanwhile don't count for this, so paying can take your score below 0.",
        guards.RULING,
        "`astral` has 2 dice.",
        later.MODE_RULING,
        passes.LATE_RULING,
        "A pass that only hidden combatants have takes nothing off anyone's score, as that would give them away. "
        "If one of them is revealed in such a pass, all scores drop to what they are in it.",
        holding.RULING,
        INTERRUPTED_RULING,
        "A blitz is for one roll. A later change of mode gains or loses dice as if you had rolled your usual ones.",
        "`acc` also limits hits that are typed or rerolled. An odd box of excess stun is dropped.",
    ],
)
