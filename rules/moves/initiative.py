"""/init roll."""

from collections.abc import Iterable
from typing import Annotated

from rules.model import limits
from rules.model.offers import Form, Offer, handle
from rules.model.refusal import Apply, Refusal
from rules.model.state import Combatant, Subject
from rules.model.text import clean, listed, whole_number
from rules.moves.common.command import Command
from rules.moves.common.options import Option, Shown
from rules.moves.common.suggestions import nameable, names_option
from rules.moves.common.whose import in_her_place, which
from rules.play.awaited import ROLL
from rules.play.game import Game
from rules.play.names import find_each_own, flattened
from rules.play.picture import Picture
from rules.play.rounds import owing, roll_what_is_owed, take_roll
from rules.play.turns import require_round

_FACES = Option(
    "The table's dice in the order rolled, such as: 6 2 4", Shown.IF_TOLD, box="The faces, in the order rolled"
)
_TOTAL = Option(
    "Or the finished roll, bonus included", Shown.IF_TOLD, box="Or the finished total, bonus included", example="14"
)


class RollInitiative(Command):
    """Roll initiative, or type what the table's dice showed"""

    key = "roll"
    position = 10

    name: Annotated[str, names_option("Whose roll; all that you owe unless given")] = ""
    faces: Annotated[str, _FACES] = ""
    total: Annotated[int | None, _TOTAL] = None

    def check(self, game: Game) -> Apply:
        require_round(game)
        faces = clean(self.faces, "A list of faces", limits.FACES)
        if faces and self.total is not None:
            raise Refusal("Give faces or total, not both.")
        if self.total is not None:
            whole_number(self.total, "A total", -limits.NUMBER, limits.SCORE)
        debtors = self._debtors(game)
        if not faces and self.total is None:
            return lambda: roll_what_is_owed(game, debtors, by_bot=True)
        if not self.name.strip() and not all(_roll_together(who, debtors[0]) for who in debtors):
            raise which(game, debtors)
        return lambda: self._take_typed_roll(game, debtors, faces)

    def _take_typed_roll(self, game: Game, debtors: list[Combatant], faces: str) -> None:
        initiative, first = game.system.initiative, debtors[0]
        shared = initiative.roll(game, first, faces, self.total)
        for who in debtors:
            if not _roll_together(who, first):
                take_roll(game, who, initiative.roll(game, who, faces, self.total))
            elif who is first or initiative.shares(game, who, shared):
                take_roll(game, who, shared)
            else:
                raise Refusal(f"{who.name} and {first.name} need different rolls this round. Give each their own.")

    def _debtors(self, game: Game) -> list[Combatant]:
        everyone = owing(game)
        if not self.name.strip():
            mine = [who for who in everyone if game.viewer.plays(who)]
            if not mine:
                raise _nothing_owed(game, "You owe", self)
            return mine
        meanings = find_each_own(game, self.name, game.fight.combatants)
        for meaning in meanings:
            if set(meaning).isdisjoint(everyone):
                raise _nothing_owed(game, f"{meaning[0].name} owes")
        named = set(flattened(meanings))
        return [who for who in everyone if who in named]

    def outlasts(self, game: Game, then: Game) -> bool:
        return game.fight.round == then.fight.round

    def may_name(self, game: Game, subject: Subject) -> bool:
        is_owed = isinstance(subject, Combatant) and game.system.initiative.is_owed(game, subject)
        return game.running and is_owed and game.viewer.may_move(subject)

    @classmethod
    def buttons(cls, picture: Picture) -> Iterable[Offer]:
        is_awaited = ROLL in picture.awaited or picture.phase == "rolling"
        return roll_buttons() if is_awaited else []


class TypeTheDice(RollInitiative):
    """The same as a form, which is sent with dice or not at all"""

    key = "faces"
    form_title = "The table's dice"

    def check(self, game: Game) -> Apply:
        if not self.faces.strip() and self.total is None:
            raise Refusal("Type what the table's dice showed. To have the bot roll, press Roll.")
        return super().check(game)

    @classmethod
    def buttons(cls, picture: Picture) -> Iterable[Offer]:
        return ()

    def form(self, game: Game) -> Form:
        if not nameable(game, self):
            raise _nothing_owed(game, "You owe")
        title, (name, faces, total) = super().form(game)
        initiative = game.system.initiative
        debtors = self._debtors(game) if self.name else filter(game.viewer.plays, owing(game))
        if likeliest := min(debtors, key=lambda who: who.hidden, default=None):  # The board names only the visible.
            name = name._replace(value=likeliest.name)
        return Form(title, [name, *initiative.boxes(game, faces._replace(example=initiative.faces_example), total)])


def roll_buttons(typed_for: Combatant | None = None) -> list[Offer]:
    typing = TypeTheDice(handle(typed_for.name) if typed_for else "")
    return [RollInitiative().offer("Roll", main=True), typing.offer("Type the dice", "form")]


def _roll_together(who: Combatant, other: Combatant) -> bool:
    return who is other or bool(who.group and who.group == other.group)


def _nothing_owed(game: Game, who_owes: str, command: RollInitiative | None = None) -> Refusal:
    """A GM is offered `command` for the first player who owes a roll."""
    others = listed(who.name for who in owing(game) if game.viewer.sees(who))
    if not others:
        return Refusal(f"{who_owes} no initiative roll. For other dice, use /roll.")
    hint, instead = "", []
    if game.viewer.is_gm:  # once the round is being acted, a skip would pass somebody's turn
        skip = ", or use /init skip" if game.fight.phase == "rolling" else ""
        hint = f" To roll for a player, give the name{skip}."
        instead = in_her_place(command, owing(game)[0]) if command else []
    return Refusal(f"{who_owes} no initiative roll. Still to roll: {others}.{hint}", instead)
