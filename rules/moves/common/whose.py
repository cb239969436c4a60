"""Whose move a command is: the combatants that it names, or the one that its caller must mean."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from rules.model.offers import MOST_CHOICES, How, Offer, handle
from rules.model.refusal import Apply, Refusal, objection
from rules.model.state import Combatant, Subject
from rules.model.text import listed
from rules.moves.common.command import Command
from rules.play.answers import intents_of
from rules.play.game import Game
from rules.play.names import S, flattened, in_turn_order
from rules.play.naming import roll_call
from rules.play.turns import NotUp, current_turn, not_up, who_is_up

NO_COMBATANT = "You have no combatant in this fight. Press Join under More, or use /init join."
_DO_IT = "Do it for {}"


def own(game: Game) -> list[Combatant]:
    return [who for who in game.fight.combatants if game.viewer.plays(who)]


def own_targets(game: Game) -> list[Combatant]:
    """Those of the viewer's own who are attacked, or else whom the one who is up has named as targets."""
    attacked = [ask.who.id for ask in game.system.attack.asks(game) if ask.who and not ask.what.may_pass]
    intents = [intent for actor, intent in intents_of(who_is_up(game)) if game.viewer.sees(actor)]
    yet_to_defend = [target for intent in intents for target in intent.defenders]
    for ids in (attacked, yet_to_defend, [target for intent in intents for target in intent.targets]):
        named = (who for who in map(game.by_id.get, dict.fromkeys(ids)) if who and not who.out)
        if mine := [who for who in named if game.viewer.plays(who)]:
            return mine
    return []


def nearest(game: Game) -> list[Subject]:
    """The viewer's own, with whoever is up first, and the rest in the order of their turns."""
    standing_first = sorted(in_turn_order(game, own(game)), key=lambda who: who.out)
    return list(dict.fromkeys([*filter(game.viewer.plays, who_is_up(game)), *standing_first]))


def own_up(game: Game, command: Command | None = None, how: How = "play") -> Subject:
    """The viewer's combatant or timer whose turn it is. If it is a player's, a GM is offered `command` for her."""
    up = who_is_up(game)
    if mine := next(filter(game.viewer.plays, up), None):
        return mine
    if game.viewer.is_gm and up and game.fight.phase == "acting":
        raise _a_players_turn(up[0], *(in_her_place(command, up[0], how) if command else ()))
    if not own(game):
        raise Refusal(NO_COMBATANT)
    return nearest(game)[0]  # for the sake of her refusal


def in_her_place(command: Command, subject: Subject, how: How = "play") -> list[Offer]:
    """For a GM who named nobody: a button that does the same for a player's combatant, if one has room for it."""
    offer = replace(command, name=handle(subject.name)).offer(_DO_IT.format(subject.name), how)
    return [offer] if offer.fits else []


def _a_players_turn(subject: Subject, *instead: Offer) -> Refusal:
    how = f"pick them under More, or add name:{subject.name}"
    return Refusal(f"{subject.name} is up, and is a player's. To move for them, {how}. /init skip moves on.", instead)


class Unnamed(NamedTuple):
    """A move that names nobody, as far as is needed to tell whose it is."""

    verb: str
    check: Callable[[Subject], Apply]
    is_for_holder: Callable[[Combatant], bool]
    offer_for: Callable[[Subject], Offer]


def implied_mover(game: Game, move: Unnamed) -> Subject:
    up, plays = who_is_up(game), game.viewer.plays
    holders = [who for who in game.fight.combatants if who.holding and plays(who) and move.is_for_holder(who)]
    if len(holders) == 1:  # even if it is refused for her, or a late jump-in would cost someone else a turn
        return holders[0]
    mine_up = next(filter(plays, up), None)
    if mine_up and not holders and move.verb != "interrupt":
        return mine_up
    mine = own(game)
    targets = own_targets(game) if move.verb == "interrupt" and not holders else []
    if len(targets) == 1 and not any(who.holding and _is_able(move, who) for who in mine):
        return targets[0]  # if it is refused for her, it still wasn't meant for another
    able = [who for who in holders or targets if _is_able(move, who)] or [who for who in mine if _is_able(move, who)]
    if len(able) > 1 or (able and _is_a_guess(game, move, able[0], [*holders, *targets, *up])):
        raise which(game, able, move.offer_for)
    if able:
        return able[0]
    if game.viewer.is_gm and up and move.verb != "interrupt" and (not mine or _is_able(move, up[0])):
        raise _a_players_turn(up[0], move.offer_for(up[0])._replace(label=_DO_IT.format(up[0].name)))
    if not mine:
        raise Refusal(NO_COMBATANT)
    return (holders or targets or [who for who in mine if not who.out] or mine)[0]  # for the sake of her refusal


def _is_able(move: Unnamed, subject: Subject) -> bool:
    return objection(move.check, subject) is None


def _is_a_guess(game: Game, move: Unnamed, who: Combatant, singled_out: Sequence[Subject]) -> bool:
    """That only one NPC can make a move doesn't mean that the GM meant that one."""
    if not game.viewer.is_gm or who in singled_out or who.holding:
        return False
    return move.verb == "hold" or (move.verb == "interrupt" and len(own(game)) > 1)


def which(game: Game, able: Sequence[Subject], offer_for: Callable[[Subject], Offer] | None = None) -> Refusal:
    able = in_turn_order(game, list(able))
    offers = [offer_for(subject) for subject in able[:MOST_CHOICES]] if offer_for else []
    names = listed((subject.name for subject in able), "or")
    question = f"Which one: {names}?" if len(able) > 1 else f"Is that for {names}?"
    return Refusal(
        f"{question} Pick one, or add its name." if offers else f"{question} Add its name.",
        [offer for offer in offers if offer.fits],
    )


def check_each(
    game: Game,
    meanings: list[list[S]],
    check: Callable[[S], Apply],
    one_by_one: Callable[[list[S]], Iterable[S]] = iter,
) -> Apply:
    """Everyone who was named makes the move, in the order of their turns, or nobody does.

    Of a group, only those who can make it do, and the caller is told of the rest.
    """
    subjects = in_turn_order(game, flattened(meanings))
    if len(subjects) == 1:
        return check(subjects[0])
    if all(objection(check, subject) for subject in subjects):
        return check(subjects[0])

    def apply() -> None:
        this_round, up_at_first = game.fight.round, who_is_up(game)
        refused: dict[S, Refusal] = {}
        behind_a_secret = False  # a refusal would tell of a hidden turn, and cost the caller nothing
        for subject in one_by_one(subjects):
            try:
                if game.fight.round != this_round:
                    raise Refusal(f"The round ends before {subject.name} can move.")
                make_move = check(subject)
            except Refusal as refusal:
                refused[subject] = refusal
                behind_a_secret = behind_a_secret or _is_an_unseen_turn(game)
                continue
            make_move()
        for meaning in meanings:
            if not behind_a_secret and all(subject in refused for subject in meaning):
                why = refused[meaning[0]]
                if isinstance(why, NotUp):  # the moves so far are taken back, so their makers are awaited again
                    why = not_up(game, meaning[0], [*up_at_first, *why.up])
                raise Refusal(f"Nothing was done for anyone. {why}")
        if refused:
            names = roll_call(subject.name for subject in refused)
            game.story.tell_caller(f"Left out: {names}. {next(iter(refused.values()))}")

    return apply


def _is_an_unseen_turn(game: Game) -> bool:
    turn = current_turn(game)
    return turn is not None and not game.viewer.sees(game.subject(turn.who_id))
