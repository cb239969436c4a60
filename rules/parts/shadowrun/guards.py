"""The defensive actions of the fifth and sixth editions, and the defense that they add to."""

from abc import abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import ClassVar, NamedTuple, Self

from rules.model.offers import Offer
from rules.model.refusal import Apply, Refusal, ensure
from rules.model.state import Name, Record, Subject, Turn
from rules.parts.attacks.bonuses import Term
from rules.parts.attacks.records import awaiting_defense
from rules.parts.shadowrun.blows import Blow, blow_of
from rules.parts.shadowrun.defenses import FULL_DEFENSE, Defense, tell_of_no_skill
from rules.parts.shadowrun.pools import Pool, her_modifiers, pool_of_stats
from rules.parts.shadowrun.runners import S, Shadowrunner
from rules.play.awaited import DEFENSE
from rules.play.game import Game
from rules.play.move import Move
from rules.play.part import Part
from rules.play.picture import Picture
from rules.play.turns import require_round

RULING = (
    "An action that adds a skill, taken ahead with `/interrupt`, waits for the next defense that it helps, and lapses "
    "with the round. `/defend always:True` defends plainly when its action can't be paid for. A skill that "
    "was never given counts as 0, and you are told so."
)


class Guard(NamedTuple):
    """One defensive action."""

    deed: str
    skill: str = ""  # the field of the stat that it adds to one defense
    melee_only: bool = False
    for_the_round: str = ""  # the field of one that it adds to every defense

    def helps_against(self, blow: Blow) -> bool:
        return blow.is_melee or not self.melee_only

    def skill_lacking(self, who: Shadowrunner) -> str:
        stat = self.skill or self.for_the_round
        return stat.replace("_", " ") if stat and not getattr(who, stat) else ""


ON_FULL_DEFENSE = Guard("goes on full defense", for_the_round="willpower")


class Readied(Record, tag="guards"):
    actions: dict[int, list[Name]] = {}  # by combatant: those that wait for a defense to add their skill to


class Guards(Part[Shadowrunner]):
    record = Readied

    def __init__(self, guards: Mapping[str, Guard]) -> None:
        self.guards = guards

    def withdraw(self, game: Game[Shadowrunner], subject: Subject, for_good: bool) -> None:
        game.stored(Readied).actions.pop(subject.id, None)

    def round_ends(self, game: Game[Shadowrunner]) -> None:
        game.stored(Readied).actions = {}
        for who in game.fight.combatants:
            who.full_defense = False

    def notes(self, game: Game[Shadowrunner], who: Shadowrunner, turn: Turn | None) -> list[str]:
        return [f"ready to {action}" for action in _readied(game, who)] if game.stored(Readied).actions else []

    def audit(self, game: Game[Shadowrunner]) -> None:
        with_a_skill = {action for action, guard in self.guards.items() if guard.skill}
        for owner, actions in game.stored(Readied).actions.items():
            ensure(owner in game.by_id and len(with_a_skill.intersection(actions)) == len(actions))


@dataclass(frozen=True)
class TakeGuard(Move[S]):
    verb = "interrupt"
    guards: ClassVar[Mapping[str, Guard]]

    action: str = FULL_DEFENSE

    @abstractmethod
    def check_price(self, game: Game[S], who: S) -> Apply:
        """Refuse if she can't pay for it, or return what pays."""

    @property
    @abstractmethod
    def price(self) -> str:
        pass

    @classmethod
    def read(cls, game: Game[S], who: S, words: str) -> Self | None:
        return cls(words.casefold()) if words.casefold() in cls.guards else None

    @classmethod
    def choices(cls, game: Game[S], who: S) -> Iterable[Self]:
        return map(cls, cls.guards)

    @classmethod
    def buttons(cls, picture: Picture) -> list[Offer]:
        is_of_use = DEFENSE in picture.awaited and any(picture.target_could(cls(action)) for action in cls.guards)
        return [Offer("Defenses…", cls.verb, how="menu")] if is_of_use else []

    @property
    def words(self) -> str:
        return self.action

    def check(self, game: Game[S], who: S) -> Apply:
        require_round(game)
        if who.score is None:
            raise Refusal(f"{who.name} has no score yet. Roll initiative first.")
        if _has_taken(game, who, self.action):
            raise Refusal(f"{who.name} has already paid for {self.action}, and it still counts.")
        pay, guard = self.check_price(game, who), self.guards[self.action]
        if (blows := list(map(blow_of, awaiting_defense(game, who)))) and not any(map(guard.helps_against, blows)):
            raise Refusal(f"That is only for melee, and doesn't help against the attack that waits for {who.name}.")

        def take_it() -> None:
            who.full_defense = who.full_defense or self.action == FULL_DEFENSE
            if guard.skill:
                game.stored(Readied).actions[who.id] = [*_readied(game, who), self.action]
            game.story.tell(who, guard.deed, f", for {self.price}")
            if skill := guard.skill_lacking(who):
                tell_of_no_skill(game, who, skill)
            pay()

        return take_it


class GuardedDefense(Defense[S]):
    """A defense of Reaction + Intuition, to which those actions add."""

    def __init__(self, guards: Mapping[str, Guard], stances: Sequence[str], counts_defenses: bool) -> None:
        """With `counts_defenses`, each one costs her a die on the next, until her turn."""
        self.guards, self.stances, self.counts_defenses = guards, stances, counts_defenses

    def pool(self, game: Game[S], who: S, blow: Blow) -> Pool:
        stats = ["reaction", "intuition", "willpower"] if who.full_defense else ["reaction", "intuition"]
        skills = (self.guards[action].skill for action in self._helping(game, who, blow))
        terms: list[Term] = [(getattr(who, skill), skill.replace("_", " ")) for skill in skills]
        return pool_of_stats(who, stats, [*terms, (-who.defenses, "for earlier defenses"), *her_modifiers(game, who)])

    def has_stance(self, game: Game[S], who: S, stance: str) -> bool:
        return _has_taken(game, who, stance)

    def stance_helps(self, stance: str, blow: Blow) -> bool:
        return self.guards[stance].helps_against(blow)

    def skill_lacking(self, who: S, stance: str) -> str:
        return self.guards[stance].skill_lacking(who)

    def adds_dice(self, who: S, stance: str) -> bool:
        guard = self.guards[stance]
        return bool(guard.skill or guard.for_the_round) and super().adds_dice(who, stance)

    def note(self, game: Game[S], who: S, blow: Blow) -> None:
        if self.counts_defenses:
            super().note(game, who, blow)
        for action in self._helping(game, who, blow):
            _readied(game, who).remove(action)

    def _helping(self, game: Game[S], who: S, blow: Blow) -> list[str]:
        return [action for action in _readied(game, who) if self.stance_helps(action, blow)]


def _readied(game: Game, who: Subject) -> list[str]:
    return game.stored(Readied).actions.get(who.id, [])


def _has_taken(game: Game, who: Shadowrunner, action: str) -> bool:
    return who.full_defense if action == FULL_DEFENSE else action in _readied(game, who)
