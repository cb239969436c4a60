"""Saves: against an attack's DC, or because a rule asks for one."""

from typing import Any

from rules.model import limits
from rules.model.refusal import Apply, Refusal
from rules.model.text import listed, quoted, whole_number
from rules.parts.attacks.hitting import Answer, Throw
from rules.parts.attacks.records import Exchange, Save
from rules.parts.attacks.totals import roll_damage, roll_total
from rules.parts.attacks.verdicts import FAILS, SAVES
from rules.parts.d20.blows import deal
from rules.parts.d20.checks import Checks, Degree
from rules.parts.d20.creature import Creature
from rules.parts.d20.rule import rules_of
from rules.play.game import Game
from rules.reading.spelling import choose

_LETTERS = 3  # that name a save
_OUTCOMES = {
    Degree.CRITICAL_SUCCESS: f"critically {SAVES}",
    Degree.SUCCESS: SAVES,
    Degree.FAILURE: FAILS,
    Degree.CRITICAL_FAILURE: f"critically {FAILS}",
}


def stat_for(checks: Checks[Any], typed: str) -> str:
    """The field of the save that a macro names, if it names one."""
    field = next((field for field in checks.saves if field[:_LETTERS] == typed[:_LETTERS]), "")
    if typed and not field:
        names = listed((field.removesuffix("_save") for field in checks.saves), "or")
        raise Refusal(f"{quoted(typed)} is not a save here. Use {names}.")
    return field


def save_of(exchange: Exchange) -> Save:
    assert exchange.save is not None
    return exchange.save


def bonus_for(who: Creature, save: Save) -> int | None:
    """None if the bot would have to guess."""
    if save.is_a_bare_die:
        return 0
    bonus: int | None = getattr(who, save.stat) if save.stat else None
    return bonus


def check_save(game: Game[Creature], checks: Checks[Any], exchange: Exchange, answer: Answer) -> Apply:
    who, save, throw = game.by_id[exchange.target], save_of(exchange), answer.throw
    if answer.words:
        degrees = {degree.words: degree for degree in checks.save_degrees}
        degree = degrees[choose(answer.words, list(degrees), "an outcome of a save")]
        if throw != Throw():
            raise Refusal("Give the outcome or the dice, not both.")
        return lambda: settle_save(game, checks, exchange, degree)
    bonus = bonus_for(who, save)
    if throw.total is not None:
        whole_number(throw.total, "A total", -limits.NUMBER, limits.SCORE)
    elif bonus is None and not answer.at_any_cost:
        raise _lacks_the_stat(who, save)

    def roll() -> None:
        if checks.fails_outright(who, save):  # it has come about while the save waited
            settle_save(game, checks, exchange, Degree.FAILURE)
            return
        rolled, shown = roll_total(game, f"d20{bonus or 0:+}", throw, checks.save_modifiers(game, who, save))
        if shown:
            game.story.tell_details(who, f"rolls {save.purpose or 'a save'}: {shown}", kind="roll")
        elif save.is_a_bare_die:
            rolled.natural = max(0, rolled.total)
        exchange.defense = rolled
        settle_save(game, checks, exchange, checks.save_degree(rolled, save))

    return roll


def settle_save(game: Game[Creature], checks: Checks[Any], exchange: Exchange, degree: Degree) -> None:
    exchange.stage, exchange.outcome = "missed", _OUTCOMES[degree]
    if purpose := save_of(exchange).purpose:
        for rule in rules_of(game):
            rule.rolled_check(game, game.by_id[exchange.target], purpose, degree)
        return
    amounts = [checks.damage_after_save(one, degree, exchange.half_on_a_miss) for one in roll_damage(game, exchange)]
    if any(amounts):
        exchange.is_critical = degree is Degree.CRITICAL_FAILURE
        deal(game, exchange, amounts)


def _lacks_the_stat(who: Creature, save: Save) -> Refusal:
    ways = "Give the total, bonus included, or just the outcome: /defend total:14, or /defend with:success"
    if not save.stat:
        return Refusal(f"The attack doesn't say which save {who.name} makes. {ways}.")
    stat = save.stat.replace("_", " ")
    return Refusal(
        f"{who.name} has no {stat} for the bot to roll. {ways}. Or add it: /init edit name:{who.name} stats:{stat} 2"
    )
