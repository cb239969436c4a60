"""Damage, healing and effects."""

from collections.abc import Callable

from rules.commands import AddEffect, Damage, Heal, RemoveEffect
from rules.model import limits
from rules.model.refusal import Refusal
from rules.model.text import clean_name, counted, listed, one_of, quoted, whole_number
from rules.moves.whose import in_turn_order
from rules.names import find_owned
from rules.rounds import end_effect
from rules.state import Combatant, Effect
from rules.system import AnySystem


def damage(game: AnySystem, command: Damage) -> None:
    for who in _change(game, command, game.hurt):
        who.spoil_queue()
        if game.is_down(who):  # even if the GM had let her fight on
            game.set_out(who, True)


def heal(game: AnySystem, command: Heal) -> None:
    _change(game, command, game.heal)


def _change(game: AnySystem, command: Damage, apply: Callable[[Combatant, int, str], None]) -> list[Combatant]:
    amount = whole_number(command.amount, "The amount")
    kind = one_of(command.kind, game.harm_kinds, "a kind of damage")
    named = in_turn_order(game, find_owned(game, command.name))
    for who in named:
        game.keep_details_private(who)
        with game.changing(who):
            apply(who, amount, kind)
    return named


def add_effect(game: AnySystem, command: AddEffect) -> None:
    label = clean_name(command.label, "A label")
    rounds = None if command.rounds is None else whole_number(command.rounds, "Rounds")
    turns = None if command.turns is None else whole_number(command.turns, "Turns")
    last_round = rounds and rounds - 1 + (game.fight.round if game.running else 1)
    game.discreet |= command.hidden
    for who in find_owned(game, command.name):
        effect = Effect(
            label, last_round, turns, command.hidden, game.seat if command.hidden and not game.is_gm else None
        )
        # Effects that different people see count apart, so that neither a duplicate nor the limit betrays one.
        alike = [old for old in who.effects if (old.hidden, old.seat) == (effect.hidden, effect.seat)]
        if renewed := next((old for old in alike if _is_called(old, label)), None):
            who.effects.remove(renewed)
        elif len(alike) >= limits.EFFECTS:
            raise Refusal(f"{who.name} already has {limits.EFFECTS} effects, the limit. Use /effect remove first.")
        who.effects.append(effect)
        text = f"{who.name} gains {describe_effect(effect)}."
        if effect.hidden:
            game.tell_caller(text)
        else:
            game.tell(who, text)
            who.spoil_queue()


def remove_effect(game: AnySystem, command: RemoveEffect) -> None:
    label = clean_name(command.label, "A label")
    bearers = find_owned(game, command.name)
    found = [(who, effect) for who in bearers for effect in known_effects(game, who) if _is_called(effect, label)]
    if not found:
        others = listed(effect.label for effect in known_effects(game, bearers[0]))
        raise Refusal(f"{bearers[0].name} has no effect called {quoted(label)}. There is {others or 'none at all'}.")
    for who, effect in found:
        game.discreet |= effect.hidden
        end_effect(game, who, effect)


def known_effects(game: AnySystem, who: Combatant) -> list[Effect]:
    return [effect for effect in who.effects if not effect.hidden or game.is_gm or effect.seat == game.seat is not None]


def describe_effect(effect: Effect) -> str:
    spans = [] if effect.last_round is None else [f"through round {effect.last_round}"]
    spans += [counted(effect.turns, "turn")] if effect.turns else []
    spans += ["hidden"] if effect.hidden else []
    return f"{effect.label} ({', '.join(spans)})" if spans else effect.label


def _is_called(effect: Effect, label: str) -> bool:
    return effect.label.casefold() == label.casefold()
