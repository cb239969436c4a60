"""The worst legal inputs that we know of, as fights of any size."""

import random
import string
from dataclasses import dataclass
from typing import Literal

from rules import limits
from tests.tools.bench.uploads import ATTACK_COLUMNS, monster_name

# The crowd outrolls the one player, so that its turns follow each other.
CROWD = {
    "shadowrun4": "rea 60 int 60 passes 10 edge 9 body 99 willpower 99",
    "shadowrun4-book": "rea 60 int 60 passes 4 edge 9 body 99 willpower 99",
    "shadowrun5": "rea 60 int 60 dice 5 edge 9 body 99 willpower 99",
    "shadowrun6": "rea 60 int 60 dice 5 edge 9 body 99 willpower 99",
    "exploding-d6": "dex 90 per 9 hp 999",
    "future-imperfect": "reflex 5d12 hp 999",
    "novus": "initiative 200 hp 999",
    "bureau13": "agility 500 attacks 20 hp 999",
    "classic": "bonus 99 hp 999",
    "dnd5e": "bonus 99 hp 999",
    "pathfinder2": "bonus 99 hp 999",
}
PLAYER = {
    "shadowrun4": "rea 1 int 1",
    "shadowrun4-book": "rea 1 int 1",
    "shadowrun5": "rea 1 int 1",
    "shadowrun6": "rea 1 int 1",
    "exploding-d6": "dex 1 per 1",
    "future-imperfect": "reflex 1d4",
    "novus": "initiative 0",
    "bureau13": "agility 1 attacks 1",
    "classic": "bonus 0",
    "dnd5e": "bonus 0",
    "pathfinder2": "bonus 0",
}
PLANS = {"future-imperfect": "fast attack", "novus": "half ranged, half move, snap move"}
NOTE = ("[[d20+5]] " * limits.ROLLS + "They *all* charge. " * limits.NOTE)[: limits.NOTE].strip()
COMPLETIONS = (
    "/act name:", "/act name:Goon action:", "/declare name:", "/declare name:Goon action:", "/declare target:",
    "/hold name:", "/interrupt name:", "/interrupt name:Goon action:", "/queue act name:", "/damage name:g",
    "/effect remove name:Goon label:", "/init edit name:Goon stats:", "/init remove name:",
)  # fmt: skip


@dataclass
class Case:
    """Some lines that one person sends. With no title, they only set the scene."""

    title: str
    user: str
    lines: list[str]
    # The lines are those of a `Script`, or those and the bot's own steps after them, or commands to be completed.
    # "menus" has none, and opens the menu of each button on the board.
    kind: Literal["script", "autopilot", "complete", "menus"] = "script"


def fights(system: str, size: int) -> list[list[Case]]:
    """Each list of cases is played in a channel of its own."""
    in_every_system = [_laden_crowd(system, size), _absent_crowd(system, size), _bare_block(system, size)]
    if system == "dnd5e":
        return [*in_every_system, _bestiary()]
    if system == "future-imperfect":
        return [*in_every_system, [*_opening(system), *_loading("The widest deck", "wide_deck.csv")]]
    if system != "shadowrun4":
        return in_every_system
    return [
        *in_every_system,
        _high_scores(size),
        _spirits(size),
        _volleys(size),
        _roster(),
        _own_notes(size),
        _long_story(size),
        _loaded_export(),
    ]


def _label(number: int) -> str:
    return f"Effect{number}".ljust(limits.NAME, "x")


def _opening(system: str) -> list[Case]:
    deck = ["/init load file:deck.csv"] if system == "future-imperfect" else []
    return [
        Case("", "gm", [f"/init start system:{system}", *deck]),
        Case("", "ann", [f'/init join name:Ash stats:"{PLAYER[system]}"']),
    ]


def _looks(what: str) -> list[Case]:
    return [
        Case(f"The dearest autocomplete, {what}", "gm", list(COMPLETIONS), "complete"),
        Case(f"The dearest menu, {what}", "gm", [], "menus"),
        Case(f"`/init status`, {what}", "gm", ["/init status -> Pick one"]),
    ]


def _last_of(title: str, lines: list[str]) -> list[Case]:
    return [Case("", "gm", lines[:-1]), Case(title, "gm", lines[-1:])]


def _and_undo(title: str, line: str) -> list[Case]:
    return [Case(title, "gm", [line]), Case("The dearest undo of a step for all", "gm", ["/init undo"])]


