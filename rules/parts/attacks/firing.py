"""Making an attack: whether she may, asking holders first, and what it does to her turn."""

from collections.abc import Sequence
from contextlib import nullcontext
from functools import partial

from msgspec.structs import replace

from rules.model import limits
from rules.model.refusal import Apply, Refusal, objection
from rules.model.state import Aim, Combatant, Intent, Subject, Timer
from rules.model.text import listed
from rules.parts.attacks.hitting import AnyHitting, Throw
from rules.parts.attacks.records import Waiting, open_attacks, unfinished
from rules.parts.attacks.rolling import roll_against
from rules.parts.attacks.weapons import Weapon, attack_macros, find_macro, weapon_for
from rules.parts.shifting import begin_turn, rolled_in_turn
from rules.play import answers
from rules.play.game import Game
from rules.play.moving import Request, read_request, require_in
from rules.play.naming import roll_call
from rules.play.notes import noted
from rules.play.orders import check_as_a_member
from rules.play.rounds import advance
from rules.play.shortlists import keeping_shortlists
from rules.play.turns import is_up, require_up, set_off, who_is_up
from rules.reading.modifiers import read_modifier

_CALLED_OFF = "doesn't attack after all"


def check_timing(game: Game, hitting: AnyHitting, subject: Subject) -> Apply | None:
    """Refuse unless she can attack now. If that is out of turn, returns what pays for it."""
    pay_for_it = None
    if isinstance(subject, Combatant):
        require_in(subject)
        pay_for_it = None if is_up(game, subject) else hitting.check_out_of_turn(game, subject)
    if pay_for_it is None:
        require_up(game, subject)
    require_able(game, subject)
    return pay_for_it


def require_able(game: Game, subject: Subject) -> None:
    if refusal := game.system.attack.why_not_move(game, subject):
        raise refusal
    if isinstance(subject, Combatant) and (why := game.system.attack.why_no_attack(game, subject)):
        can_think_again = subject.intent and subject.intent.words and not game.system.attack.hindrance(game, subject)
        other_way = "declare an attack instead, under More" if can_think_again else "use /act"
        raise Refusal(f"{subject.name} {why}, and can't attack. Press {game.system.main_label}, or {other_way}.")


def check_attacker(game: Game, hitting: AnyHitting, subject: Subject, aim: Aim, throw: Throw) -> Apply:
    """Returns what lets her dice fall, whether or not holders have been asked."""
    who = subject if isinstance(subject, Combatant) else None
    pay_for_it = check_timing(game, hitting, subject)
    targets = [target for target in map(game.by_id.get, aim.targets) if target and not target.out]
    if not targets:
        raise Refusal(f"{subject.name} has no target left.")
    if len(unfinished(game)) + len(targets) > limits.OPEN_ATTACKS:
        raise Refusal(f"At most {limits.OPEN_ATTACKS} attacks can wait for answers. /init skip defends against them.")
    weapon = weapon_for(hitting, subject, aim, throw)
    if who:
        game.system.attack.require_targets(game, who, targets)
        weapon = weapon._replace(macro=hitting.as_made_by(who, weapon.macro))
    if weapon.macro.save and throw.is_typed:
        raise Refusal("This attack has no roll: its targets save. Leave out faces and total.")
    hitting.check_throw(game, who, weapon.macro.roll, throw)
    pay_the_cost = hitting.check_cost(game, who) if who else None
    if who and (aim.ends_turn or hitting.spends_the_turn):
        read_request(game, who, Request("act")).check(game, who)

    def attack() -> None:
        if who and is_up(game, who):  # before the dice, as wounds from her own attack could take her turn away
            begin_turn(game, who)
        if pay_the_cost:
            pay_the_cost()
        ends_turn = aim.ends_turn or hitting.spends_the_turn
        if pay_for_it:
            pay_for_it()
        if ends_turn and not who:
            game.story.tell(subject, "goes off")
        with noted(game, subject, aim.note, before=True):
            exchanges = roll_against(game, hitting, subject, weapon, targets, throw)
        if who:
            _note_attack(game, hitting, who, aim, weapon)
        game.fight.round_begun = True
        if ends_turn:
            # The attack has told what she does, unless players saw none of it.
            is_told = not who or not all(target.hidden for target in targets)
            with game.story.leaving_out_deed_of(subject) if is_told else nullcontext():
                _end_turn(game, subject)
        open_attacks(game).exchanges += [exchange for exchange in exchanges if exchange.stage == "missed"]

    return attack


