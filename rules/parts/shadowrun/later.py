"""What the fifth and sixth editions share: initiative dice that are added up, and the surprise test."""

from typing import Annotated

from rules.model.text import signed
from rules.parts.optional import SurpriseRound
from rules.parts.shadowrun.runners import Shadowrunner
from rules.parts.shadowrun.scores import is_surprise_round
from rules.play.game import Game
from rules.play.system import Vocabulary
from rules.reading.dice import roll_expression
from rules.reading.stats import Stat

MOST_DICE = 5
GROUP_STATS = ("reaction", "intuition", "initiative", "dice")
VOCABULARY = Vocabulary(round_zero="Surprise test")
_HITS_AGAINST_SURPRISE = 3

InitiativeDice = Annotated[int, Stat("Initiative dice; 1 unless given.", "passes", "2", least=1, most=MOST_DICE)]
DataProcessing = Annotated[
    int | None, Stat("The device's rating, which sets your speed in cold sim and hot sim.", "response")
]

SPEED_HELP = (
    "When your attribute changes, so does your score, and dice that you gain or lose are rolled and added or taken off."
)
MODE_RULING = (
    "A change of mode can be made at any time, and the bot charges no action for it. The bot rolls the dice that are "
    "gained or lost, even where rolls are manual."
)


class SurpriseTest(SurpriseRound):
    """Round 0 has only its rolls. It gives nobody a score, and so nobody a turn."""

    for_one_fight = ("ambush", "alert")

    def phase_opens(self, game: Game[Shadowrunner]) -> None:
        if not is_surprise_round(game):
            return
        for who in game.fight.combatants:
            who.score = None  # the GM may have set one
        if game.fight.phase == "acting":
            game.step.started_round = False  # so that the same command goes on into round 1


def fails_surprise_test(game: Game, who: Shadowrunner, hits: int) -> bool:
    """Also tells of a failure."""
    if hits < _HITS_AGAINST_SURPRISE:
        game.story.tell(who, "is surprised")
    return hits < _HITS_AGAINST_SURPRISE


def tiebreak(who: Shadowrunner) -> tuple[float, ...]:
    return who.edge, who.reaction or 0, who.intuition or 0


def roll_change_of_speed(game: Game, who: Shadowrunner, before: Shadowrunner) -> int:
    """The change in her attribute, with the dice that she has gained added, or those that she has lost taken off."""
    change, gained = who.attribute - before.attribute, who.initiative_dice - before.initiative_dice
    if not gained:
        return change
    result = roll_expression(f"{abs(gained)}d6", game.dice)
    rolled = result.total if gained > 0 else -result.total
    which = "gained" if gained > 0 else "lost"
    game.story.tell_details(who, f"rolls the dice {which}: {result.shown}, for {signed(rolled)}", kind="roll")
    return change + rolled
