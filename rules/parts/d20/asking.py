"""Checks that a rule asks of someone, such as a death save.

Each is kept among the open attacks. So /defend answers it, and pings, deadlines and /init skip treat it as a defense.
"""

from collections.abc import Callable

from rules.parts.attacks.records import Exchange, Save, open_attacks
from rules.parts.d20.creature import Creature, D
from rules.play.game import Game


def ask_for_check(game: Game[Creature], who: Creature, save: Save) -> None:
    stored = open_attacks(game)
    stored.serial += 1
    stored.exchanges.append(Exchange(stored.serial, who.id, who.id, who.name, damage="0", stage="check", save=save))


def checks_asked(game: Game[Creature], purpose: str) -> list[Exchange]:
    return [one for one in open_attacks(game).exchanges if one.save and one.save.purpose == purpose]


def drop_needless_checks(game: Game[D], purpose: str, is_needed: Callable[[D], bool]) -> None:
    for exchange in checks_asked(game, purpose):
        who = game.by_id[exchange.target]
        if who.out or not is_needed(who):
            open_attacks(game).exchanges.remove(exchange)