def check_volley(
    game: Game, hitting: AnyHitting, attackers: Sequence[Subject], aim: Aim, throw: Throw, were_announced: bool = False
) -> Apply:
    """Several attackers fire one after another, for as long as the next of them is up."""
    aims = _aims_of(attackers, aim)
    first = _first_to_fire(game, hitting, aims, throw)
    attack = check_attacker(game, hitting, first, aims[first], throw)
    for other in attackers:  # so that a slip is refused before any die falls
        roll = weapon_for(hitting, other, aims[other], throw).macro.roll
        hitting.check_throw(game, other if isinstance(other, Combatant) else None, roll, throw)

    def has_fallen(target: int) -> bool:
        return target in game.by_id and game.system.harm.health(game.by_id[target]) == 0

    @keeping_shortlists(game)
    def fire() -> None:
        lay_there = set(filter(has_fallen, aim.targets))  # to strike the dying takes a choice
        attack()
        this_round, left_out = game.fight.round, {}
        room = limits.ATTACKS_AT_ONCE - len(aim.targets)  # a target who goes out may let more come up than were counted
        for subject in (other for other in attackers if other is not first):
            advance(game)
            standing = [one for one in aim.targets if one in lay_there or not has_fallen(one)]
            hers = replace(aims[subject], targets=_open_to(game, subject, standing))
            check = partial(
                check_as_a_member, game, subject, partial(check_attacker, game, hitting, subject, hers, throw)
            )
            if game.fight.round != this_round:
                left_out[subject] = "The round has ended."
            elif refusal := objection(check):
                left_out[subject] = _why_left_out(game, subject, refusal)
            elif len(hers.targets) > room:
                left_out[subject] = f"One command can make at most {limits.ATTACKS_AT_ONCE} attacks."
            else:
                room -= len(hers.targets)
                check()()
        _tell_who_is_left_out(game, left_out, were_announced)

    return fire


def _open_to(game: Game, subject: Subject, targets: list[int]) -> list[int]:
    """Those of a band's targets that this member may aim at."""
    if not isinstance(subject, Combatant):
        return targets
    why_not = partial(game.system.attack.why_not_target, game, subject)
    return [one for one in targets if one in game.by_id and not why_not(game.by_id[one])]


def _why_left_out(game: Game, subject: Subject, refusal: Refusal) -> str:
    """In words for whoever moves her, who may not be the caller."""
    if isinstance(subject, Combatant) and subject.out:
        return f"{subject.name} is out."
    up = who_is_up(game)
    if subject in up:
        return str(refusal)
    only_gms_hear = game.story.confidant_of(subject) is None
    ahead = listed(one.name for one in up if only_gms_hear or not one.hidden)
    return f"{subject.name} is not up: the fight waits for {ahead or 'the GM'}."


def _tell_who_is_left_out(game: Game, left_out: dict[Subject, str], were_announced: bool) -> None:
    """The reason goes to those who move them. The caller may be a holder, whose pass has let the dice fall."""
    by_seat: dict[int | None, list[Subject]] = {}
    for subject in left_out:
        if were_announced:
            game.story.tell(subject, _CALLED_OFF)
        by_seat.setdefault(game.story.confidant_of(subject), []).append(subject)
    for seat, hers in by_seat.items():
        game.story.whisper(seat, f"Left out: {roll_call(one.name for one in hers)}. {left_out[hers[0]]}")


def _aims_of(attackers: Sequence[Subject], aim: Aim) -> dict[Subject, Aim]:
    """In a mixed band, whoever lacks the macro that the others use makes her own first attack."""
    aims = dict.fromkeys(attackers, aim)
    lacking = [subject for subject in attackers if not find_macro(subject, aim.macro)]
    if len(lacking) < len(attackers):
        aims |= {one: replace(aim, macro=attack_macros(one)[0]) for one in lacking if attack_macros(one)}
    return aims


def _first_to_fire(game: Game, hitting: AnyHitting, aims: dict[Subject, Aim], throw: Throw) -> Subject:
    """If none of them can, it is the first, for the sake of her refusal."""
    if len(aims) == 1:
        return next(iter(aims))
    able = (one for one, aim in aims.items() if not objection(check_attacker, game, hitting, one, aim, throw))
    return next(able, next(iter(aims)))


