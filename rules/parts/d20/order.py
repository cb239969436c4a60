"""A list of turns that tells the system's rules when each one starts and ends."""

from itertools import islice
from typing import Any

from rules.model.state import Subject, Turn
from rules.parts.d20.creature import Creature
from rules.parts.d20.rule import Rule, rules_of
from rules.parts.turn_list import TurnList, all_turns, next_turn_of, turn_at_the_count, turns_of
from rules.play.effect_links import linked_to, spots_in_this_round
from rules.play.effects import end_at_start_of_turn, end_effect, end_effects_out_of_turns, would_betray
from rules.play.game import Game
from rules.play.shortlists import Shortlist
from rules.play.turns import JUMP_IN, TIMER, finish_turn, is_in_a_block, who_is_up

HELP = (
    "An effect with `rounds:3` ends at the same place in the order, three rounds on. It lasts through any hidden turns "
    "just after that place, as its end would tell players where those are."
)


@Shortlist
def _in_their_turns(among: list[Creature]) -> list[Creature]:
    return [who for who in among if who.turn_begun]


class D20Order(TurnList[Creature]):
    def settle(self, game: Game[Creature]) -> None:
        """What happens as one turn ends or starts may put someone out, so this goes on until nothing does."""
        super().settle(game)
        while game.fight.phase == "acting" and (self._end_turns(game) or self._start_turns(game)):
            super().settle(game)

    def _end_turns(self, game: Game[Creature]) -> bool:
        """Returns whether any turn has ended."""
        begun = _in_their_turns(game)
        if not begun:
            return False
        with_turns, has_ended = {turn.who_id for turn in all_turns(game)}, False
        sitting_out = _sitting_out(game, begun)
        for who in [who for who in begun if who.id not in with_turns or who.id in sitting_out]:
            if who.id in with_turns and turns_of(game, who) and _sits_out(game, who):
                finish_turn(game, who)
                end_effects_out_of_turns(game)
            if who.id not in with_turns or not turns_of(game, who):
                who.turn_begun, has_ended = False, True
                for rule in rules_of(game):
                    rule.turn_ends(game, who)
        return has_ended

    def _start_turns(self, game: Game[Creature]) -> bool:
        """Returns whether any turn has started. One that is sat out starts too, so that effects run their course."""
        turn = self.current(game)
        if turn is None or turn.kind in (JUMP_IN, TIMER):
            return False
        first = game.by_id[turn.who_id]
        if first.turn_begun and not self._may_start_in_its_block(game, turn):
            return False
        up = [first] if _sits_out(game, first) else [game.by_id[subject.id] for subject in who_is_up(game)]
        starting = [who for who in up if not who.turn_begun and not _has_to_answer_first(game, who)]
        if starting:
            self._end_effects_at(game, next_turn_of(game, starting[-1]))
            end_at_start_of_turn(game, [*starting])
        for who in starting:
            who.turn_begun = True
            for rule in rules_of(game):
                rule.turn_starts(game, who)
        _in_their_turns.add(game, starting)
        return bool(starting)

    def _may_start_in_its_block(self, game: Game[Creature], lead: Turn) -> bool:
        """A block's turns start together, so this spares going through them again after each that ends."""
        if not is_in_a_block(game, lead):
            return False
        waiting = {who.id for who in game.fight.combatants if not (who.turn_begun or who.out or who.hidden)}
        turns = (
            turn for turn in all_turns(game) if turn.who_id in waiting and not _sits_out(game, game.by_id[turn.who_id])
        )
        return any(is_in_a_block(game, turn) for turn in islice(turns, 1))

    def without_turns(self, game: Game[Creature]) -> set[int]:
        return super().without_turns(game) | _sitting_out(game, game.fight.combatants)

    def withdraw(self, game: Game[Creature], subject: Subject, for_good: bool) -> None:
        super().withdraw(game, subject, for_good)
        if isinstance(subject, Creature):
            subject.turn_begun = False

    # Effects

    def counts_for_effects(self, game: Game[Creature], subject: Subject) -> bool:
        return next_turn_of(game, subject).kind != JUMP_IN

    def present_place(self, game: Game[Creature]) -> list[float]:
        """In a block, it is the place of the caller's own turn."""
        hers = (next_turn_of(game, subject) for subject in who_is_up(game) if game.viewer.plays(subject))
        turn = next((turn for turn in hers if turn.kind != JUMP_IN), turn_at_the_count(game))
        return [] if turn is None or turn.kind == TIMER else list(map(float, self.rank(game, turn)))

    def _end_effects_at(self, game: Game[Creature], turn: Turn) -> None:
        due = [spot for spot in spots_in_this_round(game, "last place") if self.rank(game, turn) <= spot.place]
        for who, effect in linked_to(game, *due):
            if not would_betray(game, turn, who, effect):
                end_effect(game, who, effect)

    def place(self, game: Game[Creature], turn: Turn) -> str:
        return "with a readied action" if turn.kind == JUMP_IN else super().place(game, turn)


def _has_to_answer_first(game: Game[Creature], who: Creature) -> bool:
    """She meets the attack with the reaction and the effects that she had when it was made."""
    return game.system.attack.is_under_attack(game, who) and not _sits_out(game, who)


def _sits_out(game: Game[Creature], who: Creature) -> bool:
    return bool(_sitting_out(game, [who]))


def _sitting_out(game: Game[Creature], among: list[Creature]) -> set[int]:
    rules: list[Any] = game.system.parts_with(Rule.sitting_out)
    return {who.id for rule in rules for who in rule.sitting_out(game, among)}
