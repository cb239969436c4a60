"""/roll. In a fight it may be the roll of whoever is up, or a defense that is awaited. Any other changes nothing."""

from collections.abc import Iterable
from typing import Annotated

from rules.model import limits
from rules.model.log import Line
from rules.model.offers import Form, Offer
from rules.model.refusal import Apply, Refusal
from rules.model.state import Combatant
from rules.model.text import clean, seat_mark
from rules.moves.common.command import Command
from rules.moves.common.options import NOTE, Option, Shown
from rules.moves.common.suggestions import names_option
from rules.moves.turn import read_note
from rules.play import answers
from rules.play.game import Game, Weight
from rules.play.names import find_own
from rules.play.picture import Picture
from rules.play.turns import is_own_hidden_turn, is_up, who_is_up
from rules.reading.dice import Dice, describe_roll

_DICE = Option(
    "Such as 2d6+3, d20+5 adv or 8d6 fire. In Shadowrun or outside a fight, 12 is a pool of d6",
    Shown.IF_TOLD,
    box="Dice",
    example="2d6+3",
    required=True,
)
_SECRET = Option(
    "Only you see it, and the GM in the log. On a hidden turn that is the default",
    Shown.IF_TOLD,
    box="Secret: only you and the GM see it",
)


class RollDice(Command):
    """Roll dice"""

    key = "dice"
    position = 30
    weight = Weight.DICE
    catches_up = False
    form_title = "Roll dice"

    dice: Annotated[str, _DICE] = ""
    name: Annotated[str, names_option("Whose roll it is", box="")] = ""
    note: Annotated[str, NOTE] = ""
    secret: Annotated[bool | None, _SECRET] = None

    def check(self, game: Game) -> Apply:
        who, note = self._roller(game), read_note(self.note)
        if who:
            answers.require_answers(game, who, to_roll=True)
        is_secret = self.secret
        if who and who.hidden:
            is_secret = True
        elif is_secret is None:
            is_secret = who is None and is_own_hidden_turn(game)

        def roll() -> None:
            roller = who.name if who else seat_mark(game.viewer.seat)
            sentence = self._sentence(roller, game.dice, game.system.rolls_pools)
            if is_secret:
                game.story.tell_caller(sentence)
            else:
                game.story.announce(sentence)
            game.story.add_note(note, len(game.story.told) - 1)
            if who and _counts_for(game, who):
                game.step.weight = Weight.MOVE
                if is_secret:
                    game.story.tell(who, "rolls in secret")

        return roll

    def outside_a_fight(self, roller: str, dice: Dice) -> list[Line]:
        note = read_note(self.note)
        return [Line(self._sentence(roller, dice, pools=True)), *([Line(note, "note")] if note else [])]

    def _sentence(self, roller: str, dice: Dice, pools: bool) -> str:
        return f"{roller} rolls {describe_roll(clean(self.dice, 'A dice expression', limits.WORDS), dice, pools)}."

    def _roller(self, game: Game) -> Combatant | None:
        if self.name.strip():
            first, *others = find_own(game, self.name)
            if others:
                raise Refusal("One roll is for one combatant. Name just one, or leave the name out.")
            return first
        # Only a roll that counts is put down to a combatant. Any other may be a defense, a soak or nobody's.
        actors = [actor for actor, _ in answers.intents_of(who_is_up(game))]
        defenders = [defender for actor in actors for defender in answers.awaited_defenders(game, actor)]
        return next(filter(game.viewer.plays, [*defenders, *actors]), None)

    @classmethod
    def buttons(cls, picture: Picture) -> Iterable[Offer]:
        is_awaited = "defense" in picture.awaited or any(actor.intent for actor in picture.actors)
        return [cls().offer("Dice", "form")] if is_awaited else []

    @classmethod
    def table_entries(cls, game: Game) -> Iterable[Offer]:
        return [cls().offer(cls.form_title, "form")]

    def form(self, game: Game) -> Form:
        title, (dice, note, secret) = super().form(game)
        if game.system.rolls_pools:
            dice = dice._replace(label="Dice, or the size of a pool", example="12")
        return Form(title, [dice, note, secret._replace(value="yes" if is_own_hidden_turn(game) else "")])


def _counts_for(game: Game, who: Combatant) -> bool:
    """Whether it is her roll for the turn, or her defense. One that players aren't told of can't cost them anything."""
    if who.intent and not who.hidden and is_up(game, who) and game.order.rolled_in_turn(game, who):
        return True
    return answers.note_defense(who, who_is_up(game))
