"""The attack part itself: what open attacks mean for the order, the clock and the board."""

from collections.abc import Callable
from functools import partial
from typing import Any

from rules.model import limits
from rules.model.refusal import Apply, NotYet, ensure
from rules.model.state import Aim, Combatant, Subject, Turn
from rules.model.text import counted, listed
from rules.parts.attacks import exchanges, firing
from rules.parts.attacks.hitting import Answer, AnyHitting, Throw
from rules.parts.attacks.macro_rolls import check_note_rolls
from rules.parts.attacks.records import (
    SETTLED,
    Exchange,
    OpenAttacks,
    Waiting,
    oldest_on_each_target,
    open_attacks,
    unfinished,
)
from rules.parts.attacks.weapons import attack_macros
from rules.parts.shifting import is_cutting_in
from rules.play import answers
from rules.play.attack import Attack, Thrown
from rules.play.awaited import Awaited
from rules.play.game import Game
from rules.play.turns import is_up
from rules.play.waits import Ask
from rules.reading.macros import read_macro
from rules.reading.modifiers import read_modifier

_TURN_HINT = "press Attack, or {main} when you are done"
_IF_IT_SPENDS_THE_TURN = "press Attack, or {main} for an attack that the table has rolled"
_WITH_NO_DEFENSE_MOVE = "press Pass, or Dice to roll a defense first, if your table has one"


