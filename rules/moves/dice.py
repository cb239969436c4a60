"""/roll. In a fight it may be the roll of whoever is up, or a defense that is awaited. Any other changes nothing."""

from collections.abc import Iterable
from typing import Annotated

from rules.model import limits
from rules.model.log import Line
from rules.model.offers import Form, Offer, handle
from rules.model.refusal import Apply, Refusal, objection
from rules.model.state import Combatant, Subject
from rules.model.text import clean, listed, seat_mark
from rules.moves.common.command import Command
from rules.moves.common.options import NOTE, Option, Shown
from rules.moves.common.suggestions import matching, names_option
from rules.moves.common.whose import nearest, own
from rules.parts.attacks.macro_rolls import MacroRoll, check_macro_roll, macro_rolls, names_to_roll
from rules.parts.attacks.part import attacks_of
from rules.parts.attacks.records import Rolled
from rules.parts.attacks.weapons import attack_macros
from rules.parts.shifting import rolled_in_turn
from rules.play import answers
from rules.play.awaited import DEFENSE
from rules.play.game import Game, Weight
from rules.play.names import find_own
from rules.play.notes import noted, require_good_dice
from rules.play.picture import Picture
from rules.play.turns import is_own_hidden_turn, is_up, who_is_up
from rules.reading.dice import Dice, describe_roll
from rules.reading.prose import dice_in, read_note, require_notation

_MACROS_IN_A_MENU = 8


def _suggest_macros(game: Game, command: "RollDice", typed: str) -> list[str]:
    """What is typed comes first, as Discord sends the first suggestion when someone presses Enter."""
    mine = find_own(game, command.name) if command.name.strip() else nearest(game)[:1]
    hitting = attacks_of(game).hitting
    known = (name for who in mine if isinstance(who, Combatant) for name in names_to_roll(hitting, who))
    names = matching(known, typed)
    return matching([typed.strip(), *names], "") if names else []


_DICE = Option(
    "Such as 2d6+3, d20+5 adv, or a macro. In Shadowrun or outside a fight, 12 is a pool of d6",
    Shown.IF_TOLD,
    _suggest_macros,
    box="Dice, or a macro",
    example="2d6+3",
    required=True,
)
_SECRET = Option(
    "Only you see it, and the GM in the log. On a hidden turn that is the default",
    Shown.IF_TOLD,
    box="Secret: only you and the GM see it",
)


