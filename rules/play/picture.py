"""The fight as one viewer sees it. Boards and their buttons are made from this, so a hidden turn can't shape them."""

from collections.abc import Callable
from typing import Any

from rules.model.refusal import Refusal, objection
from rules.model.state import Combatant, Turn
from rules.play.announcing import Declaration
from rules.play.awaited import DEFENSE, GM, TURN
from rules.play.game import Game
from rules.play.move import Move
from rules.play.turns import can_jump_in, current_turn
from rules.play.waits import Ask, on_the_clock


def seen_lineup(game: Game, rows: int | None = None) -> list[Turn]:
    """Past so many `rows`, only the players' turns are sure to be in order."""
    if not game.running:
        return []
    unseen = {subject.id for subject in game.subjects() if subject.hidden and not game.viewer.sees(subject)}
    lineup = game.order.lineup(game, rows and rows + len(unseen))
    return [turn for turn in lineup if turn.who_id not in unseen] if unseen else lineup


class Picture:
    def __init__(self, game: Game, asks: list[Ask], rows: int | None = None) -> None:
        self._game = game
        self.system = game.system
        self.phase, self.round, self.pace = game.fight.phase, game.fight.round, game.fight.pace
        self.manual = game.fight.manual
        self.asks = asks
        self.awaited = {ask.what for ask in asks}
        self.combatants = [who for who in game.fight.combatants if not who.hidden or game.viewer.sees(who)]
        self.timers = [timer for timer in game.fight.timers if game.viewer.sees(timer)]
        self.lineup = seen_lineup(game, rows)
        turn = current_turn(game)
        leads = turn is not None and bool(self.lineup) and self.lineup[0].who_id == turn.who_id
        self.actor: Combatant | None = game.by_id.get(self.lineup[0].who_id) if leads else None  # who is up, if seen

    def actor_can(self, move: Move) -> bool:
        """Use this only for a move whose check depends on nothing that players can't see of an NPC."""
        if self.actor is None or (move.ends_turn and self.system.attack.why_not_move(self._game, self.actor)):
            return False
        if move.verb == "hold" and self.actor.has_attacked:  # where allowed, it is in More
            return False
        try:
            move.check(self._game, self.actor)
        except Refusal:
            return False
        return True

    def target_could(self, move: Move) -> bool:
        """Whether any target of a declaration could. An NPC isn't checked, as the answer would show its stats."""
        targets = (ask.who for ask in self.asks if ask.what is DEFENSE and ask.who)
        return any(who.owner is None or not objection(move.check, self._game, who) for who in targets)

    def could_declare(self, words: str) -> bool:
        """Whether anyone who has yet to declare could. An NPC isn't checked, as the answer would show its stats."""
        game, declaration = self._game, Declaration(words)
        return GM in self.awaited or any(
            who.owner is None or not objection(game.order.check_declaration, game, who, declaration)
            for who in (game.by_id[turn.who_id] for turn in self.lineup)
        )

    def holds_for_anyone(self, test: Callable[[Game[Any], Any], object]) -> bool:
        """Of those with a turn to come. Use this only for a test of what players can see of an NPC."""
        game = self._game
        return any(test(game, game.by_id[turn.who_id]) for turn in self.lineup if turn.who_id in game.by_id)

    def shows_standing(self, combatant_id: int) -> bool:
        who = self._game.by_id.get(combatant_id)
        return who is not None and not who.out and self._game.viewer.sees(who)

    @property
    def actors(self) -> list[Combatant]:
        """The combatants whose turns are awaited."""
        return [ask.who for ask in self.asks if ask.what is TURN and isinstance(ask.who, Combatant)]

    @property
    def may_attack(self) -> bool:
        """Whether a turn is awaited that could hold an attack."""
        if self.phase != "acting":
            return False
        turns = (self._game.by_id.get(ask.who.id) for ask in self.asks if ask.what is TURN and ask.who)
        why_not = self.system.attack.why_no_attack
        return GM in self.awaited or any(who is None or not why_not(self._game, who) for who in turns)

    @property
    def has_fresh_miss(self) -> bool:
        return self.system.attack.has_fresh_miss(self._game)

    @property
    def has_time_to_give(self) -> bool:
        """Whether a deadline runs for a player who has yet to have more time."""
        return bool(self.pace.deadline and on_the_clock(self._game, self.asks).keys() - self._game.fight.more_time)

    @property
    def has_holders(self) -> bool:
        return any(can_jump_in(self._game, who) for who in self.combatants if who.holding)
