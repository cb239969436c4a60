"""Major and Minor actions, and what they are spent on."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Self

from rules.model.refusal import Apply, Refusal
from rules.model.state import Turn
from rules.parts.shadowrun.defenses import FULL_DEFENSE
from rules.parts.shadowrun.guards import ON_FULL_DEFENSE, Guard, TakeGuard
from rules.parts.shadowrun.scores import is_surprise_round
from rules.play.game import Game
from rules.play.move import Move
from rules.play.part import Facts, Part
from rules.play.turns import require_up
from rules.systems.shadowrun6.runner import Runner

MAJOR, MINOR = "Major", "Minor"
_MINORS_FOR_A_MAJOR = 4

GUARDS = {
    FULL_DEFENSE: ON_FULL_DEFENSE,
    "dodge": Guard("dodges", "athletics"),
    "block": Guard("blocks", "close_combat", melee_only=True),
    "hit the dirt": Guard("hits the dirt"),
}


class Actions(Part[Runner]):
    open_facts = ("surprised",)

    def round_ends(self, game: Game[Runner]) -> None:
        for who in game.fight.combatants:
            who.majors_used = who.minors_used = 0
            who.surprised = who.surprised and is_surprise_round(game)

    def facts(self, game: Game[Runner], who: Runner) -> Facts:
        return {"major": who.majors, "minor": who.minors, "surprised": who.surprised}

    def notes(self, game: Game[Runner], who: Runner, turn: Turn | None) -> list[str]:
        marks = {"surprised": who.surprised, FULL_DEFENSE: who.full_defense}
        return [mark for mark, holds in marks.items() if holds]

    def details(self, game: Game[Runner], who: Runner) -> list[str]:
        is_counting = game.fight.phase == "acting" and not who.out and not who.surprised
        return [f"{who.majors} {MAJOR}, {who.minors} {MINOR}"] if is_counting else []


def check_spending(who: Runner, action: str) -> Apply:
    """She pays with an action of that kind if she has one, and otherwise with the other kind."""
    if who.surprised:
        raise Refusal(f"{who.name} is surprised, and has no actions until round 2. Press End turn, or use /act.")
    if action == MAJOR:
        majors, minors = (1, 0) if who.majors else (0, _MINORS_FOR_A_MAJOR)
    else:
        majors, minors = (0, 1) if who.minors else (1, 0)
    if majors > who.majors or minors > who.minors:
        other = f"{_MINORS_FOR_A_MAJOR} {MINOR}s" if action == MAJOR else f"a {MAJOR}"
        raise Refusal(f"That takes a {action} action, or {other}, and {who.name} has neither until the next round.")

    def spend() -> None:
        who.majors_used += majors
        who.minors_used += minors

    return spend


@dataclass(frozen=True)
class BookAction(Move[Runner]):
    phrase = "minor, major"
    help = "`/act action:minor` or `major` marks off an action, and doesn't end your turn. `/attack` takes a Major."

    action: str = MINOR

    @classmethod
    def read(cls, game: Game[Runner], who: Runner, words: str) -> Self | None:
        return cls(words.capitalize()) if words.capitalize() in (MINOR, MAJOR) else None

    @classmethod
    def choices(cls, game: Game[Runner], who: Runner) -> Iterable[Self]:
        return [cls(MINOR), cls(MAJOR)]

    @property
    def words(self) -> str:
        return self.action.lower()

    @property
    def label(self) -> str:
        return f"{self.action} action"

    def check(self, game: Game[Runner], who: Runner) -> Apply:
        require_up(game, who)
        spend = check_spending(who, self.action)

        def book() -> None:
            spend()
            game.story.tell(who, f"takes a {self.action} action")

        return book


class DefensiveAction(TakeGuard[Runner]):
    guards = GUARDS
    phrase = ", ".join(GUARDS)
    help = (
        "`/interrupt action:full defense` takes a Major, and adds Willpower to your defenses for the round. `dodge`, "
        "`block` and `hit the dirt` take a Minor. The first two add their skill to one defense, and `block` only "
        "against `melee`."
    )

    @property
    def cost(self) -> str:
        return MAJOR if self.action == FULL_DEFENSE else MINOR

    @property
    def price(self) -> str:
        return f"a {self.cost} action"

    @property
    def label(self) -> str:
        return f"{super().label} ({self.cost})"

    def check_price(self, game: Game[Runner], who: Runner) -> Apply:
        return check_spending(who, self.cost)
