"""Telling an exchange in one line. Players hear an NPC's attack roll, but not its weapon or its defense."""

from rules.parts.attacks.hitting import AnyHitting
from rules.parts.attacks.records import Exchange
from rules.play.game import Game

UNSEEN = "Something"


def attacker_in_public(exchange: Exchange) -> str:
    return UNSEEN if exchange.unseen else exchange.attacker_name


def tell_exchange(game: Game, hitting: AnyHitting, exchange: Exchange, place: int) -> None:
    """`place` is where in the story it goes: before the lines that its rolls have already added."""
    target = game.who[exchange.target]
    whole = _sentence(game, hitting, exchange, in_public=False)
    gist = "" if target.hidden else _sentence(game, hitting, exchange, in_public=True)
    game.story.tell_in_part(whole, gist, place=place)
    exchange.was_told = True


def _sentence(game: Game, hitting: AnyHitting, exchange: Exchange, in_public: bool) -> str:
    target = game.who[exchange.target]
    attacker = attacker_in_public(exchange) if in_public else exchange.attacker_name
    if exchange.was_told:
        start = f"{attacker}'s attack on {target.name}"
    else:
        knows_weapon = not in_public or (exchange.by_a_player and not exchange.unseen)
        start = f"{attacker} {hitting.deed(exchange, target.name, exchange.weapon if knows_weapon else '')}"
    score = hitting.score(game, exchange, with_defense=not in_public or target.owner is not None)
    is_a_miss = exchange.stage == "missed" or not exchange.is_hit
    if exchange.outcome:
        return f"{start}: {', '.join(filter(None, [score, exchange.outcome]))}."
    if score:
        return f"{start}: {score}, a miss." if is_a_miss else f"{start}: {score}."
    if is_a_miss:
        return f"{start}: a miss."
    return f"{start}: a hit." if exchange.was_told else f"{start}."
