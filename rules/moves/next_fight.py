"""/init next, and the final board's buttons."""

from msgspec import Struct

from rules.model.offers import Offer
from rules.model.refusal import Refusal
from rules.model.state import Combatant
from rules.moves.start import LoadExport, Start
from rules.parts.optional import Summoning
from rules.play.call import Call
from rules.play.game import Game
from rules.play.naming import tell_of_crowd
from rules.play.party import bring_party, end_passing_effects

NEXT_FIGHT = Offer("Next fight", "next", main=True)
REST_FIRST = Offer("Rest, then next fight", "rest")
EXPORT = Offer("Export", "export")

# One refusal serves for both causes, so that it tells nothing of a channel that the caller can't see.
NOT_RUN_THERE = "The latest fight there is not one that you ran, or there is none. Choose where you were the GM."


class NextFight(Struct):
    title: str = ""
    rest: bool = False
    source: int | None = None  # the channel that the party comes from, if it is not this one

    def open_fight(self, last: Game, call: Call) -> Game:
        """`last` is the fight that the party comes from, as the caller sees it."""
        if not last.viewer.is_gm:
            here = "Only a GM of the last fight can open the next. Ask one, or open your own with /init start."
            raise Refusal(NOT_RUN_THERE if self.source else here)
        is_still_open = last.fight.phase != "ended"
        if is_still_open:  # This is a copy, so that fight goes on.
            for part in last.system.parts:
                part.fight_ends(last)
        game = Start(last.system.id, self.title, last.fight.manual).open_fight(call)
        game.fight.options, game.fight.pace = last.fight.options, last.fight.pace
        bring_party(game, last, _party_of(last), self.rest)
        end_passing_effects(game)
        _tell_who_comes(game)
        if self.rest:
            _tell_of_the_rest(game)
        if is_still_open:
            game.story.tell_caller("The fight that the party comes from is still open. /init end there closes it.")
        return game


Opening = Start | NextFight | LoadExport
"""Whatever opens a fight."""


def _party_of(game: Game) -> list[Combatant]:
    """The players' combatants, and any that serve them."""
    summoning = game.system.part(Summoning)
    return [
        who
        for who in game.fight.combatants
        if who.owner is not None or (summoning and summoning.follows_the_party(game, who))
    ]


def _tell_who_comes(game: Game) -> None:
    party = game.fight.combatants
    tell_of_crowd(game, [who for who in party if not who.hidden], "join")
    for who in party:
        if who.hidden:  # Each is a secret from the other players.
            tell_of_crowd(game, [who], "join")


def _tell_of_the_rest(game: Game) -> None:
    game.story.announce("The party has rested.")
    for who in game.fight.combatants:
        if game.system.harm.is_beyond_healing(who):
            game.story.remark(who, f"No rest brings {who.name} back.")
