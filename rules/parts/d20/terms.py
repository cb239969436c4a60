"""Words that the stat blocks of d20 games share."""

from rules.parts.common_terms import DESCRIPTION, HIT_POINTS, SPEED, initiative_bonus
from rules.reading.terms import Term, prose, same_as, unused, words

DEXTERITY_MODIFIER = Term(
    words("dex mod, dex modifier, dexterity modifier"), guesses=lambda text: {"bonus": text.strip("()")}
)
D20_TERMS = (
    *HIT_POINTS,
    *DESCRIPTION,
    *initiative_bonus("bonus"),
    SPEED,
    same_as("ac", "ac, armor class, armour class"),
    unused("cr, challenge, challenge rating, hd, hit dice, pb, proficiency, proficiency bonus, passive perception"),
    unused("str mod, con mod, int mod, wis mod, cha mod, int modifier, int bonus"),
    prose("condition immunities, reactions, traits, tiny, small, medium, large, huge, gargantuan"),
)
