"""The forms that buttons open."""

from typing import NamedTuple

from rules.kit.declarations import declaring
from rules.model import limits
from rules.model.refusal import Refusal
from rules.moves.buttons import OVER
from rules.offer import Offer
from rules.pressed import STAT_BOX
from rules.reading.durations import write_duration
from rules.rounds import owing
from rules.system import AnySystem
from rules.view.legal import nearest

_STAT_BOXES = 3  # a form has five boxes; the name and the other stats take two


class Box(NamedTuple):
    """One box of a form. Its `key` is a field of the command."""

    key: str
    label: str
    example: str = ""
    required: bool = False
    value: str = ""
    limit: int = limits.WORDS


class Form(NamedTuple):
    title: str
    boxes: list[Box]


_NOTE = Box("note", "What happens, for the story", "kicks the lantern over", limit=limits.NOTE)


def form_for(game: AnySystem, offer: Offer, wanted_name: str = "", own_name: str = "") -> Form:
    mine = nearest(game)
    name = Box(
        "name", "Who? A name, a group or a list", "Goon 1, Goon 2", True, "" if game.is_gm or not mine else mine[0].name
    )
    stats = Box("stats", "Stats", game.sheet().example, limit=limits.STATS)
    label = Box("label", "Label", "Prone", True, limit=limits.NAME)
    match offer.verb:
        case "join":
            return Form(f"Join: {game.title}", _join_boxes(game, wanted_name or ("" if mine else own_name)))
        case "add":
            game.require_gm("add NPCs")
            count, group = Box("count", "How many", "1"), Box("group", "A group, to share one roll", limit=limits.NAME)
            name = Box("name", "Name", "Goon", True, limit=limits.NAME)
            return Form("Add NPCs", [name, stats, count, group, Box("hidden", "Hidden from players?", "no")])
        case "faces":
            due = next((who.name for who in owing(game) if game.plays(who)), "")
            if not due and not game.is_gm:
                raise Refusal("You owe no initiative roll. For other dice, use /roll.")
            faces = Box("faces", "The faces, in the order rolled", game.faces_example)
            total = [Box("total", "Or the finished total")] if game.takes_totals else []
            return Form("The table's dice", [name._replace(value=due), faces, *total])
        case "dice":
            return Form("Roll dice", [Box("dice", "Dice, or the size of a pool", "2d6+3", True), _NOTE])
        case "damage" | "heal":
            kinds = [Box("kind", "Kind", ", ".join(game.harm_kinds))] if len(game.harm_kinds) > 1 else []
            return Form(offer.verb.capitalize(), [name, Box("amount", "Amount", "3", True), *kinds])
        case "effect":
            return Form("Add an effect", [name, label, Box("rounds", "For how many rounds"), Box("turns", "Or turns")])
        case "uneffect":
            return Form("Remove an effect", [name, label])
        case "edit":
            return Form("Edit stats", [name, stats._replace(label="The stats that change", required=True)])
        case "remove":
            return Form("Remove from the fight", [name])
        case "timer":
            return Form("Set a timer", [label._replace(example="Grenade"), Box("ticks", "Ticks", "1")])
        case "pace":
            return Form("Set the pace", _pace_boxes(game))
        case "away":
            return Form(
                "The bot moves while you are away", [Box("until", "For how long? Empty: until you're back", "3d")]
            )
        case "declare":
            action = Box("words", "Action", required=bool(declaring(game)), value=offer.words)
            return Form("Declare", [action, Box("target", "Target, if any"), _NOTE])
        case "act":
            return Form("Act", [_NOTE])
        case "queue act" | "queue hold":
            who = [name] if len(mine) > 1 and not offer.name else []
            return Form(f"{offer.verb.removeprefix('queue ').capitalize()} when the turn comes", [*who, _NOTE])
    raise Refusal(OVER)


def _join_boxes(game: AnySystem, name: str) -> list[Box]:
    stats = list(game.sheet().stats.values())
    main = [stat for stat in stats if stat.example][:_STAT_BOXES]
    boxes = [Box(STAT_BOX + stat.name, stat.name.capitalize(), stat.example, stat.required, limit=10) for stat in main]
    if others := [stat.write(stat.example or "…") for stat in stats if stat not in main]:
        boxes.append(Box("stats", "Other stats, if you like", ", ".join(others[:5]), limit=limits.STATS // 2))
    return [Box("name", "Name", required=True, value=name[: limits.NAME], limit=limits.NAME), *boxes]


def _pace_boxes(game: AnySystem) -> list[Box]:
    labels = {"deadline": "Deadline for a move", "remind": "Remind after", "window": "Window for answers"}
    spans = {key: getattr(game.fight.pace, key) for key in labels}
    return [Box(key, labels[key], "24h", True, write_duration(span) if span else "off") for key, span in spans.items()]
