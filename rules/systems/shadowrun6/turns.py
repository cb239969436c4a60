"""One roll for the whole fight, one turn each, and holds that know of spirits."""

from collections.abc import Iterator

from rules.model import limits
from rules.model.offers import Offer
from rules.model.refusal import Apply
from rules.model.state import Combatant, Roll, Subject
from rules.parts.held_turns import HeldTurns, Hold, JumpIn
from rules.parts.shadowrun import later
from rules.parts.shadowrun.scores import RunnerInitiative, is_surprise_round, set_score, tell_new_score
from rules.parts.shadowrun.spirits import besides_the_untasked, has_outrolled_master, require_task
from rules.parts.turn_list import LAST_CALL, TurnList, turns_of
from rules.play.game import Game
from rules.play.harm import changing
from rules.play.picture import Picture
from rules.systems.shadowrun6.runner import Runner


class Scores(RunnerInitiative[Runner]):
    group_stats = later.GROUP_STATS

    def tiebreak(self, who: Runner) -> tuple[float, ...]:
        return later.tiebreak(who)

    def score_formula(self, who: Runner) -> str:
        return f"{who.attribute}+{who.initiative_dice}d6"

    def take_test(self, game: Game[Runner], who: Runner, hits: int) -> None:
        who.surprised = later.fails_surprise_test(game, who, hits)

    def take_score(self, game: Game[Runner], who: Runner, roll: Roll) -> None:
        set_score(game, who, roll)

    def is_kept(self, game: Game[Runner], who: Runner) -> bool:
        return not is_surprise_round(game)

    def changed(self, game: Game[Runner], who: Runner, before: Runner) -> None:
        if who.score is not None and (change := later.roll_change_of_speed(game, who, before)):
            move_score(game, who, change)


def move_score(game: Game, who: Runner, change: int) -> None:
    """A turn that she has held until a number stays there, unless her score falls below that."""
    old = who.score or 0
    score = min(old + change, limits.SCORE)
    with changing(game, who):
        if any(turn.at is not None and turn.at < min(old, score) for turn in turns_of(game, who)):
            who.score = score
        else:
            game.order.rescore(game, who, score)
    tell_new_score(game, who)


class OneTurnEach(TurnList[Runner]):
    def phase_opens(self, game: Game[Runner]) -> None:
        if not is_surprise_round(game):
            super().phase_opens(game)

    def rolled_initiative(self, game: Game[Runner], who: Runner) -> None:
        if game.fight.phase == "acting" and has_outrolled_master(game, who):
            self.insert(game, self.first_turn_of(who))
        else:
            super().rolled_initiative(game, who)

    def block(self, game: Game[Runner]) -> Iterator[Subject]:
        return besides_the_untasked(super().block(game))


class HoldsAndSpirits(HeldTurns):
    """A spirit that waits for a task holds by itself. If it gets none, the hold lapses with the round."""

    def can_jump_in(self, game: Game, who: Combatant) -> bool:
        return isinstance(who, Runner) and not who.untasked

    def before_settling(self, game: Game) -> None:
        while spirit := _untasked_spirit_that_is_up(game):
            Hold().check(game, spirit)()
            spirit.held_by_bot = True
        super().before_settling(game)


def _untasked_spirit_that_is_up(game: Game) -> Runner | None:
    game.order.settle(game)
    turn = game.order.current(game)
    if turn is None or turn.at is None or turn.kind == LAST_CALL:
        return None
    who = game.by_id[turn.who_id]
    return who if isinstance(who, Runner) and who.untasked else None


class JumpInIfTasked(JumpIn):
    def check(self, game: Game, who: Combatant) -> Apply:
        assert isinstance(who, Runner)
        require_task(who)
        return super().check(game, who)

    @classmethod
    def buttons(cls, picture: Picture) -> list[Offer]:
        """Here "interrupt" could also mean a defensive action."""
        return [offer._replace(label=cls().label) for offer in super().buttons(picture)]
