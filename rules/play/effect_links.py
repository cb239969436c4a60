"""Finding the effects that wait for someone's turn or for a place in the order, or that someone sustains.

Each turn of a crowd asks for its own, so a step notes once who bears which. Whatever gives an effect a new link clears
that note. An effect that ends needs no such care, as the note only says where to look.
"""

from rules.model.state import Combatant, Effect
from rules.play.game import Game

Borne = list[tuple[Combatant, Effect]]

A_PLACE = 0  # stands in for an id, where an effect waits for a place in the order


def linked_to(game: Game, *ids: int) -> Borne:
    """Those that are linked to any of these, in the order of their bearers in the fight."""
    links = _links(game)
    bearers = {bearer for one in ids for bearer in links.get(one, ())}
    if not bearers:
        return []
    wanted = set(ids)
    effects = ((who, effect) for who in game.fight.combatants if who.id in bearers for effect in who.effects)
    return [(who, effect) for who, effect in effects if not wanted.isdisjoint(_links_of(effect))]


def linked_effects(game: Game) -> Borne:
    return linked_to(game, *_links(game))


def sustained_by(game: Game, sustainer: Combatant) -> Borne:
    return [(who, effect) for who, effect in linked_to(game, sustainer.id) if effect.by == sustainer.id]


def _links(game: Game) -> dict[int, set[int]]:
    if game.step.effect_links is None:
        links = game.step.effect_links = {}
        for who in game.fight.combatants:
            for effect in who.effects:
                if effect.anchor or effect.by or effect.last_place:
                    for link in _links_of(effect):
                        links.setdefault(link, set()).add(who.id)
    return game.step.effect_links


def _links_of(effect: Effect) -> list[int]:
    links = [effect.by] if effect.by else []
    if effect.anchor:
        links.append(effect.anchor.who)
    if effect.last_place or (effect.anchor and effect.anchor.place):
        links.append(A_PLACE)
    return links
