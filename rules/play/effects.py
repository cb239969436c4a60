"""Describing and ending effects."""

from collections.abc import Callable

from rules.model.state import Combatant, Effect
from rules.model.text import counted
from rules.play.game import Game


def describe_effect(effect: Effect) -> str:
    remarks = []
    if effect.last_round is not None:
        remarks.append(f"through round {effect.last_round}")
    if effect.turns:
        remarks.append(counted(effect.turns, "turn"))
    if effect.hidden:
        remarks.append("hidden")
    return f"{effect.label} ({', '.join(remarks)})" if remarks else effect.label


def end_effects(game: Game, is_over: Callable[[Effect], bool]) -> None:
    for who in game.fight.combatants:
        if who.effects:
            for effect in [effect for effect in who.effects if is_over(effect)]:
                end_effect(game, who, effect)


def end_effect(game: Game, who: Combatant, effect: Effect) -> None:
    who.effects.remove(effect)
    sentence = f"{effect.label} ends on {who.name}."
    if effect.hidden:
        game.story.whisper(effect.seat, sentence)
    else:
        game.story.remark(who, sentence)
