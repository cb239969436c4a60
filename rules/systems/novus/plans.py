"""Declaring: what her round can hold, and the plan that fills it."""

from collections.abc import Iterable

from rules.kit.declarations import NOTHING
from rules.model.refusal import Refusal, ensure
from rules.systems.novus import actions
from rules.systems.novus.actions import FULL, MAXIMUM, forms, parse_action
from rules.systems.novus.harm import Harm, Hero, Planned

MAXIMUM_ACTIONS = "maximum actions"


class Plans(Harm):
    @property
    def _known(self) -> actions.Names:
        return actions.WITH_MAXIMUM if MAXIMUM_ACTIONS in self.fight.options else actions.ACTIONS

    def _room(self, who: Hero) -> tuple[list[dict[str, int]], list[str]]:
        """What her round can hold, and the sizes in that."""
        room = actions.budgets(who.stun, who.haste, MAXIMUM in self._known)
        return room, [size for size in self._known if any(budget.get(size) for budget in room)]

    def declares(self, who: Hero) -> bool:
        return who.plan is None and not who.out and who.score is not None

    def declaration_rank(self, who: Hero) -> tuple[float, ...]:
        return who.score or 0, who.initiative, who.lot, -who.id

    def read_plan(self, who: Hero, words: str) -> str:
        items = [item for item in map(str.strip, words.split(",")) if item]
        if [item.casefold() for item in items] == [NOTHING]:
            return NOTHING
        room, sizes = self._room(who)
        try:
            plan = actions.fit([forms(parse_action(item), self._known, sizes) for item in items or [words]], room)
        except Refusal as refusal:
            raise Refusal(f"{who.name} is {who.stun}. {refusal}") if who.stun else refusal from None
        actions.require_limits(plan, who.haste)
        return ", ".join(map(str, plan))

    def plan_items(self, who: Hero) -> Iterable[str]:
        for size in self._room(who)[1]:
            for name in self._known[size]:
                yield f"{size} {name}"
                if name in actions.CASTINGS and name != "counterspell":
                    yield f"{size} {name} bolt"

    def plan_heading(self, item: str) -> str:
        size = parse_action(item).size
        return f"Add a {FULL if size == MAXIMUM else size} action".replace("a abort", "an abort")

    def adopt(self, who: Hero, plan: str | None) -> None:
        who.plan = plan
        items = plan.split(", ") if plan and plan != NOTHING else []
        who.actions = [Planned(item, 0 if parse_action(item).is_early else 1) for item in items]

    def _show(self, planned: Iterable[Planned]) -> str:
        parsed = (parse_action(item.action) for item in planned)
        shown = ((action, self._known[action.size][action.name]) for action in parsed)
        return ", ".join(f"{action} ({effect})" if effect else str(action) for action, effect in shown)

    def show_plan(self, who: Hero) -> str:
        return self._show(who.actions) or NOTHING

    def audit(self) -> None:
        super().audit()
        for who in self.fight.combatants:
            sealed = who.sealed.plan.split(", ") if who.sealed and who.sealed.plan != NOTHING else []
            for action in map(parse_action, [*sealed, *(planned.action for planned in who.actions)]):
                ensure(action.name in self._known[action.size])
