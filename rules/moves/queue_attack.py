"""/queue attack, and the Queue button's form."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial
from typing import Annotated

from msgspec import structs

from rules.model.offers import MOST_BOXES, MOST_CHOICES, Box, Form, Offer, handle
from rules.model.refusal import Apply, Refusal
from rules.model.state import Aim, Combatant, Queued, Subject
from rules.model.text import one_of
from rules.moves.attack import DAMAGE, DICE, WITH, likeliest_targets_first, read_aim
from rules.moves.common.command import Command
from rules.moves.common.options import NOTE, Option
from rules.moves.common.suggestions import targets_option
from rules.moves.common.throws import MODIFIER
from rules.moves.common.whose import NO_COMBATANT, own
from rules.moves.queue import KEEP, REPEAT, WHO, Queue, QueueAct
from rules.parts.attacks.firing import attack_macros, weapon_for
from rules.parts.attacks.hitting import Throw
from rules.parts.attacks.part import attacks_of
from rules.play.game import Game, Weight
from rules.play.moving import require_in
from rules.play.names import find_own
from rules.play.picture import Picture
from rules.reading.modifiers import read_modifier
from rules.reading.prose import read_note

_TARGET = targets_option("Whom, in order of preference: the first that is still in is attacked", "Attack")


class QueueAttack(Queue):
    """Privately set an attack that the bot rolls when your turn comes. It ends the turn"""

    key, verb = "queue attack", "act"
    position = 32

    target: Annotated[str, _TARGET] = ""
    with_: Annotated[str, WITH] = ""
    modifier: Annotated[str, MODIFIER] = ""
    note: Annotated[str, NOTE] = ""
    repeat: Annotated[bool, REPEAT] = False
    keep: Annotated[bool, KEEP] = False
    dice: Annotated[str, DICE] = ""
    damage: Annotated[str, DAMAGE] = ""

    @property
    def words(self) -> str:
        return ""

    def order_reader(self, game: Game) -> Callable[[Combatant], Queued]:
        aim = read_aim(game, self.target, self.with_, self.dice, self.damage, self.modifier)
        order = Queued("act", "", read_note(self.note), game.viewer.seat, repeats=self.repeat, keeps=self.keep)
        return partial(_order_to_attack, game, order, aim)

    def may_name(self, game: Game, subject: Subject) -> bool:
        return isinstance(subject, Combatant) and game.viewer.may_move(subject) and not subject.out

    @classmethod
    def entries_for(cls, game: Game, subject: Subject) -> Iterable[Offer]:
        if cls().may_name(game, subject):
            yield QueueForm(handle(subject.name)).offer("Queue: an attack, or a standing order", "form")


def _order_to_attack(game: Game, order: Queued, aim: Aim, who: Combatant) -> Queued:
    """Whatever can already be seen to be wrong is refused now, and not found out on her turn."""
    require_in(who)
    targets = [target for target in aim.targets if target != who.id]
    if not targets:
        raise Refusal(f"{who.name} can't be ordered to attack themselves. Choose another target.")
    hitting = attacks_of(game).hitting
    weapon = weapon_for(hitting, who, aim)
    hitting.check_throw(game, who, weapon.macro.roll, Throw(read_modifier(aim.modifier)))
    return structs.replace(order, attack=structs.replace(aim, targets=targets, macro=weapon.name))


# A form has five boxes, so one list stands for both `repeat` and `keep`.
_SPANS = {
    "next turn, unless hit first": (False, False),
    "next turn, even if hit": (False, True),
    "every turn, until hit": (True, False),
    "every turn, even if hit": (True, True),
}
_SPAN = Option("When", box="When", choices=lambda game, command: [*map(str.capitalize, _SPANS)])


class QueueForm(Command):
    """The Queue button: an attack if a target is picked, and otherwise a plain act"""

    key = "queue"
    position = 33
    weight = Weight.LASTING
    form_title = "When the turn comes"

    name: Annotated[str, WHO] = ""
    target: Annotated[str, replace(_TARGET, box="Attack (nobody: just end the turn)")] = ""
    then: Annotated[str, replace(_TARGET, box="Once they are out, go on to")] = ""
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
        return [cls().offer("Queue", "form")] if is_slow and picture.phase != "setup" else []

    def form(self, game: Game) -> Form:
        movers = find_own(game, self.name) if self.name else own(game)
        movers = [who for who in movers if not who.out] or movers
        if not movers:
            raise Refusal(NO_COMBATANT)
        require_in(movers[0])
        title, all_boxes = super().form(game)
        boxes = {box.key: box for box in all_boxes}
        boxes["span"] = boxes["span"]._replace(value=boxes["span"].choices[0])
        keys = ["span", "note", *(["name"] if len(movers) > 1 and not self.name else [])]
        weapon_keys = _weapon_boxes(game, movers, boxes)
        if len(keys) + len(weapon_keys) < MOST_BOXES:
            keys = [*keys, "target", *weapon_keys, "then", "modifier"][:MOST_BOXES]
            _list_targets(game, movers[0], boxes, has_second_list="then" in keys)
        if len(movers) == 1:
            title = f"When {movers[0].name}'s turn comes"
        return Form(title, [box for key, box in boxes.items() if key in keys])


def _weapon_boxes(game: Game, movers: list[Combatant], boxes: dict[str, Box]) -> list[str]:
    """Fills in the boxes that say what they attack with, and returns the keys of those that are needed."""
    attacks = [attack_macros(who) for who in movers]
    if not any(attacks):
        _, roll, damage = attacks_of(game).hitting.example.split(" ", 2)
        boxes["dice"], boxes["damage"] = boxes["dice"]._replace(example=roll), boxes["damage"]._replace(example=damage)
        return ["dice", "damage"]
    names = list(dict.fromkeys(name for hers in attacks for name in hers if len(hers) > 1))
    if len(names) <= MOST_CHOICES:
        boxes["with_"] = boxes["with_"]._replace(kind="pick one", choices=names, value="")
    else:
        boxes["with_"] = boxes["with_"]._replace(kind="line", choices=(), value="", example=names[0])
    return ["with_"] if names else []


def _list_targets(game: Game, mover: Combatant, boxes: dict[str, Box], has_second_list: bool) -> None:
    """Discord doesn't promise to keep the order of picks, so the first choice has a list of its own if there's room."""
    for key in ("target", "then"):
        boxes[key] = likeliest_targets_first(game, mover, boxes[key])._replace(value="")
    if has_second_list and boxes["target"].choices:
        boxes["target"] = boxes["target"]._replace(kind="pick one")
