"""Concentration: a combatant sustains one label at a time, and damage may break it."""

from rules.model import limits
from rules.model.refusal import Refusal
from rules.model.state import Effect
from rules.parts.attacks.records import Save, unfinished
from rules.parts.d20.asking import ask_for_check, drop_needless_checks
from rules.parts.d20.checks import Degree
from rules.parts.d20.rule import Blow, Rule
from rules.play.effect_links import sustained_by
from rules.play.effects import end_effects
from rules.play.game import Game
from rules.reading.spelling import name_key
from rules.systems.dnd5e.adventurer import Adventurer, follows_2014
from rules.systems.dnd5e.conditions import is_incapacitated

_PURPOSE = "a concentration save"
_LOWEST_DC, _HIGHEST_DC = 10, 30


class Concentration(Rule[Adventurer]):
    def check_effect(self, game: Game[Adventurer], effect: Effect) -> None:
        if effect.by is not None and is_incapacitated(game.by_id[effect.by]):
            raise Refusal(f"{game.by_id[effect.by].name} is incapacitated, and can't concentrate. Leave by out.")

    def effect_given(self, game: Game[Adventurer], who: Adventurer, effect: Effect) -> None:
        if effect.by is not None:
            end_effects(game, lambda old: old.by == effect.by and name_key(old.label) != name_key(effect.label))
        if is_incapacitated(who):
            _break(game, who)

    def damaged(self, game: Game[Adventurer], who: Adventurer, blow: Blow) -> None:
        if who.is_at_zero or not _concentrates(game, who):
            return
        dc = max(_LOWEST_DC, blow.amount // 2)
        if not follows_2014(game):
            dc = min(dc, _HIGHEST_DC)
        has_room = game.fight.phase == "acting" and len(unfinished(game)) < limits.OPEN_ATTACKS
        if has_room and _concentrates_openly(game, who):
            ask_for_check(game, who, Save(dc, "con_save", _PURPOSE))
        else:
            game.story.confide(who, f"{who.name} has {_PURPOSE} to make, at DC {dc}. /effect remove ends it.")

    def before_settling(self, game: Game[Adventurer]) -> None:
        drop_needless_checks(game, _PURPOSE, lambda who: _concentrates(game, who))

    def rolled_check(self, game: Game[Adventurer], who: Adventurer, purpose: str, degree: Degree) -> None:
        if purpose == _PURPOSE and _concentrates(game, who):
            game.story.tell(who, "keeps concentrating" if degree.succeeds else "loses concentration")
            if not degree.succeeds:
                _break(game, who)


def _concentrates(game: Game[Adventurer], who: Adventurer) -> bool:
    return bool(sustained_by(game, who))


def _concentrates_openly(game: Game[Adventurer], who: Adventurer) -> bool:
    """Asking for the save in public would give away an effect that nobody sees."""
    return any(not effect.hidden and not bearer.hidden for bearer, effect in sustained_by(game, who))


def _break(game: Game[Adventurer], who: Adventurer) -> None:
    end_effects(game, lambda effect: effect.by == who.id)
