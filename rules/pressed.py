"""The command that a pressed button or a filled form stands for."""

from typing import Any, get_args

from rules import commands
from rules.commands import Command
from rules.model import limits
from rules.model.refusal import Refusal
from rules.model.text import whole_number
from rules.moves.buttons import OVER
from rules.offer import Offer
from rules.reading.stats import yes_or_no
from rules.state import Verb

STAT_BOX = "stat "  # starts the key of a form's box for one stat
_COMMANDS: dict[str, type[Command]] = {
    "join": commands.Join,
    "add": commands.Add,
    "begin": commands.Begin,
    "roll": commands.RollInitiative,
    "faces": commands.RollInitiative,
    "dice": commands.RollDice,
    "damage": commands.Damage,
    "heal": commands.Heal,
    "effect": commands.AddEffect,
    "uneffect": commands.RemoveEffect,
    "edit": commands.Edit,
    "remove": commands.Remove,
    "timer": commands.SetTimer,
    "pace": commands.SetPace,
    "skip": commands.Skip,
    "undo": commands.Undo,
    "end": commands.End,
    "away": commands.Away,
    "back": commands.Back,
    "unqueue": commands.ClearQueue,
    "queue act": commands.Queue,
    "queue hold": commands.Queue,
    **dict.fromkeys(get_args(Verb), commands.Move),
}
_NUMBERS = ("count", "amount", "rounds", "turns", "ticks")


def command_for(offer: Offer, filled: dict[str, str] | None = None) -> Command:
    kind = _COMMANDS.get(offer.verb)
    if kind is None:
        raise Refusal(OVER)
    typed = {key: value.strip() for key, value in (filled or {}).items()}
    fields: dict[str, Any] = {"verb": offer.verb.removeprefix("queue "), "name": offer.name, "words": offer.words}
    fields |= {"surprise": bool(offer.words), "label": "", "dice": "", "amount": 0}
    if kind is commands.Join:  # the offer's name is her master's
        fields |= {"name": "", "master": offer.name}
    fields |= {key: _read(key, value) for key, value in typed.items() if value or key == "words"}
    if boxes := [
        f"{key.removeprefix(STAT_BOX)} {value}" for key, value in typed.items() if value and key.startswith(STAT_BOX)
    ]:
        fields["stats"] = ", ".join([*boxes, typed.get("stats", "")])
    return kind(**{key: value for key, value in fields.items() if key in kind.__struct_fields__})


def _read(key: str, value: str) -> str | int | bool:
    if key == "total":
        return whole_number(value, "A total", -limits.NUMBER, limits.SCORE)
    if key in _NUMBERS:
        return whole_number(value, key.capitalize())
    return yes_or_no(value, "Hidden") if key == "hidden" else value
