"""Whom a command may hurt, heal or affect: the caller's own, or on her turn anyone that she can see."""

from collections.abc import Sequence

from rules.model.refusal import Refusal
from rules.model.state import Combatant, Subject
from rules.model.text import listed
from rules.parts.attacks.records import UNSEEN
from rules.play.game import Game
from rules.play.turns import who_is_up


def own_actor(game: Game) -> Combatant | None:
    """The viewer's combatant whose turn it is."""
    up = who_is_up(game) if game.fight.phase == "acting" else ()
    return next((who for who in up if isinstance(who, Combatant) and game.viewer.plays(who)), None)


def can_reach(game: Game, subject: Subject) -> bool:
    return isinstance(subject, Combatant) and (game.viewer.may_move(subject) or own_actor(game) is not None)


def require_reach(game: Game, named: Sequence[Combatant]) -> None:
    if others := [who.name for who in named if not can_reach(game, who)]:
        verb = "is" if len(others) == 1 else "are"
        raise Refusal(f"{listed(others)} {verb} not yours, and it is not your turn. Ask the player or the GM.")


def tell_who_does_it(game: Game, deed: str, named: Sequence[Combatant]) -> bool:
    """What a player does to others is told under her combatant's name. Returns whether this is such a deed.

    `deed` is followed by their names.
    """
    actor = own_actor(game)
    if actor is None or all(map(game.viewer.may_move, named)):
        return False
    names = listed(who.name for who in named if not who.hidden)
    game.story.tell_in_part(
        f"{actor.name} {deed} {names}.", f"{UNSEEN if actor.hidden else actor.name} {deed} {names}."
    )
    game.fight.round_begun = True
    if any(who.owner is None for who in named):
        game.step.revealed = True  # or she could find an NPC's hit points by trying amounts and undoing them
    return True
