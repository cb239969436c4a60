"""Attacks as Shadowrun has them: a pool against a pool, and then a pool to soak the damage."""

from abc import abstractmethod
from collections.abc import Sequence
from typing import ClassVar

from rules.model import limits
from rules.model.offers import Box, Form
from rules.model.refusal import Apply, Refusal, objection
from rules.model.text import counted, listed, quoted, signed, whole_number
from rules.parts.attacks.bonuses import Term, write_sum
from rules.parts.attacks.exchanges import holders_who_may_cut_in, is_waiting, land
from rules.parts.attacks.hitting import Answer, Hitting, Throw
from rules.parts.attacks.questions import Question, Reply
from rules.parts.attacks.records import Exchange, Rolled
from rules.parts.shadowrun.blows import Blow, blow_of, read_blow
from rules.parts.shadowrun.defenses import FULL_DEFENSE, Defense
from rules.parts.shadowrun.pools import (
    Pool,
    effect_terms,
    her_modifiers,
    pool_of_stats,
    roll_terms,
    tell_of_glitch,
    with_throw,
)
from rules.parts.shadowrun.questions import (
    EDGE_OR_DAMAGE,
    OTHER_DEFENSES,
    PLAIN_DEFENSE,
    SOAK,
    defense_with,
    with_no_skill,
)
from rules.parts.shadowrun.runners import S
from rules.play.game import Game
from rules.play.moving import Request, check_request
from rules.reading.dice import glitch, read_pool
from rules.reading.macros import read_damage
from rules.reading.modifiers import Modifier
from rules.reading.spelling import choose

COMMON_HELP = "Each effect that you sustain costs 2 dice. Glitches are shown for the GM to rule on."
SPELL_HELP = (
    "Against `vs willpower` or `vs body`, the defense is that stat + your effects' modifiers, with no wounds and no "
    "soak."
)


