"""A save that /roll makes by its name, as in `wis save`, against something that only the table knows of."""

import re
from collections.abc import Callable
from typing import Any

from rules.model.refusal import Refusal
from rules.parts.attacks.hitting import StatRolls, Throw
from rules.parts.attacks.records import Rolled, Save, unfinished
from rules.parts.attacks.totals import roll_total
from rules.parts.d20.checks import Checks
from rules.parts.d20.creature import Creature
from rules.play.game import Game

_SAVE = re.compile(r"([a-z]{3,})( save| saving throw)?")
_SUFFIX = "_save"


class NamedSaves(StatRolls[Creature]):
    def __init__(self, checks: Checks[Any]) -> None:
        self._checks = checks
        self._fields = {f"{field.removesuffix(_SUFFIX).capitalize()} save": field for field in checks.saves}
        example = next(reversed(self._fields)).lower()
        self.help = f"`/roll dice:{example}` rolls that save with your conditions and effects, for the table to judge."

    def names(self, who: Creature) -> list[str]:
        return [name for name, field in self._fields.items() if getattr(who, field) is not None]

    def find(self, typed: str) -> str | None:
        words = _SAVE.fullmatch(typed.casefold().strip())
        found = (name for name, field in self._fields.items() if words and _means(field, words[1], bool(words[2])))
        return next(found, None)

    def check(self, game: Game[Creature], who: Creature, name: str, throw: Throw) -> Callable[[], tuple[Rolled, str]]:
        field = self._fields[name]
        save, bonus = Save(0, field), getattr(who, field)
        if any(one.target == who.id and one.save and one.save.stat == field for one in unfinished(game)):
            raise Refusal(f"The fight waits for that save of {who.name}'s. Press its button, or use /defend.")
        if self._checks.fails_outright(who, save):
            raise Refusal(f"{who.name} is helpless, and so fails a {name} without a roll.")
        if bonus is None:
            stat = field.replace("_", " ")
            raise Refusal(
                f"{who.name} has no {stat} for the bot to roll. Roll dice such as d20+2, or add it: "
                f"/init edit name:{who.name} stats:{stat} 2"
            )
        return lambda: roll_total(game, f"d20{bonus:+}", throw, self._checks.save_modifiers(game, who, save))


def _means(field: str, word: str, is_called_a_save: bool) -> bool:
    if field.endswith(_SUFFIX):  # an ability's name alone would be a check, which has another bonus
        return is_called_a_save and word.startswith(field.removesuffix(_SUFFIX))
    return field.startswith(word)