def _laden_crowd(system: str, size: int) -> list[Case]:
    """Every NPC has all the effects that it can have, and then they do everything together."""
    effects = [
        f"/effect add name:Goon label:{_label(number)} turns:99 hidden:{number % 2 == 1}"
        for number in range(2 * limits.EFFECTS)
    ]
    cases = [
        *_opening(system),
        Case("Adding a group", "gm", [f'/init add name:Goon count:{size - 1} group:Mob stats:"{CROWD[system]}"']),
        *_last_of("A 40th effect on all", effects),
        Case("`/init begin`", "gm", ["/init begin"]),
    ]
    if plan := PLANS.get(system):
        cases += [
            Case("", "ann", ["/declare action:nothing"]),
            *_looks("with 40 effects each"),
            Case("All declare", "gm", [f'/declare name:Goon action:"{plan}" note:"{NOTE}"']),
        ]
    else:
        cases += _and_undo("All declare", f'/declare name:Goon note:"{NOTE}"')
    return [
        *cases,
        *_last_of("A 50th timer", [f"/timer label:Bomb{number} ticks:9" for number in range(limits.TIMERS)]),
        *_looks("with 40 effects each"),
        Case("A move from the console", "gm", ["pick Ash -> Picked", "click Damage", "submit Amount=1"]),
        *_and_undo("All act", f'/act name:Goon note:"{NOTE}"'),
        *_and_undo("Damage to all", "/damage name:Goon amount:4"),
        *_and_undo("Removing an effect from all", f"/effect remove name:Goon label:{_label(0)}"),
        *_and_undo("A new score for all", "/init edit name:Goon score:3"),
        *_and_undo("Ruling all out", "/init edit name:Goon out:True"),
        *_and_undo("Removing all", "/init remove name:Goon"),
        Case("All queue an act", "gm", [f'/queue act name:Goon note:"{NOTE}"'], "autopilot"),
        Case("`/init end`", "gm", ["/init end"]),
    ]


def _absent_crowd(system: str, size: int, stats: str = "", title: str = "with blocks and a deadline") -> list[Case]:
    crowd = f'/init add name:Goon count:{size - 1} player:bob stats:"{stats or CROWD[system]}"'
    cases = [*_opening(system), Case("", "gm", [crowd, "/init pace deadline:24h blocks:True", "/init begin"])]
    if system in PLANS:
        cases.append(Case("", "ann", ["/declare action:nothing"]))
    return [
        *cases,
        *_looks("in one player's block"),
        Case(f"Their player is away, {title}", "bob", ["/away"], "autopilot"),
        Case("", "gm", ["/init undo"]),  # The bot then waits, so its own steps aren't counted with what follows.
        *_looks("once she is away"),
        Case("`/init end`", "gm", ["/init end"]),
    ]


def _bare_block(system: str, size: int) -> list[Case]:
    """With no effects to pay for, whatever grows faster than the group shows most."""
    crowd = f'/init add name:Goon count:{size - 1} player:bob stats:"{CROWD[system]}"'
    cases = [*_opening(system), Case("", "gm", [crowd, "/init pace blocks:True", "/init begin"])]
    if plan := PLANS.get(system):
        cases += [Case("", "ann", ["/declare action:nothing"]), Case("", "gm", [f'/declare name:Goon action:"{plan}"'])]
    cases += _and_undo("A block acts", "/act name:Goon")
    if system != "novus":
        cases.append(Case("A block holds", "gm", ["/hold name:Goon"]))
    if system not in (*PLANS, "bureau13"):
        cases.append(Case("All jump in, or return", "gm", ["/interrupt name:Goon"]))
    return [*cases, Case("`/init end`", "gm", ["/init end"])]


def _high_scores(size: int) -> list[Case]:
    return _absent_crowd("shadowrun4", size, "rea 999 int 999 passes 10", "with `rea 999`")


def _spirits(size: int) -> list[Case]:
    spirits = f'/init add name:Goon count:{size - 1} master:Ash stats:"{CROWD["shadowrun4"]}"'
    return [
        *_opening("shadowrun4"),
        Case("", "gm", ["/init begin"]),
        Case("Summoning spirits that hold for a task", "gm", [spirits]),
        *_looks("among those spirits"),
        Case("A task for all", "ann", ['/act action:"task Goon"']),
        *_looks("among those spirits"),
        Case("`/init end`", "gm", ["/init end"]),
    ]


def _volleys(size: int) -> list[Case]:
    """Every NPC has all the macros that it can have, and effects that are tied to other combatants."""
    macros = "; ".join(f"{_label(number)}: 200 9P ap -1" for number in range(limits.MACROS))
    stats = f"{CROWD['shadowrun4']} armor 99"
    tied = [
        f'/effect add name:Goon label:{_label(number)} until:"end of Ash" by:Ash modifier:-1' for number in range(20)
    ]
    order = f"/queue attack name:Goon target:Ash with:{_label(0)} repeat:True keep:True"
    some = ", ".join(["Goon 1", *map(str, range(2, min(size - 1, limits.ATTACKS_AT_ONCE) + 1))])
    return [
        *_opening("shadowrun4"),
        Case(
            "Adding a crowd with 30 macros",
            "gm",
            [f'/init add name:Goon count:{size - 1} group:Mob stats:"{stats}" macros:"{macros}"'],
        ),
        *_last_of("A 20th sustained effect on all", tied),
        Case("", "gm", ["/init begin"]),
        *_looks("with 30 macros each"),
        *_and_undo("An attack on 50", f'/attack target:"{some}" with:{_label(0)}'),
        *_and_undo("An attack by 50", f'/attack name:"{some}" target:Ash with:{_label(0)}'),
        *_and_undo("All act, with 20 sustained effects each", "/act name:Goon"),
        Case("One order to attack for all", "gm", [order], "autopilot"),
        Case("Their sustainer goes out", "gm", ["/damage name:Ash amount:99"]),
        Case("`/init end`", "gm", ["/init end"]),
    ]