class OpposedPools(Hitting[S]):
    """An edition supplies the sums."""

    rolls_pools = True
    modifier_example = "-2, or edge to add your Edge in dice"
    defense: Defense[S]
    glitches_at_half: ClassVar[bool] = False  # otherwise it takes more than half ones
    also_against_spells: ClassVar[tuple[str, ...]] = ()  # stats, besides the one that a direct spell names
    net_hits_needed: ClassVar[int] = 1

    def __init__(self) -> None:
        self.questions = {"defense": defense_with(self.defense.stances), "soak": SOAK, "damage": EDGE_OR_DAMAGE}

    # What differs between editions

    @abstractmethod
    def soak_pool(self, who: S, blow: Blow) -> Pool:
        pass

    def turns_to_stun(self, who: S, blow: Blow, boxes: int) -> bool:
        """Whether her armor makes stun of so many boxes."""
        return False

    def has_no_defense(self, game: Game[S], exchange: Exchange) -> bool:
        return False

    def modifiers_to_own_rolls(self, game: Game[S], who: S) -> list[Term]:
        return her_modifiers(game, who)

    def limit_hits(self, game: Game[S], exchange: Exchange) -> None:
        """For an attack that was rolled without Edge's dice, or has been rerolled."""

    # Rolling

    def check_roll(self, roll: str) -> None:
        pool = read_pool(roll)
        if pool is None:
            raise Refusal(f"A roll here is the size of a pool, such as 12, and not {quoted(roll)}.")
        whole_number(pool.size, "The number of dice", 1, limits.DICE)

    def check_damage(self, damage: str) -> None:
        read_blow(read_damage(damage))

    def check_modifier(self, modifier: Modifier) -> None:
        if modifier.dice or modifier.advantages:
            raise Refusal("A modifier here is a number of dice, such as -2, or edge.")

    def check_throw(self, game: Game[S], who: S | None, roll: str, throw: Throw) -> None:
        if roll:
            self.check_roll(roll)
        elif not throw.is_typed and throw.modifier != Modifier():
            raise Refusal("This attack has no roll for a modifier to go with. Give dice too.")
        self._check_pool(who, self._own_pool(game, who, roll) if roll else None, throw)

    def _check_pool(self, who: S | None, terms: list[Term] | None, throw: Throw) -> None:
        self.check_modifier(throw.modifier)
        if throw.modifier.edge:
            if who is None:
                raise Refusal("A timer has no Edge. Give the modifier in dice.")
            who.require_edge(who.cost_of_edge_dice)
        if throw.total is not None:
            whole_number(throw.total, "The number of hits", 0)
        elif terms and throw.modifier != Modifier():
            size = sum(size for size, _ in with_throw(who, terms, throw))
            whole_number(max(size, 0), "The number of dice", 0, limits.DICE)

    def roll(self, game: Game[S], who: S | None, roll: str, throw: Throw) -> tuple[Rolled, str]:
        pool = read_pool(roll) if roll else None
        terms = self._own_pool(game, who, roll) if pool else None
        return roll_terms(game, who, terms, throw, explode=bool(pool and pool.explode))

    def _own_pool(self, game: Game[S], who: S | None, roll: str) -> list[Term]:
        pool = read_pool(roll)
        assert pool is not None
        return [*((part, "") for part in pool.parts), *(self.modifiers_to_own_rolls(game, who) if who else ())]

    def known_modifier(self, game: Game[S], who: S) -> str:
        change = sum(size for size, _ in self.modifiers_to_own_rolls(game, who))
        return f"{signed(change)} to the pool" if change else ""

    def remember(self, who: S, rolled: Rolled | None) -> None:
        who.last_roll = rolled

    def glitch(self, faces: list[int]) -> str:
        return glitch(faces, self.glitches_at_half)

    def tell_of_mishap(self, game: Game[S], who: S, rolled: Rolled) -> None:
        tell_of_glitch(game, who, rolled.faces)

    def _pool_for(self, game: Game[S], exchange: Exchange) -> Pool:
        who, blow = game.by_id[exchange.target], blow_of(exchange)
        if exchange.stage != "defense":
            return self.soak_pool(who, blow)
        if blow.resisted_by:
            return pool_of_stats(who, [blow.resisted_by, *self.also_against_spells], effect_terms(who))
        return self.defense.pool(game, who, blow)

    # Hitting

    def begin(self, game: Game[S], exchange: Exchange) -> None:
        if exchange.roll and not exchange.roll.is_final:
            self.limit_hits(game, exchange)
        if exchange.roll and not blow_of(exchange).resisted_by and self.has_no_defense(game, exchange):
            exchange.defense = Rolled(0, is_final=True)
        self.weigh(game, exchange)

    def weigh(self, game: Game[S], exchange: Exchange) -> None:
        """Set the stage from the rolls so far. Edge may change one, so this can be done again."""
        blow, attack = blow_of(exchange), exchange.roll
        net_hits = attack.total - (exchange.defense.total if exchange.defense else 0) if attack else 0
        if attack and net_hits < self.net_hits_needed:
            exchange.stage = "missed"
        elif attack and exchange.defense is None:
            exchange.stage = "defense"
        elif not blow.resisted_by and exchange.soak is None:
            exchange.stage = "soak"
        else:
            boxes = blow.boxes + net_hits
            is_stopped = not blow.resisted_by and self.turns_to_stun(game.by_id[exchange.target], blow, boxes)
            exchange.amount = max(0, boxes - (exchange.soak.total if exchange.soak else 0))
            exchange.kind, exchange.stage = "stun" if is_stopped else blow.kind, "damage"
            _tell_sum(game, exchange, blow.boxes, net_hits)

    def missing_stats(self, game: Game[S], exchange: Exchange) -> list[str]:
        return self._pool_for(game, exchange).lacking

    def can_roll_for(self, game: Game[S], exchange: Exchange) -> bool:
        return not self._pool_for(game, exchange).lacking

    def check_answer(self, game: Game[S], exchange: Exchange, answer: Answer) -> Apply:
        if exchange.stage == "damage":
            return self._check_keeping_her_rolls(game, exchange, answer)
        who, blow, throw = game.by_id[exchange.target], blow_of(exchange), answer.throw
        take_stance = self._check_stance(game, exchange, answer)
        terms, lacking = self._pool_for(game, exchange)
        if lacking and not throw.is_typed and not answer.at_any_cost:
            raise Refusal(
                f"{who.name} has no {listed(lacking, 'or')}, so the bot can't roll the {exchange.stage}. Type its hits "
                f"with /defend total:, or add what is missing: /init edit name:{who.name} stats:{lacking[0]} 4"
            )
        self._check_pool(who, None if lacking else terms, throw)

        def answer_it() -> None:
            if take_stance:
                take_stance()
            terms = self._pool_for(game, exchange).terms
            rolled, shown = roll_terms(game, who, None if lacking and throw.is_typed else terms, throw)
            if shown:
                deed = "defends" if exchange.stage == "defense" else "soaks"
                game.story.tell_details(who, f"{deed}: {shown}", kind="roll")
            tell_of_glitch(game, who, rolled.faces, on=exchange.stage)
            rolled.is_final = rolled.is_final or throw.is_typed  # with the table's dice, Edge is spent at the table
            if exchange.stage == "soak":
                exchange.soak = rolled
            else:
                exchange.defense = rolled
                if not blow.resisted_by:
                    self.defense.note(game, who, blow)
            self.weigh(game, exchange)
            if throw.is_typed and exchange.soak:
                self._tell_of_typed_soak(game, exchange, exchange.soak, was_shown=bool(shown))

        return answer_it

    def _tell_of_typed_soak(self, game: Game[S], exchange: Exchange, soak: Rolled, was_shown: bool) -> None:
        """The damage may wait, and whoever has a choice then goes by these. Players hear neither of an NPC."""
        who = game.by_id[exchange.target]
        if not was_shown:
            game.story.tell_details(who, f"soaks: {counted(soak.total, 'hit')}", kind="roll")
        if exchange.amount and holders_who_may_cut_in(game, self, exchange):
            game.story.tell_details(who, f"stands to take {exchange.amount} {exchange.kind} damage")

    def _check_stance(self, game: Game[S], exchange: Exchange, answer: Answer) -> Apply | None:
        """What takes the stance that she asks for, if she has yet to. The bot leaves out one that she can't take."""
        who, blow, stance = game.by_id[exchange.target], blow_of(exchange), self.read_stance(answer.words)
        if not stance or self.defense.has_stance(game, who, stance):
            return None
        try:
            if exchange.stage != "defense" or blow.resisted_by or not self.defense.stance_helps(stance, blow):
                raise Refusal(f"{stance.capitalize()} doesn't help {who.name} with this roll. Roll without it.")
            return check_request(game, who, Request("interrupt", stance))
        except Refusal:
            if answer.at_any_cost:
                return None
            raise

    def _check_keeping_her_rolls(self, game: Game[S], exchange: Exchange, answer: Answer) -> Apply:
        who = game.by_id[exchange.target]
        if answer != Answer():
            raise Refusal(f"{who.name} has rolled. Press Take it for the damage, or Edge… to roll again.")

        def keep_them() -> None:
            exchange.may_reconsider = False
            if is_waiting(game, self, exchange):
                game.story.tell(who, "keeps those rolls")
            else:
                land(game, exchange)

        return keep_them

    def defenses(self, game: Game[S], who: S) -> list[str]:
        return list(self.defense.stances)

    def read_stance(self, words: str) -> str:
        return choose(words, list(self.defense.stances), "a defense") if words.strip() else ""

    def waits_for_target(self, game: Game[S], exchange: Exchange) -> bool:
        can_be_changed = any(rolled and not rolled.is_final for rolled in (exchange.defense, exchange.soak))
        return exchange.may_reconsider and can_be_changed and not objection(game.by_id[exchange.target].require_edge)

    # Asking

    def question(self, game: Game[S], exchange: Exchange) -> Question:
        """It names only what she could add to a defense. What an NPC can pay for is secret, and isn't looked at."""
        question = super().question(game, exchange)
        if exchange.stage != "defense":
            return question
        who, has_a_menu = game.by_id[exchange.target], len(self.defense.stances) > 1
        if who.owner is None and has_a_menu:
            return OTHER_DEFENSES
        stances = [] if blow_of(exchange).resisted_by else self._stances_left(game, who)

        def can_take(stance: str) -> bool:
            return who.owner is None or not objection(self._check_stance, game, exchange, Answer(stance))

        if FULL_DEFENSE in stances and can_take(FULL_DEFENSE):
            # A menu says for itself which of its entries add nothing.
            skill = "" if who.owner is None or has_a_menu else self.defense.skill_lacking(who, FULL_DEFENSE)
            return with_no_skill(question, skill) if skill else question
        if has_a_menu and (not objection(who.require_edge, who.cost_of_edge_dice) or any(map(can_take, stances))):
            return OTHER_DEFENSES
        return PLAIN_DEFENSE

    def _stances_left(self, game: Game[S], who: S) -> list[str]:
        return [stance for stance in self.defense.stances if not self.defense.has_stance(game, who, stance)]

    def describe(self, game: Game[S], exchange: Exchange) -> str:
        return self._describe(game, exchange, with_her_numbers=game.by_id[exchange.target].owner is not None)

    def describe_to_target(self, game: Game[S], exchange: Exchange) -> str:
        return self._describe(game, exchange, with_her_numbers=True)

    def _describe(self, game: Game[S], exchange: Exchange, with_her_numbers: bool) -> str:
        if exchange.stage == "damage":
            return f"{exchange.amount} {exchange.kind} damage" if with_her_numbers else "damage"
        is_soak = exchange.stage == "soak"
        attack = f"{exchange.attacker_in_public}'s attack" if is_soak else super().describe(game, exchange)
        dice = self._dice_asked(game, exchange) if game.fight.manual and with_her_numbers else ""
        return f"{attack}. Roll {dice}" if dice else attack

    def pointless_defenses(self, game: Game[S], exchange: Exchange) -> Sequence[str]:
        return (FULL_DEFENSE,) if game.by_id[exchange.target].full_defense else ()

    def boosts(self, game: Game[S], who: S) -> list[Reply]:
        """A defensive action's own label has its price."""
        boosts = []
        for stance in self._stances_left(game, who):
            label = game.system.read_move(game, who, "interrupt", stance).label
            boosts.append(Reply(label if self.defense.adds_dice(who, stance) else f"{label}: no dice", stance))
        return [*boosts, Reply(f"Add Edge in dice ({counted(who.cost_of_edge_dice, 'point')})", modifier="edge")]

    def form(self, game: Game[S], exchange: Exchange, boxes: dict[str, Box]) -> Form:
        """A defensive action's button has the bot roll, so those with dice of their own pick the action here."""
        left = self._stances_left(game, game.by_id[exchange.target])
        if stances := [one for one in left if not objection(self._check_stance, game, exchange, Answer(one))]:
            boxes = boxes | {
                "with_": Box("with_", "A defensive action, if you add its dice", "pick one", choices=stances)
            }
        form, dice = super().form(game, exchange, boxes), self._dice_asked(game, exchange)
        return form._replace(title=f"{form.title}, {dice}") if dice else form

    def _dice_asked(self, game: Game[S], exchange: Exchange) -> str:
        """For those who roll at the table."""
        terms, lacking = self._pool_for(game, exchange)
        return "" if lacking else counted(max(0, sum(size for size, _ in terms)), "die", "dice")

    # Telling

    def deed(self, exchange: Exchange, target: str, weapon: str) -> str:
        blow = blow_of(exchange)
        if weapon and blow.resisted_by:
            return f"casts {weapon} at {target}"
        if weapon and exchange.roll and not blow.is_melee:
            return f"fires the {weapon} at {target}"
        deed = super().deed(exchange, target, weapon)
        return f"{deed} in melee" if blow.is_melee and not weapon else deed

    def score(self, game: Game[S], exchange: Exchange, with_defense: bool) -> str:
        if exchange.roll is None:
            return ""
        hits = counted(exchange.roll.total, "hit")
        return f"{hits} to {exchange.defense.total}" if exchange.defense and with_defense else hits


def _tell_sum(game: Game, exchange: Exchange, boxes: int, net_hits: int) -> None:
    """Only to the GMs, as it shows an NPC's weapon or its soak."""
    soaked = exchange.soak.total if exchange.soak else 0
    if net_hits or soaked:
        terms = [(boxes, ""), (net_hits, "net"), (-soaked, "soaked")]
        game.story.whisper(None, f"Damage: {write_sum(terms)} = {exchange.amount}.", "roll")
