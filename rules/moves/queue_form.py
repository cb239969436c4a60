"""The Queue button's form, which gives an order from lists."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Annotated

from rules.model.offers import MOST_BOXES, MOST_CHOICES, Box, Form, Offer, handle
from rules.model.refusal import Apply, Refusal
from rules.model.state import Combatant, Subject
from rules.model.text import one_of
from rules.moves.attack import DAMAGE, DICE, WITH
from rules.moves.common.attack_form import give_examples, likeliest_targets_first
from rules.moves.common.command import Command
from rules.moves.common.options import NOTE, Option
from rules.moves.common.throws import MODIFIER
from rules.moves.common.whose import NO_COMBATANT, own
from rules.moves.queue import WHO, QueueAct
from rules.moves.queue_attack import TARGET, QueueAttack
from rules.parts.attacks.weapons import attack_macros
from rules.play.awaited import NEXT_ROUND
from rules.play.game import Game, Weight
from rules.play.moving import require_in
from rules.play.names import find_own
from rules.play.orders import seen_by_giver
from rules.play.picture import Picture
from rules.play.turns import is_up

# A form has five boxes, so one list stands for both `repeat` and `keep`.
_SPANS = {
    "next turn, unless hurt first": (False, False),
    "next turn, even if hurt": (False, True),
    "every turn, until hurt": (True, False),
    "every turn, even if hurt": (True, True),
}
_SPAN = Option("When", box="When", choices=lambda game, command: [*map(str.capitalize, _SPANS)])


class QueueForm(Command):
    """The Queue button: an attack if a target is picked, and otherwise a plain act"""

    key = "queue"
    position = 33
    weight = Weight.LASTING
    form_title = "When the turn comes"

    name: Annotated[str, WHO] = ""
    target: Annotated[str, replace(TARGET, box="Target (leave empty to only end the turn)")] = ""
    then: Annotated[str, replace(TARGET, box="Once they are out, go on to")] = ""
    with_: Annotated[str, WITH] = ""
    dice: Annotated[str, DICE] = ""
    damage: Annotated[str, replace(DAMAGE, box="Damage, for an attack", required=False)] = ""
    modifier: Annotated[str, MODIFIER] = ""
    span: Annotated[str, _SPAN] = ""
    note: Annotated[str, NOTE] = ""

    def check(self, game: Game) -> Apply:
        repeat, keep = _SPANS[one_of(self.span, list(_SPANS), "a choice")]
        if targets := ", ".join(filter(None, [self.target, self.then])):
            return QueueAttack(
                self.name, targets, self.with_, self.modifier, self.note, repeat, keep, self.dice, self.damage
            ).check(game)
        if self.with_ or self.dice or self.damage or self.modifier:
            raise Refusal("An attack needs a target. Pick one, or empty the attack's boxes to just end the turn.")
        return QueueAct(self.name, note=self.note, repeat=repeat, keep=keep).check(game)

    @classmethod
    def buttons(cls, picture: Picture) -> Iterable[Offer]:
        """Posting ahead is what speeds up a slow fight."""
        is_slow = picture.pace.deadline or picture.pace.remind
        is_wanted = (is_slow and picture.phase != "setup") or NEXT_ROUND in picture.awaited
        return [cls().offer("Queue", "form")] if is_wanted else []

    @classmethod
    def entries_for(cls, game: Game, subject: Subject) -> Iterable[Offer]:
        if QueueAttack().may_name(game, subject):
            yield cls(handle(subject.name)).offer("Queue: an attack, or a standing order", "form")

    def form(self, game: Game) -> Form:
        movers = find_own(game, self.name) if self.name else own(game)
        movers = [who for who in movers if not who.out] or movers
        if not movers:
            raise Refusal(NO_COMBATANT)
        require_in(movers[0])
        lost = None if self.name else next((who for who in movers if who.dropped and is_up(game, who)), None)
        title, all_boxes = super().form(game)
        boxes = {box.key: box for box in all_boxes}
        boxes["span"] = boxes["span"]._replace(value=boxes["span"].choices[0])
        keys = ["span", "note", *(["name"] if len(movers) > 1 and not self.name else [])]
        weapon_keys = _weapon_boxes(game, movers, boxes)
        if len(keys) + len(weapon_keys) < MOST_BOXES:
            fallback = ["then"] if _has_several_foes(game, movers[0]) else []
            keys = [*keys, "target", *weapon_keys, *fallback, "modifier"][:MOST_BOXES]
            _list_targets(game, movers, boxes, are_named=bool(self.name), has_second_list="then" in keys)
        if len(movers) == 1:
            title = f"When {movers[0].name}'s turn comes"
            _fill_from_her_order(game, movers[0], boxes, has_second_list="then" in keys)
        elif lost and lost.name in boxes["name"].choices:
            boxes["name"] = boxes["name"]._replace(value=lost.name)
            _fill_from_her_order(game, lost, boxes, has_second_list="then" in keys)
        return Form(title, [box for key, box in boxes.items() if key in keys])


def _weapon_boxes(game: Game, movers: list[Combatant], boxes: dict[str, Box]) -> list[str]:
    """Fills in the boxes that say what they attack with, and returns the keys of those that are needed."""
    attacks = [attack_macros(who) for who in movers]
    if not any(attacks):
        give_examples(game, boxes)
        return ["dice", "damage"]
    names = list(dict.fromkeys(name for hers in attacks for name in hers if len(hers) > 1))
    if len(names) <= MOST_CHOICES:
        boxes["with_"] = boxes["with_"]._replace(kind="pick one", choices=names, value="")
    else:
        boxes["with_"] = boxes["with_"]._replace(kind="line", choices=(), value="", example=names[0])
    return ["with_"] if names else []


def _has_several_foes(game: Game, mover: Combatant) -> bool:
    others = (who for who in game.fight.combatants if not who.out and game.viewer.sees(who))
    return sum(who.is_opposed_to(mover) for who in others) > 1


def _list_targets(
    game: Game, movers: list[Combatant], boxes: dict[str, Box], are_named: bool, has_second_list: bool
) -> None:
    """Discord doesn't promise to keep the order of picks, so the first choice has a list of its own if there's room."""
    listing = likeliest_targets_first(game, movers if are_named else movers[:1], boxes["target"])
    choices = [*listing.choices]
    if len(movers) > 1 and not are_named and 0 < len(choices) < MOST_CHOICES:  # the order may not be for her
        choices.append(movers[0].name)
    for key in ("target", "then"):
        boxes[key] = boxes[key]._replace(kind=listing.kind, choices=choices, value="", example=listing.example)
    if has_second_list and choices:
        boxes["target"] = boxes["target"]._replace(kind="pick one")


def _fill_from_her_order(game: Game, who: Combatant, boxes: dict[str, Box], has_second_list: bool) -> None:
    """The one that the viewer gave her, whether it stands or was dropped, so that nothing has to be typed again."""
    order = who.queued or who.dropped
    if order is None or order.seat != game.viewer.seat or order.verb != "act":
        return
    span = next(words for words, lasts in _SPANS.items() if lasts == (order.repeats, order.keeps))
    values = {"span": span.capitalize(), "note": order.note}
    aim = order.attack
    if aim and (names := [target.name for target in seen_by_giver(game, who, order, aim.targets)]):
        between = "\n" if boxes["target"].choices else ", "
        first_few = 1 if has_second_list else len(names)
        values |= {"target": between.join(names[:first_few]), "then": between.join(names[first_few:])}
        values |= {"with_": aim.macro, "dice": aim.dice, "damage": aim.damage, "modifier": aim.modifier}
    for key, value in values.items():
        boxes[key] = boxes[key]._replace(value=value)
