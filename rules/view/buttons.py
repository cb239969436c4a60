"""The buttons under the public board. They depend only on what everyone sees, and pressing one checks the rest."""

from rules.model.offers import Offer
from rules.moves import all_commands
from rules.moves.more_time import MoreTime
from rules.play.picture import Picture
from rules.view.button_rows import uncrowded


def board_buttons(picture: Picture) -> list[Offer]:
    buttons = [offer for command in all_commands().values() for offer in command.buttons(picture)]
    if picture.has_time_to_give:  # it stands beside what is asked of her
        after_main = max((place for place, offer in enumerate(buttons, 1) if offer.main), default=0)
        buttons.insert(after_main, MoreTime().offer("More time"))
    return uncrowded(picture, buttons)
