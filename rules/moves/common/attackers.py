"""Which of several attackers will get to attack.

It is worked out before any die falls. A refusal after that would let the caller throw away rolls that she dislikes.
"""

from rules.model.refusal import Refusal, objection
from rules.model.state import Combatant, Subject, Timer
from rules.parts.attacks.firing import require_able
from rules.play.game import Game
from rules.play.moving import require_in
from rules.play.names import flattened
from rules.play.turns import not_up, require_up, who_is_up


def in_a_row(game: Game, attackers: list[Subject]) -> set[Subject]:
    """Those of them who are up, or come up before anyone else does that the caller can see."""
    return _reach(game, attackers)[0]


def _reach(game: Game, attackers: list[Subject]) -> tuple[set[Subject], list[Subject]]:
    """The same, and whoever would be awaited after them."""
    to_come = set(attackers)
    reached = to_come.intersection(who_is_up(game))
    for turn in game.order.upcoming(game) if game.running else ():
        subject = game.subject(turn.who_id)
        if subject in to_come:
            to_come.remove(subject)
            reached.add(subject)
        elif game.viewer.sees(subject) and not isinstance(subject, Timer):  # a tick may pass by itself
            return reached, [subject]
    return reached, []


def require_whole_list(game: Game, meanings: list[list[Subject]]) -> None:
    """Each name in a list has to mean someone who can attack. Of a group, one is enough."""
    if len(meanings) == 1:
        return
    if game.fight.phase != "acting":
        require_up(game, meanings[0][0])
    reached, next_up = _reach(game, flattened(meanings))

    def check(subject: Subject) -> None:
        if isinstance(subject, Combatant):
            require_in(subject)
        if subject not in reached:
            raise not_up(game, subject, [*who_is_up(game), *next_up])
        require_able(game, subject)

    for meaning in meanings:
        if not reached.isdisjoint(meaning) and not all(objection(check, subject) for subject in meaning):
            continue
        raise Refusal(f"Nothing was done for anyone. {objection(check, meaning[0])}")
