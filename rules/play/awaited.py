"""The kinds of thing that a fight waits for. These are in every system, and a part declares any others itself."""

from dataclasses import dataclass


@dataclass(frozen=True, eq=False)
class Awaited:
    key: str  # a wait's clock is stored under it, so it never changes
    text: str  # follows the name of whoever is awaited, or stands alone if that is no combatant
    hint: str  # what to press
    text_for_several: str = ""  # if it differs
    before_detail: str = " against"  # joins the text to an ask's detail
    may_pass: bool = False  # Pass answers it, and it lasts no longer than a window
    answered_by: tuple[str, ...] = ()  # commands whose buttons stay meanwhile, however crowded the board is
    discreet_hint: str = ""  # if being asked it shows a stat, the public board has this for an NPC, and no name

    def text_about(self, detail: str, several: bool = False) -> str:
        text = self.text_for_several if several and self.text_for_several else self.text
        return f"{text.removesuffix('.')}{self.before_detail} {detail}." if detail else text


ROLL = Awaited("roll", "has to roll.", "press Roll", "have to roll.")
DECLARATION = Awaited(
    "declaration", "declares next.", "press Declare. Others may declare early, in secret", "declare next."
)
TURN = Awaited("turn", "is up.", "", "are up, in any order.")  # the attack part has its hint

# After a declaration
REACTION = Awaited(
    "reaction", "may jump in first.", "press {jump_in}, or Pass", may_pass=True, answered_by=("interrupt",)
)
DEFENSE = Awaited(
    "defense",
    "may defend.",
    "",  # the attack part has its hint
    before_detail=" ahead of",
    may_pass=True,
    answered_by=("interrupt",),
)

# Of no combatant
GM = Awaited("gm", "Waiting for the GM.", "press More to see what waits")
EMPTY_ROUND = Awaited("skip", "Nobody has a move this round.", "press Skip for the next round")
NEXT_ROUND = Awaited("round", "This round has nothing left for anyone to do.", "press Next round")
BOT = Awaited("bot", "The bot has more moves to make.", "it goes on by itself")
