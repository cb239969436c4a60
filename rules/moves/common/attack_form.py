"""The form of an attack. It has room for five boxes, so it has only those that its attacker is likely to need."""

from collections.abc import Sequence

from rules.model.offers import MOST_BOXES, MOST_CHOICES, Box, Form
from rules.model.refusal import Refusal
from rules.model.state import Combatant, Subject
from rules.moves.common.attackers import in_a_row
from rules.moves.common.throws import dice_boxes
from rules.parts.attacks.firing import check_timing
from rules.parts.attacks.part import attacks_of
from rules.parts.attacks.weapons import attack_macros
from rules.play.answers import ready_holders
from rules.play.game import Game
from rules.play.naming import roll_call
from rules.play.picture import seen_lineup
from rules.play.turns import JUMP_IN, current_turn, is_up, who_is_up


def attack_form(game: Game, attackers: list[Subject], all_boxes: list[Box], are_named: bool) -> Form:
    attacker, hitting = attackers[0], attacks_of(game).hitting
    check_timing(game, hitting, attacker)
    boxes = dice_boxes(game, all_boxes)
    give_examples(game, boxes)
    boxes["with_"] = _macros_box(attackers, boxes["with_"])
    boxes["name"] = boxes["name"]._replace(value=attacker.name, required=True)
    boxes["target"] = likeliest_targets_first(game, attackers, boxes["target"], _barred(game, attacker))
    boxes["end"] = boxes["end"]._replace(value="" if should_stay_up(game, attackers) else "yes")
    if len(attackers) == 1 and len(boxes["name"].choices) > 1 and len(who_is_up(game)) == 1:
        boxes["end"] = boxes["end"]._replace(label="Then end the turn, as several always do")
    if attack_macros(attacker):
        boxes["damage"] = Box("damage", hitting.asks_for_damage, example="7; for two kinds, 7 + 3")
    if label := _label_for_other_dice(game, attacker):
        boxes["dice"] = boxes["dice"]._replace(label=label, example="2d6")
    keys = _keys_by_need(game, attackers, boxes, are_named)[:MOST_BOXES]
    return Form(_title(game, attackers), [box for key, box in boxes.items() if key in keys])


def _label_for_other_dice(game: Game, attacker: Subject) -> str:
    is_the_bots_roll = attack_macros(attacker) and not game.fight.manual
    return attacks_of(game).hitting.asks_for_dice(game, game.by_id[attacker.id]) if is_the_bots_roll else ""


def should_stay_up(game: Game, attackers: list[Subject]) -> bool:
    """Whether her turn had better not end with this attack."""
    who = attackers[0]
    if len(attackers) > 1 or not isinstance(who, Combatant) or not is_up(game, who):
        return False
    if attacks_of(game).hitting.has_several_a_turn:
        turn = current_turn(game)
        return not (turn and turn.kind == JUMP_IN)  # a readied action is just one
    # The bot knows only whether she has attacked, and not how often.
    has_more_planned = game.order.attacks_planned(game, who) > (2 if who.has_attacked else 1)
    return has_more_planned or _is_a_last_chance_to_cut_in(game, who)


def _is_a_last_chance_to_cut_in(game: Game, attacker: Combatant) -> bool:
    """A holder needs a turn to cut into, and her own next one ends her hold. What an NPC could do is secret."""
    players = (who for who in ready_holders(game) if who.owner is not None and who.is_opposed_to(attacker))
    holders = {who.id for who in players if attacks_of(game).hitting.could_cut_in(game, who)}
    if not holders:
        return False
    next_up = next((turn.who_id for turn in seen_lineup(game) if turn.who_id != attacker.id), None)
    return next_up is None or next_up in holders


