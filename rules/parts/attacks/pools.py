"""Attacks as Shadowrun has them: a pool against a pool, and then a pool to soak the damage."""

import re
from functools import lru_cache
from typing import NamedTuple

from rules.model import limits
from rules.model.refusal import Apply, Refusal
from rules.model.state import Combatant, Rolled
from rules.model.text import counted, listed, quoted, signed, whole_number
from rules.parts.attacks.bonuses import Term, effect_modifiers, write_sum
from rules.parts.attacks.hitting import Answer, Hitting, Throw
from rules.parts.attacks.records import Exchange
from rules.parts.runners import Shadowrunner
from rules.play.effects import all_effects
from rules.play.game import Game
from rules.play.moving import Request, check_request
from rules.play.turns import current_turn
from rules.reading.dice import TableDice, glitch, read_pool, roll_pool
from rules.reading.macros import Damage, read_damage
from rules.reading.modifiers import Modifier
from rules.reading.spelling import choose

FULL_DEFENSE = "full defense"
_PER_SUSTAINED = -2
_WORD = re.compile(
    r"[\s,]*(?:ap ?[:=]? ?(?P<ap>-?half|[+-]?[0-9]{1,3})|vs\.? (?P<vs>wil|bod)[a-z]*"
    r"|(?P<mark>melee|impact|ranged|physical|stun))[\s,]*"
)


class Blow(NamedTuple):
    """What an attack's damage says."""

    boxes: int
    kind: str
    armor_piercing: int
    halves_armor: bool
    is_melee: bool
    is_impact: bool
    resisted_by: str  # the stat that is the whole defense against a direct spell


@lru_cache(maxsize=256)
def read_blow(damage: Damage) -> Blow:
    words = list(_WORD.finditer(damage.words))
    if not damage.amount.isdecimal():
        raise Refusal(f"Damage here is boxes and a track, such as 5P or 6S, and not {quoted(damage.amount)}.")
    if unknown := _WORD.sub(" ", damage.words).strip():
        raise Refusal(
            f"I don't know {quoted(unknown)}. Damage takes ap -1, ap half, melee, impact, vs willpower or vs body."
        )
    marks = {word["mark"] for word in words}
    ap = next((word["ap"] for word in words if word["ap"]), "0")
    stat = next(({"wil": "willpower", "bod": "body"}[word["vs"]] for word in words if word["vs"]), "")
    return Blow(
        boxes=whole_number(damage.amount, "The damage", 0),
        kind="stun" if damage.track == "s" or "stun" in marks else "physical",
        armor_piercing=0 if "half" in ap else int(ap),
        halves_armor="half" in ap,
        is_melee="melee" in marks,
        is_impact=bool(marks & {"melee", "impact"}),
        resisted_by=stat,
    )


def blow_of(exchange: Exchange) -> Blow:
    return read_blow(read_damage(exchange.damage))


