"""An order that starts each round with everyone declaring a plan, one after another."""

from collections.abc import Iterable, Sequence
from typing import Any

from rules.model.refusal import Apply, Refusal, ensure, objection
from rules.model.state import Combatant, Phase, Record, Subject, Timer, Turn
from rules.model.text import listed
from rules.parts.plans import NOTHING, SAME, D, Plans, Sealed
from rules.parts.turn_list import TurnList, turns_of
from rules.play.announcing import Declaration, check_announcement, describe_aim, open_intent
from rules.play.game import Game, Weight
from rules.play.instructions import tell_of_loss
from rules.play.notes import noted
from rules.play.order import Order
from rules.play.orders import drop_order, is_step_full, seen_by_giver, why_it_lapses
from rules.play.part import Part
from rules.play.turns import require_up, who_is_up

_DECLARATION = "declaration"  # a kind of turn


class Declaring(Record, tag="declaring"):
    up: int | None = None  # who declares next, as it was last settled


class Declared(Order[D]):
    """It is the order of the declaration phase, and hands every other phase to `then`."""

    record = Declaring

    def __init__(self, plans: Plans[D], then: TurnList[D], before_rolling: bool = False) -> None:
        self.plans, self.then = plans, then
        self.phases = ("declaring", "rolling", "acting") if before_rolling else ("rolling", "declaring", "acting")

    def during(self, phase: Phase) -> Order[Any]:
        return self if phase == "declaring" else self.then

    def parts(self) -> Sequence[Part[Any]]:
        return [self, self.then]

    # Who declares when

    def has_to_declare(self, who: D) -> bool:
        return who.plan is None and not who.out and self.plans.takes_part(who)

    def _undeclared(self, game: Game[D]) -> list[D]:
        """In the order in which they declare."""
        planless = [who for who in game.fight.combatants if who.plan is None and not who.out]
        return sorted(filter(self.plans.takes_part, planless), key=self.plans.rank)

    def current(self, game: Game[D]) -> Turn | None:
        who = game.by_id.get(game.stored(Declaring).up or 0)
        if who is None or not self.has_to_declare(who):  # she has just left, or nothing has been settled yet
            who = next(iter(self._undeclared(game)), None)
        return Turn(who.id, kind=_DECLARATION) if who else None

    def upcoming(self, game: Game[D]) -> Iterable[Turn]:
        return [Turn(who.id, None, _DECLARATION) for who in self._undeclared(game)]

    def section(self, turn: Turn) -> str:
        return "To declare"

    def bench(self, game: Game[D], who: D) -> str:
        return "Declared" if self.plans.takes_part(who) else "From next round"

    def describe_timer(self, game: Game[D], timer: Timer) -> str:
        return self.then.describe_timer(game, timer)

    def rescore(self, game: Game[D], who: D, score: int) -> None:
        self.then.rescore(game, who, score)

    # Declaring

    def check_declaration(self, game: Game[D], who: D, declaration: Declaration) -> Apply:
        if game.fight.phase == "declaring":
            return self._check_plan(game, who, declaration)
        if declaration.words and may_plan_ahead(game, who):
            return self._check_next_plan(game, who, declaration)
        return self._check_target(game, who, declaration)

    def _check_plan(self, game: Game[D], who: D, declaration: Declaration) -> Apply:
        """Every plan is sealed. `settle` reveals it when its place comes, which may be at once."""
        words, targets, note, _ = declaration
        if who.plan is not None:
            raise Refusal(
                f"{who.name} has already declared this round. If that was a slip, press Undo, or use /init undo."
            )
        if not self.has_to_declare(who):
            raise Refusal(f"{who.name} joins in when the next round starts, and can declare then.")
        if not words:
            example = self.plans.items(game)[0]
            raise Refusal(f"Say what {who.name} will do, such as action:{example} or action:nothing.")
        if words.casefold() == SAME:
            if not who.last_plan:
                raise Refusal(f"{who.name} declared nothing last round to repeat. Press Declare, or type a plan.")
            words, targets = who.last_plan, targets or _still_in(game, who.last_against)
        plan = self.plans.read(game, who, words)

        def seal() -> None:
            _seal(game, who, Sealed(plan, game.fight.round, [target.id for target in targets], note, game.viewer.seat))

        return seal

    def _check_next_plan(self, game: Game[D], who: D, declaration: Declaration) -> Apply:
        words, targets, note, _ = declaration
        if words.casefold() == SAME:
            words, targets = who.plan or NOTHING, targets or _still_in(game, who.against)
        plan = self.plans.read(game, who, words)

        def seal() -> None:
            game.step.weight = Weight.LASTING
            who.sealed = Sealed(plan, game.fight.round + 1, [target.id for target in targets], note, game.viewer.seat)
            game.story.confide(
                who, f"{who.name}'s declaration for the next round is sealed: {_show_sealed(game, who.sealed)}."
            )

        return seal

    def _check_target(self, game: Game[D], who: D, declaration: Declaration) -> Apply:
        require_up(game, who)
        if declaration.words:
            raise Refusal(f"{who.name}'s plan for this round is fixed. Now /declare only names its target.")
        announce = check_announcement(game, who, declaration)

        def aim() -> None:
            announce()
            if len(turns_of(game, who)) == 1:
                who.against = [target.id for target in declaration.targets]

        return aim

    def declarations(self, game: Game[D], who: D, typed: str) -> Iterable[str]:
        """A plan completes item by item: what is typed up to its last comma stays."""
        if game.fight.phase != "declaring" and not may_plan_ahead(game, who):
            return [""]
        if start := typed.rpartition(",")[0].strip():
            return [f"{start}, {item}" for item in self.plans.items(game)]
        return [SAME, *self.plans.items(game), NOTHING]

    def close_declaring(self, game: Game[D], declarers: Iterable[D]) -> None:
        """After a /declare: reveal what is due, and say which of these plans stay sealed."""
        told_before = len(game.story.told)
        self.settle(game)
        if len(game.story.told) == told_before:  # a sealed plan is a standing instruction, which an undo passes over
            game.step.weight = Weight.LASTING
        for who in declarers:
            if who.sealed:
                sentence = (
                    f"{who.name}'s declaration is sealed until its place comes: {_show_sealed(game, who.sealed)}."
                )
                game.story.confide(who, sentence)

    def pass_turn(self, game: Game[D], who: D) -> None:
        _seal(game, who, Sealed(NOTHING, game.fight.round, seat=game.viewer.seat))
        self.settle(game)

    def end_turn(self, game: Game[D], who: D) -> None:
        self.pass_turn(game, who)

    # Revealing

    def settle(self, game: Game[D]) -> None:
        declaring = game.stored(Declaring)
        for who in self._undeclared(game):
            declaring.up = who.id
            sealed = who.sealed or self._repeated_plan(game, who)
            if sealed is None or sealed.round != game.fight.round:  # after an undo, it may be for a later round
                return
            if sealed.note and is_step_full(game):
                game.step.is_cut_short = True
                return
            who.sealed = None
            if objection(self.plans.read, game, who, sealed.plan):
                tell_of_loss(game, who, "a sealed plan", "as it is no longer legal")
                return
            self._reveal(game, who, sealed)
        declaring.up = None

    def _repeated_plan(self, game: Game[D], who: D) -> Sealed | None:
        """Her last plan, if she has a standing order. One that has lapsed is dropped now, so that she plans anew."""
        order = who.queued
        if order is None or not order.repeats or order.not_this_turn or who.last_plan in ("", NOTHING):
            return None
        game.step.weight = Weight.MOVE
        why = why_it_lapses(game, who, order)
        if why or objection(self.plans.read, game, who, who.last_plan):
            drop_order(game, who, order, why or "as their plan is no longer legal")
            return None
        against = [] if order.attack else seen_by_giver(game, who, order, who.last_against)
        return Sealed(who.last_plan, game.fight.round, [target.id for target in against], seat=order.seat)

    def _reveal(self, game: Game[D], who: D, sealed: Sealed) -> None:
        self.plans.adopt(who, self.plans.read(game, who, sealed.plan))  # a file may hold it in any spelling
        who.against = sealed.against
        game.step.weight = Weight.MOVE  # even in a step that is only the rest of the one before
        if not who.hidden and sealed.seat != game.viewer.seat:
            game.step.revealed = True
        with game.forgiving_the_unseen(), noted(game, who, sealed.note):
            game.story.tell(who, f"declares {', '.join([self.plans.show(game, who), *_aim(game, who)])}")

    # What else happens to a plan

    def changed(self, game: Game[D], who: D, before: D) -> None:
        """A plan that the change makes illegal is asked for again. A sealed one stays secret until its place."""
        if game.fight.phase != "declaring" or who.plan is None or not objection(self.plans.read, game, who, who.plan):
            return
        tell_of_loss(game, who, "a plan", "and has to declare again")
        who.against = []
        who.moves += 1
        self.plans.adopt(who, None)

    def phase_opens(self, game: Game[D]) -> None:
        if game.fight.phase != "acting":
            return
        for who in game.fight.combatants:
            if who.sealed and who.sealed.round <= game.fight.round:
                who.sealed = None
                tell_of_loss(game, who, "a sealed plan", "as they were out when its place came")

    def after_settling(self, game: Game[D]) -> None:
        """A plan's targets are asked to defend when the last of that plan comes up, and again after a hold."""
        if game.fight.phase != "acting":
            return
        for subject in who_is_up(game):
            who = game.by_id.get(subject.id)
            if who and who.against and not who.intent and len(turns_of(game, who)) == 1:
                targets = _still_in(game, who.against)
                # The board marks whoever has declared, and a mark with no name would betray a hidden target.
                if not all(target.hidden for target in targets):
                    open_intent(game, who, Declaration(targets=targets))

    def round_ends(self, game: Game[D]) -> None:
        for who in game.fight.combatants:
            who.last_plan, who.last_against, who.against = who.plan or "", who.against, []
            self.plans.adopt(who, None)

    def notes(self, game: Game[D], who: D, turn: Turn | None) -> list[str]:
        if not who.plan:
            return []
        if game.fight.phase != "acting":
            return [self.plans.show(game, who), *_aim(game, who)]
        return _aim(game, who) if who.against and turn and not who.intent else []

    def secrets(self, game: Game[D], who: D) -> list[str]:
        if who.sealed is None:
            unseen = [other.name for other in _still_in(game, who.against) if other.hidden and game.viewer.sees(other)]
            return [f"against {listed(unseen)}, unseen"] if unseen else []
        is_legal = not objection(self.plans.read, game, who, who.sealed.plan)
        plan = _show_sealed(game, who.sealed)
        return [f"sealed: {plan}" if is_legal else f"sealed, but no longer legal: {plan}"]

    def audit(self, game: Game[D]) -> None:
        ensure(not any(who.sealed and who.sealed.plan.casefold() == SAME for who in game.fight.combatants))


