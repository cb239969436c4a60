"""What Bureau 13's page says besides its stats and moves."""

from rules.play.system import Guide

GUIDE = Guide(
    "Initiative is Agility + d10, and your attacks are spread evenly below it: 12 with three attacks acts at 12, 8 "
    "and 4. The highest number acts first. Ties go to the higher Initiative, then Agility.",
    notes=[
        "`/attack` always ends the turn. **Resolve** spends an attack with no dice, for one that the table has rolled. "
        "It is the blue button only for players who have no attack macro, and for the NPCs of such a party.",
        "You can still defend against a round's last attack until someone moves in the next round. You pay with the "
        "free blocks that you had left in the old one.",
        "Opening attacks come in order of the new round's Initiative. If a skill counters one, the GM drops it with "
        "`/init skip`, which leaves that combatant's other turns.",
    ],
    rulings=[
        "Martial Arts gives its extra attacks per round, not per action. The total is at most 20.",
        "Turns are Initiative ÷ attacks apart, in exact fractions.",
        "A reload or a jam that you can't pay for takes the rest from your highest turns next round. "
        "Anything else that you can't pay for is refused.",
        "With no free block left, a dodge costs 2.",
    ],
)
