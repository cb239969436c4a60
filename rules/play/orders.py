"""Playing a queued move when its turn comes. One that repeats is a standing order, which stays for the next turn."""

from collections.abc import Callable
from copy import copy
from functools import partial

from msgspec.structs import replace

from rules.model.refusal import Apply, Refusal, objection
from rules.model.state import ANNOUNCED_ACT, Combatant, Queued, Subject
from rules.play import answers
from rules.play.game import Game
from rules.play.instructions import call_her_player, giver_of, hand_back, tell_of_loss
from rules.play.moving import Request, check_request, read_request, wait_for_holders
from rules.play.turns import current_turn, is_up
from rules.reading.prose import only_dice_of

_ATTACKS_IN_A_STEP = 30  # as one may roll hundreds of dice
_PROSE_IN_A_STEP = 8000  # characters, as all of it is posted before the step's board


def is_step_full(game: Game) -> bool:
    """Whether any further queued move, or sealed note, has to wait for the next step."""
    return game.step.queued_attacks >= _ATTACKS_IN_A_STEP or game.story.length_of_notes > _PROSE_IN_A_STEP


def has_move_due(game: Game, who: Subject) -> bool:
    """Whether someone who is up has a queued move whose time has come, to play or to drop."""
    if not isinstance(who, Combatant) or game.fight.phase != "acting":
        return False
    pending = who.intent.pending if who.intent else None
    order = pending or who.queued
    if order is None or order.not_this_turn or game.system.attack.why_not_move(game, who):
        return False
    if order.spoiled:
        return bool(pending) or not answers.blockers(game, who)
    if order.attack:  # it asks holders and its target by itself, as any attack does
        return game.system.attack.has_room(game)
    if order.repeats and order.verb == "hold" and not _can_hold_again(game, who, order):
        return False
    return not answers.blockers(game, who)


def _can_hold_again(game: Game, who: Combatant, order: Queued) -> bool:
    """The turn that she has put off is hers to take when it comes back, and the order waits for her next."""
    turn = current_turn(game)
    return turn is not None and turn.at is not None and not objection(check_request, game, who, _request(order))


def check_as_a_member(game: Game, subject: Subject, check_groups_move: Callable[[], Apply]) -> Apply:
    """A member of a group may come up in the middle of the group's move. Her queued move is then her move."""
    who = game.by_id.get(subject.id)
    if who is None or not who.queued_moves or not is_up(game, who) or not has_move_due(game, who):
        return check_groups_move()
    if is_step_full(game):
        raise Refusal("One command plays only so many queued moves. The bot plays the rest as their turns come.")
    return partial(play_queued, game, who)


def play_queued(game: Game, who: Combatant) -> None:
    if who.intent and (pending := who.intent.pending):
        who.intent.closed = not pending.spoiled
        _play(game, who, pending)
    elif who.queued:
        if not who.hidden and not game.viewer.may_move(who):
            game.step.revealed = True
        _play(game, who, who.queued)


def _play(game: Game, who: Combatant, order: Queued) -> None:
    if why := why_it_lapses(game, who, order):
        drop_order(game, who, order, why)
        return
    if order.attack and (game.system.attack.hindrance(game, who) or not _target_for_now(game, who, order)):
        _pass_and_keep(game, who, order)
        return
    is_for_later = order.attack is not None and not _has_attack_to_make(game, who)
    try:
        make_move = _check_plain(game, who, Queued("act")) if is_for_later else _check(game, who, order)
    except Refusal as refusal:
        drop_order(game, who, order, "as it can't be made now", f": {str(refusal).removesuffix('.')}")
        return
    if not order.repeats and not is_for_later:
        _take_off(who, order)
    elif not is_for_later and not _is_note_a_trigger(game, who, order):
        order.note = only_dice_of(order.note)  # the same prose in every round would bury the channel
    if order.link:
        game.story.links[order.note] = order.link
    game.step.queued_attacks += order.attack is not None
    make_move()


def _pass_and_keep(game: Game, who: Combatant, order: Queued) -> None:
    """She can't attack now, so the order stays. One that was meant for this turn will play late, so she is pinged."""
    why = game.system.attack.hindrance(game, who) or "may not attack any of their targets yet"
    game.story.tell_details(who, f"{why}, so their order waits for their next turn")
    if not order.repeats and who.owner is not None:  # a ping for the GM would show that an NPC has an order
        call_her_player(game, who)
    game.order.pass_turn(game, who)


def _is_note_a_trigger(game: Game, who: Combatant, order: Queued) -> bool:
    return order.verb == "hold" and bool(read_request(game, who, _request(order)).note_label)


def _has_attack_to_make(game: Game, who: Combatant) -> bool:
    """If not, an order to attack just ends this turn, and stays for her next."""
    return not who.has_attacked and game.order.plan_allows_attack(game, who)


def _check(game: Game, who: Combatant, order: Queued) -> Apply:
    if order.attack and (target := _target_for_now(game, who, order)):
        aim = replace(order.attack, targets=[target.id], ends_turn=True, note=order.note)
        return game.system.attack.check_order(game, who, aim)
    return _check_plain(game, who, order)


def _check_plain(game: Game, who: Combatant, order: Queued) -> Apply:
    make_move, as_given = check_request(game, who, _request(order)), copy(order)

    def ask_holders_or_move() -> None:
        if order.verb == "hold" or not wait_for_holders(game, who, as_given):
            make_move()

    return ask_holders_or_move


def _request(order: Queued) -> Request:
    return Request(order.verb, order.words, order.note)


def _targets_left(game: Game, who: Combatant, order: Queued) -> list[Combatant]:
    """Those who are still in, and whom the order's giver can see. To strike the dying takes a choice."""
    targets = seen_by_giver(game, who, order, order.attack.targets if order.attack else [])
    return [target for target in targets if target is not who and not target.is_unconscious]


def _target_for_now(game: Game, who: Combatant, order: Queued) -> Combatant | None:
    why_not = game.system.attack.why_not_target
    return next((target for target in _targets_left(game, who, order) if not why_not(game, who, target)), None)


def seen_by_giver(game: Game, who: Combatant, order: Queued, ids: list[int]) -> list[Combatant]:
    """Those who are still in. It goes by the giver, as anyone's command may be the one that sets an order off."""
    giver = giver_of(game, who, order.seat)
    return [other for other in map(game.by_id.get, ids) if other and not other.out and giver.sees(other)]


def why_it_lapses(game: Game, who: Combatant, order: Queued) -> str:
    if order.spoiled:
        return "as they were given an effect" if order.by_effect else "as they were hurt"
    if order.attack and not _targets_left(game, who, order):
        return "as none of its targets is left"
    return ""


def drop_order(game: Game, who: Combatant, order: Queued, why: str, details: str = "") -> None:
    lost = who.words_for(order)
    _take_off(who, order)
    if who.queued and who.queued.spoiled:  # the same hit has spoiled both, and she is told once
        who.queued = None
    advice = ". Queue can give it again" if who.owner and lost != ANNOUNCED_ACT else ""
    tell_of_loss(game, who, lost, why, details + advice)
    hand_back(game, who, order)


def _take_off(who: Combatant, order: Queued) -> None:
    if who.queued is order:
        who.queued = None
    elif who.intent:
        who.intent.pending = None


def has_standing_orders(game: Game) -> bool:
    return any(who.queued and who.queued.repeats for who in game.fight.combatants)
