"""Shadowrun's page."""

from rules.system import Guide

GUIDE = Guide(
    "Shadowrun 4 with the countdown house rule. Each round your score is Reaction + Intuition + a d6 per pass, "
    "+ wounds − debt. The highest score is up, and each turn takes 10 off; at 0 or less you are spent. "
    "Ties go to the higher attribute, then Reaction, then Edge. Until a turn has begun (its actor declares, sets a "
    "timer, gains a spirit or is interrupted), any change of scores changes who is up.",
    [
        "`/act` ends the turn. `action:free` uses the free action that each turn brings, at any time before your next.",
        "`/act action:physical`, `cold sim`, `hot sim` or `astral` changes speed: the score moves by the change in "
        "attribute, and 2 per pass. Entering or leaving a sim uses the free action; for `astral` you must be up.",
        "`cold sim` is Response + Intuition with 2 passes, `hot sim` is 1 more with 3, and `astral` is twice Intuition "
        "with 3. A change by `/init edit` moves the score in the same way. Before the fight, switching is free.",
        "`/hold` keeps the turn, and `/interrupt` jumps in with it. Once the one who is up has used `/declare` and "
        "then `/roll`, it is too late to hold, and jumping in takes Edge.",
        "`/interrupt action:full defense` or `other` borrows your next turn: 10 off now, "
        "or 10 debt if you have none left.",
        "`/edge` spends a point on `jump in`, `go first`, `extra turn` (at 1; new wounds take it away), `extra die` "
        "(sixes explode) or `other`. `test` is free: 2 hits on your Edge rating jump in.",
        "`/damage kind:physical` or `stun`: each track gives −1 per 3 boxes, at once and on every roll. "
        "A full track is out, and stun beyond its track is physical.",
        "`/timer` ticks at 10 below your turn and every 10 lower, and is up on its last tick. "
        "A tick below 0 comes first in the next round.",
        "`/init begin surprise:True` plays round 0: one turn each, by hits on attribute + modifiers, "
        "and you can't target those with more. Glitches are shown for the GM to rule on.",
        "A spirit or sprite that joins with a `master` and outrolls them holds until `/act action:task NAME`.",
    ],
    [
        "Healing or a faster mode doesn't bring a spent combatant back.",
        "A hold takes the 10 off at once, and using it is free. It outlives a score of 0 and the end of the round, "
        "and is lost when your next turn comes up. If that would be at once, it is refused.",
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
