"""Rolling a pool for a combatant, with her wounds, her effects and any Edge."""

from collections.abc import Sequence
from typing import NamedTuple

from rules.model import limits
from rules.model.state import Combatant
from rules.model.text import counted, whole_number
from rules.parts.attacks.bonuses import Term, effect_modifiers, write_sum
from rules.parts.attacks.hitting import Throw
from rules.parts.attacks.part import attacks_of
from rules.parts.attacks.records import Rolled
from rules.parts.shadowrun.blows import Blow
from rules.parts.shadowrun.runners import Shadowrunner
from rules.play.effect_links import sustained_by
from rules.play.game import Game
from rules.reading.dice import TableDice, roll_pool

_PER_SUSTAINED = -2


class Pool(NamedTuple):
    terms: list[Term]
    lacking: list[str]  # the stats that it needs and she doesn't have, which count as 0


def pool_of_stats(who: Shadowrunner, fields: Sequence[str], others: Sequence[Term] = ()) -> Pool:
    terms = [(getattr(who, field) or 0, field.capitalize()) for field in fields]
    return Pool([*terms, *others], [field for field in fields if getattr(who, field) is None])


def armored_soak(who: Shadowrunner, armor: int | None, blow: Blow) -> Pool:
    """`armor` is what the blow leaves of hers."""
    label = "armor after AP" if blow.armor_piercing or blow.halves_armor else "armor"
    terms, lacking = pool_of_stats(who, ["body"], [(armor or 0, label), (who.soak, "soak")])
    return Pool(terms, [*lacking, "armor"] if armor is None else lacking)


def effect_terms(who: Shadowrunner) -> list[Term]:
    return [(modifier.flat, label) for modifier, label in effect_modifiers(who)]


def her_modifiers(game: Game, who: Shadowrunner) -> list[Term]:
    sustained = {effect.label.casefold() for _, effect in sustained_by(game, who)}
    return [(who.wounds, "wounds"), *effect_terms(who), (_PER_SUSTAINED * len(sustained), "sustaining")]


def with_throw(who: Shadowrunner | None, terms: list[Term], throw: Throw) -> list[Term]:
    return [*terms, (throw.modifier.flat, ""), (who.edge if who and throw.modifier.edge else 0, "Edge")]


def roll_terms(
    game: Game, who: Shadowrunner | None, terms: list[Term] | None, throw: Throw, explode: bool = False
) -> tuple[Rolled, str]:
    """With no `terms`, the pool is however many faces were typed."""
    with_edge = throw.modifier.edge
    terms = with_throw(who, terms, throw) if terms else None
    size = min(max(0, sum(size for size, _ in terms)), limits.DICE) if terms else TableDice(throw.faces).count
    price = ""
    if who and with_edge:
        who.spend_edge(who.cost_of_edge_dice)
        price = f", for {counted(who.cost_of_edge_dice, 'point')} of Edge"
    if throw.total is not None:  # it has no dice to show, but any Edge that it cost has to be told
        shown = counted(throw.total, "hit") + price if price else ""
        return Rolled(throw.total, misses=max(0, size - throw.total), is_final=with_edge), shown
    whole_number(size, "The number of dice", 0, limits.DICE)
    with game.dice.from_the_table(throw.faces):
        result = roll_pool(size, game.dice, explode=terms is not None and (explode or with_edge))
    dice, written = counted(size, "die", "dice"), write_sum(terms) if terms else str(size)
    heading = dice if written == str(size) else f"{written} = {dice}"
    rolled = Rolled(result.total, result.faces, len(result.faces) - result.total, is_final=with_edge)
    shown = f"{heading}, {result.shown} = {counted(result.total, 'hit')}" if size else f"{heading}, so no hits"
    return rolled, shown + price


def glitch_in(game: Game, faces: list[int]) -> str:
    """By the rule of this fight's edition."""
    return attacks_of(game).hitting.glitch(faces)


def tell_of_glitch(game: Game, who: Combatant, faces: list[int], on: str = "") -> None:
    """`on` names the roll, where she makes two in a row."""
    if mishap := glitch_in(game, faces):
        game.story.tell_details(who, f"has a {mishap}{on and f' on the {on}'}, for the GM to rule on")
