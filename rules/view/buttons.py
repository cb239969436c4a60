"""The buttons under the public board. They depend only on what everyone sees, and pressing one checks the rest."""

from functools import cache
from inspect import getattr_static

from rules.model.offers import Offer
from rules.model.state import Timer
from rules.moves import all_commands
from rules.moves.common.command import Command
from rules.moves.more import More, with_attack_as_main
from rules.moves.more_time import MoreTime
from rules.moves.queue_form import QueueForm
from rules.moves.turn import Act, usually_attacks
from rules.play.awaited import TURN
from rules.play.picture import Picture
from rules.view.button_rows import uncrowded


@cache
def _commands_with_buttons() -> list[type[Command]]:
    default = vars(Command)["buttons"]
    return [command for command in all_commands().values() if getattr_static(command, "buttons") is not default]


def board_buttons(picture: Picture) -> list[Offer]:
    buttons = [offer for command in _commands_with_buttons() for offer in command.buttons(picture)]
    if picture.has_time_to_give:
        # It never parts one answer from another. On a plain turn, the first row has room for it after End turn.
        keys = [offer.command for offer in buttons]
        if picture.awaited == {TURN} and Act.key in keys:
            place = keys.index(Act.key) + 1
        else:
            place = keys.index(QueueForm.key if QueueForm.key in keys else More.key)
        buttons.insert(place, MoreTime().offer("More time"))
    buttons = uncrowded(picture, buttons)
    return with_attack_as_main(buttons) if _is_attack_the_usual_move(picture) else buttons


def _is_attack_the_usual_move(picture: Picture) -> bool:
    if not usually_attacks(picture.system, picture.actors, picture.combatants):
        return False
    return picture.may_attack and not any(isinstance(ask.who, Timer) for ask in picture.asks)
