"""Bureau 13's page."""

from rules.system import Guide

GUIDE = Guide(
    "Initiative is Agility + d10, and your attacks are spread evenly below it: 12 with three attacks acts at "
    "12, 8 and 4. Highest first; ties go to the higher Initiative, then Agility.",
    [
        "`/act` spends this turn. `attack`, `draw`, `draw and shoot`, `switch target` and `pass` cost 1, `cost N` "
        "costs N, `reload` costs your stat and `clear jam` twice that. Each point beyond the first takes your lowest "
        "turn.",
        "`/interrupt` defends at any time, paid from your lowest turns. `block` is free once for each attack you "
        "have, then costs 1. `defend` costs 1. `dodge` costs 1 and a free block, and may take you out of reach.",
        "`/hold`, before you have spent any attack, gives up the round for an extra opening attack before everyone in "
        "the next (+3 to hit with a firearm). Meanwhile you can use only free blocks, and only with `passive offense`.",
        "Opening attacks go by the new Initiative. Where a skill counters one, the GM's `/init skip` drops it and "
        "leaves the other turns.",
    ],
    [
        "Martial Arts gives its extra attacks per round, not per action. The total is at most 20.",
        "Turns are Initiative ÷ attacks apart, in exact fractions.",
        "A reload or a jam that you can't pay for takes the rest from your highest turns next round. "
        "Anything else that you can't pay for is refused.",
        "With no free block left, a dodge costs 2.",
    ],
)
