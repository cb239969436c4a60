"""Moves a fight through its system's phases and rounds, until somebody has to do something."""

from collections.abc import Iterator, Sequence
from functools import partial

from rules.model.state import Combatant, Phase, Roll
from rules.play.effect_links import any_ends_as_a_turn_starts
from rules.play.effects import end_at_start_of_turn, end_effects, end_effects_out_of_turns, is_over_with_the_round
from rules.play.game import Game
from rules.play.names import S
from rules.play.shortlists import keeping_shortlists
from rules.play.turns import current_turn, is_in_a_block, is_up, who_is_up


def advance(game: Game) -> None:
    fight, phases = game.fight, game.system.order.phases
    end_effects_out_of_turns(game)
    while game.running:
        roll_what_is_owed(game, owing(game), by_bot=not fight.manual)
        if fight.phase == "rolling":
            if owing(game):
                return
        else:
            settle(game)
            if game.order.current(game):
                fight.stalled = False
                if fight.phase == "acting" and any_ends_as_a_turn_starts(game):
                    end_at_start_of_turn(game, who_is_up(game))
                return
            if game.step.is_cut_short or game.system.attack.is_unfinished(game):
                return
        if fight.phase != phases[-1]:
            _open_phase(game, phases[phases.index(fight.phase) + 1])
        elif game.step.started_round or fight.stalled:
            fight.stalled = True  # otherwise a fight in which nobody moves would run for ever
            return
        else:
            next_round(game)


def settle(game: Game) -> None:
    for part in game.system.parts:
        part.before_settling(game)
    game.order.settle(game)


def next_round(game: Game) -> None:
    for part in game.system.parts:
        part.round_ends(game)
    end_effects(game, partial(is_over_with_the_round, game))
    start_round(game, game.fight.round + 1)


def start_round(game: Game, number: int) -> None:
    fight = game.fight
    fight.round, fight.round_begun, fight.stalled, fight.late = number, False, False, []
    game.step.started_round = True
    game.story.announce(round_name(game, number), "round")
    _open_phase(game, game.system.order.phases[0])


def round_name(game: Game, number: int) -> str:
    return f"Round {number}" if number else game.system.vocabulary.round_zero


def _open_phase(game: Game, phase: Phase) -> None:
    game.fight.phase = phase
    for part in game.system.parts:
        part.phase_opens(game)
    if game.step.shortlists:
        game.step.shortlists.clear()


def owing(game: Game) -> list[Combatant]:
    """Everyone who owes an initiative roll."""
    return game.system.initiative.debtors(game) if game.running else []


def roll_what_is_owed(game: Game, debtors: list[Combatant], by_bot: bool) -> None:
    """Give each of them her group's roll, if it serves. With `by_bot`, roll for the rest."""
    if not debtors:
        return
    initiative, had_rolled = game.system.initiative, game.dice.rolled
    by_group: dict[str, list[Roll]] = {}
    for who in game.fight.combatants:
        if who.group and who.roll and who.fixed_score is None:
            by_group.setdefault(who.group, []).append(who.roll)
    for who in debtors:
        if who.fixed_score is not None:
            take_roll(game, who, Roll(initiative.formula(game, who), who.fixed_score))
            continue
        roll = next((roll for roll in by_group.get(who.group, ()) if initiative.shares(game, who, roll)), None)
        if roll is None and by_bot:
            roll = initiative.roll(game, who)
            if who.group:
                by_group.setdefault(who.group, []).append(roll)
        if roll:
            take_roll(game, who, roll)
    if not any(map(game.viewer.sees, debtors)):  # refusing her an undo for these dice would give them away
        game.dice.rolled = had_rolled


def take_roll(game: Game, who: Combatant, roll: Roll) -> None:
    game.system.initiative.take(game, who, roll)
    game.order.rolled_initiative(game, who)


def as_they_come_up(game: Game, members: Sequence[S]) -> Iterator[S]:
    """For a group's move. The fight goes on before each member's, except inside a block, whose turns end together."""
    with keeping_shortlists(game):
        was_a_block = False
        for member in members:
            is_same_block = was_a_block and _is_a_block_up(game) and is_up(game, member)
            if member is not members[0] and not is_same_block:
                advance(game)
            was_a_block = _is_a_block_up(game)
            yield member


def _is_a_block_up(game: Game) -> bool:
    turn = current_turn(game) if game.fight.pace.blocks else None
    return turn is not None and is_in_a_block(game, turn)
