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
        answer = _check_answering(game, who)
        if answer is None:
            raise _nothing_to_answer(who)

        def let_pass() -> None:
            # That damage waited for this NPC would show one of its stats, so players hear only that it lands.
            gist = "lets it pass" if _declarations_awaiting(game, who) else ""
            answer()
            game.story.tell_details(who, "lets it pass", gist)

        return let_pass

    @classmethod
    def buttons(cls, picture: "Picture") -> list[Offer]:
        for awaited in picture.awaited:
            if awaited.may_pass:
                return [cls().offer()._replace(main=True)]
        return []


class PassAll(Move[Combatant]):
    verb = "interrupt"
    phrase = "pass all"

    def check(self, game: Game, who: Combatant) -> Apply:
        answer = _check_answering(game, who)
        if answer is None and (who.passes_all or not can_jump_in(game, who)):
            raise _nothing_to_answer(who)

        def let_all_pass() -> None:
            who.passes_all = True
            game.story.tell(who, "lets everything pass until their next turn")
            if answer:
                answer()
            else:  # it is only a stance
                game.step.weight = Weight.LASTING

        return let_all_pass

    @property
    def label(self) -> str:
        return "Pass until my turn"


def _check_answering(game: Game, who: Combatant) -> Apply | None:
    """If a declaration or an attack's damage waits for her, what stops it waiting."""
    let_damage_land = game.system.attack.check_pass(game, who)
    intents = _declarations_awaiting(game, who)

    def answer() -> None:
        for intent in intents:
            intent.passed.append(who.id)
            intent.defenders = [defender for defender in intent.defenders if defender != who.id]
        if let_damage_land and not intents:  # the dice to come are one choice, and damage that waits is another
            let_damage_land()

    return answer if intents or let_damage_land else None


def _declarations_awaiting(game: Game, who: Combatant) -> list[Intent]:
    return [
        intent
        for actor, intent in intents_of(who_is_up(game))
        if not intent.closed and (who in holders_to_ask(game, actor) or who in awaited_defenders(game, actor))
    ]


def _nothing_to_answer(who: Combatant) -> Refusal:
    return Refusal(f"Nothing waits for {who.name}'s answer. A holder or a target passes once a move has been declared.")
