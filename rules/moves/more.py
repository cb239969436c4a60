"""The More… button, and the private menus of everything that one person can do now."""

from collections.abc import Iterable
from typing import Annotated

from rules.model.offers import MOST_CHOICES, Menu, Offer, handle
from rules.model.state import Combatant, Subject
from rules.moves import all_commands
from rules.moves.attack import Attack
from rules.moves.common.command import Command
from rules.moves.common.options import Option
from rules.moves.common.turn_command import menu_of_moves
from rules.moves.common.whose import nearest
from rules.moves.declare import Declare
from rules.moves.defend import answer_offers, hidden_targets_asked
from rules.moves.initiative import roll_buttons
from rules.moves.next_fight import EXPORT, NEXT_FIGHT, REST_FIRST
from rules.moves.turn import Act, end_label, usually_attacks
from rules.play import waits
from rules.play.game import Game
from rules.play.names import find_subjects, in_turn_order, require_own
from rules.play.picture import Picture
from rules.play.rounds import owing
from rules.play.turns import FIGHT_IS_OVER, who_is_up


class More(Command):
    """With a name, that combatant's moves. With none, the viewer's own page of the board, with all her menus"""

    key = "more"
    position = 98

    name: Annotated[str, Option("Whose moves")] = ""
    page: Annotated[int, Option("The page of the board, from 0")] = 0

    @classmethod
    def buttons(cls, picture: Picture) -> Iterable[Offer]:
        return [cls().offer("More…", "menu")]

    def menu(self, game: Game) -> Menu:
        if not self.name:
            return everything(game)
        subject = find_subjects(game, self.name)[0]
        require_own(game, [subject])
        return menu_of_moves([subject], _moves_of(game, subject))


def everything(game: Game) -> Menu:
    """All that the viewer can do now: what the fight waits for as buttons, and the rest in lists."""
    if game.fight.phase == "ended":
        buttons = [NEXT_FIGHT, REST_FIRST, EXPORT] if game.viewer.is_gm else [EXPORT]
        return Menu(FIGHT_IS_OVER, buttons, {})
    mine = likeliest_first(game)
    lists = {}
    if mine and (moves := _moves_of(game, mine[0])):
        lists[f"{mine[0].name}'s moves"] = moves
    in_reach = [who for who in in_turn_order(game, game.fight.combatants) if game.viewer.may_move(who)]
    if others := [who for who in dict.fromkeys([*mine, *in_reach]) if who not in mine[:1]][:MOST_CHOICES]:
        lists["Move someone else"] = [More(handle(who.name)).offer(who.name, "menu") for who in others]
    lists["At the table"] = table_offers(game)
    return Menu("", awaited_offers(game), lists)


def table_offers(game: Game) -> list[Offer]:
    return [offer for command in all_commands().values() for offer in command.table_entries(game)]


def likeliest_first(game: Game) -> list[Subject]:
    """The viewer's own, starting with any that the fight is waiting for."""
    asked = (ask.who for ask in waits.asks(game) if ask.who and game.viewer.plays(ask.who))
    return list(dict.fromkeys([*hidden_targets_asked(game), *asked, *nearest(game)]))


def awaited_offers(game: Game) -> list[Offer]:
    """What the fight is waiting for from the viewer."""
    debtors = list(filter(game.viewer.plays, owing(game)))
    offers = roll_buttons(next((who for who in debtors if who.hidden), None)) if debtors else []
    for target in hidden_targets_asked(game)[:1]:
        offers += answer_offers(game, target)
    who = next(filter(game.viewer.plays, who_is_up(game)), None)
    if who and game.fight.phase == "declaring":
        offers.append(Declare(handle(who.name)).offer("Declare…", "menu", main=True))
    elif who and not Act().why_not(game, who):
        offers += Attack.entries_for(game, who)
        offers.append(Act(handle(who.name)).offer(f"{end_label(game.system, who)}: {who.name}", main=True))
        if is_attack_the_usual_move(game, who):
            return with_attack_as_main(offers)
    return offers


def is_attack_the_usual_move(game: Game, who: Subject) -> bool:
    """For the turn that she is up for, in a private view."""
    if not isinstance(who, Combatant) or not usually_attacks(
        game.system, [who], filter(game.viewer.sees, game.fight.combatants)
    ):
        return False
    return not game.system.attack.why_no_attack(game, who)


def with_attack_as_main(offers: list[Offer]) -> list[Offer]:
    """The plain turn no longer stands out. Attack does instead, unless something more pressing is awaited."""
    if [offer.command for offer in offers if offer.main] == [Act.key]:
        return [offer._replace(main=offer.command == Attack.key) for offer in offers]
    return [offer._replace(main=False) if offer.command == Act.key else offer for offer in offers]


def _moves_of(game: Game, subject: Subject) -> list[Offer]:
    return [offer for command in all_commands().values() for offer in command.entries_for(game, subject)]