def open_declarations(game: Game) -> Declared[Any] | None:
    """The order, if the fight is in a declaration phase."""
    order = game.order
    return order if isinstance(order, Declared) else None


def may_plan_ahead(game: Game, who: Subject) -> bool:
    """A standing order would repeat her plan as soon as the next round opens, so she may seal another before that."""
    order = who.queued if isinstance(who, Combatant) else None
    return order is not None and order.repeats and game.fight.phase == "acting"


def declarations_for(game: Game, who: Subject | None) -> Declared[Any] | None:
    """The order, if she can give a plan now: for this round, or ahead for the next."""
    order = game.system.order
    is_open = game.fight.phase == "declaring" or (who is not None and may_plan_ahead(game, who))
    return order if is_open and isinstance(order, Declared) else None


def _seal(game: Game[D], who: D, sealed: Sealed) -> None:
    if who.sealed and who.sealed.round > sealed.round:  # an undo has gone back a round since she gave it
        tell_of_loss(game, who, "a sealed plan for a later round", "as this round's takes its place")
    who.sealed = sealed


def _show_sealed(game: Game, sealed: Sealed) -> str:
    return ", ".join(filter(None, [sealed.plan, describe_aim(_still_in(game, sealed.against))]))


def _still_in(game: Game, ids: list[int]) -> list[Combatant]:
    return [who for who in map(game.by_id.get, ids) if who and not who.out]


def _aim(game: Game[D], who: D) -> list[str]:
    aim = describe_aim(_still_in(game, who.against))
    return [aim] if aim else []
