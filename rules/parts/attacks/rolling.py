"""Rolling an attack that has been checked, which opens an exchange with each of its targets."""

from copy import copy

from rules.model.state import Combatant, Subject
from rules.parts.attacks.exchanges import proceed
from rules.parts.attacks.hitting import AnyHitting, Throw
from rules.parts.attacks.records import Exchange, Rolled, open_attacks
from rules.parts.attacks.telling import tell_of_saves_asked
from rules.parts.attacks.weapons import Weapon
from rules.play.game import Game


def roll_against(
    game: Game, hitting: AnyHitting, subject: Subject, weapon: Weapon, targets: list[Combatant], throw: Throw
) -> list[Exchange]:
    """A pool is rolled once for all the targets, and any other roll once for each."""
    stored = open_attacks(game)
    stored.exchanges = [old for old in stored.exchanges if old.stage != "missed"]
    volley = stored.serial + 1
    rolls = _rolls(game, hitting, subject, weapon, throw, targets[:1] if hitting.rolls_pools else targets)
    exchanges: list[Exchange] = []
    before_all = len(game.story.told)
    for place, target in enumerate(targets):
        start = len(game.story.told)
        rolled, shown = rolls[0 if hitting.rolls_pools else place]
        if rolled and (place == 0 or not hitting.rolls_pools):
            _tell_roll(game, hitting, subject, weapon, rolled, shown, target)
        exchange = _new_exchange(game, hitting, subject, weapon, target)
        exchange.roll, exchange.volley = copy(rolled), volley
        if exchanges and rolled is None:
            exchange.rolled_damage = exchanges[-1].rolled_damage
        stored.exchanges.insert(_place_for(stored.exchanges, subject), exchange)
        hitting.begin(game, exchange)
        proceed(game, hitting, exchange, start)
        exchanges.append(exchange)
    if weapon.macro.save:
        tell_of_saves_asked(game, hitting, exchanges, before_all)
    # Misses are put back once her turn has been ended, as the end of a turn is what clears them away.
    stored.exchanges = [exchange for exchange in stored.exchanges if exchange.stage != "missed"]
    return exchanges


def _place_for(exchanges: list[Exchange], attacker: Subject) -> int:
    """Last, but ahead of any that she has cut into. Each waits only for those before it, so none waits for ever."""
    cut_into = (place for place, one in enumerate(exchanges) if one.cut_in_by and one.is_cut_into_by(attacker))
    return next(cut_into, len(exchanges))


def _rolls(
    game: Game, hitting: AnyHitting, subject: Subject, weapon: Weapon, throw: Throw, targets: list[Combatant]
) -> list[tuple[Rolled | None, str]]:
    if not weapon.macro.roll and not throw.is_typed:
        return [(None, "")] * len(targets)
    who = subject if isinstance(subject, Combatant) else None
    if len(targets) == 1:
        return [hitting.roll_at(game, who, weapon.macro, targets[0], throw)]
    with game.dice.from_the_table(throw.faces):  # the faces of all the rolls, one after another
        return [hitting.roll_at(game, who, weapon.macro, target, throw._replace(faces="")) for target in targets]


def _tell_roll(
    game: Game, hitting: AnyHitting, subject: Subject, weapon: Weapon, rolled: Rolled, shown: str, target: Combatant
) -> None:
    if shown and not target.hidden:
        game.story.tell_details(subject, f"rolls {weapon.name or 'the attack'}: {shown}", kind="roll")
    elif shown:
        game.story.whisper(None, f"{subject.name} rolls {shown}.", "roll")
    if isinstance(subject, Combatant) and not target.hidden:
        hitting.tell_of_mishap(game, subject, rolled)


def _new_exchange(game: Game, hitting: AnyHitting, subject: Subject, weapon: Weapon, target: Combatant) -> Exchange:
    stored = open_attacks(game)
    stored.serial += 1

    def remarks(with_causes: bool) -> str:
        known = []
        # She was asked for dice with the modifier in them, and so the table must not apply it a second time.
        if isinstance(subject, Combatant) and not (weapon.has_other_dice and hitting.asks_for_dice(game, subject)):
            known = hitting.remarks(game, subject, target, with_causes)
        return "; ".join(filter(None, [weapon.macro.save, *known]))

    return Exchange(
        id=stored.serial,
        attacker=subject.id,
        target=target.id,
        attacker_name=subject.name,
        damage=weapon.macro.damage,
        by_a_player=subject.owner is not None,
        unseen=subject.hidden,
        weapon=weapon.name,
        remarks=remarks(with_causes=not subject.hidden),
        secret_remarks=remarks(with_causes=True) if subject.hidden else "",
        save=hitting.read_save(weapon.macro),
        half_on_a_miss=weapon.macro.half_on_a_miss,
    )
