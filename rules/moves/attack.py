"""/attack, and its two buttons: Again, and Roll for an attack that waits for holders."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Annotated, Self

from msgspec import structs

from rules.model import limits
from rules.model.offers import Form, How, Offer, handle
from rules.model.refusal import Apply, Refusal, objection
from rules.model.state import Aim, Combatant, Subject
from rules.model.text import clean, listed
from rules.moves.common import freshness
from rules.moves.common.attack_form import attack_form, should_stay_up
from rules.moves.common.attackers import in_a_row, require_whole_list
from rules.moves.common.command import Command
from rules.moves.common.options import NOTE, Option, Shown
from rules.moves.common.suggestions import matching, targets_option
from rules.moves.common.throws import FACES, MODIFIER, TOTAL, read_throw
from rules.moves.common.turn_command import MOVER
from rules.moves.common.whose import nearest, own_up
from rules.parts.attacks.firing import check_attack, check_timing
from rules.parts.attacks.hitting import Throw
from rules.parts.attacks.part import attacks_of
from rules.parts.attacks.records import open_attacks
from rules.parts.attacks.weapons import attack_macros
from rules.play import answers
from rules.play.game import Game
from rules.play.names import find_each, find_each_own, find_subjects, flattened, in_turn_order, require_own, stem
from rules.play.naming import roll_call
from rules.play.notes import require_good_dice
from rules.play.picks import is_pick, read_pick, write_pick
from rules.play.picture import Picture, seen_lineup
from rules.play.turns import is_up, require_up, who_is_up
from rules.reading.macros import read_macro
from rules.reading.prose import read_note


def _hers_up(game: Game) -> list[Subject]:
    return list(filter(game.viewer.plays, who_is_up(game)))


def _attacks(game: Game, command: "Attack") -> list[str]:
    """The attack macros of whoever it names, or else of the viewer's who are up, or nearest."""
    subjects = find_subjects(game, command.name) if command.name.strip() else _hers_up(game) or nearest(game)[:1]
    names = (name for subject in subjects if game.viewer.may_move(subject) for name in attack_macros(subject))
    return list(dict.fromkeys(names))


def _suggest_attacks(game: Game, command: "Attack", typed: str) -> list[str]:
    return matching(_attacks(game, command), typed)


def up_in_a_row(game: Game, command: Command) -> list[str]:
    """The viewer's own in a block. Or else whoever is up, and her copies and fellows whose turns directly follow."""
    if (hers := _hers_up(game)) and len(who_is_up(game)) > 1:
        return [subject.name for subject in hers]
    lineup = [game.subject(turn.who_id) for turn in seen_lineup(game)]
    if not lineup or not game.viewer.may_move(lineup[0]):  # the form is for an attack out of turn
        return []
    first, *others = lineup
    fellows: list[Subject] = [first]
    for other in others:
        group = game.viewer.known_group(first)
        if stem(other.name) != stem(first.name) and not (group and group == game.viewer.known_group(other)):
            break
        fellows.append(other)
    reached = in_a_row(game, fellows)  # one of them may have a second turn before the next has her first
    return list(dict.fromkeys(one.name for one in fellows if one is first or one in reached))


WITH = Option(
    "Which macro; with only one attack, that one", Shown.IF_A_PLAYERS, _suggest_attacks, "With", choices=_attacks
)
_WHO = replace(
    MOVER,
    help="Who; yours that is up unless given. Several attack in turn",
    box="Who attacks",
    choices=up_in_a_row,
    several=True,
)
DICE = Option("The roll, in place of a macro's: 12 for a pool, or +5, or 2d6+3", Shown.IF_A_PLAYERS, box="Roll, if any")
DAMAGE = Option("In place of a macro's, such as 5P ap -1, or 1d8+3", Shown.IF_A_PLAYERS, box="Damage", required=True)


