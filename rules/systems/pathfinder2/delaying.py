"""Delay, which leaves the order until she returns to it, and Ready."""

from dataclasses import dataclass
from typing import Self

from rules.model.offers import Offer
from rules.model.refusal import Apply, Refusal
from rules.model.state import Subject, Turn
from rules.parts.d20.reactions import Ready, give_up_hold, own_turn_of
from rules.parts.d20.rule import Blow, Rule
from rules.parts.turn_list import clear_turns, drop_turn
from rules.play.game import Game
from rules.play.move import Move
from rules.play.picture import Picture
from rules.systems.pathfinder2.character import Character
from rules.systems.pathfinder2.conditions import suffer_persistent_damage
from rules.systems.pathfinder2.places import return_after_the_count


class Delays(Rule[Character]):
    def turn_starts(self, game: Game[Character], who: Character) -> None:
        if who.is_delaying:
            give_up_hold(game, who, "after a whole round's delay")
            who.has_suffered = False

    def damaged(self, game: Game[Character], who: Character, blow: Blow) -> None:
        if who.is_unconscious and not who.turn_begun:  # a turn that she delayed is lost, so her next is a new one
            who.has_suffered = False

    def withdraw(self, game: Game[Character], subject: Subject, for_good: bool) -> None:
        if isinstance(subject, Character):
            subject.has_suffered = False

    def forbids_reaction(self, game: Game[Character], who: Character) -> str:
        return "can't react while delaying" if who.is_delaying else ""

    def notes(self, game: Game[Character], who: Character, turn: Turn | None) -> list[str]:
        return ["delaying"] if who.is_delaying else []


class Delay(Move[Character]):
    verb = "hold"
    help = (
        "`/hold` is Delay. A whole round's delay loses the turn, and keeps your place. Persistent damage hurts as you "
        "delay. If any has, none hurts again in that turn, even if it is new."
    )
    ends_turn = True
    made_for_the_absent = True

    @property
    def label(self) -> str:
        return "Delay"

    def check(self, game: Game[Character], who: Character) -> Apply:
        turn = own_turn_of(game, who)
        if who.has_attacked:
            raise Refusal(
                f"{who.name} has attacked in this turn, so it can't be delayed. "
                "Press End turn, or use /act. Ready is under More, or use /act action:ready."
            )

        def delay() -> None:
            game.story.tell(who, "delays")
            suffer_persistent_damage(game, who)
            if not who.out and not who.is_unconscious:
                drop_turn(game, turn)
                who.holding, who.turn_begun = True, False

        return delay

    @classmethod
    def buttons(cls, picture: Picture) -> list[Offer]:
        return [cls().offer()] if picture.actor_can(cls()) else []


class Return(Move[Character]):
    verb = "interrupt"
    phrase = "return"
    help = "`/interrupt` returns you from a delay, after the present turn. That is your place from then on."
    for_holders = True

    @classmethod
    def read(cls, game: Game[Character], who: Character, words: str) -> Self | None:
        return cls() if words.casefold() == cls.phrase or (who.is_delaying and not words) else None

    def check(self, game: Game[Character], who: Character) -> Apply:
        if not who.is_delaying:
            raise Refusal(f"{who.name} is not delaying. Press Delay when up, and Return later.")
        if game.fight.phase != "acting":
            raise Refusal(f"{who.name} can return once everyone has rolled.")

        def come_back() -> None:
            who.holding = False
            clear_turns(game, who)  # if a new round has begun, this turn takes the place of her turn in it
            return_after_the_count(game, who)
            game.story.tell(who, "returns to the order")

        return come_back

    @classmethod
    def buttons(cls, picture: Picture) -> list[Offer]:
        is_anyone_delaying = any(
            isinstance(who, Character) and who.is_delaying for who in picture.combatants if who.holding
        )
        return [cls().offer()] if is_anyone_delaying else []


@dataclass(frozen=True)
class ReadyAnAction(Ready):
    verb = "act"
    phrase = "ready"
    help = (
        "`/act action:ready` is Ready, and its `note` is the trigger, which the board shows. It ends the turn, and "
        "lasts until your next one starts."
    )
    made_for_the_absent = False

    @classmethod
    def buttons(cls, picture: Picture) -> list[Offer]:
        return []  # Delay has its place on the board, and this is under More
