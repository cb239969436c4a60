"""/queue attack: an attack that the bot makes when her turn comes."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import Annotated

from msgspec import structs

from rules.model.offers import Offer
from rules.model.refusal import Refusal
from rules.model.state import Aim, Combatant, Queued, Subject
from rules.moves.attack import DAMAGE, DICE, WITH, read_aim
from rules.moves.common.options import NOTE
from rules.moves.common.suggestions import targets_option
from rules.moves.common.throws import MODIFIER
from rules.moves.queue import KEEP, REPEAT, Queue
from rules.parts.attacks.hitting import Throw
from rules.parts.attacks.part import attacks_of
from rules.parts.attacks.weapons import weapon_for
from rules.play.game import Game
from rules.play.moving import require_in
from rules.reading.modifiers import read_modifier
from rules.reading.prose import read_note

TARGET = targets_option("Whom, in order of preference: the first that is still in is attacked", "Attack")


class QueueAttack(Queue):
    """Privately set an attack that the bot rolls when your turn comes. It ends the turn"""

    key, verb = "queue attack", "act"
    position = 32

    target: Annotated[str, TARGET] = ""
    with_: Annotated[str, WITH] = ""
    modifier: Annotated[str, MODIFIER] = ""
    note: Annotated[str, NOTE] = ""
    repeat: Annotated[bool, REPEAT] = False
    keep: Annotated[bool, KEEP] = False
    dice: Annotated[str, DICE] = ""
    damage: Annotated[str, DAMAGE] = ""

    @property
    def words(self) -> str:
        return ""

    def order_reader(self, game: Game) -> Callable[[Combatant], Queued]:
        aim = read_aim(game, self.target, self.with_, self.dice, self.damage, self.modifier)
        order = Queued("act", "", read_note(self.note), game.viewer.seat, repeats=self.repeat, keeps=self.keep)
        return partial(_order_to_attack, game, order, aim)

    def may_name(self, game: Game, subject: Subject) -> bool:
        return isinstance(subject, Combatant) and game.viewer.may_move(subject) and not subject.out

    @classmethod
    def entries_for(cls, game: Game, subject: Subject) -> Iterable[Offer]:
        return ()  # the Queue form stands for it


def _order_to_attack(game: Game, order: Queued, aim: Aim, who: Combatant) -> Queued:
    """Whatever can already be seen to be wrong is refused now, and not found out on her turn."""
    require_in(who)
    targets = [target for target in aim.targets if target != who.id]
    if not targets:
        raise Refusal(f"{who.name} can't be ordered to attack themselves. Choose another target.")
    hitting = attacks_of(game).hitting
    throw = Throw(read_modifier(aim.modifier))
    weapon = weapon_for(hitting, who, aim, throw)
    hitting.check_throw(game, who, weapon.macro.roll, throw)
    return structs.replace(order, attack=structs.replace(aim, targets=targets, macro=weapon.name))
