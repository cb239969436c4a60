"""Effects: describing them, and ending them when their time is up."""

from collections.abc import Callable

from rules.model.state import Anchor, Combatant, Effect, Subject, Turn
from rules.model.text import counted
from rules.play.effect_links import linked_to, spots_in_this_round, sustained_by
from rules.play.game import Game


def describe_effect(game: Game, effect: Effect, for_gm: bool = False) -> str:
    """In words that anyone who sees the effect may read. Only those `for_gm` name a hidden combatant."""
    remarks = [effect.modifier.replace("-", "−")] if effect.modifier else []
    if effect.last_round is not None:
        remarks.append(f"{'until' if effect.last_place else 'through'} round {effect.last_round}")
    if effect.turns:
        remarks.append(counted(effect.turns, "turn"))
    if effect.until_save:
        remarks.append("save ends")
    if effect.anchor:
        who = game.by_id.get(effect.anchor.who_id)
        is_known = who is not None and (for_gm or not who.hidden)
        remarks.append(f"until the {effect.anchor.edge} of {who.name}'s turn" if who and is_known else "for a time")
    if effect.by in game.by_id and (for_gm or not game.by_id[effect.by].hidden):
        remarks.append(f"by {game.by_id[effect.by].name}")
    if effect.hidden:
        remarks.append("hidden")
    return f"{effect.label} ({', '.join(remarks)})" if remarks else effect.label


def all_effects(game: Game) -> list[tuple[Combatant, Effect]]:
    return [(who, effect) for who in game.fight.combatants if who.effects for effect in who.effects]


def give_effect(game: Game, who: Combatant, effect: Effect) -> None:
    who.effects.append(effect)
    game.step.effect_links = None


def end_effects(game: Game, is_over: Callable[[Effect], bool]) -> None:
    for who, effect in all_effects(game):
        if is_over(effect):
            end_effect(game, who, effect)


def end_effects_out_of_turns(game: Game) -> None:
    """This runs between the moves of a group, so it looks only at those whose effects have counted a turn."""
    counted_down, game.step.counted_down = game.step.counted_down, set()
    for who in filter(None, map(game.by_id.get, sorted(counted_down))):
        for effect in [effect for effect in who.effects if effect.turns == 0]:
            end_effect(game, who, effect)


def end_effect(game: Game, who: Combatant, effect: Effect) -> None:
    who.effects.remove(effect)
    _tell(game, who, effect, f"{effect.label} ends on {who.name}.")


def _tell(game: Game, who: Combatant, effect: Effect, sentence: str) -> None:
    if effect.hidden:
        game.story.whisper(effect.seat, sentence)
    else:
        game.story.remark(who, sentence)


def count_finished_turn(game: Game, who: Combatant) -> None:
    """What this brings to an end is marked, and goes once the move has been told."""
    for effect in who.effects:
        if effect.turns:
            effect.turns -= 1
            game.step.counted_down.add(who.id)
        if effect.until_save:
            _tell(game, who, effect, f"{who.name} can now try a save against {effect.label}.")
    for bearer, effect in linked_to(game, who.id):
        anchor = effect.anchor
        if anchor and anchor.who_id == who.id and not anchor.place:
            if anchor.not_this_turn:
                anchor.not_this_turn = False
            else:
                effect.turns = 0
                game.step.counted_down.add(bearer.id)


def count_lost_hold(game: Game, who: Combatant) -> None:
    """The turn that she was up for when an effect was tied to her is now over, though she never finished it."""
    for _, effect in linked_to(game, who.id):
        if effect.anchor and effect.anchor.who_id == who.id:
            effect.anchor.not_this_turn = False


def end_at_start_of_turn(game: Game, up: list[Subject]) -> None:
    """End what lasts until the start of a turn that is up, or until a place in the order that is now past."""
    turn = game.order.current(game)
    ids = {subject.id for subject in up if game.order.counts_for_effects(game, subject)}

    def is_over(bearer: Combatant, effect: Effect) -> bool:
        anchor = effect.anchor
        if anchor is None:
            return False
        if not anchor.place:
            is_up = anchor.edge == "start" and anchor.who_id in ids and not anchor.not_this_turn
            return is_up and not game.system.attack.is_under_attack(game, game.subject(anchor.who_id))
        if turn is None or turn.at is None or anchor.round != game.fight.round:
            return False
        return list(game.order.place_in_count(turn)) < anchor.place and not would_betray(game, turn, bearer, effect)

    spots = [
        spot for spot in spots_in_this_round(game, "anchor") if turn and game.order.place_in_count(turn) < spot.place
    ]
    for who, effect in linked_to(game, *spots, *ids):
        if is_over(who, effect):
            end_effect(game, who, effect)


def would_betray(game: Game, turn: Turn, bearer: Combatant, effect: Effect) -> bool:
    """Whether a player who saw the effect end at this turn would learn on which side of it a hidden score lies."""
    only_gms_see_it = bearer.owner is None if bearer.hidden else effect.hidden and effect.seat is None
    return game.subject(turn.who_id).hidden and not only_gms_see_it


def is_over_with_the_round(game: Game, effect: Effect) -> bool:
    last_rounds = (effect.last_round, effect.anchor.round if effect.anchor and effect.anchor.place else None)
    return any(last is not None and last <= game.fight.round for last in last_rounds)


def lose_effects_of(game: Game, subject: Subject) -> None:
    """She is going out or leaving. What she sustains ends, and what waits for her turn goes by its place instead."""
    if isinstance(subject, Combatant):
        for who, effect in sustained_by(game, subject):
            end_effect(game, who, effect)
        tie_effects_to_place(game, subject)


def tie_effects_to_place(game: Game, who: Combatant) -> None:
    anchors = (effect.anchor for _, effect in linked_to(game, who.id))
    if hers := [anchor for anchor in anchors if anchor and anchor.who_id == who.id and not anchor.place]:
        tie_to_place(game, hers, who)


def tie_to_place(game: Game, anchors: list[Anchor], who: Combatant) -> None:
    """Make their effects end when her next turn would have come."""
    fight, order = game.fight, game.system.orders["acting"]
    hers = [turn for turn in order.upcoming(game) if turn.who_id == who.id] if fight.phase == "acting" else []
    for anchor in anchors:
        to_come = [turn for turn in hers[1 if anchor.not_this_turn else 0 :] if turn.at is not None]
        anchor.round = fight.round if to_come or fight.phase in ("rolling", "declaring") else fight.round + 1
        place = order.place_in_count(to_come[0] if to_come else order.first_turn_of(who))
        anchor.place = [float(rank) for rank in place]  # an order may rank by True and False, but we store numbers
    game.step.effect_links = None
