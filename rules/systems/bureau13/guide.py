"""What Bureau 13's page says besides its stats and moves."""

from rules.play.system import Guide

GUIDE = Guide(
    "Initiative is Agility + d10, and your attacks are spread evenly below it: 12 with three attacks acts at "
    "12, 8 and 4. Highest first; ties go to the higher Initiative, then Agility.",
    notes=[
        "`/attack` spends the turn.",
        "Until a new round's first move, a defense answers the last attack of the round before, and is paid from "
        "what was left of that round: its free blocks.",
        "Opening attacks go by the new Initiative. Where a skill counters one, the GM's `/init skip` drops it and "
        "leaves the other turns.",
    ],
    rulings=[
        "Martial Arts gives its extra attacks per round, not per action. The total is at most 20.",
        "Turns are Initiative ÷ attacks apart, in exact fractions.",
        "A reload or a jam that you can't pay for takes the rest from your highest turns next round. "
        "Anything else that you can't pay for is refused.",
        "With no free block left, a dodge costs 2.",
    ],
)
