"""Losing a standing instruction, such as a queued move. Nobody loses one without being told why."""

from rules.model.state import Combatant, Queued
from rules.play.game import Game
from rules.play.people import is_absent, seats_of
from rules.play.viewer import Viewer


def tell_of_loss(game: Game, who: Combatant, what: str, why: str, details: str = "") -> None:
    """It is told in the channel, as her player may not be the caller. What the instruction said stays secret."""
    game.story.tell(who, f"has {what} dropped, {why}", details)
    if not who.hidden:
        game.step.revealed = True
        if not is_absent(game, who):
            game.step.called.update(seats_of(game, who))


def giver_of(game: Game, who: Combatant, seat: int | None) -> Viewer:
    """Whoever answers for an instruction that a seat gave her. An NPC's passes to any GM who takes over."""
    return Viewer(game.fight, game.call.seats, game.fight.gms[0] if who.owner is None else seat, game.now)


def drop_lapsed_instructions(game: Game, who: Combatant, kept_in: Combatant) -> None:
    """Drop those whose giver may no longer move her. During an undo, they may be `kept_in` her later self."""
    for seat in sorted(kept_in.instructed_by):
        if giver_of(game, kept_in, seat).may_move(who):
            continue
        cleared = kept_in.clear_instructions(given_by=seat)
        tell_of_loss(game, who, " and ".join(cleared), "as whoever gave it no longer moves them")
        if not who.hidden:
            game.step.called.add(seat)


def drop_queue(game: Game, who: Combatant, why: str, asks_nothing: bool = False) -> None:
    """A loss that `asks_nothing` of whoever gave the order is only noted for them, with no ping."""
    if not (moves := who.queued_moves):
        return
    who.clear_queue()
    if asks_nothing:
        game.story.confide(who, f"{who.name} has {moves[0].in_words} dropped, {why}.")
    else:
        tell_of_loss(game, who, moves[0].in_words, why)
    hand_back(game, who, moves[0])


def hand_back(game: Game, who: Combatant, order: Queued) -> None:
    """An order is lost unplayed. The Queue form offers it again, and its writer's transcript keeps its prose."""
    who.dropped = order
    if order.note and game.story.is_first_telling(order.note, voice=order.seat):
        game.story.whisper(None if order.seat in game.fight.gms else order.seat, order.note, "post")


def drop_instructions(game: Game, who: Combatant, why: str, given_by: int | None = None) -> None:
    if cleared := who.clear_instructions(given_by):
        tell_of_loss(game, who, " and ".join(cleared), why)
