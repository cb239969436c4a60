"""What a d20 game asks of a target, besides a verdict."""

from rules.model.offers import Box, Form
from rules.parts.attacks.questions import Question
from rules.parts.d20.creature import Creature

_OUTCOMES = ("success", "failure")

REACT_TO_A_HIT = Question(
    "hit", "may react.", "press Take it, or Raise AC", before_detail=" to", button="Take it", form_button="Raise AC"
)
SAVE = Question(
    "save", "has to save.", "press Save", "have to save.", button="Save", is_a_roll=True, outcomes=_OUTCOMES
)
CHECK = Question(  # that a rule asks for, and no attack
    "check",
    "has to roll.",
    "press Roll it",
    "have to roll.",
    before_detail="",
    button="Roll it",
    is_a_roll=True,
    outcomes=_OUTCOMES,
)


def form_to_raise_ac(who: Creature, modifier: Box, usual_raise: int) -> Form:
    likeliest = f"+{who.raised_by or usual_raise}"
    # A form has room for 34 characters in the label of a required box.
    label = "AC bonus; costs the readied action" if who.readied else "Added to AC"
    box = modifier._replace(label=label, example=likeliest, value=likeliest, required=True)
    return Form(f"{who.name} reacts", [box])