def check_attack(
    game: Game, hitting: AnyHitting, attackers: Sequence[Subject], aim: Aim, throw: Throw, were_announced: bool = False
) -> Apply:
    """If a holder on the other side could jump in, the attack is only announced. Typed dice have fallen already."""
    fire = check_volley(game, hitting, attackers, aim, throw, were_announced)
    first = _first_to_fire(game, hitting, _aims_of(attackers, aim), throw)
    if throw.is_typed or not isinstance(first, Combatant) or not answers.opposing_holders(game, first):
        return fire
    if not is_up(game, first):  # it is a reaction, which waits for nobody
        return fire

    def announce() -> None:
        names = listed(target.name for target in map(game.by_id.get, aim.targets) if target and not target.hidden)
        band = [other.name for other in attackers if other is not first and not other.hidden]
        too = f", and so {'is' if len(band) == 1 else 'are'} {roll_call(band)}" if band else ""
        with noted(game, first, aim.note):  # one pass lets all their dice fall, so the holder hears of them all
            game.story.tell(first, f"is about to attack {names}".strip() + too)
        begin_turn(game, first)
        game.fight.round_begun = True
        old = first.intent or Intent(game.now)
        first.intent = replace(old, since=game.now, targets=aim.targets, defenders=[], closed=False, holds_dice=True)
        ids = [first.id, *(other.id for other in attackers if other is not first)]
        open_attacks(game).waiting.append(Waiting(replace(aim, note=""), ids, first.moves))

    return announce


def let_dice_fall(game: Game, hitting: AnyHitting, waiting: Waiting) -> None:
    """For an attack that has waited for holders. Whatever they have done meanwhile may make it lapse."""
    open_attacks(game).waiting.remove(waiting)
    attackers = [who for who in map(game.by_id.get, waiting.attackers) if who]
    first = game.by_id.get(waiting.attackers[0])
    if first is None:
        _go_on_without_the_first(game, hitting, waiting)
        return
    if first.intent:
        first.intent.holds_dice, first.intent.closed = False, True
    try:
        if has_lost_its_first(game, waiting):
            raise Refusal("The turn is over.")
        throw = Throw(read_modifier(waiting.aim.modifier))
        fire = check_volley(game, hitting, attackers, waiting.aim, throw, were_announced=True)
    except Refusal as refusal:
        game.story.tell(first, _CALLED_OFF, f". {str(refusal).removesuffix('.')}")
        _go_on_without_the_first(game, hitting, waiting)
    else:
        fire()


def has_lost_its_first(game: Game, waiting: Waiting) -> bool:
    """Whether the turn in which the attack was announced is gone."""
    first = game.by_id.get(waiting.attackers[0])
    return first is None or first.out or first.moves != waiting.moves


def rest_of_the_band(game: Game, waiting: Waiting) -> list[Combatant]:
    return [who for who in map(game.by_id.get, waiting.attackers[1:]) if who and not who.out]


def _go_on_without_the_first(game: Game, hitting: AnyHitting, waiting: Waiting) -> None:
    """The others attack as if they alone had been named, so whoever still holds a turn is asked about that."""
    rest, aim = rest_of_the_band(game, waiting), waiting.aim
    if not rest:
        return
    try:
        attack = check_attack(game, hitting, rest, aim, Throw(read_modifier(aim.modifier)), were_announced=True)
    except Refusal as refusal:
        _tell_who_is_left_out(game, {who: _why_left_out(game, who, refusal) for who in rest}, were_announced=True)
    else:
        attack()


def _note_attack(game: Game, hitting: AnyHitting, who: Combatant, aim: Aim, weapon: Weapon) -> None:
    """An attack begins her turn and counts as having rolled, and it takes the place of any defense that was asked."""
    # The last of several attacks in a turn may be repeated as the first of the next, so Again must not end that one.
    is_whole_turn = aim.ends_turn and not who.has_attacked
    damage = "" if weapon.is_damage_rolled else aim.damage
    who.last_attack = Aim(aim.targets, weapon.name, aim.dice, damage, ends_turn=is_whole_turn)
    hitting.remember(who, None)
    if who.out or not is_up(game, who):  # she has hit herself, or it was a reaction
        return
    intent = who.intent or Intent(game.now)
    who.intent = replace(intent, targets=aim.targets, defenders=[], closed=True, has_attacked=True)
    if not who.hidden:
        rolled_in_turn(game, who)


def _end_turn(game: Game, subject: Subject) -> None:
    if isinstance(subject, Timer):
        set_off(game, subject)
    elif isinstance(subject, Combatant) and not subject.out:
        read_request(game, subject, Request("act")).check(game, subject)()
