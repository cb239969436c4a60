"""Saying what one is about to do with the turn that is up, so that holders and targets can answer."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from rules.model.refusal import Apply
from rules.model.state import Combatant, Intent, Queued
from rules.model.text import listed
from rules.play.answers import can_be_asked, ready_holders
from rules.play.game import Game
from rules.play.move import Move
from rules.play.notes import noted
from rules.play.people import is_absent, seats_of
from rules.play.turns import require_up
from rules.reading.prose import excerpt


class Declaration(NamedTuple):
    words: str = ""
    targets: Sequence[Combatant] = ()
    note: str = ""
    pending: Queued | None = None  # an act that then plays by itself, once everyone has answered


def check_announcement(game: Game, who: Combatant, declaration: Declaration) -> Apply:
    words, targets, note, _ = declaration
    move = _as_act(game, who, words)
    require_up(game, who)
    if game.system.attack.is_under_attack(game, who) and (refusal := game.system.attack.why_not_move(game, who)):
        raise refusal
    game.system.attack.require_targets(game, who, targets)
    if move:
        move.check(game, who)

    def announce() -> None:
        aim = describe_aim(targets)
        deed = f"declares: {words}{', ' if aim else ''}{aim}" if words else f"is about to act {aim}".strip()
        with noted(game, who, note):
            game.story.tell(who, deed)
        if unseen := [target for target in targets if target.hidden]:
            game.story.tell_caller(f"It is aimed at {listed(target.name for target in unseen)}, unseen.")
        game.fight.round_begun = True
        open_intent(game, who, declaration)

    return announce


def open_intent(game: Game, who: Combatant, declaration: Declaration) -> None:
    words, targets, note, pending = declaration
    named = [target.id for target in targets if not target.hidden]
    who.intent = Intent(
        since=game.now,
        text=words or ("" if who.hidden or named else excerpt(note)),
        named=named,
        words=words,
        targets=[target.id for target in targets],
        defenders=[target.id for target in targets if can_be_asked(game, who, target)],
        pending=pending,
        has_attacked=who.has_attacked,
    )
    if who.hidden:
        return
    for other in (*ready_holders(game), *targets):
        if not other.hidden and not other.out and not is_absent(game, other):
            game.step.called.update(set(seats_of(game, other)) - set(seats_of(game, who)))


def describe_aim(targets: Iterable[Combatant]) -> str:
    """Such as "against Orc", if there is a target that players see."""
    names = listed(target.name for target in targets if not target.hidden)
    return f"against {names}" if names else ""


def describe_intent(game: Game, intent: Intent) -> str:
    """With its targets' present names."""
    return ", ".join(filter(None, [intent.text, describe_aim(filter(None, map(game.by_id.get, intent.named)))]))


def announced_move(game: Game, who: Combatant) -> Move | None:
    """What a plain /act stands for, if she has declared one of her system's actions."""
    return _as_act(game, who, who.intent.words) if who.intent else None


def _as_act(game: Game, who: Combatant, words: str) -> Move | None:
    move = game.system.find_move(game, who, "act", words) if words else None
    return move if move and move.ends_turn else None
