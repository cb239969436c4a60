"""Remake the pictures in docs/pictures from the real cogs: python -m tests.tools.pictures [NAME ...]"""

import asyncio
import random
import shlex
import sys
from pathlib import Path

from bot.app.demo import practice_table
from tests.support.browser import open_page
from tests.support.room import Room
from tests.tools import evening

FOLDER = Path(__file__).parents[2] / "docs" / "pictures"
PHONE = 390

# Each line is who types (0 is the GM), then the command.
FIGHTS = {
    "shadowrun4": """
        0 init start system:shadowrun4 rolls:manual title:"Ambush at the docks"
        1 init join name:Bloody stats:"rea 5 int 4 passes 2 edge 3" macros:"Ares 12 5P ap -1"
        2 init join name:Wisp stats:"rea 4 int 4 edge 2 body 4"
        0 init add name:Goon count:2 stats:"rea 5 int 5 body 4 armor 4"
        0 init begin
        1 init roll faces:"5 6"
        2 init roll faces:6
        0 init roll name:"Goon 1" total:16
        0 init roll name:"Goon 2" total:11
        0 damage name:Wisp amount:4
        0 effect add name:"Goon 2" label:Prone
        1 timer label:Grenade
        0 defend name:Goon always:True
        1 attack target:"Goon 1" faces:"6 5 5 1 3 6 2 4 5 2 3 1" end:True""",
    "final-board": """
        0 init start system:dnd5e rolls:manual title:"The crypt"
        1 init join name:Brakka stats:"hp 24 ac 16"
        2 init join name:Wisp stats:"hp 14"
        0 init add name:Ghoul count:3 stats:"hp 22"
        0 init begin
        0 damage name:Wisp amount:14
        0 damage name:Ghoul amount:30
        0 damage name:Brakka amount:9
        0 effect add name:Brakka label:Poisoned
        0 init end""",
    "shadowrun4-book": """
        0 init start system:shadowrun4-book rolls:manual
        1 init join name:Kestrel stats:"rea 6 int 4 passes 3 edge 2"
        2 init join name:Wisp stats:"rea 4 int 4 passes 2 edge 3 body 4"
        0 init add name:Guard count:2 group:Guards stats:"rea 4 int 3"
        0 init begin
        1 init roll total:14
        2 init roll total:12
        0 init roll total:9
        0 damage name:Wisp amount:4
        1 timer label:Grenade
        1 act""",
    "shadowrun5": """
        0 init start system:shadowrun5 rolls:manual
        1 init join name:Kestrel stats:"rea 6 int 5 dice 3 edge 2" macros:"Predator 12 8P ap -1 acc 5"
        2 init join name:Wisp stats:"rea 4 int 4 edge 3 body 4 armor 9 gymnastics 3"
        0 init add name:Guard stats:"rea 4 int 4" macros:"Uzi 9 7P acc 4"
        0 init begin
        1 init roll total:22
        2 init roll total:11
        0 init roll total:13
        1 act
        0 attack target:Wisp total:3""",
    "shadowrun6": """
        0 init start system:shadowrun6 rolls:manual
        1 init join name:Kestrel stats:"rea 6 int 5 dice 3 edge 2" macros:"Predator 12 3P ar 10"
        2 init join name:Wisp stats:"rea 4 int 4 edge 3 body 4"
        0 init add name:Guard stats:"rea 4 int 4 body 4 defense rating 6"
        0 init begin
        1 init roll total:20
        2 init roll total:11
        0 init roll total:13
        1 attack target:Guard total:4
        0 defend total:2
        0 defend total:1
        1 act""",
    "exploding-d6": """
        0 init start system:exploding-d6 rolls:manual
        1 init join name:Vex stats:"dex 3 per 4 hp 12"
        2 init join name:Rook stats:"dex 5 per 4 hp 9"
        0 init add name:Thug count:2 group:Thugs stats:"dex 2 per 3"
        0 init begin
        1 init roll faces:"6 3"
        2 init roll faces:5
        0 init roll faces:4
        2 hold
        1 declare action:"2 actions\"""",
    "future-imperfect": """
        0 init start system:future-imperfect rolls:manual
        1 init join name:Nova stats:"reflex 2d10"
        2 init join name:Kade stats:"reflex 3d6"
        0 init add name:Drone stats:"reflex 2d6"
        0 init begin
        0 declare action:"fast attack"
        2 declare action:"attack, move, with needler"
        1 declare action:"attack, defensive"
        0 init roll faces:"7, 9 7 5 3, 12"
        2 init roll faces:"8, 10 8 6 4, 40"
        1 init roll faces:"9, 9 8 7 3, 50\"""",
    "novus": """
        0 init start system:novus rolls:manual
        1 init join name:Bran stats:"initiative 4 hp 20"
        2 init join name:Lyra stats:"initiative 1 hp 14"
        0 init add name:Orc stats:"initiative 2"
        0 init begin
        1 init roll faces:"10 3 4"
        2 init roll faces:"2 3"
        0 init roll total:12
        2 declare action:"half fast cast, half move"
        0 declare action:"full melee, snap move"
        1 declare action:"half melee, half run"
        0 damage name:Bran amount:2 kind:bleed
        0 damage name:Orc amount:1 kind:dazed""",
    "bureau13": """
        0 init start system:bureau13 rolls:manual
        1 init join name:Cole stats:"agility 7 attacks 3 hp 20"
        2 init join name:Marsh stats:"agility 5 attacks 2"
        0 init add name:Ghoul stats:"agility 6 attacks 4"
        0 init begin
        1 init roll faces:5
        2 init roll faces:3
        0 init roll faces:8
        1 interrupt action:block
        0 act""",
    "dnd5e": """
        0 init start system:dnd5e rolls:manual
        1 init join name:Mira stats:"dex 14 hp 16 ac 12"
        2 init join name:Tor stats:"bonus 1 hp 12 ac 16"
        0 init add name:Ogre stats:"dex 8 hp 40 ac 11" macros:"Club +6 2d8+4 bludgeoning"
        0 init begin
        1 init roll faces:16
        2 init roll faces:4
        0 init roll faces:12
        1 damage name:Ogre amount:21 kind:fire
        1 hold note:"when it steps closer"
        0 attack target:Tor total:19 damage:13""",
    "pathfinder2": """
        0 init start system:pathfinder2 rolls:manual
        1 init join name:Ash stats:"perception 7 hp 20 ac 18"
        2 init join name:Birch stats:"perception 5 hp 24 ac 16"
        0 init add name:Wolf stats:"perception 7 hp 24 ac 15" macros:"Jaws +9 1d6+2 piercing"
        0 init begin
        1 init roll faces:15
        2 init roll faces:6
        0 init roll faces:10
        0 effect add name:Wolf label:"Frightened 1"
        0 effect add name:Birch label:"Slowed 1"
        1 hold
        0 attack target:Birch faces:19""",
    "classic": """
        0 init start system:classic rolls:manual
        1 init join name:Ash stats:"bonus 2 hp 24"
        2 init join name:Birch stats:"bonus 1 hp 17"
        0 init add name:Wolf count:2 stats:"bonus 2 hp 11"
        0 init begin
        1 init roll faces:16
        2 init roll faces:9
        0 init roll
        0 damage name:"Wolf 2" amount:12
        1 effect add name:Ash label:Blessed rounds:3""",
    "console": """
        0 init start system:classic rolls:manual title:"Wolves at the ford"
        1 init join name:Ash stats:"bonus 2 ac 16 hp 24"
        2 init join name:Birch stats:"bonus 1 ac 13 hp 17"
        0 init add name:Wolf count:2 stats:"bonus 2 ac 13 hp 11" macros:"Bite +4 2d4+2"
        0 init add name:Archer stats:"bonus 3 ac 12 hp 16" hidden:True
        0 init begin
        1 init roll total:18
        2 init roll total:6
        0 init roll name:"Wolf 1" total:15
        0 init roll name:"Wolf 2" total:12
        0 init roll name:Archer total:9
        1 damage name:"Wolf 2" amount:5
        1 act
        0 effect add name:Birch label:Cursed hidden:True
        0 init status
        0 pick names:"Wolf 1,Wolf 2\"""",
}


