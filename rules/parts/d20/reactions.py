"""One reaction between a combatant's turns, and readying an action to spend it on."""

from contextlib import nullcontext
from dataclasses import dataclass, replace
from typing import Self

from rules.model import limits
from rules.model.offers import Offer
from rules.model.refusal import Apply, Refusal, ensure
from rules.model.state import Subject, Turn
from rules.model.text import clipped
from rules.parts.d20.creature import Creature
from rules.parts.d20.rule import Rule, rules_of
from rules.parts.turn_list import all_turns, next_turn_of
from rules.play.game import Game
from rules.play.move import Move
from rules.play.part import Facts
from rules.play.passing import Pass, PassAll
from rules.play.picture import Picture
from rules.play.turns import JUMP_IN, finish_turn, lose_hold, require_up
from rules.reading.prose import excerpt

RULING = "For effects, readying finishes the turn, and the readied action is not another one."
_LONGEST_TRIGGER = 80  # as the board shows it


class Reactions(Rule[Creature]):
    open_facts = ("reaction",)  # it is spent in plain sight

    def turn_starts(self, game: Game[Creature], who: Creature) -> None:
        who.reaction_spent, who.has_provoked, who.raised_by = False, False, 0
        if who.readied:
            # What the bot readies for an absent player would otherwise be told twice in every round.
            with game.story.leaving_out_deed_of(who) if who.held_by_bot else nullcontext():
                give_up_hold(game, who, "as their next turn starts")

    def can_jump_in(self, game: Game[Creature], who: Creature) -> bool:
        return who.readied and not why_no_reaction(game, who)

    def withdraw(self, game: Game[Creature], subject: Subject, for_good: bool) -> None:
        if isinstance(subject, Creature) and not for_good:
            give_up_hold(game, subject, "")

    def facts(self, game: Game[Creature], who: Creature) -> Facts:
        return {"reaction": not who.reaction_spent}

    def notes(self, game: Game[Creature], who: Creature, turn: Turn | None) -> list[str]:
        if who.readied:
            is_shown = who.trigger and not who.trigger_is_secret
            return [f"ready: {clipped(who.trigger, _LONGEST_TRIGGER)}" if is_shown else "ready"]
        return ["reaction used"] if who.reaction_spent else []

    def secrets(self, game: Game[Creature], who: Creature) -> list[str]:
        return [f"trigger: {clipped(who.trigger, _LONGEST_TRIGGER)}"] if who.trigger and who.trigger_is_secret else []

    def audit(self, game: Game[Creature]) -> None:
        for who in game.fight.combatants:
            ensure(not who.readied or who.holding)
            ensure(not who.holding or not (who.out or who.turn_begun))


def why_no_reaction(game: Game[Creature], who: Creature) -> str:
    """In words that follow her name."""
    if game.fight.phase != "acting":
        return "can't react until the round is being acted"
    if who.reaction_spent:
        return "has used their reaction, which returns as their turn starts"
    return next(filter(None, (rule.forbids_reaction(game, who) for rule in rules_of(game))), "")


def require_reaction(game: Game[Creature], who: Creature) -> None:
    if why := why_no_reaction(game, who):
        raise Refusal(f"{who.name} {why}.")


def spend_reaction(who: Creature) -> None:
    """A readied action needs the reaction, so it goes too."""
    who.reaction_spent = True
    if who.readied:
        who.holding, who.readied, who.trigger = False, False, ""


def react_otherwise(game: Game[Creature], who: Creature, deed: str, details: str = "") -> None:
    """Spend it on something that can't be her readied action."""
    game.story.tell(who, deed, details)
    if who.readied:
        game.story.tell(who, "loses the readied action, which needed that reaction")
    spend_reaction(who)


def react_to_the_turn(game: Game[Creature], who: Creature) -> None:
    """Whoever is up has done something to set the reaction off, so her turn is under way."""
    spend_reaction(who)
    for other in game.fight.combatants:
        other.has_provoked = other.turn_begun and (other.has_provoked or not who.hidden)


