"""/effect add and /effect remove."""

from collections.abc import Iterable
from typing import Annotated

from rules.model import limits
from rules.model.offers import Offer
from rules.model.refusal import Apply, Refusal, objection
from rules.model.state import Combatant, Effect, Subject
from rules.model.text import listed, quoted, whole_number
from rules.moves.common.command import Command
from rules.moves.common.options import Option, Shown
from rules.moves.common.suggestions import matching, nameable, names_option
from rules.moves.common.whose import check_each
from rules.play.effects import describe_effect, end_effect
from rules.play.game import Game
from rules.play.names import find, find_each, find_own, flattened, require_own
from rules.reading.spelling import name_key, read_name

_LABEL = Option("Such as: Prone", Shown.IF_TOLD, box="Label", example="Prone", required=True, limit=limits.NAME)
_ROUNDS = Option(
    "It ends after so many rounds, counting this one", Shown.IF_TOLD, box="For how many rounds", example="2"
)
_TURNS = Option("It ends when its bearer has finished so many more turns", Shown.IF_TOLD, box="Or turns", example="1")
_HIDDEN = Option("Only you and the GM see a hidden effect", box="Hidden: only you and the GM see it")


class AddEffect(Command):
    """Give a combatant an effect. It lasts until removed, unless you give rounds or turns"""

    key = "effect"
    position = 53
    form_title = "Add an effect"

    name: Annotated[str, names_option("Who gets it: a name, a group or a list")] = ""
    label: Annotated[str, _LABEL] = ""
    rounds: Annotated[int | None, _ROUNDS] = None
    turns: Annotated[int | None, _TURNS] = None
    hidden: Annotated[bool, _HIDDEN] = False

    def check(self, game: Game) -> Apply:
        additions = [self._check_for(game, who) for who in find_own(game, self.name)]

        def add_to_all() -> None:
            for add in additions:
                add()

        return add_to_all

    def _check_for(self, game: Game, who: Combatant) -> Apply:
        effect = self._effect(game)
        # Effects that different people see count apart, so that neither a duplicate nor the limit betrays one.
        alike = [old for old in who.effects if (old.hidden, old.seat) == (effect.hidden, effect.seat)]
        renewed = next((old for old in alike if name_key(old.label) == name_key(effect.label)), None)
        if not renewed and len(alike) >= limits.EFFECTS:
            raise Refusal(f"{who.name} already has {limits.EFFECTS} effects, the limit. Use /effect remove first.")

        def add() -> None:
            if renewed:
                who.effects.remove(renewed)
            who.effects.append(effect)
            if effect.hidden:
                game.story.tell_caller(f"{who.name} gains {describe_effect(effect)}.")
            else:
                game.story.tell(who, f"gains {describe_effect(effect)}")
                who.spoil_queue()

        return add

    def _effect(self, game: Game) -> Effect:
        effect = Effect(read_name(self.label, "A label"), hidden=self.hidden)
        if self.rounds is not None:
            first_round = game.fight.round if game.running else 1
            effect.last_round = first_round + whole_number(self.rounds, "Rounds") - 1
        if self.turns is not None:
            effect.turns = whole_number(self.turns, "Turns")
        if self.hidden and not game.viewer.is_gm:
            effect.seat = game.viewer.seat
        return effect

    @classmethod
    def table_entries(cls, game: Game) -> Iterable[Offer]:
        return [cls().offer(cls.form_title, "form")] if nameable(game, cls()) else []


def _labels(game: Game, command: "RemoveEffect") -> list[str]:
    """Of the effects on those whom it names, or else on any of the viewer's own."""
    if objection(find, game, command.name):
        bearers = [who for who in game.fight.combatants if game.viewer.may_move(who)]
    else:
        bearers = find(game, command.name)
    return list(dict.fromkeys(effect.label for who in bearers for effect in game.viewer.known_effects(who)))


def _suggest_labels(game: Game, command: "RemoveEffect", typed: str) -> list[str]:
    return matching(_labels(game, command), typed)


_WHICH = Option("Which effect", Shown.IF_TOLD, _suggest_labels, "Effect", "Prone", True, limits.NAME, _labels)


class RemoveEffect(Command):
    """End an effect"""

    key = "uneffect"
    position = 54
    form_title = "Remove an effect"

    name: Annotated[str, names_option("Who has it: a name, a group or a list")] = ""
    label: Annotated[str, _WHICH] = ""

    def check(self, game: Game) -> Apply:
        meanings = find_each(game, self.name, game.fight.combatants)
        require_own(game, flattened(meanings))
        return check_each(game, meanings, lambda who: self._check_for(game, who))

    def _check_for(self, game: Game, who: Combatant) -> Apply:
        label, known = read_name(self.label, "A label"), game.viewer.known_effects(who)
        found = [effect for effect in known if name_key(effect.label) == name_key(label)]
        if not found:
            others = listed(effect.label for effect in known) or "none at all"
            raise Refusal(f"{who.name} has no effect called {quoted(label)}. There is {others}.")

        def end() -> None:
            for effect in found:
                end_effect(game, who, effect)

        return end

    def may_name(self, game: Game, subject: Subject) -> bool:
        viewer = game.viewer
        return isinstance(subject, Combatant) and viewer.may_move(subject) and bool(viewer.known_effects(subject))

    @classmethod
    def table_entries(cls, game: Game) -> Iterable[Offer]:
        return [cls().offer(cls.form_title, "form")] if nameable(game, cls()) else []
