"""Shadowrun's page, besides its stats and moves."""

from rules.parts.shadowrun import wounds
from rules.parts.shadowrun.fourth import SURPRISE_HELP
from rules.play.system import Guide

GUIDE = Guide(
    "Shadowrun 4 with the countdown house rule. Each round your score is Reaction + Intuition + a d6 per pass, "
    "+ wounds − debt. The highest score is up, and each turn takes 10 off; at 0 or less you are spent. "
    "Ties go to the higher attribute, then Reaction, then Edge. Until a turn has begun (its actor declares, sets a "
    "timer, gains a spirit or is interrupted), any change of scores changes who is up.",
    notes=[
        "A change of mode, or one by `/init edit`, moves the score by the change in attribute, and by 2 for each pass.",
        f"{wounds.HELP} Wounds move the score at once, and stun beyond its track is physical.",
        "`/timer` ticks at 10 below your turn and every 10 lower, and is up on its last tick. "
        "A tick below 0 comes first in the next round.",
        SURPRISE_HELP,
    ],
    rulings=[
        "A track holds 10 boxes if neither its attribute nor its boxes are given.",
        "Healing or a faster mode doesn't bring a spent combatant back.",
        "A hold takes the 10 off at once, and using it is free. It outlives a score of 0 and the end of the round, "
        "and is lost when your next turn comes up. If that would be at once, going by those whom players can see, "
        "it is refused.",
        "Each holder gets one Edge test per interrupted turn. A failure keeps the hold, and you may still pay.",
        "Debts add up, and none outlives the next roll. An interrupt action leaves a hold in place.",
        "An extra turn can be bought once a round, and using or holding it costs no further 10.",
        "A timer set during a jump-in is 10 below the count.",
        "After a tick below 0, a timer starts again from its own score; if that is below 0, it ticks once, first, "
        "in each round. A tick at exactly 0 comes last. Combatants win ties against timers. One set before round 1 "
        "without `at` counts as below 0.",
        "In the surprise round, ties break as usual and may target each other, holds end with the round, interrupt "
        "actions become debt, `extra turn` and `go first` are refused, and `extra die` waits for round 1.",
    ],
)
