"""/effect add and /effect remove."""

from collections.abc import Callable, Iterable
from copy import deepcopy
from typing import Annotated

from rules.model import limits
from rules.model.offers import Form, Offer
from rules.model.refusal import Apply, Refusal, objection
from rules.model.state import Combatant, Effect, Subject
from rules.model.text import clean, listed, quoted
from rules.moves.common import lasting
from rules.moves.common.command import Command
from rules.moves.common.options import Option, Shown
from rules.moves.common.reach import can_reach, require_reach, tell_who_does_it
from rules.moves.common.suggestions import form_if_of_use, matching, names_option
from rules.moves.common.whose import check_each
from rules.parts.attacks.part import attacks_of
from rules.play.effect_links import sustained_by
from rules.play.effects import describe_effect, end_effect, give_effect
from rules.play.game import Game
from rules.play.names import find, find_each, flattened
from rules.reading.modifiers import LONGEST, read_modifier
from rules.reading.spelling import name_key, read_name


def _suggest_conditions(game: Game, command: Command, typed: str) -> list[str]:
    """What is typed comes last, so that a label of one's own can still be picked."""
    conditions = matching((label for part in game.system.parts for label in part.labels), typed)
    return matching([*conditions, typed.strip()], "") if conditions else []


_LABEL = Option("Such as: Prone", Shown.IF_TOLD, _suggest_conditions, "Label", "Prone", True, limits.NAME)
_ROUNDS = Option("It ends after so many rounds, counting this one", Shown.IF_TOLD)
_TURNS = Option("It ends when its bearer has finished so many more turns", Shown.IF_TOLD)
_HIDDEN = Option("Only you and the GM see a hidden effect", box="Hidden: only you and the GM see it")
_UNTIL = Option(
    "start of NAME or end of NAME, for that one's next turn; or save",
    Shown.NEVER,  # it may name someone who is hidden
    lambda game, command, typed: matching(lasting.ways_to_last(game), typed),
    box="How long, if not until removed",
    choices=lambda game, command: lasting.usual_ways_to_last(game),
    several=True,
)
_MODIFIER = Option(
    "It goes on the bearer's attacks, defenses and macros: -2, +1d4, adv or dis",
    Shown.IF_TOLD,
    box="Modifier to their rolls",
    example="-2",
    limit=LONGEST,
)


class AddEffect(Command):
    """Give an effect to your own combatant, or on your turn to anyone"""

    key = "effect"
    position = 53
    form_title = "Add an effect"

    name: Annotated[str, names_option("Who gets it: a name, a group, a list, players or npcs")] = ""
    label: Annotated[str, _LABEL] = ""
    rounds: Annotated[int | None, _ROUNDS] = None
    turns: Annotated[int | None, _TURNS] = None
    hidden: Annotated[bool, _HIDDEN] = False
    until: Annotated[str, _UNTIL] = ""
    modifier: Annotated[str, _MODIFIER] = ""
    by: Annotated[str, names_option("Who sustains it. It ends when they go out", box="")] = ""

    def check(self, game: Game) -> Apply:
        bearers = find(game, self.name)
        require_reach(game, bearers)
        effect = self._effect(game)
        for part in game.system.parts:
            part.check_effect(game, effect)
        additions = [self._check_for(game, who, deepcopy(effect)) for who in bearers]

        def add_to_all() -> None:
            deed = f"puts {describe_effect(game, effect)} on"
            is_told = not self.hidden and tell_who_does_it(game, deed, bearers)
            for add in additions:
                add(is_told)

        return add_to_all

    def _check_for(self, game: Game, who: Combatant, effect: Effect) -> Callable[[bool], None]:
        if effect.hidden and effect.modifier and not game.viewer.may_move(who):
            raise Refusal(f"Only a GM can change {who.name}'s rolls in secret. Leave hidden out, or ask the GM.")
        # Effects that different people see count apart, so that neither a duplicate nor the limit betrays one.
        alike = [old for old in who.effects if (old.hidden, old.seat) == (effect.hidden, effect.seat)]
        renewed = next((old for old in alike if name_key(old.label) == name_key(effect.label)), None)
        if not renewed and len(alike) >= limits.EFFECTS:
            raise Refusal(f"{who.name} already has {limits.EFFECTS} effects, the limit. Use /effect remove first.")

        def add(is_told: bool) -> None:
            if renewed in who.effects:
                who.effects.remove(renewed)
            give_effect(game, who, effect)
            if effect.hidden:
                game.story.tell_caller(f"{who.name} gains {describe_effect(game, effect)}.")
            else:
                if not is_told or who.hidden:
                    game.story.tell(who, f"gains {describe_effect(game, effect)}")
                if _is_from_the_other_side(game, who, effect):
                    _spoil_order(game, who, effect)
            for part in game.system.parts:
                part.effect_given(game, who, effect)

        return add

    def _effect(self, game: Game) -> Effect:
        effect = Effect(read_name(self.label, "A label"), hidden=self.hidden, modifier=self._modifier(game))
        if self.until.strip():
            lasting.make_it_last(game, effect, self.until)
        if self.rounds is not None:
            lasting.last_for_rounds(game, effect, self.rounds)
        if self.turns is not None:
            lasting.last_for_turns(game, effect, self.turns)
        if self.by.strip():
            lasting.have_sustained(game, effect, self.by)
        if self.hidden and not game.viewer.is_gm:
            effect.seat = game.viewer.seat
        return effect

    def _modifier(self, game: Game) -> str:
        modifier = read_modifier(self.modifier)
        if modifier.spends:
            raise Refusal(f"An effect can't spend {modifier.spends}. Give its modifier as a number, such as -2.")
        attacks_of(game).hitting.check_modifier(modifier)
        words = clean(self.modifier, "A modifier", LONGEST - 1)
        return f"+{words}" if words[:1].isdigit() else words

    def may_name(self, game: Game, subject: Subject) -> bool:
        return can_reach(game, subject)

    @classmethod
    def table_entries(cls, game: Game) -> Iterable[Offer]:
        return form_if_of_use(game, cls())

    def form(self, game: Game) -> Form:
        title, (name, label, hidden, until, modifier) = super().form(game)
        conditions = [one for part in game.system.parts for one in part.labels]
        label = label._replace(example=", ".join(conditions) or label.example)  # as many as there is room for
        return Form(title, [name, label, until, modifier, hidden])


