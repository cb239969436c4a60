"""Attacks against an armor class or a save, with critical hits and reactions."""

from collections.abc import Sequence
from typing import Any

from rules.model import limits
from rules.model.offers import Box, Form
from rules.model.refusal import Apply, NotYet, Refusal, ensure
from rules.model.text import number
from rules.parts.attacks.bonuses import Cause
from rules.parts.attacks.hitting import Answer, Hitting, Throw
from rules.parts.attacks.questions import Reply
from rules.parts.attacks.records import Exchange, Rolled, Save
from rules.parts.attacks.totals import roll_damage, roll_total
from rules.parts.attacks.verdicts import HIT, MISS, VERDICT, ByVerdict
from rules.parts.d20 import saves
from rules.parts.d20.blows import deal, marks_of
from rules.parts.d20.checks import Checks, Degree
from rules.parts.d20.conditions import conditions_of
from rules.parts.d20.creature import Creature
from rules.parts.d20.named_saves import NamedSaves
from rules.parts.d20.questions import CHECK, REACT_TO_A_HIT, SAVE, form_to_raise_ac
from rules.parts.d20.reactions import react_otherwise, react_to_the_turn, why_no_reaction
from rules.parts.d20.rule import rules_of
from rules.parts.turn_list import turn_at_the_count
from rules.play.game import Game
from rules.reading.dice import roll_amount
from rules.reading.macros import Macro
from rules.reading.modifiers import Modifier
from rules.reading.spelling import choose

RULINGS = (
    "An effect's `modifier` goes on attacks, saves and macros, but not on AC.",
    "Raising AC against a hit spends the reaction, and with it any readied action. It works with none left too, as a "
    "shield may still be up.",
    "If you come up while an attack waits for you, your turn starts once you have answered it, so a reaction that you "
    "spend on it returns. An effect that someone else's turn has ended meanwhile no longer counts for your answer.",
    "A typed `total` has no natural 20 or 1, so type `faces` for those.",
)
_HELP = (
    "If you have the stat `reacts`, a hit on you waits for your answer. **Take it** accepts it, and **Raise AC** "
    "(`/defend modifier:+5`) is for a spell or a shield. Where `ac` or a save is missing, the target's owner is "
    "asked for the roll or the outcome. A save's damage is rolled once for all its targets, and a macro can have a "
    "save with no damage. Damage can be of several kinds, as in `2d10+6 piercing + 1d6 fire`."
)
_VERDICTS = {HIT: Degree.SUCCESS, MISS: Degree.FAILURE, "critical": Degree.CRITICAL_SUCCESS}