class Attack(Command):
    """Attack. The bot rolls, has the target defend, and applies the damage"""

    key = "attack"
    position = 18
    form_title = "Attack"

    name: Annotated[str, _WHO] = ""
    target: Annotated[str, targets_option("Whom: a name, a group, a list, players or npcs", "Target", True)] = ""
    with_: Annotated[str, WITH] = ""
    dice: Annotated[str, DICE] = ""
    damage: Annotated[str, DAMAGE] = ""
    modifier: Annotated[str, MODIFIER] = ""
    faces: Annotated[str, FACES] = ""
    total: Annotated[int | None, TOTAL] = None
    end: Annotated[bool, Option("End the turn after this attack", Shown.IF_TOLD, box="Then end the turn")] = False
    note: Annotated[str, NOTE] = ""

    def check(self, game: Game) -> Apply:
        if alone := self._for_the_only_one_reached(game):
            return self._check_without_the_others(game, alone)
        meanings = self._meanings(game, "play")
        attackers = in_turn_order(game, flattened(meanings))
        aim = read_aim(game, self.target, self.with_, self.dice, self.damage, self.modifier)
        throw = read_throw(self.modifier, self.faces, self.total)
        if len(attackers) > 1 and throw.is_typed:
            raise Refusal("The table's dice are for one attacker. Name just one, or let the bot roll.")
        most = limits.ATTACKS_AT_ONCE // max(1, len(aim.targets))
        if len(attackers) > most and max(1, len(in_a_row(game, attackers))) > most:
            raise Refusal(f"One command can make at most {limits.ATTACKS_AT_ONCE} attacks. Name fewer at a time.")
        if len(attackers) > 1 and _all_react(game, meanings):
            aim.ends_turn = False
        elif len(attackers) > 1:
            require_whole_list(game, meanings)
            # Unless they are up together, each ends her turn, or the next would never be up.
            aim.ends_turn = self.end or not set(attackers) <= set(who_is_up(game))
        else:  # an attack out of turn has no turn to end
            aim.ends_turn = self.end and is_up(game, attackers[0])
        aim.note = read_note(self.note)
        require_good_dice(game, attackers, aim.note)
        return check_attack(game, attacks_of(game).hitting, attackers, aim, throw)

    def _check_without_the_others(self, game: Game, alone: "Attack") -> Apply:
        attack, attacker = alone.check(game), read_pick(game, alone.name)
        others = roll_call(one.name for one in flattened(self._meanings(game, "play")) if one not in attacker)

        def attack_alone() -> None:
            attack()
            game.story.tell_caller(f"Left out, as it is not their turn: {others}.")

        return attack_alone

    def _for_the_only_one_reached(self, game: Game) -> Self | None:
        """Several may be picked in the console, of whom only one can attack. The attack is then hers alone."""
        picked = flattened(self._meanings(game, "play")) if is_pick(self.name) else []
        reached = in_a_row(game, picked) if len(picked) > 1 else set()
        return structs.replace(self, name=write_pick(game, reached)) if len(reached) == 1 else None

    def _meanings(self, game: Game, how: How) -> list[list[Subject]]:
        if not self.name.strip():
            able = (subject for subject in _hers_up(game) if _can_attack(game, subject))
            return [[next(able, None) or own_up(game, self, how)]]
        return [[*meaning] for meaning in find_each_own(game, self.name, game.subjects())]

    def outlasts(self, game: Game, then: Game) -> bool:
        return freshness.is_same_turn(game, then)

    def may_name(self, game: Game, subject: Subject) -> bool:
        return game.viewer.may_move(subject) and not (isinstance(subject, Combatant) and subject.out)

    @classmethod
    def buttons(cls, picture: Picture) -> Iterable[Offer]:
        return [cls().offer("Attack", "form")] if picture.may_attack else []

    @classmethod
    def entries_for(cls, game: Game, subject: Subject) -> Iterable[Offer]:
        if _can_attack(game, subject):
            label = "Attack" if is_up(game, subject) else "Attack out of turn"
            yield cls(handle(subject.name)).offer(label, "form")

    def form(self, game: Game) -> Form:
        attackers = in_turn_order(game, flattened(self._meanings(game, "form")))
        if alone := self._for_the_only_one_reached(game):
            title, boxes = alone.form(game)
            return Form(f"Only {title}, of {roll_call(one.name for one in attackers)}", boxes)
        return attack_form(game, attackers, super().form(game).boxes, are_named=bool(self.name))


