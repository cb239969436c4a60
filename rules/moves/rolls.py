"""/init roll, and /roll where it matters to a fight."""

from rules.commands import RollDice, RollInitiative
from rules.model import limits
from rules.model.refusal import Refusal
from rules.model.text import clean, listed, seat_mark, whole_number
from rules.moves.turns import add_note
from rules.moves.whose import which
from rules.names import find_owned
from rules.offer import Offer
from rules.pace import reactions
from rules.reading.dice import Dice, describe_roll
from rules.rounds import owing, roll_what_is_due
from rules.state import Combatant, Line
from rules.system import AnySystem


def roll_initiative(game: AnySystem, command: RollInitiative) -> None:
    game.require_round()
    faces = clean(command.faces, "A list of faces", limits.NOTE * 2)
    if faces and command.total is not None:
        raise Refusal("Give faces or total, not both.")
    due = _due(game, command.name)
    if not faces and command.total is None:
        roll_what_is_due(game, by_bot=True, among=due)
        return
    if command.total is not None:
        whole_number(command.total, "A total", -limits.NUMBER, limits.SCORE)
    first = game.make_roll(due[0], faces, command.total)
    for who in due:
        together = who is due[0] or (who.group and who.group == due[0].group)
        if not together and not command.name.strip():
            raise which(game, due, Offer("", "roll"))
        if together and who is not due[0] and not game.shares(who, first):
            raise Refusal(
                f"{who.name} and {due[0].name} need different rolls this round. Give each their own, by name."
            )
        game.keep_details_private(who)
        game.take_roll(who, first if together else game.make_roll(who, faces, command.total))


def _due(game: AnySystem, name: str) -> list[Combatant]:
    everyone = owing(game)
    asked = find_owned(game, name) if name.strip() else [who for who in everyone if game.plays(who)]
    if due := [who for who in everyone if who in asked]:
        return due
    others = listed(who.name for who in everyone if game.sees(who))
    waiting = f"Still to roll: {others}." if others else "For other dice, use /roll."
    skip = ", or use /init skip" * (game.fight.phase == "rolling")  # later, a skip would pass somebody's turn
    hint = f" To roll for a player, give the name{skip}." if others and game.is_gm else ""
    raise Refusal(f"{asked[0].name + ' owes' if asked else 'You owe'} no initiative roll. {waiting}{hint}")


def roll_text(command: RollDice, roller: str, dice: Dice) -> list[Line]:
    """A /roll as the story tells it, whether or not there is a fight."""
    result = describe_roll(clean(command.dice, "A dice expression", limits.WORDS), dice)
    note = clean(command.note, "A note", limits.NOTE)
    return [Line(f"{roller} rolls {result}."), *([Line(note, "note")] if note else [])]


def roll_dice(game: AnySystem, command: RollDice) -> None:
    """It may be the roll of whoever is up, or a defense that is awaited. Any other changes nothing."""
    game.weight = "chatter"
    who = _roller(game, command.name)
    if who:
        reactions.require_answers(game, who, to_roll=True)
    told, *notes = roll_text(command, who.name if who else seat_mark(game.seat), game.dice)
    game.discreet |= command.secret
    if game.discreet:
        game.tell_caller(told.public)
    else:
        game.lines.append(told)
    for note in notes:
        add_note(game, note.public, len(game.lines) - 1)
    if who and ((who.intent and who in game.up() and game.note_roll(who)) or reactions.note_defense(game, who)):
        game.weight = "move"
        if game.discreet:
            game.tell(who, f"{who.name} rolls in secret.")


def _roller(game: AnySystem, name: str) -> Combatant | None:
    if name.strip():
        first, *others = find_owned(game, name)
        if others:
            raise Refusal("One roll is for one combatant. Name just one, or leave the name out.")
        return first
    # Only a roll that counts is put down to a combatant: any other may be a defense, a soak or nobody's.
    actors = [who for who in game.up() if isinstance(who, Combatant) and who.intent]
    defenders = [defender for actor in actors for defender in reactions.defenders(game, actor)]
    who = next(filter(game.plays, [*defenders, *actors]), None)
    game.discreet |= bool(who and who.hidden)
    return who
