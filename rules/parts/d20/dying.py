"""A player's combatant at 0 hit points. Each turn asks her for a check, until she is stable, back up or dead."""

from abc import ABC, abstractmethod
from typing import ClassVar, Generic

from rules.model.refusal import Apply, Refusal, ensure
from rules.parts.attacks.records import Save
from rules.parts.d20.asking import ask_for_check, checks_asked, drop_needless_checks
from rules.parts.d20.checks import Degree
from rules.parts.d20.creature import D
from rules.parts.d20.reactions import give_up_hold
from rules.parts.d20.rule import Blow, Rule
from rules.parts.turn_list import drop_turn, turns_of
from rules.play.effects import end_effects
from rules.play.game import Game
from rules.play.harm import changing
from rules.play.instructions import drop_queue
from rules.play.naming import roll_call
from rules.play.part import Facts
from rules.play.turns import JUMP_IN

HELP = (
    "`/heal amount:1 kind:stable` makes someone who is dying stable. The dead can be healed only after the GM's "
    "`/init edit out:False`. Whoever is unconscious counts as prone. Once she wakes, that is left to the table."
)


class DyingRules(ABC, Generic[D]):
    """How one game counts the way from 0 hit points to death. Setting `dead` puts her out."""

    check_name: ClassVar[str]  # such as "a death save"
    rolls_at_once: ClassVar[bool]  # if she drops when she is up, before she has done anything with the turn
    counts: ClassVar[tuple[str, ...]]  # the fields of hers in which it counts

    @abstractmethod
    def is_dying(self, who: D) -> bool:
        """For someone who is unconscious and alive. If not, she is stable."""

    @abstractmethod
    def difficulty(self, who: D) -> int:
        pass

    @abstractmethod
    def struck(self, game: Game[D], who: D, blow: Blow) -> None:
        """The blow has brought her to 0, or has found her there."""

    @abstractmethod
    def rolled(self, who: D, degree: Degree) -> None:
        pass

    @abstractmethod
    def stabilize(self, who: D) -> None:
        pass

    @abstractmethod
    def wake(self, who: D) -> None:
        """She has hit points again."""

    @abstractmethod
    def describe(self, who: D) -> str:
        """How near to death she is, such as "dying 2"."""

    @abstractmethod
    def facts(self, who: D, is_dying: bool) -> Facts:
        pass


class Dying(Rule[D]):
    restores = ("stable",)

    def __init__(self, rules: DyingRules[D]) -> None:
        self._rules = rules
        self.until_rest = ("dead", *rules.counts)

    def _is_dying(self, who: D) -> bool:
        return who.is_unconscious and not who.dead and self._rules.is_dying(who)

    def _state(self, who: D) -> str:
        if who.dead:
            return "dead"
        return self._rules.describe(who) if self._is_dying(who) else "stable"

    # Going down, and getting up

    def damaged(self, game: Game[D], who: D, blow: Blow) -> None:
        if not who.is_unconscious or (blow.was_at_zero and not blow.left_over):
            return
        if not blow.was_at_zero:
            _fall(game, who)
        self._rules.struck(game, who, blow)
        if not who.dead:  # which is told as she goes out
            game.story.tell(who, f"is {self._state(who)}")
        has_yet_to_act = who.turn_begun and not who.intent and not who.has_provoked
        if self._rules.rolls_at_once and has_yet_to_act and not blow.was_at_zero:
            self._ask(game, who)

    def changed(self, game: Game[D], who: D, before: D) -> None:
        if before.is_at_zero and not who.is_at_zero:
            self._rules.wake(who)
            who.dead = False
            if before.is_unconscious:
                game.story.tell(who, "comes to")

    def check_restoring(self, game: Game[D], who: D, amount: int, kind: str) -> Apply:
        if not self._is_dying(who):
            raise Refusal(f"{who.name} is not dying. A plain /heal gives hit points.")

        def stabilize() -> None:
            self._rules.stabilize(who)
            game.story.tell(who, "is stable")

        return stabilize

    def fight_ends(self, game: Game[D]) -> None:
        """She is not out, and would be missing from the few lines that stay of the final board."""
        dying = [who for who in game.fight.combatants if self._is_dying(who)]
        game.story.announce_of(dying, "Still dying: {}.", roll_call)

    # Her turns

    def turn_starts(self, game: Game[D], who: D) -> None:
        self._ask(game, who)

    def _ask(self, game: Game[D], who: D) -> None:
        if self._is_dying(who) and not self._is_asked(game, who):
            ask_for_check(game, who, Save(self._rules.difficulty(who), purpose=self._rules.check_name))

    def _is_asked(self, game: Game[D], who: D) -> bool:
        return any(exchange.target == who.id for exchange in checks_asked(game, self._rules.check_name))

    def before_settling(self, game: Game[D]) -> None:
        drop_needless_checks(game, self._rules.check_name, self._is_dying)
        for exchange in checks_asked(game, self._rules.check_name):  # damage may have made it harder
            exchange.save = Save(self._rules.difficulty(game.by_id[exchange.target]), purpose=self._rules.check_name)

    def rolled_check(self, game: Game[D], who: D, purpose: str, degree: Degree) -> None:
        if purpose != self._rules.check_name or not self._is_dying(who):
            return
        with changing(game, who):
            self._rules.rolled(who, degree)
            deed = f"{'succeeds on' if degree.succeeds else 'fails'} {purpose}"
            outcome = f"is {self._state(who)}" if who.is_unconscious else "regains a hit point"
            game.story.tell(who, deed if who.dead else f"{deed}, and {outcome}")

    def sitting_out(self, game: Game[D], among: list[D]) -> list[D]:
        """The check is all that a dying combatant's turn holds."""
        unconscious = [who for who in among if who.damage and who.is_unconscious]
        return [
            who for who in unconscious if not self._is_dying(who) or (who.turn_begun and not self._is_asked(game, who))
        ]

    def forbids_reaction(self, game: Game[D], who: D) -> str:
        return "is unconscious" if who.is_unconscious else ""

    # The board

    def facts(self, game: Game[D], who: D) -> Facts:
        return {**self._rules.facts(who, self._is_dying(who)), "dead": who.dead}

    def details(self, game: Game[D], who: D) -> list[str]:
        return [self._state(who)] if who.is_unconscious else []

    def audit(self, game: Game[D]) -> None:
        for who in game.fight.combatants:
            ensure(who.hp is None or who.damage <= who.hp)
            ensure(who.is_at_zero or not who.dead)


def _fall(game: Game[D], who: D) -> None:
    """She loses what she would lose by going out, but not her place in the order."""
    end_effects(game, lambda effect: effect.by == who.id)
    drop_queue(game, who, "as they are down")
    give_up_hold(game, who, "as they are down")
    for turn in turns_of(game, who):
        if turn.kind == JUMP_IN:
            drop_turn(game, turn)
