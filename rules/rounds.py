"""Moves a fight through its system's phases and rounds, until somebody has to do something."""

from collections.abc import Callable

from rules.state import Combatant, Effect, Line, Phase, Roll
from rules.system import AnySystem


def advance(game: AnySystem) -> None:
    fight = game.fight
    end_effects(game, lambda effect: effect.turns == 0)
    while game.running:
        roll_what_is_due(game, by_bot=not fight.manual)
        if fight.phase == "rolling":
            if owing(game):
                return
        else:
            game.settle()
            if game.current():
                fight.stalled = False
                return
        if fight.phase != game.phases[-1]:
            _open(game, game.phases[game.phases.index(fight.phase) + 1])
        elif game.started_round or fight.stalled:
            fight.stalled = True  # or a fight in which nobody moves would run for ever
            return
        else:
            next_round(game)


def next_round(game: AnySystem) -> None:
    game.end_round()
    end_effects(game, lambda effect: effect.last_round is not None and effect.last_round <= game.fight.round)
    start_round(game, game.fight.round + 1)


def start_round(game: AnySystem, number: int) -> None:
    game.fight.round, game.fight.stalled, game.started_round = number, False, True
    game.tell(None, round_name(number), "round")
    _open(game, game.phases[0])


def round_name(number: int) -> str:
    return f"Round {number}" if number else "Surprise round"


def _open(game: AnySystem, phase: Phase) -> None:
    game.fight.phase = phase
    game.open_phase()


def owing(game: AnySystem) -> list[Combatant]:
    """Everyone who owes a roll."""
    return [who for who in game.fight.combatants if who.score is None and game.owes_roll(who)] if game.running else []


def roll_what_is_due(game: AnySystem, by_bot: bool, among: list[Combatant] | None = None) -> None:
    """Give everyone who owes a roll her group's, if it serves. With `by_bot`, roll for the rest."""
    due = owing(game) if among is None else among
    if not due:
        return
    shared: dict[str, list[Roll]] = {}
    for who in game.fight.combatants:
        if who.group and who.roll:
            shared.setdefault(who.group, []).append(who.roll)
    for who in due:
        roll = next((roll for roll in shared.get(who.group, ()) if game.shares(who, roll)), None)
        if roll is None and by_bot:
            roll = game.make_roll(who)
            if who.group:
                shared.setdefault(who.group, []).append(roll)
        if roll:
            game.take_roll(who, roll)


def end_effects(game: AnySystem, is_over: Callable[[Effect], bool]) -> None:
    for who in game.fight.combatants:
        if who.effects:
            for effect in [effect for effect in who.effects if is_over(effect)]:
                end_effect(game, who, effect)


def end_effect(game: AnySystem, who: Combatant, effect: Effect) -> None:
    who.effects.remove(effect)
    text = f"{effect.label} ends on {who.name}."
    if effect.hidden:
        game.lines.append(Line("", "", text, effect.seat))
    else:
        game.tell(who, text)
