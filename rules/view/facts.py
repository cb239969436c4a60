"""The `board` of the JSON export."""

from rules.moves.harm import known_effects
from rules.rounds import owing
from rules.state import Combatant
from rules.system import AnySystem, Facts

_OPEN_FACTS = ("name", "score", "out", "holding", "effects")


def board_facts(game: AnySystem) -> Facts:
    fight = game.fight
    up = (owing(game) if fight.phase == "rolling" else game.up()) if game.running else []
    turns = ((game.subject(turn.who), turn.at) for turn in (game.order() if game.running else ()))
    return {
        "system": fight.system,
        **({"step": fight.step} if game.is_gm else {}),
        "round": fight.round,
        "phase": fight.phase,
        "up": [subject.name for subject in up if game.sees(subject)],
        "order": [{"name": subject.name, "at": _rounded(at)} for subject, at in turns if game.sees(subject)],
        "combatants": [_facts(game, who) for who in fight.combatants if game.sees(who)],
    }


def _facts(game: AnySystem, who: Combatant) -> Facts:
    facts = {
        "name": who.name,
        "score": who.score,
        "out": who.out,
        "holding": who.holding,
        "hp": None if who.hp is None else who.hp - who.damage,
        "effects": [effect.label for effect in known_effects(game, who)],
        **game.facts(who),
    }
    return facts if game.sees_details(who) else {key: facts[key] for key in (*_OPEN_FACTS, *game.open_facts)}


def _rounded(at: float | None) -> float | None:
    return None if at is None else int(at) if at == int(at) else round(at, 2)
