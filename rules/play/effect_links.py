"""Finding the effects that wait for someone's turn or for a place in the order, or that someone sustains.

Each turn of a crowd asks for its own, so a step notes once who bears which. Whatever gives an effect a new link clears
that note. An effect that ends needs no such care, as the note only says where to look.
"""

from collections.abc import Hashable
from typing import Literal, NamedTuple

from rules.model.state import Combatant, Effect
from rules.play.game import Game

Borne = list[tuple[Combatant, Effect]]

_A_TURNS_START = "a turn's start"


class Spot(NamedTuple):
    """A place in one round's order. A link is this, or else the id of a combatant."""

    kind: Literal["anchor", "last place"]
    round: int | None
    place: tuple[float, ...]


def linked_to(game: Game, *wanted: Hashable) -> Borne:
    """Those that are linked to any of these, in the order of their bearers in the fight."""
    links = _links(game)
    bearers = {bearer for link in wanted for bearer in links.pop(link, ())}
    found, asked_for = [], set(wanted)
    for who in filter(None, map(game.by_id.get, sorted(bearers))):
        for effect in who.effects:
            if hers := asked_for.intersection(_links_of(effect)):
                found.append((who, effect))
                for link in hers:  # noted afresh, so that effects that have ended are looked for only once
                    links.setdefault(link, set()).add(who.id)
    return found


def spots_in_this_round(game: Game, kind: str) -> list[Spot]:
    return [link for link in _links(game) if isinstance(link, Spot) and link[:2] == (kind, game.fight.round)]


def any_ends_as_a_turn_starts(game: Game) -> bool:
    return _A_TURNS_START in _links(game)


def sustained_by(game: Game, sustainer: Combatant) -> Borne:
    return [(who, effect) for who, effect in linked_to(game, sustainer.id) if effect.by == sustainer.id]


def _links(game: Game) -> dict[Hashable, set[int]]:
    if game.step.effect_links is None:
        links = game.step.effect_links = {}
        for who in game.fight.combatants:
            for effect in who.effects:
                if effect.anchor or effect.by or effect.last_place:
                    for link in _links_of(effect):
                        links.setdefault(link, set()).add(who.id)
    return game.step.effect_links


def _links_of(effect: Effect) -> list[Hashable]:
    links: list[Hashable] = [effect.by] if effect.by else []
    if anchor := effect.anchor:
        links.append(anchor.who_id)
        if anchor.place:
            links.append(Spot("anchor", anchor.round, tuple(anchor.place)))
        if anchor.place or anchor.edge == "start":
            links.append(_A_TURNS_START)
    if effect.last_place:
        links.append(Spot("last place", effect.last_round, tuple(effect.last_place)))
    return links
