"""Declaring: what her round can hold, and the plan that fills it."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

from rules.model.refusal import Refusal, objection
from rules.parts.plans import NOTHING, Plans
from rules.play.game import Game
from rules.systems.novus import actions
from rules.systems.novus.actions import ABORT, FULL, MAXIMUM, Names, forms, parse_action
from rules.systems.novus.hero import Hero, Planned

MAXIMUM_ACTIONS = "maximum actions"


class ActionPlans(Plans[Hero]):
    def takes_part(self, who: Hero) -> bool:
        return who.score is not None

    def rank(self, who: Hero) -> tuple[float, ...]:
        return who.score or 0, who.fixed_score is None, who.initiative, who.roll_off, -who.id

    def read(self, game: Game[Hero], who: Hero, words: str) -> str:
        try:
            return _read_plan(words, who.stun, who.haste, MAXIMUM_ACTIONS in game.fight.options)
        except Refusal as refusal:
            is_a_typo = any(objection(parse_action, item) for item in words.split(",") if item.strip())
            if who.stun and not is_a_typo:
                raise Refusal(f"{who.name} is {who.stun}. {refusal}") from None
            raise

    def items(self, game: Game[Hero]) -> Sequence[str]:
        items = []
        for size, names in known_actions(game).items():
            for name in names:
                items.append(f"{size} {name}")
                if name in actions.CASTINGS and name != "counterspell":
                    items.append(f"{size} {name} bolt")
        return items

    def heading(self, item: str) -> str:
        size = parse_action(item).size
        return "Add an abort action" if size == ABORT else f"Add a {FULL if size == MAXIMUM else size} action"

    def adopt(self, who: Hero, plan: str | None) -> None:
        who.plan = plan
        items = plan.split(", ") if plan and plan != NOTHING else []
        who.actions = [Planned(item, 0 if parse_action(item).is_early else 1) for item in items]

    def show(self, game: Game[Hero], who: Hero) -> str:
        return show_actions(game, who.actions) or NOTHING


def known_actions(game: Game) -> Names:
    return _known(MAXIMUM_ACTIONS in game.fight.options)


def _known(with_maximum: bool) -> Names:
    return actions.WITH_MAXIMUM if with_maximum else actions.ACTIONS


def show_actions(game: Game, planned: Iterable[Planned]) -> str:
    """Each with its modifiers."""
    with_maximum = MAXIMUM_ACTIONS in game.fight.options
    return ", ".join([_with_modifiers(item.text, with_maximum) for item in planned])


@lru_cache(maxsize=256)  # Every row of a board asks.
def _with_modifiers(text: str, with_maximum: bool) -> str:
    action = parse_action(text)
    modifiers = _known(with_maximum)[action.size][action.name]
    return f"{text} ({modifiers})" if modifiers else text


@lru_cache(maxsize=256)  # A plan is read when it is checked, when it is sealed and when it is revealed.
def _read_plan(words: str, stun: str | None, haste: bool, with_maximum: bool) -> str:
    items = [item for item in map(str.strip, words.split(",")) if item]
    if [item.casefold() for item in items] == [NOTHING]:
        return NOTHING
    known = _known(with_maximum)
    room = actions.budgets(stun, haste, with_maximum)
    sizes = [size for size in known if any(budget.get(size) for budget in room)]
    plan = actions.fit([forms(parse_action(item), known, sizes) for item in items or [words]], room)
    actions.require_limits(plan, haste)
    return ", ".join(map(str, plan))
