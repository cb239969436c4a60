"""Harm as Shadowrun has it: a physical and a stun track, whose filled boxes give a wound modifier."""

from typing import Annotated

from rules.model.refusal import Apply, Refusal
from rules.model.state import Combatant, Tally
from rules.model.text import listed, signed
from rules.play.game import Game
from rules.play.harm import Harm
from rules.play.part import Facts
from rules.reading.stats import Stat

WOUND_STEP = 3
_TRACK_WITH_NO_STAT = 10


def track_size(attribute: int | None) -> int:
    """The boxes that Body or Willpower gives."""
    return _TRACK_WITH_NO_STAT if attribute is None else 8 + (attribute + 1) // 2


class Wounded(Combatant):
    body: Annotated[int | None, Stat("The physical track holds 8 + half of it, rounded up.", "bod")] = None
    willpower: Annotated[int | None, Stat("The stun track holds 8 + half of it, rounded up.", "wil")] = None
    physical_boxes: Annotated[int | None, Stat("The physical track's size, in place of that.", least=1)] = None
    stun_boxes: Annotated[int | None, Stat("The stun track's size, in place of that.", least=1)] = None
    tolerance: Annotated[int, Stat("Boxes on each track that give no wound modifier.")] = 0
    wound_step: Annotated[int, Stat("Boxes for each −1; 3 unless given.", least=1)] = WOUND_STEP

    physical: Tally = 0
    stun: Tally = 0

    @property
    def wounds(self) -> int:
        """The modifier, which is 0 or negative."""
        if not self.physical and not self.stun:
            return 0
        return -sum(max(0, boxes - self.tolerance) // self.wound_step for boxes in (self.physical, self.stun))

    @property
    def physical_track(self) -> int:
        return self.physical_boxes or track_size(self.body)

    @property
    def stun_track(self) -> int:
        return self.stun_boxes or track_size(self.willpower)


class Tracks(Harm[Wounded]):
    kinds = ("physical", "stun")

    def is_down(self, who: Wounded) -> bool:
        return who.physical >= who.physical_track or who.stun >= who.stun_track

    def hurt(self, game: Game[Wounded], who: Wounded, amount: int, kind: str) -> None:
        stun = min(amount, max(0, who.stun_track - who.stun)) if kind == "stun" else 0
        physical = amount - stun
        who.stun += stun
        who.physical += physical
        overflow = f", {physical} of it as physical" if kind == "stun" and physical else ""
        game.story.tell_details(who, f"takes {amount} {kind} damage{overflow}", gist="is hit")

    def check_healing(self, game: Game[Wounded], who: Wounded, amount: int, kind: str | None) -> Apply:
        """With no kind, the physical track is healed first, and the stun track with what is left."""
        physical = 0 if kind == "stun" else min(amount, who.physical)
        stun = 0 if kind == "physical" else min(amount - physical, who.stun)
        if not physical and not stun:
            raise Refusal(f"{who.name} has no {f'{kind} damage' if kind else 'damage'} to heal.")

        def heal() -> None:
            who.physical -= physical
            who.stun -= stun
            healed = listed(f"{boxes} {track}" for boxes, track in ((physical, "physical"), (stun, "stun")) if boxes)
            game.story.tell_details(who, f"heals {healed}", gist="is healed")

        return heal

    def facts(self, game: Game[Wounded], who: Wounded) -> Facts:
        return {"wounds": who.wounds}

    def details(self, game: Game[Wounded], who: Wounded) -> list[str]:
        tracks = ((who.physical, who.physical_track, "P"), (who.stun, who.stun_track, "S"))
        filled = " ".join(f"{boxes}/{size}{letter}" for boxes, size, letter in tracks if boxes)
        return [f"wounds {signed(who.wounds) if who.wounds else 0} ({filled})"] if filled else []
