"""Who fights in the simulation, and with what. About half of all attacks do damage, and nobody goes out."""

from rules.systems import system_named

PLAYERS = {"ann": "Ash", "bob": "Birch", "cat": "Cedar", "dev": "Dogwood"}
NPCS = ("Goon 1", "Goon 2", "Goon 3")
WEAPON = "Weapon"
MARK = 11  # the total that hits, where the target's owner has to say
PLANS = {"future-imperfect": "attack", "novus": "full melee"}

# Against each system's example stats. Any other rolls a plain d20, and leaves the verdict to the table.
_ATTACKS = {
    "classic": "+2 1",
    "dnd5e": "+4 1",
    "pathfinder2": "+4 1",
    "shadowrun4": "7 4P",
    "shadowrun4-book": "7 4P",
    "shadowrun5": "10 5P",
    "shadowrun6": "9 2P",
}
_LONG_TRACKS = {"physical_boxes": 40, "stun_boxes": 40}


def seat_everyone(table, system):
    sheet = system_named(system).sheet
    stats = sheet.write(sheet.read(sheet.example) | (_LONG_TRACKS if _LONG_TRACKS.keys() <= sheet.stats.keys() else {}))
    macros = f"{WEAPON} {_ATTACKS.get(system, 'd20 1')}"
    for person, name in PLAYERS.items():
        table.join(person, name, stats, macros=macros)
    table.add("Goon", stats, count=len(NPCS), macros=macros)
