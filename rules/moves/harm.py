"""/damage and /heal."""

from collections.abc import Iterable
from functools import partial
from typing import Annotated

from rules.model.offers import Form, Offer
from rules.model.refusal import Apply, Refusal
from rules.model.state import Combatant, Subject
from rules.moves.common.command import Command
from rules.moves.common.options import Option, Shown
from rules.moves.common.reach import can_reach, require_reach, tell_who_does_it
from rules.moves.common.suggestions import form_if_of_use, matching, names_option
from rules.moves.common.whose import check_each
from rules.play.game import Game
from rules.play.harm import changing, hurt
from rules.play.names import find_each, flattened
from rules.reading.spelling import read_harm

_KIND = Option(
    "The kind, in a system that has several",
    Shown.IF_TOLD,
    lambda game, command, typed: matching(command.kinds(game), typed),
    "Kind",
    choices=lambda game, command: command.kinds(game),
)


class HarmCommand(Command):
    name: Annotated[str, names_option("Who: a name, a group, a list, players or npcs")] = ""
    # In a form it is text, as people write "6P".
    amount: Annotated[str | int, Option("How much", Shown.IF_TOLD, box="Amount", example="3", required=True)] = ""
    kind: Annotated[str, _KIND] = ""

    def kinds(self, game: Game) -> tuple[str, ...]:
        return game.system.harm.all_kinds

    def deed(self, game: Game, amount: int, kind: str | None) -> str:
        """For when a player does it to others, whose names follow."""
        raise NotImplementedError

    def check_for(self, game: Game, amount: int, kind: str | None, who: Combatant) -> Apply:
        raise NotImplementedError

    def check(self, game: Game) -> Apply:
        amount, kind = read_harm(str(self.amount), self.kind, self.kinds(game))
        meanings = find_each(game, self.name, game.fight.combatants)
        named = flattened(meanings)
        require_reach(game, named)
        change = check_each(game, meanings, partial(self.check_for, game, amount, kind))

        def tell_and_change() -> None:
            tell_who_does_it(game, self.deed(game, amount, kind), named)
            change()

        return tell_and_change

    def may_name(self, game: Game, subject: Subject) -> bool:
        return can_reach(game, subject)

    @classmethod
    def table_entries(cls, game: Game) -> Iterable[Offer]:
        return form_if_of_use(game, cls())

    def form(self, game: Game) -> Form:
        title, (name, amount, kind) = super().form(game)
        if len(game.system.harm.kinds) == 1:  # plain harm needs no word of its own
            kind = kind._replace(label="Kind, if a special one", choices=kind.choices[1:], value="")
        return Form(title, [name, amount, kind] if kind.choices else [name, amount])


class Damage(HarmCommand):
    """Hurt your own combatant, or on your turn anyone. A GM can at any time"""

    key = "damage"
    position = 51
    form_title = "Damage"

    def deed(self, game: Game, amount: int, kind: str | None) -> str:
        is_special = kind in game.system.harm.kinds[1:]  # and so the amount may be of rounds, and not of damage
        return f"inflicts {kind} {amount} on" if is_special else f"deals {amount} damage to"

    def check_for(self, game: Game, amount: int, kind: str | None, who: Combatant) -> Apply:
        return partial(hurt, game, who, amount, kind or game.system.harm.kinds[0])


class Heal(HarmCommand):
    """Heal, or give temporary hit points or Edge: your own combatant, or on your turn anyone"""

    key = "heal"
    position = 52
    form_title = "Heal"

    def kinds(self, game: Game) -> tuple[str, ...]:
        return (*game.system.harm.kinds, *(kind for part in game.system.parts for kind in part.restores))

    def deed(self, game: Game, amount: int, kind: str | None) -> str:
        return "tends to"

    def check_for(self, game: Game, amount: int, kind: str | None, who: Combatant) -> Apply:
        try:
            return _check_healing(game, who, amount, kind)
        except Refusal:
            if game.viewer.sees_details(who):
                raise
        # The refusal would tell a player how an NPC is.
        return partial(game.story.tell_details, who, "is no better for it", gist="is healed")


def _check_healing(game: Game, who: Combatant, amount: int, kind: str | None) -> Apply:
    for part in game.system.parts:
        if kind is not None and kind in part.restores:
            return part.check_restoring(game, who, amount, kind)
    take_harm_off = game.system.harm.check_healing(game, who, amount, kind)

    def heal() -> None:
        with changing(game, who):
            take_harm_off()

    return heal
