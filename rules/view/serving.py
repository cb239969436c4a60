"""Whom a button on the GM's console serves."""

from itertools import islice, takewhile

from rules.model.offers import Offer, handle
from rules.model.refusal import Refusal, objection
from rules.model.state import Combatant, Subject
from rules.moves import command_for
from rules.moves.attack import AttackAgain, RollAttack
from rules.moves.common.attackers import in_a_row
from rules.moves.common.command import Command
from rules.moves.common.together import given_to, naming
from rules.moves.common.turn_command import TurnCommand
from rules.moves.dice import RollDice
from rules.moves.initiative import RollInitiative
from rules.moves.turn import InTurn
from rules.play.game import Game
from rules.play.names import flattened
from rules.play.picks import write_pick
from rules.play.rounds import owing
from rules.play.turns import NotUp, is_up, who_is_up


def serving(game: Game, offer: Offer, picked: list[Subject]) -> Offer | None:
    """A board's button as the console has it, unless it would do nothing.

    It is for all of those picked who can, in the order in which they are given. If none can, it is for whomever the
    board's would be. Its label names them, but with nobody picked, the blue button has named whoever is up.
    """
    command = command_for(offer)
    if served := _able_among(game, command, offer, picked):
        return naming(offer._replace(values=(write_pick(game, set(served)), *offer.values[1:])), served)
    refusal = objection({"play": command.check, "menu": command.menu, "form": command.form}[offer.how], game)
    if refusal and not _asks_which(refusal, offer):
        return None
    if refusal and not offer.main:
        return offer
    if refusal:  # the fight waits for each of them, so the first will do
        offer = offer._replace(values=refusal.instead[0].values)
    served = _meant(game, command_for(offer), offer, bool(picked))
    if not served:
        return offer
    if not picked and not offer.main and is_up(game, served[0]):
        return offer
    return naming(offer if isinstance(command, RollAttack) else given_to(game, offer, served), served)


def _asks_which(refusal: Refusal, offer: Offer) -> bool:
    return len(refusal.instead) > 1 and all(choice.command == offer.command for choice in refusal.instead)


def _able_among(game: Game, command: Command, offer: Offer, picked: list[Subject]) -> list[Subject]:
    match command:
        case TurnCommand() if offer.how == "menu":
            return [subject for subject in picked if command.may_name(game, subject)]
        case TurnCommand():
            able = {subject for subject in picked if not objection(command.check_for, game, subject)}
            if isinstance(command, InTurn) and any(is_up(game, subject) for subject in able):
                able.update(_next_in_turn(game, command, picked))
            return [subject for subject in picked if subject in able]
        case RollInitiative():
            return [subject for subject in picked if command.may_name(game, subject)]
        case AttackAgain():
            up = (subject for subject in picked if is_up(game, subject))
            return [subject for subject in up if not objection(AttackAgain(handle(subject.name)).check, game)][:1]
        case RollDice():
            return [*islice((subject for subject in picked if isinstance(subject, Combatant)), 1)]
    return []


def _next_in_turn(game: Game, command: InTurn, picked: list[Subject]) -> list[Subject]:
    """Those who come up one after another, as far as the first who lacks more than her turn."""

    def could_when_up(subject: Subject) -> bool:
        refusal = objection(command.check_for, game, subject)
        return refusal is None or (isinstance(refusal, NotUp) and not game.system.attack.why_not_move(game, subject))

    reached = in_a_row(game, picked)
    return list(takewhile(could_when_up, (subject for subject in picked if subject in reached)))


def _meant(game: Game, command: Command, offer: Offer, is_anyone_picked: bool) -> list[Subject]:
    """Whom a button serves as it stands. Nobody, if it is for the whole table."""
    match command:
        case TurnCommand() if offer.how == "menu":
            return command.in_its_menu(game)
        case TurnCommand():
            return flattened(command.movers(game))
        case RollInitiative() if is_anyone_picked and offer.how == "play":
            return [who for who in owing(game) if game.viewer.plays(who)]
        case AttackAgain() | RollAttack():
            return who_is_up(game)[:1]
    return []
