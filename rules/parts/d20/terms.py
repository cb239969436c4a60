"""Words that the stat blocks of d20 games share."""

from dataclasses import replace

from rules.parts.common_terms import DESCRIPTION, HIT_POINTS, SPEED, initiative_bonus
from rules.reading.terms import BRACKETS, WORD, Term, prose, same_as, unused, words

# As in "11 in humanoid form, 12 in wolf form". The first figure counts.
_ANOTHER_ARMOR_CLASS = rf"(?:, [0-9]+{BRACKETS})? (?:in [a-z ]+? form|while prone|with shield)\b"
DEXTERITY_MODIFIER = Term(
    words("dex mod, dex modifier, dexterity modifier, dex bonus, dexterity bonus"),
    guesses=lambda text: {"bonus": text.strip("()")},
)
D20_TERMS = (
    *HIT_POINTS,
    *DESCRIPTION,
    *initiative_bonus("bonus"),
    SPEED,
    replace(same_as("ac", "ac, armor class, armour class"), value=rf"{WORD}(?:{_ANOTHER_ARMOR_CLASS})*"),
    unused("cr, challenge, challenge rating"),
    unused("hd, hit dice, hp dice, hp formula, hp roll, hit points roll"),
    unused("pb, proficiency, proficiency bonus"),
    unused("passive perception, heal"),
    unused("sr, spell resistance"),
    unused("str mod, con mod, int mod, wis mod, cha mod, int modifier, int bonus"),
    prose("condition immunities, reactions, traits, tiny, small, medium, large, huge, gargantuan"),
)
