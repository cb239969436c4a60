"""The topics of /help that hold for every system. `python -m tests.tools.help_pages` opens a manual page with each."""

FIRST_TOPIC = "getting started"  # It has to fit on a phone's screen.

TITLES = {
    FIRST_TOPIC: "How to play",
    "attacks": "Attacks",
    "gm": "For GMs",
    "play-by-post": "Play-by-post",
    "dice": "Dice",
    "files": "Files",
}

TOPICS = {
    FIRST_TOPIC: """\
The board, at the bottom of the channel, says who is up and what to press.
- **Join** puts you in the fight.
- **Attack** asks whom, then rolls.
- **Defend**, or **Hit** and **Miss**, answers an attack on you.
- **End turn** or **Resolve** finishes your turn.
- **Roll** or **Declare…** opens a round, in games that need it.
- **More…** privately shows all else that you can do. A GM gets the console.
- **Undo** takes back a slip.

A GM opens a fight with `/init start`, then presses **Add NPCs** and **Begin**.""",
    "attacks": """\
An attack is one command: the bot rolls it, has the target defend, and applies the damage.

- Save your weapons as **macros** when you join, or later with `/init edit`. In Shadowrun, a macro reads \
`Ares 12 5P ap -1`. In other games, it reads `Longsword +5 1d8+3`.
- On your turn, press **Attack** and pick a target, or type `/attack`.
- **Again** repeats your last attack, without its modifier. If that attack was your whole turn, it ends this one too.
- When an attack on you needs an answer, you are pinged. Press **Defend**, or where the table decides, **Hit** or \
**Miss**.
- After `/defend always:True`, the bot answers for you at once.
- In Shadowrun, **Edge…** lists what you can spend Edge on just now, and **Take it** accepts the damage as it is.

Each system's own page says how a hit and its damage are worked out.""",
    "gm": """\
Each channel, thread or forum post can have one fight, and whoever starts it is its GM.

1. `/init start` opens the fight, and the players press **Join**.
2. **Add NPCs** takes a name, stats and attacks. Ask for three Goons, and you get Goon 1 to Goon 3.
3. **Begin** starts round 1.
4. **More…** opens your private console. Pick combatants from its list, then press what they do or what happens to \
them.
5. `/init end` closes the fight, and **Next fight** opens another with the same party.

When something goes wrong, **Undo** takes back a step, as often as you like. `/init edit` corrects a combatant, and \
`/init skip` moves on without whoever is keeping the table waiting.""",
    "play-by-post": """\
When a fight is played over days, these keep it moving.

- The GM sets a **pace**. With `/init pace ready:daily`, whoever is up is reminded after 12 hours, and the bot moves \
for a late player after 24.
- **Queue** gives the bot your move ahead of your turn, such as an attack, once or for every turn. That saves more \
time than any deadline.
- `/defend always:True` has the bot defend you, so that no attack waits for you.
- Write your move as an ordinary post, with any dice as `[[d20+5]]`. Then choose **Apps → End my turn with this** in \
the post's menu.
- **More time** gives a player one more deadline, once a fight.
- `/away` lets a stand-in or the bot move for you, until you type `/back`.
- `/turns` lists the fights in this server that wait for you, and `/init status` shows what you missed.""",
    "dice": """\
`/roll` reads this notation, in any letter case. With `secret:True`, the channel doesn't see the roll.

- `2d6+3`, `(1d8+3)*2` and `8d6/2` do arithmetic. Division is by a plain number, and rounds down.
- `d%` is 1 to 100, and `4dF` is four Fate dice.
- `4d6kh3` keeps the highest three, and `2d20kl` the lowest one. `4d6dl1` drops the lowest, and `3d6dh` the highest.
- `d20+5 adv` has advantage on its first d20, and `d20+5 dis` has disadvantage. A roll that starts with `+d20` or \
`-d20` means the same. The two cancel.
- `2d6ro<3` rerolls ones and twos once, and `d20ro1` a one.
- `4d10min2` counts no die as less than 2, and `4d10max8` none as more than 8.
- `3d6!` rolls another die for each highest face. `3d6!!` adds that die to the one that exploded.
- `12d6>=5` counts the dice that reach 5. `>`, `=`, `<` and `<=` work too.
- `sr12` is a Shadowrun pool, with its hits and glitches, and `sr12!` explodes. In Shadowrun or outside a fight, `12` \
or `14-2` is enough.
- Words only label a roll, as in `8d6 fire` or `3d6 [fire]`.
- `d20+5; 2d6` makes two rolls.
- `perception-2` rolls your macro of that name at −2. Unlike plain dice, a macro takes your wounds and effects.""",
    "files": """\
You needn't type in what you already have in a file.

- `/init load` adds a **roster** of NPCs to the fight. That is a spreadsheet (CSV, .xlsx or .ods) with a `name` column \
and a column for each stat.
- `/character import` saves a Shadowrun character from **Chummer or Genesis**, with her weapons as macros. \
`/init load` adds her as an NPC instead.
- `/character import npc:True` saves a whole **monster sheet**, or the D&D bestiary from 5e-database. `/init add` then \
needs only a name.
- Wherever the bot asks for `stats`, you can paste a **stat block**, such as `AC 15 HP 7 (2d6) DEX 14 (+2)`.
- `/init export` gives you the fight's story as a file. A GM's `format:json` can be loaded in another channel.""",
}
