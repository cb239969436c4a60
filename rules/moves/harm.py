"""/damage and /heal."""

from collections.abc import Iterable
from functools import partial
from typing import Annotated

from rules.model.offers import Form, Offer
from rules.model.refusal import Apply
from rules.model.state import Combatant
from rules.moves.common.command import Command
from rules.moves.common.options import Option, Shown
from rules.moves.common.suggestions import matching, nameable, names_option
from rules.moves.common.whose import check_each
from rules.play.game import Game
from rules.play.harm import changing, hurt
from rules.play.names import find_each, flattened, require_own
from rules.reading.spelling import read_harm


def _kinds(game: Game, command: Command) -> list[str]:
    return list(game.system.harm.kinds)


def _suggest_kinds(game: Game, command: Command, typed: str) -> list[str]:
    return matching(game.system.harm.kinds, typed)


_KIND = Option(
    "The kind of damage, in a system that has several", Shown.IF_TOLD, _suggest_kinds, "Kind", choices=_kinds
)


class HarmCommand(Command):
    name: Annotated[str, names_option("Who: a name, a group or a list")] = ""
    # In a form it is text, as people write "6P".
    amount: Annotated[str | int, Option("How much", Shown.IF_TOLD, box="Amount", example="3", required=True)] = ""
    kind: Annotated[str, _KIND] = ""

    def check_for(self, game: Game, amount: int, kind: str | None, who: Combatant) -> Apply:
        raise NotImplementedError

    def check(self, game: Game) -> Apply:
        amount, kind = read_harm(str(self.amount), self.kind, game.system.harm.kinds)
        meanings = find_each(game, self.name, game.fight.combatants)
        require_own(game, flattened(meanings))
        return check_each(game, meanings, partial(self.check_for, game, amount, kind))

    @classmethod
    def table_entries(cls, game: Game) -> Iterable[Offer]:
        return [cls().offer(cls.form_title, "form")] if nameable(game, cls()) else []

    def form(self, game: Game) -> Form:
        title, (name, amount, kind) = super().form(game)
        return Form(title, [name, amount, kind] if len(kind.choices) > 1 else [name, amount])


class Damage(HarmCommand):
    """Hurt your own combatant, or any as the GM"""

    key = "damage"
    position = 51
    form_title = "Damage"

    def check_for(self, game: Game, amount: int, kind: str | None, who: Combatant) -> Apply:
        return partial(hurt, game, who, amount, kind or game.system.harm.kinds[0])


class Heal(HarmCommand):
    """Heal your own combatant, or any as the GM"""

    key = "heal"
    position = 52
    form_title = "Heal"

    def check_for(self, game: Game, amount: int, kind: str | None, who: Combatant) -> Apply:
        take_harm_off = game.system.harm.check_healing(game, who, amount, kind)

        def heal() -> None:
            with changing(game, who):
                take_harm_off()

        return heal
