"""What an attack in Shadowrun waits for."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache

from rules.parts.attacks.questions import Question, Reply
from rules.play.awaited import Awaited

PLAIN_DEFENSE = Question("attack", "has to defend.", "press Defend", "have to defend.", button="Defend", is_a_roll=True)
SOAK = Question(
    "soak",
    "has to roll a soak.",
    "press Soak",
    "have to roll a soak.",
    button="Soak",
    is_a_roll=True,
)
_DEFENSES = (Reply("Defenses…", how="menu"),)
OTHER_DEFENSES = replace(PLAIN_DEFENSE, hint="press Defend, or Defenses for ways to add to the roll", replies=_DEFENSES)
EDGE_OR_DAMAGE = Question(
    "damage",
    "may spend Edge.",
    "press Take it, or Edge to better a roll",
    answered_by=("edge",),
    button="Take it",
    discreet_hint="press Take it, or More to see what waits",
)
CUT_IN = Awaited(
    "cut in",
    "may cut in by Edge.",
    "press Edge to jump in first, or Pass",
    may_pass=True,
    answered_by=("edge", "interrupt"),
    discreet_hint="press Pass to let the damage land, or More to see what waits",
)


@cache  # those who are asked the same question are asked together
def with_no_skill(question: Question, skill: str) -> Question:
    """For someone whose only stance would add nothing."""
    return replace(question, hint=f"{question.hint}, which adds no dice without the stat {skill}")


def defense_with(stances: Sequence[str]) -> Question:
    """An edition's only stance gets a button, and several get a menu."""
    if len(stances) == 1:
        label = stances[0].capitalize()
        return replace(PLAIN_DEFENSE, hint=f"press Defend, or {label}", replies=(Reply(label, stances[0]),))
    return replace(PLAIN_DEFENSE, hint="press Defend, or Defenses for full defense and others", replies=_DEFENSES)
