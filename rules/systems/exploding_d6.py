"""Dexterity + Perception + d6, where every 6 brings an extra turn."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Annotated, Self

from rules.model.offers import Offer
from rules.model.refusal import Apply, Refusal
from rules.model.state import Combatant, Roll, Tally, Turn
from rules.model.text import counted, quoted
from rules.parts import held_turns
from rules.parts.attacks.part import Attacks
from rules.parts.attacks.verdicts import ByVerdict, Remark
from rules.parts.common_terms import DESCRIPTION, HIT_POINTS, SPEED, attributes
from rules.parts.held_turns import HeldTurns, Hold, HoldUntil, JumpIn
from rules.parts.hit_points import HitPoints, Hp
from rules.parts.turn_list import TurnList
from rules.play.announcing import Declaration, announced_move
from rules.play.game import Game
from rules.play.initiative import KEEP, Initiative
from rules.play.move import Move
from rules.play.picture import Picture
from rules.play.system import Guide, System
from rules.play.turns import finish_turn, require_up
from rules.reading.stats import Stat
from rules.reading.terms import Wording

MOST_ACTIONS = 3


class Fighter(Combatant):
    dexterity: Annotated[int, Stat("Adds to the roll.", "dex", "3", required=True)] = 0
    perception: Annotated[int, Stat("Adds to the roll.", "per", "4", required=True)] = 0
    hp: Hp = None

    damage: Tally = 0
    temp: Tally = 0

    @property
    def base(self) -> int:
        return self.dexterity + self.perception


class ExplodingDie(Initiative[Fighter]):
    faces_example = "6 3"

    def formula(self, game: Game[Fighter], who: Fighter) -> str:
        return f"{who.base}+d6!"

    def tiebreak(self, who: Fighter) -> tuple[float, ...]:
        return (who.base,)

    def group_key(self, who: Fighter) -> object:
        return who.base

    def roll(self, game: Game[Fighter], who: Fighter, faces: str = "", total: int | None = None) -> Roll:
        roll = super().roll(game, who, faces, total)
        if extras := roll.faces[1:]:  # they are turns of their own, and no part of the sum
            roll.total -= sum(extras)
            roll.shown = f"{who.base} + [6], then [{', '.join(map(str, extras))}]"
        return roll


class ATurnForEachDie(TurnList[Fighter]):
    def turns_for(self, who: Fighter) -> Iterable[Turn]:
        extras = who.roll.faces[1:] if who.roll else []
        return [Turn(who.id, at, part=part) for part, at in enumerate([who.score, *extras])]

    def follows_score(self, turn: Turn) -> bool:
        return super().follows_score(turn) and turn.part == 0

    def check_declaration(self, game: Game[Fighter], who: Fighter, declaration: Declaration) -> Apply:
        announce = super().check_declaration(game, who, declaration)

        def declare() -> None:
            announce()
            if several := _several_actions(game, who):
                game.story.remark(who, f"That is {several.penalty}.")

        return declare

    def attacks_planned(self, game: Game[Fighter], who: Fighter) -> int:
        several = _several_actions(game, who)
        return several.count if several else 1

    def notes(self, game: Game[Fighter], who: Fighter, turn: Turn | None) -> list[str]:
        several = _several_actions(game, who)
        return [several.penalty] if several else []


@dataclass(frozen=True)
class TakeActions(Move[Fighter]):
    help = (
        "`/act` ends the turn. To do more in it, add `action:2 actions`, which shows a penalty of 2 dice on each "
        "roll, or `3 actions` for 3 dice. Four are too many, and the penalty doesn't carry over to your next turn. "
        "`/declare` takes the same words, to show the penalty before you roll; a plain `/act` then takes that many."
    )
    ends_turn = True

    count: int = 1

    @classmethod
    def read(cls, game: Game[Fighter], who: Fighter, words: str) -> Self:
        typed = re.fullmatch(r"([0-9]{1,9}) ?(?:actions?)?", words.casefold() or "1")
        if not typed or not 1 <= int(typed[1]) <= MOST_ACTIONS:
            raise Refusal(f"A turn has 1 action, 2 actions or 3 actions, not {quoted(words)}. Describe them in note.")
        return cls(int(typed[1]))

    @classmethod
    def choices(cls, game: Game[Fighter], who: Fighter) -> Iterable[Self]:
        return [cls(count) for count in range(1, MOST_ACTIONS + 1)]

    @classmethod
    def buttons(cls, picture: Picture) -> list[Offer]:
        """It declares them and doesn't end the turn, so that her attacks can show the penalty."""
        return [Offer("Actions…", "declare", how="menu")] if picture.actor and not picture.actor.intent else []

    @property
    def words(self) -> str:
        return counted(self.count, "action")

    @property
    def label(self) -> str:
        return f"{self.words} (−{self.count})" if self.count > 1 else self.words

    @property
    def penalty(self) -> str:
        return f"−{self.count} to the dice of each roll"

    def check(self, game: Game[Fighter], who: Fighter) -> Apply:
        require_up(game, who)

        def act() -> None:
            game.story.tell(who, f"takes {self.words}, {self.penalty}" if self.count > 1 else "acts")
            finish_turn(game, who)

        return act


def _several_actions(game: Game[Fighter], who: Fighter) -> TakeActions | None:
    """What she has declared, if that is more than one action."""
    move = announced_move(game, who)
    return move if isinstance(move, TakeActions) and move.count > 1 else None


def _action_penalty(game: Game[Fighter], attacker: Fighter, target: Fighter) -> list[Remark]:
    several = _several_actions(game, attacker)
    return [Remark(several.penalty, several.words)] if several else []


class WithFewerDice(ByVerdict[Fighter]):
    def asks_for_dice(self, game: Game[Fighter], who: Fighter) -> str:
        several = _several_actions(game, who)
        return f"The roll, if it has {several.count} dice fewer" if several else ""


class ExplodingD6(System):
    id = "exploding-d6"
    title = "Exploding d6"
    combatant = Fighter
    wording = Wording((*HIT_POINTS, *DESCRIPTION, SPEED, *attributes("dexterity", "perception")))
    initiative = ExplodingDie()
    order = ATurnForEachDie()
    harm = HitPoints[Fighter]()
    attack = Attacks(WithFewerDice(_action_penalty, example="Blaster 4d6 2d6"))
    extras = (HeldTurns(),)
    moves = (TakeActions, Hold, HoldUntil, JumpIn)
    options = {
        KEEP: "The first roll, extra turns included, serves the whole fight. Otherwise each round is rolled anew.",
    }
    guide = Guide(
        "Your turn is at Dexterity + Perception + d6, highest first. On a 6 you roll another die, and have an extra "
        "turn at the number that it shows. So if your stats add up to 7 and you roll a 6 and then a 3, you act at 13 "
        "and at 3. NPCs can share a roll if their Dexterity + Perception is the same.",
        notes=[
            "Your other turns don't cancel a held one.",
            "The table counts your attacks against your actions. The bot refuses none for their number, and shows the "
            "penalty for the actions that you have declared. To roll fewer dice, type them in the attack's form.",
        ],
        rulings=[
            "A second 6 rolls again too: with stats of 7, rolling 6, 6 and 2 gives turns at 13, 6 and 2.",
            "Ties go to the higher Dexterity + Perception.",
            held_turns.RULING,
        ],
    )
