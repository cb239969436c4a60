"""More time: one more deadline for a player who is awaited. Each has it once a fight."""

from typing import Annotated

from rules.model.refusal import Apply, Refusal
from rules.model.text import listed
from rules.moves.common.command import Command
from rules.moves.common.options import Option, Shown
from rules.play import waits
from rules.play.game import Game, Weight
from rules.play.waits import Ask
from rules.reading.durations import write_duration


class MoreTime(Command):
    """Have one more deadline, once a fight. A GM's press gives it to whoever is awaited"""

    key = "more time"
    weight = Weight.LASTING
    catches_up = False

    is_meant: Annotated[bool, Option("A GM has confirmed it", Shown.IF_TOLD)] = False

    def check(self, game: Game) -> Apply:
        asked, deadline = _meant(game), game.fight.pace.deadline
        if not asked or not deadline:
            raise Refusal("No deadline is running for you. More time is for a player whom the fight waits for.")
        unused = {seat: asks for seat, asks in asked.items() if seat not in game.fight.more_time}
        if not unused:
            whose = "They have" if game.viewer.is_gm else "You have"
            raise Refusal(f"{whose} had more time once in this fight. /away lets a stand-in move, or the bot.")
        awaited = [ask.who for asks in unused.values() for ask in asks if ask.who]
        if game.viewer.is_gm and not self.is_meant:  # a slip of hers would spend what is a player's
            names = listed(dict.fromkeys(who.name for who in awaited))
            question = f"Give {names} one more deadline? A player has that once a fight, and no undo takes it back."
            raise Refusal(question, [MoreTime(is_meant=True).offer("Give more time", main=True)])

        def extend() -> None:
            for seat, asks in unused.items():
                waits.extend(game, seat, asks)
            game.story.announce_of(awaited, f"More time for {{}}: another {write_duration(deadline)}, once this fight.")

        return extend

    def outlasts(self, game: Game, then: Game) -> bool:
        """Or a press on an old board would spend it on a wait that she hasn't seen."""
        return not _meant(game) or bool(_wait_keys(game) & _wait_keys(then))


def _meant(game: Game) -> dict[int, list[Ask]]:
    """By seat: the caller's own, or for a GM everyone's."""
    viewer = game.viewer
    on_the_clock = waits.on_the_clock(game, waits.asks(game))
    return {seat: asks for seat, asks in on_the_clock.items() if viewer.is_gm or seat == viewer.seat}


def _wait_keys(game: Game) -> set[str]:
    return {waits.key_of(game, ask) for asks in _meant(game).values() for ask in asks}
