"""The buttons under the public board. They depend only on what everyone sees, and pressing one checks the rest."""

from rules.model.offers import Offer
from rules.moves import all_commands
from rules.moves.more_time import MoreTime
from rules.moves.undo import Undo
from rules.play.picture import Picture

_IN_TWO_ROWS = 7  # on a phone, if one of them is as wide as More time


def board_buttons(picture: Picture) -> list[Offer]:
    buttons = [offer for command in all_commands().values() for offer in command.buttons(picture)]
    if not picture.has_time_to_give:
        return buttons
    # It stands beside what is asked of her. If that crowds the board, Undo is left to the list under More.
    after_main = max((place for place, offer in enumerate(buttons, 1) if offer.main), default=0)
    buttons.insert(after_main, MoreTime().offer("More time"))
    return buttons if len(buttons) <= _IN_TWO_ROWS else [offer for offer in buttons if offer.command != Undo.key]