class OpposedPools(Hitting[Shadowrunner]):
    """These are the fourth edition's sums. Another edition overrides `defense_pool`, `soak_pool` or `weigh`."""

    rolls_pools = rolls_defenses = True
    stages = ("defense", "soak")
    example = "Ares 12 5P ap -1"
    help = (
        "`/attack` needs more hits than the defense, and each net hit adds to the damage. The defense is Reaction, "
        "+ `melee` against a `melee` attack, + `dodge` on full defense, + wounds, − 1 for each earlier defense since "
        "your last turn. Full defense lasts until your next turn, and `/defend with:full defense` takes it first.",
        "Armor is `impact` against `melee` or `impact` damage, and otherwise `armor`. `ap -1` is added to it, and "
        "`ap half` halves it, rounding up. Physical damage that is not greater than that armor is stun. The soak is "
        "Body + that armor + `soak`, and each hit takes off a box. `vs willpower` or `vs body` makes that stat the "
        "whole defense, with no soak.",
        "`modifier:edge` spends a point to add your Edge in dice, with exploding sixes. Each effect that you sustain "
        "costs 2 dice. Glitches are shown for the GM to rule on.",
    )

    # Rolling

    def check_roll(self, roll: str) -> None:
        pool = read_pool(roll)
        if pool is None:
            raise Refusal(f"A roll here is the size of a pool, such as 12, and not {quoted(roll)}.")
        whole_number(pool.size, "The number of dice", 1, limits.DICE)

    def check_damage(self, damage: Damage) -> None:
        read_blow(damage)

    def check_modifier(self, modifier: Modifier) -> None:
        if modifier.dice or modifier.advantages:
            raise Refusal("A modifier here is a number of dice, such as -2, or edge.")

    def check_throw(self, game: Game[Shadowrunner], who: Shadowrunner | None, roll: str, throw: Throw) -> None:
        if roll:
            self.check_roll(roll)
        elif not throw.is_typed and throw.modifier != Modifier():
            raise Refusal("This attack has no roll for a modifier to go with. Give dice too.")
        self._check_pool(who, self._own_pool(game, who, roll) if roll else None, throw)

    def _check_pool(self, who: Shadowrunner | None, terms: list[Term] | None, throw: Throw) -> None:
        self.check_modifier(throw.modifier)
        if throw.modifier.edge:
            if who is None:
                raise Refusal("A timer has no Edge. Give the modifier in dice.")
            who.require_edge()
        if throw.total is not None:
            whole_number(throw.total, "The number of hits", 0)
        elif terms and throw.modifier != Modifier():
            size = sum(size for size, _ in _with_throw(who, terms, throw))
            whole_number(max(size, 0), "The number of dice", 0, limits.DICE)

    def roll(self, game: Game[Shadowrunner], who: Shadowrunner | None, roll: str, throw: Throw) -> tuple[Rolled, str]:
        pool = read_pool(roll) if roll else None
        terms = self._own_pool(game, who, roll) if pool else None
        return _roll(game, who, terms, throw, explode=bool(pool and pool.explode))

    def _own_pool(self, game: Game[Shadowrunner], who: Shadowrunner | None, roll: str) -> list[Term]:
        pool = read_pool(roll)
        assert pool is not None
        return [*((part, "") for part in pool.parts), *(_her_modifiers(game, who) if who else ())]

    def known_modifier(self, game: Game[Shadowrunner], who: Shadowrunner) -> str:
        change = sum(size for size, _ in _her_modifiers(game, who))
        return f"{signed(change)} to the pool" if change else ""

    def remember(self, who: Shadowrunner, rolled: Rolled | None) -> None:
        who.last_roll = rolled

    # The pools. None means that a stat is missing.

    def has_no_defense(self, game: Game[Shadowrunner], exchange: Exchange) -> bool:
        return False

    def defense_pool(self, game: Game[Shadowrunner], who: Shadowrunner, blow: Blow) -> tuple[list[Term], list[str]]:
        """The terms of the sum, and the stats that it lacks."""
        stat = blow.resisted_by or "reaction"
        value: int | None = getattr(who, stat)
        terms = [(value or 0, stat.capitalize())]
        if not blow.resisted_by:
            terms.append(((who.dodge if who.melee is None else who.melee) if blow.is_melee else 0, "melee"))
            terms.append((who.dodge if who.full_defense else 0, "dodge"))
            terms += [(-who.defenses, "for earlier defenses"), *_her_modifiers(game, who)]
        return terms, [stat] if value is None else []

    def soak_pool(self, who: Shadowrunner, blow: Blow) -> tuple[list[Term], list[str]]:
        armor = _armor(who, blow)
        lacking = [stat for stat, value in (("body", who.body), ("armor", armor)) if value is None]
        return [(who.body or 0, "Body"), (armor or 0, "armor"), (who.soak, "soak")], lacking

    def _pool_for(self, game: Game[Shadowrunner], exchange: Exchange) -> tuple[list[Term], list[str]]:
        who, blow = game.who[exchange.target], blow_of(exchange)
        return self.defense_pool(game, who, blow) if exchange.stage == "defense" else self.soak_pool(who, blow)

    # Hitting

    def begin(self, game: Game[Shadowrunner], exchange: Exchange) -> None:
        if exchange.roll and not blow_of(exchange).resisted_by and self.has_no_defense(game, exchange):
            exchange.defense = Rolled(0, is_final=True)
        self.weigh(game, exchange)

    def weigh(self, game: Game[Shadowrunner], exchange: Exchange) -> None:
        """Set the stage from the rolls so far. Edge may change one, so this can be done again."""
        blow, attack = blow_of(exchange), exchange.roll
        net_hits = attack.total - (exchange.defense.total if exchange.defense else 0) if attack else 0
        if attack and net_hits <= 0:
            exchange.stage = "missed"
        elif attack and exchange.defense is None:
            exchange.stage = "defense"
        elif not blow.resisted_by and exchange.soak is None:
            exchange.stage = "soak"
        else:
            boxes = blow.boxes + net_hits
            is_stopped = not blow.resisted_by and boxes <= (_armor(game.who[exchange.target], blow) or 0)
            exchange.amount = max(0, boxes - (exchange.soak.total if exchange.soak else 0))
            exchange.kind, exchange.stage = "stun" if is_stopped else blow.kind, "damage"

    def can_roll_for(self, game: Game[Shadowrunner], exchange: Exchange) -> bool:
        return not self._pool_for(game, exchange)[1]

    def dice_asked(self, game: Game[Shadowrunner], exchange: Exchange) -> str:
        terms, lacking = self._pool_for(game, exchange)
        return "" if lacking else counted(max(0, sum(size for size, _ in terms)), "die", "dice")

    def check_answer(self, game: Game[Shadowrunner], exchange: Exchange, answer: Answer) -> Apply:
        who, throw = game.who[exchange.target], answer.throw
        is_a_defense = exchange.stage == "defense" and not blow_of(exchange).resisted_by
        goes_on_full_defense = bool(self.read_stance(answer.words)) and not who.full_defense
        if goes_on_full_defense and not is_a_defense and not answer.at_any_cost:
            raise Refusal(f"Full defense doesn't help {who.name} with this roll. Use a plain /defend.")
        terms, lacking = self._pool_for(game, exchange)
        if lacking and not throw.is_typed and not answer.at_any_cost:
            raise Refusal(
                f"{who.name} has no {listed(lacking, 'or')}, so the bot can't roll the {exchange.stage}. Type its hits "
                f"with /defend total:, or add what is missing: /init edit name:{who.name} stats:{lacking[0]} 4"
            )
        self._check_pool(who, None if lacking else terms, throw)

        def answer_it() -> None:
            if goes_on_full_defense and is_a_defense:
                check_request(game, who, Request("interrupt", FULL_DEFENSE))()
            terms, _ = self._pool_for(game, exchange)
            rolled, shown = _roll(game, who, None if lacking and throw.is_typed else terms, throw)
            if shown:
                game.story.tell_details(
                    who, f"{'defends' if exchange.stage == 'defense' else 'soaks'}: {shown}", kind="roll"
                )
            tell_of_glitch(game, who, rolled)
            rolled.is_final = rolled.is_final or throw.is_typed  # with the table's dice, Edge is spent at the table
            if exchange.stage == "defense":
                exchange.defense = rolled
                who.defenses += is_a_defense
            else:
                exchange.soak = rolled
            self.weigh(game, exchange)

        return answer_it

    def defenses(self, game: Game[Shadowrunner], who: Shadowrunner) -> list[str]:
        return [FULL_DEFENSE]

    def read_stance(self, words: str) -> str:
        return choose(words, [FULL_DEFENSE], "a defense") if words.strip() else ""

    def waits_for_target(self, game: Game[Shadowrunner], exchange: Exchange) -> bool:
        can_be_changed = any(rolled and not rolled.is_final for rolled in (exchange.defense, exchange.soak))
        return exchange.may_use_edge and can_be_changed and game.who[exchange.target].edge_points > 0

    def could_cut_in(self, game: Game[Shadowrunner], holder: Combatant) -> bool:
        """With no point left, she can still try the test on her rating."""
        return game.who[holder.id].edge > 0 and current_turn(game) is not None

    # Telling

    def deed(self, exchange: Exchange, target: str, weapon: str) -> str:
        blow = blow_of(exchange)
        if weapon and blow.resisted_by:
            return f"casts {weapon} at {target}"
        if weapon and exchange.roll and not blow.is_melee:
            return f"fires the {weapon} at {target}"
        return super().deed(exchange, target, weapon)

    def score(self, game: Game[Shadowrunner], exchange: Exchange, with_defense: bool) -> str:
        if exchange.roll is None:
            return ""
        hits = counted(exchange.roll.total, "hit")
        return f"{hits} to {exchange.defense.total}" if exchange.defense and with_defense else hits


