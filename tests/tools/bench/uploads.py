"""The files that the scripts upload, made for a fight of any size."""

import csv
import io
import json
import random
from pathlib import Path

from bot.files.spreadsheets import MOST_COLUMNS, MOST_DICE
from rules import limits
from tests.files import workbooks
from tests.support.standin import chummer
from tests.tools.bench.fights import stats

SAVED_PER_COMBATANT = limits.SAVED_NPCS // limits.COMBATANTS  # so that the largest fight goes with the most of them
SAVE_BYTES_PER_COMBATANT = 25_000
ATTACK_COLUMNS = MOST_DICE // limits.COMBATANTS
_USUAL_ATTACKS = 7
_CAST = 3  # who are in a fight beside its roster
# Every card gives an action. Of the usual deck, one in thirty would leave a whole group with nothing to be measured.
_CARD = "1,1 1 1 1 1,5 5 5 5 5,7 7 7 7 7,9 9 9 9 9,11 11 11 11 11,7 5 3 2,8 6 4 2,9 7 5 3,11 8 6 4"
_DECK = ["impulse,d4,d6,d8,d10,d12,fast,normal,slow,very slow", *[_CARD] * 54]
_HIT = "Melee Weapon Attack: +5 to hit, reach 5 ft., one target. Hit: 7 (1d8 + 3) piercing damage."


def monster_name(number: int) -> str:
    """They are long and nearly alike, which is the worst case for a search."""
    return f"Ancient Cinder Toad of the Deep {number:04}th"


def write_uploads(folder: Path, size: int, attacks: int = limits.MACROS) -> None:
    dice, monsters = random.Random(0), range(size * SAVED_PER_COMBATANT)
    words = [stats("shadowrun4", dice).split() for _ in range(size - _CAST)]
    roster = [["name", *words[0][::2]], *([f"Guard {number}", *row[1::2]] for number, row in enumerate(words, 1))]
    sheet = [["name", "ac", "hp", "dex"], *([monster_name(number), 13, 30, 12] for number in monsters)]
    # Those that the rosters name have the most attacks, and the rest all but fill the quota of text.
    bestiary = [_monster(number, attacks if number < size else min(attacks, _USUAL_ATTACKS)) for number in monsters]
    files = {
        "roster.csv": "\n".join(map(",".join, roster)).encode(),
        "roster.ods": workbooks.ods(roster),
        "deck.csv": "\n".join(_DECK).encode(),
        "wide_deck.csv": _wide_deck(size),
        "names.csv": "\n".join(["name", *map(monster_name, range(size - _CAST))]).encode(),
        "blocks.csv": _csv([_stat_block(number) for number in range(size - _CAST)]),
        "attacks.csv": _csv([_attack_columns(number) for number in range(size - _CAST)]),
        "changes.csv": _csv([_macro_changes(number, attacks) for number in range(size - _CAST)]),
        "pack.json": json.dumps([_monster(number, attacks) for number in range(size - _CAST)]).encode(),
        "monsters.xlsx": workbooks.xlsx(Monsters=sheet),
        "bestiary.json": json.dumps(bestiary).encode(),
        "runner.chum5": chummer.save("Runner", edition=5, size=size * SAVE_BYTES_PER_COMBATANT),
    }
    for name, data in files.items():
        (folder / name).write_bytes(data)


def _wide_deck(cards: int) -> bytes:
    spare = range(MOST_COLUMNS - len(_CARD.split(",")))
    header = _DECK[0] + "".join(f",remark {column}" for column in spare)
    return "\n".join([header, *[_CARD + ",unread" * len(spare)] * cards]).encode()


def _csv(rows: list[dict[str, object]]) -> bytes:
    text = io.StringIO()
    writer = csv.DictWriter(text, rows[0])
    writer.writeheader()
    writer.writerows(rows)
    return text.getvalue().encode()


def _stat_block(number: int) -> dict[str, object]:
    return {
        "Name": monster_name(number),
        "Armor Class": "13 (natural armor)",
        "Hit Points": f"{30 + number} (4d10 + 8)",
        **dict.fromkeys(("STR", "DEX", "CON", "INT", "WIS", "CHA"), "12 (+1)"),
        "Saving Throws": "Dex +3, Wis +4",
        "Damage Resistances": "acid, cold",
        "Actions": " ".join(f"Bite of Head{head} Toad{number}. {_HIT}" for head in range(limits.MACROS)),
    }


def _attack_columns(number: int) -> dict[str, object]:
    """The largest roster has nearly as many dice as a spreadsheet can, and no two cells alike."""
    attacks = {
        f"Attack {head}": f"Bite of {_word(head)} +5 (1d8+{number} fire)" for head in range(1, ATTACK_COLUMNS + 1)
    }
    return {"Name": monster_name(number), "AC": 13, "HP": 30, **attacks}


def _macro_changes(number: int, attacks: int) -> dict[str, object]:
    """It replaces every macro of a saved NPC."""
    macros = (f"Bite of Head{head} Toad{number}: +6 2d8+{number} fire" for head in range(attacks))
    return {"name": monster_name(number), "macros": "; ".join(macros)}


def _monster(number: int, attacks: int) -> dict[str, object]:
    return {
        "name": monster_name(number),
        "armor_class": [{"type": "natural", "value": 13}],
        "hit_points": 30,
        **dict.fromkeys(("strength", "dexterity", "constitution", "intelligence", "wisdom", "charisma"), 12),
        "damage_resistances": ["acid"],
        "actions": [{"name": f"Bite of Head{head} Toad{number}", "desc": _HIT} for head in range(attacks)],
    }


def _word(number: int) -> str:
    """A roster's reader leaves out an attack with a number that it can't place."""
    return "".join(chr(ord("a") + int(digit)) for digit in str(number)).capitalize()
