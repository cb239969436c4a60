"""Shadowrun's page, besides its stats and moves."""

from rules.parts.shadowrun import wounds
from rules.parts.shadowrun.fourth import SURPRISE_HELP
from rules.parts.shadowrun.open_turns import INTERRUPTED_RULING
from rules.play.system import Guide

GUIDE = Guide(
    "Shadowrun 4 with the countdown house rule. Each round your score is Reaction + Intuition + a d6 for each "
    "initiative pass, less your wound modifier and any debt from acting out of turn. Whoever has the highest score "
    "is up, and each turn takes 10 off it. At 0 or less you are spent until the next round. Ties go to the higher "
    "Initiative attribute, then Reaction, then Edge.\n\nIf scores change, so can who is up, until that turn has "
    "begun. It begins when its actor declares, sets a timer, gains a spirit or is interrupted.",
    notes=[
        "If a new mode or `/init edit` changes your Initiative attribute, your score moves by as much. It also moves "
        "by 2 for each pass that you gain or lose.",
        f"{wounds.HELP} Wounds move the score at once, and stun beyond its track is physical.",
        "`/timer` sets something that goes off later. It ticks at 10 below your turn and at every 10 below that, and "
        "goes off on its last tick. A tick below 0 comes first in the next round.",
        SURPRISE_HELP,
    ],
    rulings=[
        "A track holds 10 boxes if neither its attribute nor its boxes are given.",
        "Healing or a faster mode doesn't bring a spent combatant back.",
        "A hold takes the 10 off at once, and using it is free. It outlives a score of 0 and the end of the round, "
        "and is lost when your next turn comes up. You can't hold if your next turn would come at once; hidden "
        "combatants don't count for this.",
        INTERRUPTED_RULING,
        "Each holder gets one Edge test per interrupted turn. If you fail it, you keep your hold, and can still pay "
        "a point to jump in.",
        "While damage waits for an NPC that could cut in, the board doesn't name it. The wait still lets players guess "
        "that a holder has Edge. After its `/interrupt action:pass all`, nothing waits for it.",
        "Debts add up, come off your next initiative roll, and are then gone. An interrupt action leaves a hold in "
        "place.",
        "An extra turn can be bought once a round, and using or holding it costs no further 10.",
        "A timer set during a jump-in is 10 below the count.",
        "After a tick below 0, a timer starts again from its own score; if that is below 0, it ticks once, first, in "
        "each round. A tick at exactly 0 comes last. Combatants win ties against timers. A timer that is set before "
        "round 1 without `at` counts as below 0.",
        "In the surprise round, ties break as usual, and those who tie may target each other. Holds end with that "
        "round, and interrupt actions become debt. `extra turn` and `go first` are refused, and `extra die` waits "
        "for round 1.",
    ],
)
