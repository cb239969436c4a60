"""Telling an exchange in one line. Players hear an NPC's attack roll, but not its weapon or its defense."""

from msgspec.structs import replace

from rules.model.text import listed, number
from rules.parts.attacks.hitting import AnyHitting
from rules.parts.attacks.records import Exchange
from rules.parts.attacks.verdicts import SAVES
from rules.play.game import Game


def tell_exchange(game: Game, hitting: AnyHitting, exchange: Exchange, place: int) -> None:
    """`place` is where in the story an attack is first told: before the lines that its rolls have already added."""
    target, write = game.by_id[exchange.target], _saving if exchange.save else _sentence
    if whole := write(game, hitting, _for_the_gms(exchange), in_public=False):
        gist = "" if target.hidden else write(game, hitting, exchange, in_public=True)
        game.story.tell_in_part(whole, gist, place=None if exchange.was_told else place)
    exchange.was_told = True


def tell_of_saves_asked(game: Game, hitting: AnyHitting, exchanges: list[Exchange], place: int) -> None:
    """One sentence for all the targets, at the place in the story before any of them has saved."""
    first, targets = exchanges[0], [game.by_id[exchange.target] for exchange in exchanges]
    seen = listed(target.name for target in targets if not target.hidden)
    everyone = listed(target.name for target in targets)
    whole = f"{_opening(hitting, first, everyone, in_public=False)}: {_for_the_gms(first).remarks}."
    gist = f"{_opening(hitting, first, seen, in_public=True)}: {first.remarks}." if seen else ""
    game.story.tell_in_part(whole, gist, place=place)
    game.story.put_small_print_last(place)


def _for_the_gms(exchange: Exchange) -> Exchange:
    """Whoever gives the verdict needs a hidden attacker's modifiers, but only the GMs hear their causes."""
    return replace(exchange, remarks=exchange.secret_remarks) if exchange.secret_remarks else exchange


def _opening(hitting: AnyHitting, exchange: Exchange, targets: str, in_public: bool) -> str:
    attacker = exchange.attacker_in_public if in_public else exchange.attacker_name
    knows_weapon = not in_public or (exchange.by_a_player and not exchange.unseen)
    return f"{attacker} {hitting.deed(exchange, targets, exchange.weapon if knows_weapon else '')}"


def _saving(game: Game, hitting: AnyHitting, exchange: Exchange, in_public: bool) -> str:
    """It is empty until she has saved or failed to."""
    if not exchange.outcome:
        return ""
    target = game.by_id[exchange.target]
    attacker = exchange.attacker_in_public if in_public else exchange.attacker_name
    against = f" against {attacker}'s attack" if exchange.was_told else ""
    shows_roll = not in_public or target.owner is not None
    rolled = f", with {number(exchange.defense.total)}" if exchange.defense and shows_roll else ""
    half = ", for half damage" if exchange.outcome == SAVES and exchange.stage == "damage" else ""
    return f"{target.name} {exchange.outcome}{against}{rolled}{half}."


def _sentence(game: Game, hitting: AnyHitting, exchange: Exchange, in_public: bool) -> str:
    target = game.by_id[exchange.target]
    attacker = exchange.attacker_in_public if in_public else exchange.attacker_name
    if exchange.was_told:
        start = f"{attacker}'s attack on {target.name}"
    else:
        start = _opening(hitting, exchange, target.name, in_public)
    score = hitting.score(game, exchange, with_defense=not in_public or target.owner is not None)
    is_a_miss = exchange.stage == "missed" or not exchange.is_hit
    if exchange.outcome:
        return f"{start}: {', '.join(filter(None, [score, exchange.outcome]))}."
    attack = f"{start}: {score}" if score else start
    if not exchange.was_told and (aside := hitting.aside(exchange)):
        attack = f"{attack} {aside}"
    if score:
        return f"{attack}, a miss." if is_a_miss else f"{attack}."
    if is_a_miss:
        return f"{attack}: a miss."
    return f"{attack}: a hit." if exchange.was_told else f"{attack}."
