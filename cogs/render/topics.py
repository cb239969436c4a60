"""The pages of /help that hold for every system. `python -m tests.tools.help_pages` copies them into the manual."""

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
- Save your attacks as `macros` when you join, or with `/init edit`: `Ares 12 5P ap -1; Perception 9` for pools, \
and `Longsword +5 1d8+3` elsewhere. `Ares none` deletes one.
- On your turn, press **Attack** or use `/attack target:`. **Again** repeats it. `dice` and `damage` do without a macro.
- `modifier` takes `-2`; `edge` with dice pools; and `+1d4`, `adv` or `dis` elsewhere. `faces` or `total` takes the \
table's dice.
- When you are attacked, press **Defend**, or **Hit** or **Miss**. With `/defend always:True`, the bot answers for you.
- Where there is Edge, **Edge…** rerolls an attack, a defense or a soak. **Take it** accepts the damage as it is.
- `/effect add` takes a `modifier` for the bearer's rolls, `until:end of NAME`, and `by` for who sustains it.
- `/heal kind:temporary` gives temporary hit points. Each system's own topic has its sums.""",
    "gm": """\
- **More…** or `/init status` opens your private console. Pick combatants from its list, and press what they do.
- `/init add` adds NPCs: `count:3` makes Goon 1 to 3, a `group` shares one roll, and `hidden` ones show nowhere.
- Any `name` can be a group, a stem such as `Goon`, or a list with commas.
- Give NPCs `macros`, and `/attack name:Goon` has each attack in turn. Players don't see their dice.
- You can move a player's combatant by naming it. `/init skip` defends for whoever is asked, or else moves on.
- `/damage`, `/heal`, `/effect` and `/timer` keep the books, and `/init edit` corrects anything.
- `/init undo` goes back as far as you like.
- `/init gm` shares the fight, `/init end` closes it, and `/init export` gives its record.
- `/init next` opens the next fight with the party as it is, and `rest:True` heals it first.
- After `/character save npc:True`, `/init add` needs only the name. So it does for more of those in the fight.""",
    "play-by-post": """\
- `/init pace ready:daily`, or `deadline:24h remind:12h`: after the deadline, the bot rolls, defends, \
holds or passes for a player. It never spends Edge or moves for a GM. `weekends:False` stops the clock on \
those.
- `window:4h`: holders have that long to answer an attack or a `/declare`, or to press **Pass**.
- `/defend always:True` has the bot defend you at once.
- `blocks:True`: players whose turns are next to each other take them in any order.
- `/queue attack`, `act` and `hold` post a move ahead, and `repeat:True` makes it every turn's. Damage or an enemy's \
effect drops it, unless you add `keep:True`.
- A `note` holds 2,000 characters and rolls its `[[d20+5]]`. **Apps → End my turn with this** takes a post of yours.
- **More time** gives a player one more deadline, once a fight.
- `/away` lets a stand-in or the bot move for you, until `/back`. An away GM isn't pinged, and the NPCs' orders play on.
- `/turns` lists the fights that wait for you, and `/init status` shows what you missed.""",
    "dice": """\
- `/roll dice:2d6+3` adds up. `(1d8+3)*2` multiplies, and `8d6/2` divides, rounding down. `d%` and `4dF` work too.
- `4d6kh3` keeps the highest three, `2d20kl` keeps the lowest, and `4d6dl1` drops the lowest.
- `d20+5 adv` or `+d20` has advantage, and `d20+5 dis` or `-d20` has disadvantage.
- `2d6ro<3` rerolls ones and twos once. `4d10min2` counts a one as a two.
- `3d6!` explodes, and `3d6!!` adds each explosion to its die. `12d6>=5` counts the dice that reach 5.
- `sr12` is a pool of d6: it counts hits (5 and 6) and shows glitches. `sr12!` explodes. \
With dice pools, or outside a fight, `12` or `14-2` is enough.
- Words label a roll, as in `8d6 fire` or `3d6 [fire]`. `d20+5; 2d6` makes two rolls.
- `/roll dice:perception-2` rolls one of your macros, with your wounds and effects.
- A roll has at most 200 dice. `secret:True` shows it only to you.
- In a fight with `rolls:manual`, `/init roll` takes the table's own dice as `faces`, or their `total`.""",
    "files": """\
- `/init load` reads a **roster** in CSV, .xlsx or .ods: a header row with `name`, the system's stats, \
and optionally `count`, `macros`, `group` and `hidden`. It also reads a system's deck.
- `/init export` gives the story as Markdown. A GM's `format:json` can be loaded elsewhere.
- `/character import` reads a character from Chummer or Genesis, with her weapons as macros.
- With `npc:True` it saves a whole **monster sheet**, or the D&D bestiary `5e-SRD-Monsters.json` from 5e-database. \
`/init add` then needs only a name.
- `stats` takes a **stat block** as it is printed, such as `AC 15 HP 7 (2d6) DEX 14 (+2)`.
- A file can have 8 MiB.""",
}