class AttacksAndSaves(ByVerdict[Creature]):
    asks_for_faces = "The d20 as it fell, then any added dice"
    asks_for_damage = "Any rolled damage + bonus, with crit dice"
    faces_example = "14, or with advantage 14 6"
    questions = {"verdict": VERDICT, "hit": REACT_TO_A_HIT, "save": SAVE, "check": CHECK}

    def __init__(self, checks: Checks[Any]) -> None:
        super().__init__()
        self._checks = checks
        self.stat_rolls = named_saves = NamedSaves(checks)
        self.example, self.help = checks.example, (*checks.help, _HELP, named_saves.help)
        self.has_several_a_turn = checks.attacks_a_turn > 1
        if checks.doubles_all_damage:
            self.asks_for_damage = "Any rolled damage + bonus, before doubling"

    # Rolling

    def read_save(self, macro: Macro) -> Save | None:
        return None if macro.dc is None else Save(macro.dc, saves.stat_for(self._checks, macro.save_name))

    def check_damage(self, damage: str) -> None:
        super().check_damage(damage)
        self._checks.check_damage(damage)

    def hindrance(self, game: Game[Creature], who: Creature) -> str:
        conditions = conditions_of(who) if who.effects else {}
        return next((f"is {name}" for name in self._checks.helpless if name in conditions), "")

    def as_made_by(self, who: Creature, macro: Macro) -> Macro:
        return macro if macro.dc is None else macro._replace(dc=max(0, macro.dc + self._checks.change_of_dc(who)))

    def check_out_of_turn(self, game: Game[Creature], who: Creature) -> Apply | None:
        if game.fight.phase != "acting":
            return None
        for rule in rules_of(game):
            if use_free_attack := rule.check_free_attack(game, who):
                return use_free_attack
        if why := why_no_reaction(game, who):
            raise NotYet(f"{who.name} is not up, and {why}.")

        def react() -> None:
            react_to_the_turn(game, who)
            game.story.tell(who, "uses their reaction")

        return react

    def modifiers(self, game: Game[Creature], who: Creature | None) -> list[Cause]:
        return self._checks.roll_modifiers(game, who) if who else []

    def roll(self, game: Game[Creature], who: Creature | None, roll: str, throw: Throw) -> tuple[Rolled, str]:
        besides = self._checks.skill_modifiers(game, who) if who else []
        return roll_total(game, roll, throw, self.modifiers(game, who) + besides)

    def roll_at(
        self, game: Game[Creature], who: Creature | None, macro: Macro, target: Creature, throw: Throw
    ) -> tuple[Rolled, str]:
        modifiers = self.modifiers(game, who)
        if who:
            modifiers += self._checks.attack_modifiers(game, who, target, marks_of(macro.damage))
            self._checks.count_attack(game, who)
        return roll_total(game, macro.roll, throw, modifiers)

    # Hitting

    def begin(self, game: Game[Creature], exchange: Exchange) -> None:
        target, attacker, count = (
            game.by_id[exchange.target],
            game.by_id.get(exchange.attacker),
            turn_at_the_count(game),
        )
        if attacker and attacker.turn_begun:  # in a block, hers may not be the turn at the count
            exchange.during = attacker.id
        elif count:
            exchange.during = count.who_id
        if exchange.save:
            self._begin_save(game, exchange, exchange.save)
        elif exchange.roll is None:
            deal(game, exchange, roll_damage(game, exchange))
        elif (degree := self._checks.attack_degree(exchange.roll, self._checks.armor_class(target))) is None:
            exchange.stage = "verdict"
        elif degree.succeeds and target.reacts and not self._is_helpless(game, target):
            exchange.stage, exchange.outcome = "hit", _outcome_of_attack(degree)
        else:
            self._settle_attack(game, exchange, degree)

    def _begin_save(self, game: Game[Creature], exchange: Exchange, save: Save) -> None:
        exchange.stage = "save"
        roll_damage(game, exchange)  # it is kept in the exchange, and serves for the other targets too
        if self._checks.fails_outright(game.by_id[exchange.target], save):
            saves.settle_save(game, self._checks, exchange, Degree.FAILURE)

    def _settle_attack(self, game: Game[Creature], exchange: Exchange, degree: Degree) -> None:
        if degree.succeeds and self._checks.makes_hits_critical(game.by_id[exchange.target], marks_of(exchange.damage)):
            degree = Degree.CRITICAL_SUCCESS
        exchange.outcome, exchange.is_critical = _outcome_of_attack(degree), degree is Degree.CRITICAL_SUCCESS
        if not degree.succeeds:
            exchange.stage = "missed"
        elif exchange.is_critical:
            deal(game, exchange, self._checks.roll_critical_damage(game, exchange))
        else:
            deal(game, exchange, roll_damage(game, exchange))

    def _is_helpless(self, game: Game[Creature], who: Creature) -> bool:
        return who.is_unconscious or bool(self.hindrance(game, who))

    def leaves_no_choice(self, game: Game[Creature], exchange: Exchange) -> bool:
        who = game.by_id[exchange.target]
        if exchange.save:
            return self._checks.fails_outright(who, exchange.save)
        return exchange.stage == "hit" and self._is_helpless(game, who)

    def missing_stats(self, game: Game[Creature], exchange: Exchange) -> list[str]:
        save = exchange.save
        return [save.stat] if save and save.stat and not self.can_roll_for(game, exchange) else []

    def can_roll_for(self, game: Game[Creature], exchange: Exchange) -> bool:
        if exchange.save:
            return saves.bonus_for(game.by_id[exchange.target], exchange.save) is not None
        return super().can_roll_for(game, exchange)

    def check_answer(self, game: Game[Creature], exchange: Exchange, answer: Answer) -> Apply:
        self.check_modifier(answer.throw.modifier)
        if exchange.save:
            return saves.check_save(game, self._checks, exchange, answer)
        if exchange.stage == "hit" and not answer.words:
            return self._check_raising_armor(game, exchange, answer.throw)
        if answer.throw != Throw():
            raise Refusal("A verdict takes no dice. /defend is a hit, and with takes miss or critical.")
        degree = _VERDICTS[choose(answer.words, list(_VERDICTS), "a verdict")]
        return lambda: self._settle_attack(game, exchange, degree)

    def _check_raising_armor(self, game: Game[Creature], exchange: Exchange, throw: Throw) -> Apply:
        who, modifier, rolled = game.by_id[exchange.target], throw.modifier, exchange.roll
        if throw.is_typed or modifier.advantages:
            raise Refusal(f"{who.name} has been hit. A plain /defend takes it, and modifier:+5 raises AC against it.")

        def weigh_again() -> None:
            armor_class = self._checks.armor_class(who)
            raised_by = roll_amount(f"0{''.join(modifier.dice)}{modifier.flat:+}", game.dice).total
            if modifier != Modifier():
                deed = "keeps their guard up" if who.reaction_spent else "reacts"
                who.raised_by = min(max(0, raised_by), limits.NUMBER)
                react_otherwise(game, who, deed, f", for {number(raised_by)} more AC")
            game.step.revealed |= not exchange.by_a_player  # or she could see the damage, undo, and then raise her AC
            assert rolled is not None
            degree = self._checks.attack_degree(rolled, None if armor_class is None else armor_class + raised_by)
            self._settle_attack(game, exchange, Degree.SUCCESS if degree is None else degree)

        return weigh_again

    def defenses(self, game: Game[Creature], who: Creature) -> list[str]:
        return [*_VERDICTS, *(degree.words for degree in self._checks.save_degrees)]

    def read_stance(self, words: str) -> str:
        if words.strip():
            raise Refusal("Here the bot always rolls your saves and takes your hits in the same way. Leave with out.")
        return ""

    def standing_reply(self, who: Creature) -> Reply | None:
        return Hitting.standing_reply(self, who)  # not a verdict's, as her `ac` is the way to say what hits

    def audit(self, exchange: Exchange) -> None:
        save = exchange.save
        ensure(save is None or save.stat in ("", *self._checks.saves))
        ensure(save is None or exchange.stage not in ("verdict", "hit"))
        ensure(save is not None or exchange.stage not in ("save", "check"))
        ensure(exchange.roll is not None or exchange.stage != "hit")

    # Asking

    def describe(self, game: Game[Creature], exchange: Exchange) -> str:
        who, save = game.by_id[exchange.target], exchange.save
        if save and save.purpose:  # an NPC's DC could tell how much damage it took
            return save.purpose if who.owner is None else f"{save.purpose}, at DC {save.dc}"
        attack = super().describe(game, exchange)
        if exchange.stage == "hit" and who.owner is not None and who.raised_by:
            return f"{attack}. If their +{who.raised_by} AC is still up, Raise AC uses it again"
        return attack

    def form(self, game: Game[Creature], exchange: Exchange, boxes: dict[str, Box]) -> Form:
        who, save = game.by_id[exchange.target], exchange.save
        if exchange.stage == "hit":
            return form_to_raise_ac(who, boxes["modifier"], self._checks.usual_raise)
        if save is None:
            return super().form(game, exchange, boxes)
        outcomes = [degree.words for degree in self._checks.save_degrees]
        outcome = Box("with_", "Or just the outcome", "pick one", choices=outcomes)
        if save.is_a_bare_die and not self._checks.save_modifiers(game, who, save):  # so its total is its face
            return Form(
                f"{who.name}: {save.purpose}", [boxes["faces"]._replace(example="14"), boxes["modifier"], outcome]
            )
        # With no bonus to add, a d20 or a modifier would be refused.
        dice = list(boxes.values()) if self.can_roll_for(game, exchange) else [boxes["total"]]
        return Form(f"{who.name}: {save.purpose or exchange.stage}", [*dice, outcome])

    def warning_at_the_end(self, unfinished: Sequence[Exchange]) -> str:
        if unfinished and not any(one.is_an_attack for one in unfinished):
            return "A roll is still awaited, such as a death save or a recovery check, and will be dropped."
        return super().warning_at_the_end(unfinished)


def _outcome_of_attack(degree: Degree) -> str:
    if degree is Degree.CRITICAL_SUCCESS:
        return "a critical hit"
    return "a hit" if degree.succeeds else "a miss"