def typed(line):
    seat, *words = shlex.split(line)
    options = dict(word.split(":", 1) for word in words if ":" in word)
    numbers = {key: int(value) for key, value in options.items() if key in ("count", "total", "amount", "rounds")}
    flags = {key: True for key, value in options.items() if value == "True"}
    return int(seat), " ".join(word for word in words if ":" not in word), options | numbers | flags


async def draw(script, file, width=PHONE, dice=None):
    """Play a script, and save its last board as a player sees it, or the private look that it ends with."""
    seeded = random.Random(0)
    async with practice_table(dice or (lambda sides: seeded.randint(1, sides))) as table:
        people = [table.gm, *table.players]
        answer = None
        for seat, command, options in map(typed, script.strip().splitlines()):
            if command == "pick":
                await Room(table).tick(people[seat], answer, *options["names"].split(","))
            else:
                answer = (await people[seat].slash(table.channel, command, **options)).response
        viewers = [people[seat]] if command in ("init status", "pick") else table.players
        preview = table.env.preview(table.channel, viewers=viewers, layout="channel")
        async with preview, open_page(preview.url, width, 1600, scale=2) as page:
            await page.locator(".channel-message").last.screenshot(path=file)


async def main(names):
    scenes = evening.scenes()
    for name in names or [*FIGHTS, *scenes]:
        if name in scenes:
            await draw(scenes[name], FOLDER / f"{name}.png", dice=evening.dice())
        else:
            await draw(FIGHTS[name], FOLDER / f"{name}.png")


if __name__ == "__main__":
    asyncio.run(main(sys.argv[1:]))
