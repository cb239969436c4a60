"""/declare: a plan for the round, or an announcement of what someone who is up is about to do."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import cache, partial
from typing import Annotated, Any

from rules.model.offers import MOST_CHOICES, Form, Menu, Offer, handle
from rules.model.refusal import BUTTON_IS_OVER, Apply, Refusal, objection
from rules.model.state import Combatant, Subject
from rules.moves.common.options import NOTE, Option, Shown
from rules.moves.common.suggestions import targets_option
from rules.moves.common.together import merged
from rules.moves.common.turn_command import Choice, TurnCommand, menu_of_moves
from rules.moves.common.whose import check_each
from rules.moves.turn import ACTION
from rules.parts.declared import Declared, declarations_for, open_declarations
from rules.parts.plans import NOTHING, SAME
from rules.play.announcing import Declaration
from rules.play.game import Game
from rules.play.moving import only_a_timer, require_in
from rules.play.names import crowd_handle, find, flattened, stem
from rules.play.naming import roll_call
from rules.play.picks import is_pick
from rules.play.picture import Picture
from rules.play.turns import is_up
from rules.reading.prose import read_note

_REPEAT = "Same as last round"


_ACTION = replace(ACTION, help="What you will do. A plan is a list with commas", box="Action", example="opens fire")
_TARGET = targets_option("Whom it is aimed at. Their player may defend first", "Target, if any")


class Declare(TurnCommand):
    """Declare your plan for the round, or announce what you are about to do"""

    key = verb = "declare"
    position = 32
    form_title = "Declare"

    action: Annotated[str, _ACTION] = ""
    target: Annotated[str, _TARGET] = ""
    note: Annotated[str, NOTE] = ""
    # A button has no room for a whole plan, so the menu that builds one keeps the numbers of its items, as in "3 17".
    picks: Annotated[str, Option("The items picked so far", Shown.IF_TOLD)] = ""

    def check(self, game: Game) -> Apply:
        movers = self.movers(game)
        targets = cache(partial(self._targets, game))  # they are looked up once for a whole group
        declare = check_each(game, movers, partial(self._check_against, game, targets))
        declarations = open_declarations(game)
        if declarations is None:
            return declare

        def seal_and_reveal() -> None:
            declare()
            declarations.close_declaring(game, [who for who in flattened(movers) if isinstance(who, Combatant)])

        return seal_and_reveal

    def _targets(self, game: Game) -> list[Combatant]:
        return find(game, self.target) if self.target.strip() else []

    def check_for(self, game: Game, subject: Subject) -> Apply:
        return self._check_against(game, partial(self._targets, game), subject)

    def _check_against(self, game: Game, targets: Callable[[], list[Combatant]], subject: Subject) -> Apply:
        if not isinstance(subject, Combatant):
            raise only_a_timer(subject)
        require_in(subject)
        declaration = Declaration(self.words or self._picked_plan(game), targets(), read_note(self.note))
        return game.system.order.check_declaration(game, subject, declaration)

    def choices(self, game: Game, subject: Subject, typed: str = "") -> Iterable[Choice]:
        found = game.system.order.declarations(game, subject, typed) if isinstance(subject, Combatant) else ()
        return (Choice(words or "Declare", words) for words in dict.fromkeys(found))

    def worth_trying(self, game: Game, subject: Subject) -> Iterator[str]:
        if declarations_for(game, subject):
            yield NOTHING
        if is_up(game, subject):
            yield from (choice.words for choice in self.choices(game, subject))

    # Where it is offered

    @classmethod
    def buttons(cls, picture: Picture) -> Iterable[Offer]:
        if picture.phase == "declaring":
            yield cls().offer("Declare…", "menu", main=True)
            if picture.round > 1 and picture.could_declare(SAME):
                yield cls(action=SAME).offer(_REPEAT)

    @classmethod
    def entries_for(cls, game: Game, subject: Subject) -> Iterable[Offer]:
        if cls().may_name(game, subject):
            command = cls(handle(subject.name))
            if declarations_for(game, subject):
                yield command.offer("Declare…" if open_declarations(game) else "Next round's plan…", "menu")
            else:
                yield command.offer("Declare", "form")

    def form(self, game: Game) -> Form:
        title, (action, target, note) = super().form(game)
        target = target._replace(value="")
        mover = next(iter(self.candidates(game)), None)
        if declarations := declarations_for(game, mover):
            example = declarations.plans.items(game)[0]
            plan = action._replace(label="Plan", example=example, required=True, value=self._picked_plan(game))
            return Form(title, [plan, target, note])
        if mover and self.why_not(game, mover, _ACTION.example):  # her system takes only its own actions
            words = [choice.words for choice in self.legal_choices(game, mover) if choice.words]
            action = action._replace(kind="pick one", choices=words[:MOST_CHOICES]) if words else action
        return Form(title, [target, note] if "declaring" in game.system.order.phases else [action, target, note])

    # Building a plan by picking from what is legal

    def _picked_plan(self, game: Game) -> str:
        order = game.system.order
        items = order.plans.items(game) if isinstance(order, Declared) else ()
        by_number = {str(number): item for number, item in enumerate(items)}
        if not by_number.keys() >= set(self.picks.split()):
            raise Refusal(BUTTON_IS_OVER)
        return ", ".join(by_number[number] for number in self.picks.split())

    def menu_for(self, game: Game, movers: list[Subject], others: list[Subject]) -> Menu:
        mover = movers[0]
        declarations = declarations_for(game, mover)
        if declarations is None or not isinstance(mover, Combatant):
            return menu_of_moves(movers, merged(game, {one: self._announcements(game, one) for one in movers}))
        name = self.name if is_pick(self.name) else handle(mover.name)
        names = roll_call(one.name for one in movers)
        so_far, plan = Declare(name, picks=self.picks), self._picked_plan(game)
        if plan:
            buttons = [so_far.offer("Declare this", main=True)]
        else:
            wholes = ((_REPEAT, SAME), ("Nothing", NOTHING))
            buttons = [
                Declare(so_far.name, words).offer(label)
                for label, words in wholes
                if not self.why_not(game, mover, words)
            ]
        crowd = "" if is_pick(name) else _crowd_of(game, mover, others)
        for_all = Declare(crowd_handle(crowd), "" if plan else SAME, picks=self.picks)
        if crowd and not objection(for_all.check, game):
            buttons.insert(1, for_all.offer(f"{'Declare' if plan else 'Same'} for all: {crowd}"))
        buttons.append(so_far.offer("Type it, or add a target…", "form"))
        lists = so_far._items_to_add(game, declarations, mover)
        if not plan:
            return Menu(f"What will {names} do?", buttons, lists)
        return Menu(f"{names}'s plan: {plan}", [*buttons, Declare(so_far.name).offer("Start again", "menu")], lists)

    def _announcements(self, game: Game, subject: Subject) -> list[Offer]:
        """Beside her actions, a bare Declare would look like the way to confirm one."""
        legal = list(self.legal_choices(game, subject))
        return [Declare(action=words).offer(label) for label, words in legal if words or len(legal) == 1]

    def _items_to_add(self, game: Game, declarations: Declared[Any], who: Combatant) -> dict[str, list[Offer]]:
        lists: dict[str, list[Offer]] = {}
        plan = self._picked_plan(game)
        for number, item in enumerate(declarations.plans.items(game)):
            if not self.why_not(game, who, f"{plan}, {item}" if plan else item):
                longer = Declare(self.name, picks=f"{self.picks} {number}".strip())
                lists.setdefault(declarations.plans.heading(item), []).append(longer.offer(item, "menu"))
        return lists


def _crowd_of(game: Game, who: Combatant, others: list[Subject]) -> str:
    """The name of her group, or of her numbered copies, if others of them have yet to declare."""
    group = game.viewer.known_group(who)
    if group and any(game.viewer.known_group(other) == group for other in others):
        return group
    is_a_copy = stem(who.name) != who.name and who in find(game, stem(who.name))  # someone may bear the bare name
    return stem(who.name) if is_a_copy and any(stem(other.name) == stem(who.name) for other in others) else ""