def read_aim(game: Game, target: str, macro: str, dice: str, damage: str, modifier: str) -> Aim:
    meanings = find_each(game, target, game.fight.combatants)
    if gone := [meaning[0].name for meaning in meanings if all(who.out for who in meaning)]:
        raise Refusal(f"{listed(gone)} {'is' if len(gone) == 1 else 'are'} out. Choose another target.")
    return Aim(
        targets=[who.id for who in flattened(meanings) if not who.out],
        macro=clean(macro, "A macro's name", limits.NAME),
        dice=clean(dice, "A roll", limits.MACRO).casefold().replace("−", "-").replace(" + ", "+"),
        damage=clean(damage, "The damage", limits.MACRO),
        modifier=clean(modifier, "A modifier", limits.WORDS),
    )


def _can_attack(game: Game, subject: Subject) -> bool:
    return not objection(check_timing, game, attacks_of(game).hitting, subject)


def _all_react(game: Game, meanings: list[list[Subject]]) -> bool:
    """Whether none of them has her turn next, and each name means someone who can attack out of turn."""
    if in_a_row(game, flattened(meanings)):
        return False
    return all(any(_can_attack(game, subject) for subject in meaning) for meaning in meanings)


class AttackAgain(Command):
    """The same attack on the same target"""

    key = "again"
    position = 19
    tells_its_dice = True

    name: Annotated[str, MOVER] = ""

    def check(self, game: Game) -> Apply:
        who = find_subjects(game, self.name)[0] if self.name else own_up(game, self)
        require_own(game, [who])
        if not isinstance(who, Combatant) or who.last_attack is None:
            raise Refusal(f"{who.name} has made no attack to repeat. Press Attack.")
        require_up(game, who)  # or one stray press would spend a reaction
        targets = [one.id for one in map(game.by_id.get, who.last_attack.targets) if one and game.viewer.sees(one)]
        ends_turn = who.last_attack.ends_turn and not should_stay_up(game, [who])
        aim = structs.replace(who.last_attack, targets=targets, ends_turn=ends_turn)
        if aim.macro in who.macros and read_macro(who.macros[aim.macro]).roll and not who.has_attacked:
            aim.dice = ""  # what took the place of the macro's roll was for an earlier turn, such as a penalty
        return check_attack(game, attacks_of(game).hitting, [who], aim, Throw())

    def outlasts(self, game: Game, then: Game) -> bool:
        return freshness.is_same_turn(game, then)

    @classmethod
    def buttons(cls, picture: Picture) -> Iterable[Offer]:
        aims = [who.last_attack for who in picture.actors if who.last_attack]
        is_repeatable = any(all(map(picture.shows_standing, aim.targets)) for aim in aims)
        return [cls().offer("Again")] if is_repeatable and picture.may_attack else []

    @classmethod
    def entries_for(cls, game: Game, subject: Subject) -> Iterable[Offer]:
        again = cls(handle(subject.name))
        return [] if objection(again.check, game) else [again.offer("Again: the same attack")]


class RollAttack(Command):
    """Let the dice fall, without waiting for holders any longer"""

    key = "fire"
    position = 11

    def check(self, game: Game) -> Apply:
        attackers = filter(None, (game.by_id.get(waiting.attackers[0]) for waiting in open_attacks(game).waiting))
        who = next((who for who in attackers if game.viewer.may_move(who) and is_up(game, who)), None)
        if who is None or who.intent is None:
            raise Refusal("No attack of yours waits for its dice.")
        if game.fight.pace.window and not game.viewer.is_gm:
            names = listed(holder.name for holder in answers.awaited_holders(game, who))
            raise Refusal(f"{names} may still jump in. The dice fall by themselves when the window ends.")
        intent = who.intent

        def stop_waiting() -> None:
            intent.closed = True
            game.story.tell(who, "waits no longer")

        return stop_waiting

    def outlasts(self, game: Game, then: Game) -> bool:
        return freshness.is_same_turn(game, then)

    @classmethod
    def buttons(cls, picture: Picture) -> Iterable[Offer]:
        intents = (ask.actor.intent for ask in picture.asks if ask.actor and ask.actor.intent)
        is_waiting = not picture.pace.window and any(intent.holds_dice for intent in intents)
        return [cls().offer("Roll attack")] if is_waiting else []
