"""A button belongs to the turn that it was offered for, and works until that is over."""

from rules.model.state import Subject
from rules.play.game import Game
from rules.play.turns import who_is_up


def is_same_phase(game: Game, then: Game) -> bool:
    return (game.fight.round, game.fight.phase) == (then.fight.round, then.fight.phase)


def is_same_turn(game: Game, then: Game) -> bool:
    return is_same_phase(game, then) and _marks(game, _own_first(game))[0] in _marks(then, _own_first(then))


def turn_is_unfinished(game: Game, then: Game) -> bool:
    """Two holders may press at once, so a turn that the first has jumped into is not over."""
    unfinished = who_is_up(game)
    for turn in game.order.upcoming(game):
        unfinished.append(game.subject(turn.who_id))
        if turn.at is not None:
            break
    offered = _marks(then, _own_first(then))
    return is_same_phase(game, then) and any(mark in offered for mark in _marks(game, unfinished))


def is_asked_the_same(game: Game, then: Game) -> bool:
    """Others may go on with their turns while an attack waits for the viewer's answer."""
    return not _asked_of_viewer(game).isdisjoint(_asked_of_viewer(then))


def _asked_of_viewer(game: Game) -> set[object]:
    asks = game.system.attack.asks(game)
    return {(ask.what.key, ask.about) for ask in asks if ask.who and game.viewer.plays(ask.who)}


def _own_first(game: Game) -> list[Subject]:
    up = who_is_up(game)
    return [subject for subject in up if game.viewer.plays(subject)] or up


def _marks(game: Game, subjects: list[Subject]) -> list[object]:
    """What tells their turns from others. Hidden turns get no new board, so to a player they are all one."""
    return [(subject.id, subject.moves) if game.viewer.sees(subject) else "the GM" for subject in subjects] or [None]
