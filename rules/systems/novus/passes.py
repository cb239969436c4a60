"""Resolving in two passes: Snap actions, and then the rest."""

import re
from collections.abc import Iterable

from rules.model.refusal import ensure
from rules.model.state import Turn
from rules.model.text import listed, number
from rules.parts.attacks.verdicts import Remark
from rules.parts.turn_list import TurnList, all_turns, next_turn_of
from rules.play.game import Game
from rules.play.part import Facts
from rules.systems.novus.actions import MOST_ACTIONS, Action
from rules.systems.novus.hero import Hero
from rules.systems.novus.plans import known_actions, show_actions

PASSES = ("Snap actions", "main actions")
_MODIFIER = re.compile("−[0-9]+|Strength")  # in what the board shows beside an action


class Passes(TurnList[Hero]):
    open_facts = ("defending",)

    def turns_for(self, who: Hero) -> Iterable[Turn]:
        return [Turn(who.id, who.score, part=part) for part in range(len(PASSES)) if who.unresolved(part)]

    def place_in_count(self, turn: Turn) -> tuple[float, ...]:
        return -turn.part, turn.at or 0

    def end_turn(self, game: Game[Hero], who: Hero) -> None:
        for planned in who.unresolved(next_turn_of(game, who).part):
            planned.resolved = True
        super().end_turn(game, who)

    def plan_allows_attack(self, game: Game[Hero], who: Hero) -> bool:
        return any(item.action.is_aimed for item in who.unresolved(next_turn_of(game, who).part))

    def attacks_planned(self, game: Game[Hero], who: Hero) -> int:
        """The table counts multiple attacks."""
        known = known_actions(game)
        actions = [item.action for item in who.unresolved(next_turn_of(game, who).part)]
        if any("multiple attacks" in (one.name + known[one.size][one.name]) for one in actions):
            return MOST_ACTIONS
        return sum(one.is_aimed for one in actions)

    def lineup(self, game: Game[Hero], rows: int | None = None) -> list[Turn]:
        """She has a row in each pass."""
        return list(self.upcoming(game))

    def later(self, game: Game[Hero], rows: list[Turn]) -> dict[int, list[float]]:
        return {}

    def section(self, turn: Turn) -> str:
        return "" if turn.at is None else PASSES[turn.part].capitalize()

    def place(self, game: Game[Hero], turn: Turn) -> str:
        return super().place(game, turn) if turn.at is None else f"at {number(turn.at)}, for {PASSES[turn.part]}"

    def facts(self, game: Game[Hero], who: Hero) -> Facts:
        return {"defending": who.is_defending}

    def notes(self, game: Game[Hero], who: Hero, turn: Turn | None) -> list[str]:
        notes = [show_actions(game, who.unresolved(turn.part))] if turn and game.fight.phase == "acting" else []
        return [*notes, "defending"] if who.is_defending else notes

    def audit(self, game: Game[Hero]) -> None:
        super().audit(game)
        ensure(all(turn.part in range(len(PASSES)) for turn in all_turns(game)))
        known = known_actions(game)
        for who in game.fight.combatants:
            ensure(all(planned.action.name in known.get(planned.action.size, ()) for planned in who.actions))


def known_modifiers(game: Game[Hero], attacker: Hero, target: Hero) -> list[Remark]:
    """Those of the attack that she is resolving, of any run in her round, and of a target who is defending."""
    resolving = [planned.action for planned in attacker.unresolved(next_turn_of(game, attacker).part)]
    attacks = [action for action in resolving if action.is_aimed]
    runs = [planned.action for planned in attacker.actions if planned.action.name == "run"]
    remarks = _attack_modifiers(game, attacker, attacks)
    remarks += [Remark(modifier, str(run)) for run in runs if (modifier := _modifier(game, run))]
    return [*remarks, Remark("the target's defense")] if target.is_defending else remarks


def _attack_modifiers(game: Game[Hero], attacker: Hero, attacks: list[Action]) -> list[Remark]:
    """The bot can't tell which of these actions an attack is, so a modifier is certain only if they all have it."""
    by_modifier: dict[str, list[str]] = {}
    for action in dict.fromkeys(attacks):
        by_modifier.setdefault(_modifier(game, action), []).append(str(action))
    causes = {modifier: listed(names, "or") for modifier, names in by_modifier.items() if modifier}
    if len(by_modifier) == 1:
        return [Remark(modifier, cause) for modifier, cause in causes.items()]
    if attacker.hidden:  # players hear the modifier without its cause, which is part of her secret plan
        return [Remark(f"perhaps {modifier}", cause) for modifier, cause in causes.items()]
    return [Remark(f"{modifier} if this is the {cause}") for modifier, cause in causes.items()]


def _modifier(game: Game[Hero], action: Action) -> str:
    found = _MODIFIER.search(known_actions(game)[action.size][action.name])
    return found[0] if found else ""
