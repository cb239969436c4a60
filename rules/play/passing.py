"""Letting a declaration pass unanswered, which every system allows."""

from typing import TYPE_CHECKING

from rules.model.offers import Offer
from rules.model.refusal import Apply, Refusal
from rules.model.state import Combatant, Intent
from rules.play.answers import awaited_defenders, holders_to_ask, intents_of
from rules.play.game import Game, Weight
from rules.play.move import Move
from rules.play.turns import can_jump_in, who_is_up

if TYPE_CHECKING:
    from rules.play.picture import Picture


class Pass(Move[Combatant]):
    verb = "interrupt"
    phrase = "pass"

    def check(self, game: Game, who: Combatant) -> Apply:
        asking = _intents_asking(game, who)
        if not asking:
            raise _nothing_to_answer(who)

        def let_pass() -> None:
            _answer(who, asking)
            game.story.tell(who, "lets it pass")

        return let_pass

    @classmethod
    def buttons(cls, picture: "Picture") -> list[Offer]:
        return [cls().offer()._replace(main=True)] if picture.awaited & {"reaction", "defense"} else []


class PassAll(Move[Combatant]):
    verb = "interrupt"
    phrase = "pass all"

    def check(self, game: Game, who: Combatant) -> Apply:
        asking = _intents_asking(game, who)
        if not asking and (who.passes_all or not can_jump_in(game, who)):
            raise _nothing_to_answer(who)

        def let_all_pass() -> None:
            _answer(who, asking)
            who.passes_all = True
            game.story.tell(who, "lets everything pass until their next turn")
            if not asking:  # it is only a stance
                game.step.weight = Weight.LASTING

        return let_all_pass

    @property
    def label(self) -> str:
        return "Pass until my turn"


def _intents_asking(game: Game, who: Combatant) -> list[Intent]:
    return [
        intent
        for actor, intent in intents_of(who_is_up(game))
        if who in holders_to_ask(game, actor) or who in awaited_defenders(game, actor)
    ]


def _answer(who: Combatant, intents: list[Intent]) -> None:
    for intent in intents:
        intent.passed.append(who.id)
        intent.defenders = [defender for defender in intent.defenders if defender != who.id]


def _nothing_to_answer(who: Combatant) -> Refusal:
    return Refusal(f"Nothing waits for {who.name}'s answer. A holder or a target passes after a /declare.")
