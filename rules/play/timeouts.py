"""Pausing the clock of a fight that nobody attends to."""

from rules.play.game import Game

TIMEOUTS_IN_A_ROW = 3


def count_timeout(game: Game) -> None:
    """A step counts as one at most. Anybody's move starts the count again."""
    fight = game.fight
    if game.step.timed_out or fight.paused:
        return
    game.step.timed_out = True
    fight.timeouts += 1
    if fight.timeouts >= TIMEOUTS_IN_A_ROW:
        fight.paused = True
        game.story.announce(f"That is {TIMEOUTS_IN_A_ROW} timeouts in a row, so the clock pauses until someone moves.")
