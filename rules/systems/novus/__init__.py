"""Novus 2's Combat Action System: declare from the lowest, then resolve from the highest in two passes."""

from collections.abc import Iterable
from typing import ClassVar

from rules.kit.declarations import NOTHING
from rules.offer import Offer
from rules.refusal import Checked, Refusal, ensure, refuse
from rules.state import Subject, Turn, Verb
from rules.system import Facts
from rules.systems.novus import actions
from rules.systems.novus.actions import ABORT, DEFENSES, FULL, HALF, MAXIMUM, SNAP, Action, parse_action, sized
from rules.systems.novus.guide import GUIDE
from rules.systems.novus.harm import Harm, Hero, Planned
from rules.text import listed, number

MAXIMUM_ACTIONS = "maximum actions"
REROLL = "reroll"
CANCELS_TO = {FULL: ABORT, MAXIMUM: ABORT, HALF: SNAP}
PASSES = ("Snap actions", "Main actions")


class Novus(Harm):
    id = "novus"
    title = "Novus"
    guide = GUIDE
    combatant = Hero
    phases = ("rolling", "declaring", "acting")
    open_facts = ("stun", "defending")
    group_stats = ("initiative",)
    faces_example = "10 3 4"
    options: ClassVar = {
        MAXIMUM_ACTIONS: "One `maximum melee` or `maximum multiple attacks` takes the whole round, `full melee` is one "
        "attack, and `full tiny weapon`, `full unarmed` and `half kick` exist.",
    }

    # Initiative

    def formula(self, who: Hero) -> str:
        return f"2d10!{who.initiative:+}"

    def owes_roll(self, who: Hero) -> bool:
        return self.fight.phase == "rolling" and super().owes_roll(who)

    def keeps_roll(self, who: Hero) -> bool:
        return not who.rerolls

    def _reroll(self, who: Hero) -> Checked:
        if who.rerolls:
            raise Refusal(f"{who.name} already rolls again when the next round starts.")
        yield
        for mate in self.fight.combatants:
            mate.rerolls |= mate is who or bool(who.group and mate.group == who.group)
        self.tell(who, f"{who.name} will roll again when the next round starts.")

    def open_phase(self) -> None:
        super().open_phase()
        for who in self.fight.combatants if self.fight.phase == "rolling" else ():
            who.rerolls = False

    # Declare

    @property
    def _known(self) -> dict[str, dict[str, str]]:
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
            plan = [sized(parse_action(item), self._known, sizes) for item in items or [words]]
            actions.require_fit(plan, room)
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

    # Resolve

    def turns_for(self, who: Hero) -> Iterable[Turn]:
        parts = {planned.part for planned in who.actions if not planned.resolved}
        return [Turn(who.id, who.score, part=part) for part in sorted(parts)]

    def precedence(self, who: Hero, turn: Turn) -> tuple[float, ...]:
        return -turn.part, turn.at or 0, who.initiative

    def _in_pass(self, who: Hero, turn: Turn) -> list[Planned]:
        return [planned for planned in who.actions if planned.part == turn.part and not planned.resolved]

    def act(self, who: Hero, words: str) -> Checked:
        if words.casefold() == REROLL:
            yield from self._reroll(who)
            return
        if words:
            raise Refusal(
                "In Novus, actions are chosen with /declare. A plain /act resolves them; action:reroll rolls again."
            )
        self.require_up(who)
        yield
        self.tell(who, f"{who.name} resolves {self._show(self._in_pass(who, self.turns_of(who)[0]))}.")
        self.finish_turn(who)

    def end_turn(self, subject: Subject) -> None:
        who = self.who[subject.id]
        for planned in self._in_pass(who, self.turns_of(who)[0]):
            planned.resolved = True
        super().end_turn(who)

    def ends_turn(self, words: str) -> bool:
        return not words

    def hold(self, who: Hero, words: str) -> Checked:
        return refuse(
            "Novus has no holding. To change a plan, cancel an action: /interrupt action:half move to snap dodge"
        )

    def interrupt(self, who: Hero, words: str) -> Checked:
        if self.fight.phase != "acting":
            raise Refusal("An action is cancelled while the round resolves. Until then, use /declare.")
        old, found, new = words.casefold().partition(" to ")
        if not found:
            raise Refusal("Say what to cancel, and for what, as in: action:half ranged to snap dodge")
        planned = self._cancellable(who, parse_action(old))
        action = sized(parse_action(new), self._known, [CANCELS_TO[parse_action(planned.action).size]], cancelling=True)
        remaining = [action if other is planned else parse_action(other.action) for other in who.actions]
        actions.require_limits(remaining, who.haste)
        yield
        cancelled, planned.action = planned.action, str(action)
        planned.resolved = action.name in DEFENSES or action.name == "counterspell"
        self.tell(who, f"{who.name} cancels {cancelled} for {self._show([planned])}{', at once' * planned.resolved}.")
        for turn in self.turns_of(who):
            if not self._in_pass(who, turn):
                self.drop(turn)

    def _open_actions(self, who: Hero) -> list[Planned]:
        unresolved = (planned for turn in self.turns_of(who) for planned in self._in_pass(who, turn))
        return [planned for planned in unresolved if parse_action(planned.action).size in CANCELS_TO]

    def _cancellable(self, who: Hero, wanted: Action) -> Planned:
        still_open = self._open_actions(who)
        parsed = ((planned, parse_action(planned.action)) for planned in still_open)
        found = [
            (planned, action)
            for planned, action in parsed
            if action.name == wanted.name and wanted.size in ("", action.size)
        ]
        if len({action.size for _, action in found}) == 1:
            return next((planned for planned, action in found if action[2:] == wanted[2:]), found[0][0])
        choices = listed((planned.action for planned in still_open), "or")
        raise Refusal(f"{who.name} can cancel {choices or 'nothing: only an unresolved Full or Half can be'}.")

    def jumps_in(self, verb: Verb, words: str) -> bool:
        return False

    def audit(self) -> None:
        super().audit()
        for who in self.fight.combatants:
            sealed = who.sealed.plan.split(", ") if who.sealed and who.sealed.plan != NOTHING else []
            for action in map(parse_action, [*sealed, *(planned.action for planned in who.actions)]):
                ensure(action.name in self._known[action.size])

    def choices(self, verb: Verb, who: Hero, typed: str) -> Iterable[str]:
        if verb == "interrupt":
            olds = dict.fromkeys(parse_action(planned.action) for planned in self._open_actions(who))
            return [
                f"{old} to {CANCELS_TO[old.size]} {new}" for old in olds for new in self._known[CANCELS_TO[old.size]]
            ]
        return ["", REROLL] if verb == "act" else super().choices(verb, who, typed)

    def describe(self, verb: Verb, words: str) -> str:
        return "Reroll next round" if words == REROLL else super().describe(verb, words)

    # The board

    def _defending(self, who: Hero) -> bool:
        return any(parse_action(planned.action).defends for planned in who.actions)

    def facts(self, who: Hero) -> Facts:
        return {"stun": who.stun, "bleed": who.bleed, "defending": self._defending(who)}

    def notes(self, who: Hero, turn: Turn | None) -> list[str]:
        resolving = self.fight.phase == "acting"
        notes = [self._show(self._in_pass(who, turn))] if turn and resolving else []
        notes += [] if resolving else super().notes(who, turn)
        notes += ["defending"] if self._defending(who) else []
        notes += [f"{stun} {left}{' from next round' * (stun != who.stun)}" for stun, left in who.stuns.items()]
        notes += ["rolls next round"] if who.rerolls or (who.score is None and self.fight.phase != "rolling") else []
        return notes

    def details(self, who: Hero) -> list[str]:
        return [*super().details(who), *([f"bleeds {who.bleed}"] if who.bleed else [])]

    def lineup(self) -> list[Turn]:
        return list(self.order())

    def later(self, turn: Turn) -> list[float]:
        return []

    def section(self, turn: Turn) -> str:
        return super().section(turn) if turn.at is None else PASSES[turn.part]

    def place(self, turn: Turn) -> str:
        return super().place(turn) if turn.at is None else f"at {number(turn.at)}, for {PASSES[turn.part].lower()}"

    def buttons(self, lineup: list[Turn]) -> list[Offer]:
        return [Offer("Cancel…", "interrupt", how="menu")]