def give_up_hold(game: Game[Creature], who: Creature, why: str) -> None:
    lose_hold(game, who, why, "readied action" if who.readied else "delayed turn")
    who.readied, who.trigger = False, ""


def own_turn_of(game: Game[Creature], who: Creature) -> Turn:
    """The turn that she is up for, if it is one that can be put off."""
    require_up(game, who)
    turn = next_turn_of(game, who)
    if turn.kind == JUMP_IN:
        raise Refusal("A readied action can't be put off again. To finish it, press End turn, or use /act.")
    return turn


@dataclass(frozen=True)
class Ready(Move[Creature]):
    verb = "hold"
    help = (
        "`/hold` is Ready, and its `note` is the trigger, which the board shows. It ends the turn, and lasts until "
        "your next one starts, across the round's end."
    )
    ends_turn = True
    made_for_the_absent = True
    note_label = "The trigger, if you want it shown"

    trigger: str = ""

    def with_note(self, note: str) -> Self:
        return replace(self, trigger=excerpt(note, limits.TEXT))

    @property
    def label(self) -> str:
        return "Ready"

    def check(self, game: Game[Creature], who: Creature) -> Apply:
        own_turn_of(game, who)
        if why := why_no_reaction(game, who):
            raise Refusal(
                f"A readied action takes a reaction, and {who.name} {why}. Press End turn, or use a plain /act."
            )

        def ready() -> None:
            game.story.tell(who, "readies an action")
            finish_turn(game, who)
            who.holding, who.readied, who.held_by_bot = True, True, False
            who.trigger_is_secret = who.hidden
            who.trigger = self.trigger

        return ready

    @classmethod
    def buttons(cls, picture: Picture) -> list[Offer]:
        """Few ready an action after an attack. It is then under More, which leaves room on the board for Again."""
        has_attacked = any(actor.intent and actor.intent.closed for actor in picture.actors)
        return [cls().offer()._replace(how="form")] if picture.actor_can(cls()) and not has_attacked else []


class UseReadied(Move[Creature]):
    verb = "interrupt"
    phrase = "jump in"
    help = "`/interrupt` takes a readied action, for your reaction. The interrupted turn then goes on."
    for_holders = True

    @classmethod
    def read(cls, game: Game[Creature], who: Creature, words: str) -> Self | None:
        return cls() if words.casefold() == cls.phrase or (who.readied and not words) else None

    @property
    def label(self) -> str:
        return "Take the readied action"

    def check(self, game: Game[Creature], who: Creature) -> Apply:
        if not who.readied:
            raise Refusal(f"{who.name} has no action readied. When up, choose Ready, which is under More.")
        require_reaction(game, who)

        def jump_in() -> None:
            react_to_the_turn(game, who)
            all_turns(game).insert(0, Turn(who.id, kind=JUMP_IN))
            game.story.tell(who, "takes the readied action")

        return jump_in

    @classmethod
    def buttons(cls, picture: Picture) -> list[Offer]:
        return [cls().offer(label=picture.system.vocabulary.jump_in)] if picture.has_holders else []


@dataclass(frozen=True)
class React(Move[Creature]):
    """It reads any words, so it comes last among a system's moves."""

    verb = "interrupt"
    phrase = "reaction"
    help = (
        "Any other `/interrupt`, such as `action:counterspell`, spends your reaction. So does an `/attack` out of "
        "turn. It returns as your turn starts."
    )

    what: str = ""

    @classmethod
    def read(cls, game: Game[Creature], who: Creature, words: str) -> Self | None:
        if words.casefold() in (Pass.phrase, PassAll.phrase):
            return None
        return cls("" if words.casefold() in (cls.phrase, "other") else words)

    @property
    def words(self) -> str:
        return self.what or self.phrase

    @property
    def label(self) -> str:
        return "Use the reaction"

    def check(self, game: Game[Creature], who: Creature) -> Apply:
        require_reaction(game, who)
        return lambda: react_otherwise(game, who, f"reacts: {self.what}" if self.what else "uses their reaction")