def _is_from_the_other_side(game: Game, bearer: Combatant, effect: Effect) -> bool:
    """It comes from whoever sustains it, or else from the caller, who as a GM speaks for the NPCs."""
    if effect.by is not None:
        return (game.by_id[effect.by].owner is None) != (bearer.owner is None)
    if read_modifier(effect.modifier).only_helps:  # such as a blessing that the GM enters for an ally
        return False
    return not game.viewer.plays(bearer) and game.viewer.is_gm != (bearer.owner is None)


def _spoil_order(game: Game, who: Combatant, effect: Effect) -> None:
    """The bot can only assume that a GM's effect with no `by` is a foe's, so it says so while that can be undone."""
    loses_one = any(not move.keeps and not move.spoiled for move in who.queued_moves)
    who.spoil_queue(by_effect=True)
    if loses_one and game.viewer.is_gm and effect.by is None:
        game.story.tell_caller(
            f"That drops {who.name}'s queued move, as it counts as a foe's effect. If {effect.label} is an ally's, "
            "undo, and give it again with by: and the ally's name, or with a modifier that helps, such as +1."
        )


def _removable(game: Game, who: Combatant) -> list[tuple[Combatant, Effect]]:
    """The effects on her, and those that she sustains on anyone, each with its bearer."""
    viewer = game.viewer
    hers = [(who, effect) for effect in viewer.known_effects(who)]
    sustained = [(bearer, effect) for bearer, effect in sustained_by(game, who) if bearer is not who]
    return hers + [
        (bearer, effect) for bearer, effect in sustained if viewer.may_move(who) and _knows(game, bearer, effect)
    ]


def _knows(game: Game, bearer: Combatant, effect: Effect) -> bool:
    return game.viewer.sees(bearer) and effect in game.viewer.known_effects(bearer)


def _labels(game: Game, command: "RemoveEffect") -> list[str]:
    """Of the effects on those whom it names, or else on anyone within the viewer's reach."""
    if objection(find, game, command.name):
        bearers = [who for who in game.fight.combatants if game.viewer.sees(who) and can_reach(game, who)]
    else:
        bearers = find(game, command.name)
    return list(dict.fromkeys(effect.label for who in bearers for _, effect in _removable(game, who)))


def _suggest_labels(game: Game, command: "RemoveEffect", typed: str) -> list[str]:
    return matching(_labels(game, command), typed)


_WHICH = Option("Which effect", Shown.IF_TOLD, _suggest_labels, "Effect", "Prone", True, limits.NAME, _labels)


class RemoveEffect(Command):
    """End an effect. Removed from whoever sustains it, it ends for everyone"""

    key = "uneffect"
    position = 54
    form_title = "Remove an effect"

    name: Annotated[str, names_option("Who has it, or sustains it: a name, a group or a list")] = ""
    label: Annotated[str, _WHICH] = ""

    def check(self, game: Game) -> Apply:
        meanings = find_each(game, self.name, game.fight.combatants)
        named = flattened(meanings)
        require_reach(game, named)
        label = read_name(self.label, "A label")
        # This is worked out first, as ending it for its sustainer also ends it for the others who are named.
        key = name_key(label)
        found = {who: [one for one in _removable(game, who) if name_key(one[1].label) == key] for who in named}
        end = check_each(game, meanings, lambda who: self._check_for(game, who, found[who]))

        def end_for_all() -> None:
            if bearers := [who for who in named if any(not effect.hidden for _, effect in found[who])]:
                tell_who_does_it(game, f"ends {label} for", bearers)
            end()

        return end_for_all

    def _check_for(self, game: Game, who: Combatant, found: list[tuple[Combatant, Effect]]) -> Apply:
        if not found:
            removable = _removable(game, who)
            others = listed(dict.fromkeys(effect.label for _, effect in removable)) or "none at all"
            raise Refusal(f"{who.name} has no effect called {quoted(self.label.strip())}. There is {others}.")
        sustained = {name_key(effect.label) for _, effect in found if effect.by == who.id}

        def end() -> None:
            own = {id(effect) for bearer, effect in found if bearer is who}
            bearers = {who, *(bearer for bearer, _ in sustained_by(game, who))} if sustained else {who}
            for bearer in sorted(bearers, key=lambda bearer: bearer.id):
                for effect in bearer.effects[:]:
                    if id(effect) in own or (effect.by == who.id and name_key(effect.label) in sustained):
                        end_effect(game, bearer, effect)

        return end

    def may_name(self, game: Game, subject: Subject) -> bool:
        if not isinstance(subject, Combatant) or not can_reach(game, subject):
            return False
        return bool(game.viewer.known_effects(subject) or _removable(game, subject))

    @classmethod
    def table_entries(cls, game: Game) -> Iterable[Offer]:
        return form_if_of_use(game, cls())