def _roster() -> list[Case]:
    return [
        Case("", "gm", ["/init start system:shadowrun4"]),
        Case("A roster, with a row each", "gm", ["/init load file:roster.csv"]),
        Case("A Chummer save", "gm", ["/init load file:runner.chum5"]),
        Case("`/init begin`", "gm", ["/init begin"]),
    ]


def _own_notes(size: int) -> list[Case]:
    """One player has everyone, and so the largest party. Each has an order with a note that no other shares."""
    dice, letters = random.Random(0), string.ascii_lowercase + " " * 5
    notes = ("".join(dice.choices(letters, k=limits.NOTE)) for _ in range(size - 1))
    orders = [f'/queue act name:"Goon {number}" note:"{note}" repeat:True' for number, note in enumerate(notes, 1)]
    return [
        Case("", "gm", ["/init start system:classic", "/init pace deadline:24h"]),
        Case("", "ann", ['/init join name:Ash stats:"bonus 99"']),
        Case("", "gm", [f"/init add name:Goon count:{size - 1} player:bob", "/init begin"]),
        *_last_of("A long note of her own for each", orders),
        *_looks("with a long note each"),
        Case("More time, with a long note each", "ann", ["press More time"]),
        Case("A post that sets those orders off", "ann", [f"post {NOTE}"], "autopilot"),
        Case("`/init end`", "gm", ["/init end"]),
        Case("`/init next`, with everyone in the party", "gm", ["/init next"]),
    ]


def _loading(title: str, filename: str) -> list[Case]:
    return [Case(title, "gm", [f"/init load file:{filename}"]), Case("", "gm", ["/init undo"])]


def _bestiary() -> list[Case]:
    """As many monsters as a user can keep, with nearly as much text."""
    upload, slip = "/character import file:bestiary.json npc:True -> Saved", monster_name(9999)
    searches = ["complete /init add name:", "complete /init add name:toad", "complete /character delete name:toad"]
    return [
        Case("A bestiary, and the same again", "gm", [upload, upload]),
        Case(
            "A workbook of those monsters",
            "gm",
            ["/character import file:monsters.xlsx system:dnd5e npc:True -> Saved"],
        ),
        Case("`/character list`", "gm", ["/character list -> NPCs"]),
        Case("Deleting an NPC that isn't saved", "gm", ["/character delete name:Nobody -> You have no"]),
        Case("", "gm", ["/init start system:dnd5e"]),
        Case("A slip in a saved NPC's name", "gm", [f'/init add name:"{slip}" -> Toad']),
        *_loading("A roster of full stat blocks", "blocks.csv"),
        *_loading(f"A roster with {ATTACK_COLUMNS} columns of attacks", "attacks.csv"),
        *_loading("A roster that changes saved NPCs' macros", "changes.csv"),
        *_loading("A bestiary as a roster", "pack.json"),
        Case("A roster of saved NPCs", "gm", ["/init load file:names.csv"]),
        Case("The dearest autocomplete of saved NPCs", "gm", searches),
        Case("Deleting all saved NPCs", "gm", ["/character delete name:* system:dnd5e -> Deleted"]),
        Case("", "zed", [upload, "/forget -> can't be undone"]),
        Case("`/forget` with those NPCs", "zed", ["click Yes, forget me -> Done"]),
    ]


def _long_story(size: int) -> list[Case]:
    acts = [f'/act name:Goon note:"{NOTE}"'] * 40
    return [
        Case("", "gm", ["/init start system:classic"]),
        Case("", "gm", ["/init gm user:ann", f"/init add name:Goon count:{size} group:Mob", "/init begin", *acts]),
        Case("`/init status`, after 40 group acts", "ann", ["/init status -> your last move"]),
        Case("", "gm", acts * 4),
        Case("200 of them as Markdown", "gm", ["/init export -> Here is"]),
        Case("200 of them as JSON", "gm", ["/init export format:json -> Here is"]),
    ]


def _loaded_export() -> list[Case]:
    return [Case("Loading that JSON", "gm", ["/init load file:fight.json"])]