class RollDice(Command):
    """Roll dice, or one of your macros"""

    key = "dice"
    position = 30
    weight = Weight.DICE
    catches_up = False
    form_title = "Roll dice"

    dice: Annotated[str, _DICE] = ""
    name: Annotated[str, names_option("Whose roll it is", box="")] = ""
    note: Annotated[str, NOTE] = ""
    secret: Annotated[bool | None, _SECRET] = None

    @property
    def text(self) -> str:
        return clean(self.dice, "A dice expression", limits.WORDS)

    def check(self, game: Game) -> Apply:
        named, note = self._named(game), read_note(self.note)
        macro = _macro_meant(game, self.text, named)
        who = macro.who if macro else named or _implied_roller(game)
        if who:
            answers.require_answers(game, who, to_roll=True)
        is_secret = self._is_secret(game, who, macro)
        require_good_dice(game, [who], note)

        def roll() -> None:
            with noted(game, who, note):
                rolled = _roll_macro(game, macro, is_secret) if macro else self._roll_dice(game, who, is_secret)
            if who and rolled:
                rolled.is_secret = is_secret
                attacks_of(game).hitting.remember(who, rolled)
            if who and _counts_for(game, who):
                game.step.weight = Weight.MOVE
                if is_secret:
                    game.story.tell(who, "rolls in secret")

        return roll

    def outside_a_fight(self, roller: str, dice: Dice, pools: bool) -> list[Line]:
        """Without `pools`, as for an onlooker at a fight that has none, a bare number is refused."""
        note = read_note(self.note)
        require_notation(dice_in(note))
        rolls = (describe_roll(roll, dice, pools) for roll in [self.text, *dice_in(note)])
        told, *in_note = (f"{roller} rolls {roll.text}." for roll in rolls)
        return [Line(told), *([Line(note, "note")] if note else []), *(Line(roll, "dice") for roll in in_note)]

    def _named(self, game: Game) -> Combatant | None:
        named = find_own(game, self.name) if self.name.strip() else []
        if len(named) > 1:
            raise Refusal("One roll is for one combatant. Name just one, or leave the name out.")
        return named[0] if named else None

    def _is_secret(self, game: Game, who: Combatant | None, macro: MacroRoll | None) -> bool:
        if who and who.hidden:
            return True
        if self.secret is not None:
            return self.secret
        return macro.who.owner is None if macro else who is None and is_own_hidden_turn(game)

    def _roll_dice(self, game: Game, who: Combatant | None, is_secret: bool) -> Rolled | None:
        """Returns the roll, if it is a single pool."""
        hitting = attacks_of(game).hitting
        told, pool = describe_roll(self.text, game.dice, hitting.rolls_pools, hitting.glitch)
        sentence = f"{who.name if who else seat_mark(game.viewer.seat)} rolls {told}."
        (game.story.tell_caller if is_secret else game.story.announce)(sentence)
        return Rolled(pool.total, pool.faces, misses=len(pool.faces) - pool.total) if pool else None

    @classmethod
    def buttons(cls, picture: Picture) -> Iterable[Offer]:
        has_declared = any(actor.intent and not actor.intent.closed for actor in picture.actors)
        return [cls().offer("Dice", "form")] if DEFENSE in picture.awaited or has_declared else []

    @classmethod
    def table_entries(cls, game: Game) -> Iterable[Offer]:
        return [cls().offer(cls.form_title, "form")]

    @classmethod
    def entries_for(cls, game: Game, subject: Subject) -> Iterable[Offer]:
        if not isinstance(subject, Combatant):
            return []
        tests = [name for name in subject.macros if name not in attack_macros(subject)][:_MACROS_IN_A_MENU]
        stat_rolls = attacks_of(game).hitting.stat_rolls
        if stat_rolls and any(effect.until_save for effect in game.viewer.known_effects(subject)):
            tests = stat_rolls.names(subject) + tests  # one of them may end that effect
        rolls = {name: cls(name, handle(subject.name)) for name in tests}
        return [roll.offer(f"Roll {name}") for name, roll in rolls.items() if not objection(roll.check, game)]

    def form(self, game: Game) -> Form:
        title, (dice, note, secret) = super().form(game)
        if attacks_of(game).hitting.rolls_pools:
            dice = dice._replace(label="A pool's size, dice, or a macro", example="12")
        elif attacks_of(game).hitting.stat_rolls:
            dice = dice._replace(label="Dice, a macro, or a save by name")
        return Form(title, [dice, note, secret._replace(value="yes" if is_own_hidden_turn(game) else "")])


def _implied_roller(game: Game) -> Combatant | None:
    """Whoever's roll is awaited, or else a player's only likely combatant. A GM's other rolls may be nobody's."""
    actors = [actor for actor, _ in answers.intents_of(who_is_up(game))]
    defenders = [defender for actor in actors for defender in answers.awaited_defenders(game, actor)]
    if awaited := next(filter(game.viewer.plays, [*defenders, *actors]), None):
        return awaited
    mine = [who for who in own(game) if who.owner is not None]
    likely = [who for who in mine if is_up(game, who)] or mine
    return likely[0] if len(likely) == 1 and not likely[0].hidden and not game.viewer.is_gm else None


def _macro_meant(game: Game, text: str, named: Combatant | None) -> MacroRoll | None:
    found = macro_rolls(attacks_of(game).hitting, text, [named] if named else own(game))
    # A roll from her stats, such as a save, is as likely in another's turn as in her own.
    likely = [roll for roll in found if is_up(game, roll.who) and roll.name in roll.who.macros] or found
    if len(likely) > 1:
        raise Refusal(f"Whose {likely[0].name}: {listed((roll.who.name for roll in likely), 'or')}? Add its name.")
    return likely[0] if likely else None


def _roll_macro(game: Game, macro: MacroRoll, is_secret: bool) -> Rolled:
    who = macro.who
    rolled, thrown = check_macro_roll(game, attacks_of(game).hitting, macro)()
    if is_secret:
        game.story.tell_caller(f"{who.name} rolls {thrown.whole}.")
    else:
        game.story.tell_details(who, f"rolls {thrown.whole}", gist=f"rolls {thrown.gist}")
    if macro.modifier.spends:
        game.step.weight = Weight.MOVE
    return rolled


def _counts_for(game: Game, who: Combatant) -> bool:
    """Whether it is her roll for the turn, or her defense. One that players aren't told of can't cost them anything."""
    if who.intent and not who.hidden and is_up(game, who) and rolled_in_turn(game, who):
        return True
    return answers.note_defense(who, who_is_up(game))