def _keys_by_need(game: Game, attackers: list[Subject], boxes: dict[str, Box], are_named: bool) -> list[str]:
    attacker, hitting, pace = attackers[0], attacks_of(game).hitting, game.fight.pace
    has_attacks = bool(attack_macros(attacker))
    takes_dice = game.fight.manual and len(attackers) == 1
    keys = ["target"]
    if has_attacks or boxes["with_"].choices:
        keys.append("with_")
    if not has_attacks:
        keys += ["dice", "damage"]
    if _label_for_other_dice(game, attacker):
        keys.append("dice")
    if takes_dice:
        # A total has her modifier in it, but faces don't. That comes before ending the turn, which has a button.
        keys += ["faces", "modifier"] if hitting.asks_for_faces else ["total"]
        if has_attacks and not hitting.rolls_pools:  # a pool's damage is not rolled
            keys.append("damage")
    # Several who attack one after another have no choice, as each ends her turn to let the next come up.
    if all(is_up(game, one) for one in attackers) and not hitting.spends_the_turn:
        keys.append("end")
    if len(boxes["name"].choices) > 1 and not are_named and not takes_dice:
        keys.append("name")
    is_slow = pace.deadline or pace.remind  # where the prose is the move
    return [*dict.fromkeys(keys + (["note", "modifier"] if is_slow else ["modifier", "note"]))]


def _title(game: Game, attackers: list[Subject]) -> str:
    first, reached = attackers[0], in_a_row(game, attackers)
    if len(reached or attackers) > 1:
        title = f"{roll_call(one.name for one in attackers if one in reached or not reached)} attack"
    elif isinstance(first, Combatant) and (known := attacks_of(game).hitting.known_modifier(game, first)):
        title = f"{first.name} attacks, {known}"
    else:
        title = f"{first.name} attacks"
    return title if is_up(game, first) else f"{title} out of turn"


def give_examples(game: Game, boxes: dict[str, Box]) -> None:
    """For the roll and the damage, from the system's example of a macro."""
    _, roll, damage = attacks_of(game).hitting.example.split(" ", 2)
    boxes["dice"] = boxes["dice"]._replace(example=roll)
    boxes["damage"] = boxes["damage"]._replace(example=damage)


def _macros_box(attackers: list[Subject], box: Box) -> Box:
    first = attackers[0]
    if not attack_macros(first):  # a macro with no damage can still give the roll
        rolls = list(first.macros)[:MOST_CHOICES] if isinstance(first, Combatant) else []
        return box._replace(label="Roll with a macro, if any", kind="pick one", choices=rolls, value="")
    if len(attack_macros(first)) == 1:  # the list may also have the attacks of others who could be picked
        box = box._replace(value=attack_macros(first)[0] if box.choices and len(attackers) == 1 else box.value)
    is_mixed = any(attack_macros(other) != attack_macros(first) for other in attackers)
    return box._replace(label="With; or else their first attack" if is_mixed else box.label, required=True)


def _barred(game: Game, attacker: Subject) -> list[Subject]:
    if not isinstance(attacker, Combatant):
        return []
    others = [who for who in game.fight.combatants if who is not attacker and not who.out and game.viewer.sees(who)]
    barred: list[Subject] = [who for who in others if game.system.attack.why_not_target(game, attacker, who)]
    if barred and barred == others:
        raise Refusal(f"There is nobody whom {attacker.name} can target just now. Press {game.system.main_label}.")
    return barred


def likeliest_targets_first(game: Game, attackers: Sequence[Subject], box: Box, barred: Sequence[Subject] = ()) -> Box:
    """The other side, and then her own. In a crowd that is too large for a list, names are typed."""
    attacker, left_out = attackers[0], {*attackers, *barred}
    others = [who for who in game.fight.combatants if who not in left_out and not who.out and game.viewer.sees(who)]
    foes = [who.name for who in others if who.is_opposed_to(attacker)]
    names = list(dict.fromkeys([*foes, *(who.name for who in others)]))
    if not names or len(foes) > MOST_CHOICES:
        return box._replace(kind="line", choices=(), value="", example=names[0] if names else box.example)
    if len(names) > MOST_CHOICES:
        box = box._replace(label=f"{box.label}, of the first {MOST_CHOICES}")
    declared = attacker.declared_targets if isinstance(attacker, Combatant) else []
    aimed_at = [who.name for who in others if who.id in declared]
    picked = aimed_at or (foes if len(foes) == 1 and isinstance(attacker, Combatant) else [])  # a timer has no side
    return box._replace(kind="pick several", choices=names[:MOST_CHOICES], value="\n".join(picked))