class Attacks(Attack):
    record = OpenAttacks

    def __init__(
        self, hitting: AnyHitting, early_defense: Callable[[Game[Any], Any], str] = lambda game, who: ""
    ) -> None:
        """`early_defense` says how a target can defend ahead of an attack, if she has a move for that."""
        self._early_defense = early_defense
        self.hitting, self.example = hitting, hitting.example
        self.help = (*hitting.help, f"In this system, a macro looks like `{hitting.example}`.")
        self.turn_hint = _IF_IT_SPENDS_THE_TURN if hitting.spends_the_turn else _TURN_HINT
        self.is_a_whole_turn, self.rolls_pools = hitting.spends_the_turn, hitting.rolls_pools

    def is_armed(self, who: Combatant) -> bool:
        return bool(attack_macros(who))

    def early_defense_hint(self, game: Game, targets: list[Combatant]) -> str:
        return next(filter(None, (self._early_defense(game, who) for who in targets)), _WITH_NO_DEFENSE_MOVE)

    def check_macro(self, body: str) -> None:
        macro = read_macro(body)
        self.hitting.read_save(macro)
        if macro.roll:
            self.hitting.check_roll(macro.roll)
        if macro.damage:
            self.hitting.check_damage(macro.damage)

    def check_rolls(self, game: Game, subject: Subject | None, rolls: list[str]) -> Callable[[], list[Thrown]]:
        return check_note_rolls(game, self.hitting, subject, rolls)

    def check_order(self, game: Game, who: Combatant, aim: Aim) -> Apply:
        return firing.check_attack(game, self.hitting, [who], aim, Throw(read_modifier(aim.modifier)))

    def has_room(self, game: Game) -> bool:
        return len(unfinished(game)) < limits.OPEN_ATTACKS

    # Whom open attacks wait for

    def asks(self, game: Game) -> list[Ask]:
        found: dict[tuple[Awaited, int], Ask] = {}
        details: dict[tuple[Awaited, int], dict[str, None]] = {}  # A holder's one pass is for several attackers.
        for exchange in oldest_on_each_target(game):
            for ask in self._asks_of(game, exchange):
                if ask.who and not ask.who.hidden:
                    found.setdefault((ask.what, ask.who.id), ask)
                    details.setdefault((ask.what, ask.who.id), {})[ask.detail] = None
        asks = (
            ask._replace(detail=listed(details[key])) if len(details[key]) > 1 else ask for key, ask in found.items()
        )
        # Those who are asked the same stand together. The oldest question leads, as a shared button answers that first.
        oldest_first = list(dict.fromkeys(what for what, _ in found))
        return sorted(asks, key=lambda ask: oldest_first.index(ask.what))

    def _asks_of(self, game: Game, exchange: Exchange) -> list[Ask]:
        hitting = self.hitting
        if exchanges.asks_its_target(game, hitting, exchange):
            question, detail = hitting.question(game, exchange), hitting.describe(game, exchange)
            needs_dice = question.is_a_roll and not hitting.can_roll_for(game, exchange)
            who, pointless = game.by_id[exchange.target], hitting.pointless_defenses(game, exchange)
            return [Ask(question, who, about=exchange.id, detail=detail, needs_dice=needs_dice, pointless=pointless)]
        if exchanges.is_interrupted(game, exchange):
            return []
        holders = exchanges.holders_who_may_cut_in(game, hitting, exchange)
        return [Ask(hitting.cut_in, who, about=exchange.id, detail=exchange.attacker_in_public) for who in holders]

    def hindrance(self, game: Game, who: Combatant) -> str:
        return self.hitting.hindrance(game, who)

    def why_not_target(self, game: Game, who: Combatant, target: Combatant) -> str:
        """A hidden target is left to the GM, as a refusal may be told to the table, and would give it away."""
        return "" if target.hidden else self.hitting.why_not_target(game, who, target)

    def is_unfinished(self, game: Game) -> bool:
        return bool(unfinished(game) or open_attacks(game).waiting)

    def is_under_attack(self, game: Game, subject: Subject) -> bool:
        return any(one.target == subject.id and one.is_an_attack for one in unfinished(game))

    def why_not_move(self, game: Game, subject: Subject) -> NotYet | None:
        stored = open_attacks(game)
        if not stored.waiting and not stored.exchanges:
            return None
        if refusal := self._what_comes_first(game, subject):
            return refusal
        if any(waiting.attackers[0] == subject.id for waiting in stored.waiting):
            return NotYet(f"{subject.name}'s attack waits for holders. Its dice fall when they pass, or on Roll.")
        return None

    def _what_comes_first(self, game: Game, subject: Subject) -> NotYet | None:
        """Whether an attack on her, or a check, has to be settled before she goes on."""
        hers = next((exchange for exchange in unfinished(game) if exchange.target == subject.id), None)
        if hers is None or hers.is_cut_into_by(subject):
            return None
        if hers.save and not hers.is_an_attack:
            return NotYet(f"{subject.name} has {hers.save.purpose} to make first. Press its button, or use /defend.")
        if exchanges.asks_its_target(game, self.hitting, hers):
            return NotYet(f"{subject.name} has an attack to answer first. Press an answer, or use /defend.")
        return NotYet(f"The damage to {subject.name} is still waiting, and it comes first.")

    # What the bot does by itself

    def next_move(self, game: Game) -> Apply | None:
        stored, hitting = open_attacks(game), self.hitting
        for exchange in stored.exchanges:
            if why := exchanges.why_it_lapses(game, exchange):
                is_silent = exchange.stage == "missed"
                return (
                    partial(stored.exchanges.remove, exchange)
                    if is_silent
                    else partial(exchanges.lapse, game, exchange, why)
                )
            if exchange.has_news:
                return partial(self._proceed, game, exchange)
        for exchange in oldest_on_each_target(game):
            if exchanges.automatic_answer(game, hitting, exchange):
                return partial(self._proceed, game, exchange)
            if exchange.stage == "damage" and not exchanges.is_waiting(game, hitting, exchange):
                return partial(exchanges.land_after_waiting, game, exchange)
        for waiting in stored.waiting:
            if self._may_fire(game, waiting):
                return partial(firing.let_dice_fall, game, hitting, waiting)
        return None

    def _may_fire(self, game: Game, waiting: Waiting) -> bool:
        """A holder who jumped in may have shot at the attackers, who then answer that before their own dice fall."""
        if firing.has_lost_its_first(game, waiting):
            if not firing.rest_of_the_band(game, waiting):
                return True
            if is_cutting_in(game):
                return False
        else:
            first = game.by_id[waiting.attackers[0]]
            if not is_up(game, first) or answers.awaited_holders(game, first) or self._what_comes_first(game, first):
                return False
        on_the_others = (one for one in oldest_on_each_target(game) if one.target in waiting.attackers[1:])
        return not any(exchanges.asks_its_target(game, self.hitting, one) for one in on_the_others)

    def _proceed(self, game: Game, exchange: Exchange) -> None:
        exchanges.proceed(game, self.hitting, exchange, len(game.story.told))

    def stop_waiting(self, game: Game) -> bool:
        waiting = [exchange for exchange in unfinished(game) if not exchanges.is_interrupted(game, exchange)]
        for exchange in waiting:
            if exchanges.why_it_lapses(game, exchange) or not exchanges.is_next_for_its_target(game, exchange):
                continue
            exchange.may_reconsider = False
            exchange.passed = [who.id for who in game.fight.combatants if who.holding]
            start = len(game.story.told)
            while exchange.stage not in SETTLED:
                exchanges.answer_for_target(game, self.hitting, exchange, Answer(at_any_cost=True))
            exchanges.proceed(game, self.hitting, exchange, start)
        return bool(waiting)

    # Holders, after the dice

    def could_stop(self, game: Game, holder: Combatant) -> list[Exchange]:
        """The attacks whose damage she could still stop by cutting in."""
        hitting = self.hitting
        return [one for one in unfinished(game) if holder in exchanges.holders_who_may_cut_in(game, hitting, one)]

    def check_pass(self, game: Game, who: Combatant) -> Apply | None:
        stoppable = self.could_stop(game, who)

        def let_them_land() -> None:
            for exchange in stoppable:
                exchange.passed.append(who.id)

        return let_them_land if stoppable else None

    def jumped_in(self, game: Game, who: Combatant) -> None:
        for exchange in unfinished(game):
            is_opposed = (who.owner is not None) != exchange.by_a_player and exchange.attacker in game.by_id
            if is_opposed and who.id not in exchange.passed and self.hitting.could_cut_in(game, who):
                exchange.cut_in_by[who.id] = who.moves

    def after_settling(self, game: Game) -> None:
        """An open attack follows its attacker's name, unless she has got that in hiding and the attack is known."""
        for exchange in open_attacks(game).exchanges:
            attacker = game.find(exchange.attacker)
            if attacker and (exchange.unseen or not attacker.hidden):
                exchange.attacker_name = attacker.name

    def turn_finished(self, game: Game, who: Combatant) -> None:
        stored = open_attacks(game)
        misses = [exchange for exchange in stored.exchanges if exchange.stage == "missed"]
        for miss in misses:
            if miss.unseen or not who.hidden:  # a reroll that was lost to a hidden turn would give that turn away
                stored.exchanges.remove(miss)

    def withdraw(self, game: Game, subject: Subject, for_good: bool) -> None:
        if for_good:
            for exchange in [one for one in open_attacks(game).exchanges if one.target == subject.id]:
                open_attacks(game).exchanges.remove(exchange)

    def fight_ends(self, game: Game) -> None:
        for exchange in unfinished(game):
            exchanges.wind_up(game, exchange)

    # The board

    def notes(self, game: Game, who: Combatant, turn: Turn | None) -> list[str]:
        if len(game.stored(OpenAttacks).exchanges) < 2:
            return []
        count = sum(one.is_an_attack for one in unfinished(game) if one.target == who.id)
        return [f"{counted(count, 'attack')} to answer"] if count > 1 else []

    def has_fresh_miss(self, game: Game) -> bool:
        misses = (one for one in open_attacks(game).exchanges if one.stage == "missed" and one.by_a_player)
        return any(not miss.unseen and not game.by_id[miss.target].hidden for miss in misses)

    def unseen_attackers(self, game: Game) -> list[str]:
        return list(dict.fromkeys(exchange.attacker_name for exchange in unfinished(game) if exchange.unseen))

    def warning_at_the_end(self, game: Game) -> str:
        return self.hitting.warning_at_the_end(unfinished(game)) if self.is_unfinished(game) else ""

    def secrets(self, game: Game, who: Combatant) -> list[str]:
        if who.always_defends is None:
            return []
        return [f"always defends: {who.always_defends}" if who.always_defends else "always defends"]

    def audit(self, game: Game) -> None:
        stored, hitting = open_attacks(game), self.hitting
        for who in game.fight.combatants:
            for body in who.macros.values():
                self.check_macro(body)
            for effect in who.effects:
                hitting.check_modifier(read_modifier(effect.modifier))
            if who.queued and who.queued.attack:
                read_modifier(who.queued.attack.modifier)
            ensure(who.always_defends is None or hitting.read_stance(who.always_defends) == who.always_defends)
        for exchange in stored.exchanges:
            hitting.check_damage(exchange.damage)
            ensure(exchange.target in game.by_id and exchange.stage in (*hitting.questions, *SETTLED))
            ensure(exchange.stage != "damage" or exchange.kind in game.system.harm.all_kinds)
            ensure(exchange.by_kind.keys() <= set(game.system.harm.all_kinds))
            hitting.audit(exchange)
        ensure(all(waiting.attackers for waiting in stored.waiting))
        # A reroll can turn a round's last miss into a hit after the next round has opened.
        ensure(game.fight.phase != "setup" or not stored.exchanges)
        ensure("acting" in (game.fight.phase, game.fight.ended_in) or not stored.waiting)


def attacks_of(game: Game) -> Attacks:
    attack = game.system.attack
    assert isinstance(attack, Attacks)
    return attack
