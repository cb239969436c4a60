"""Harm as Shadowrun has it: a physical and a stun track, whose filled boxes give a wound modifier."""

from rules.model.refusal import Apply, Refusal
from rules.model.text import listed, signed
from rules.parts.runners import Shadowrunner
from rules.play.game import Game
from rules.play.harm import Harm, health_bar
from rules.play.part import Facts


class Tracks(Harm[Shadowrunner]):
    kinds = ("physical", "stun")

    def health(self, who: Shadowrunner) -> float:
        """Going by the fuller track."""
        return max(0, 1 - max(who.physical / who.physical_track, who.stun / who.stun_track))

    def is_down(self, who: Shadowrunner) -> bool:
        return who.physical >= who.physical_track or who.stun >= who.stun_track

    def hurt(self, game: Game[Shadowrunner], who: Shadowrunner, amount: int, kind: str) -> None:
        stun = min(amount, max(0, who.stun_track - who.stun)) if kind == "stun" else 0
        physical = amount - stun
        who.stun += stun
        who.physical += physical
        overflow = f", {physical} of it as physical" if kind == "stun" and physical else ""
        game.story.tell_details(who, f"takes {amount} {kind} damage{overflow}", gist="is hit")

    def check_healing(self, game: Game[Shadowrunner], who: Shadowrunner, amount: int, kind: str | None) -> Apply:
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

    def facts(self, game: Game[Shadowrunner], who: Shadowrunner) -> Facts:
        return {"wounds": who.wounds, "physical": who.physical, "stun": who.stun}

    def details(self, game: Game[Shadowrunner], who: Shadowrunner) -> list[str]:
        tracks = ((who.physical, who.physical_track, "P"), (who.stun, who.stun_track, "S"))
        filled = " ".join(f"{boxes}/{size}{letter}" for boxes, size, letter in tracks if boxes)
        bar = f"{health_bar(self.health(who))} {filled}".strip()
        return [bar, f"wounds {signed(who.wounds)}"] if who.wounds else [bar]
