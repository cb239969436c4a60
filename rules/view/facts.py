"""The `board` of the JSON export."""

from collections.abc import Sequence

from rules.model.state import Combatant, Subject
from rules.play.game import Game
from rules.play.part import Facts
from rules.play.rounds import owing
from rules.play.turns import who_is_up


def board_facts(game: Game) -> Facts:
    fight, viewer = game.fight, game.viewer
    up: Sequence[Subject] = owing(game) if fight.phase == "rolling" else who_is_up(game)
    if not up and game.running:  # the round can't end until its attacks are answered
        known = (ask for ask in game.system.attack.asks(game) if viewer.is_gm or not ask.is_discreet)
        up = list(dict.fromkeys(ask.who for ask in known if ask.who))
    turns = game.order.upcoming(game) if game.running else ()
    order = ((game.subject(turn.who_id), turn.at) for turn in turns)
    return {
        "system": fight.system,
        **({"step": fight.step} if viewer.is_gm else {}),  # it would tell a player of secret steps
        "round": fight.round,
        "phase": fight.phase,
        "up": [subject.name for subject in up if viewer.sees(subject)],
        "order": [{"name": subject.name, "at": _rounded(at)} for subject, at in order if viewer.sees(subject)],
        "combatants": [_facts(game, who) for who in fight.combatants if viewer.sees(who)],
    }


def _facts(game: Game, who: Combatant) -> Facts:
    sees_details = game.viewer.sees_details(who)
    facts: Facts = {"name": who.name, "score": who.score, "out": who.out, "holding": who.holding}
    facts["effects"] = [effect.label for effect in game.viewer.known_effects(who)]
    for part in game.system.parts:
        facts |= {key: value for key, value in part.facts(game, who).items() if sees_details or key in part.open_facts}
    return facts


def _rounded(at: float | None) -> float | None:
    if at is None:
        return None
    return int(at) if at == int(at) else round(at, 2)