def tell_of_glitch(game: Game, who: Combatant, rolled: Rolled) -> None:
    if mishap := glitch(rolled.faces):
        game.story.tell_details(who, f"has a {mishap}, for the GM to rule on")


def _armor(who: Shadowrunner, blow: Blow) -> int | None:
    armor = who.impact if blow.is_impact and who.impact is not None else who.armor
    if armor is None:
        return None
    return (armor + 1) // 2 if blow.halves_armor else max(0, armor + blow.armor_piercing)


def _her_modifiers(game: Game, who: Shadowrunner) -> list[Term]:
    sustained = {effect.label.casefold() for _, effect in all_effects(game) if effect.by == who.id}
    effects = [(modifier.flat, label) for modifier, label in effect_modifiers(who)]
    return [(who.wounds, "wounds"), *effects, (_PER_SUSTAINED * len(sustained), "sustaining")]


def _with_throw(who: Shadowrunner | None, terms: list[Term], throw: Throw) -> list[Term]:
    return [*terms, (throw.modifier.flat, ""), (who.edge if who and throw.modifier.edge else 0, "Edge")]


def _roll(
    game: Game, who: Shadowrunner | None, terms: list[Term] | None, throw: Throw, explode: bool = False
) -> tuple[Rolled, str]:
    """With no `terms`, the pool is however many faces were typed."""
    with_edge = throw.modifier.edge
    terms = _with_throw(who, terms, throw) if terms else None
    size = min(max(0, sum(size for size, _ in terms)), limits.DICE) if terms else TableDice(throw.faces).count
    if who and with_edge:
        who.spend_edge()
    if throw.total is not None:
        return Rolled(throw.total, misses=max(0, size - throw.total), is_final=with_edge), ""
    whole_number(size, "The number of dice", 0, limits.DICE)
    with game.dice.from_the_table(throw.faces):
        result = roll_pool(size, game.dice, explode=terms is not None and (explode or with_edge))
    dice, written = counted(size, "die", "dice"), write_sum(terms) if terms else str(size)
    heading = dice if written == str(size) else f"{written} = {dice}"
    rolled = Rolled(result.total, result.faces, len(result.faces) - result.total, is_final=with_edge)
    return rolled, f"{heading}, {result.shown} = {counted(result.total, 'hit')}" if size else f"{heading}, so no hits"
