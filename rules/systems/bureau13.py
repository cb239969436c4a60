"""Bureau 13: a combatant's attacks are spread evenly from her Initiative down to zero."""

import re
from collections.abc import Iterable
from typing import Annotated, ClassVar

from rules.kit.turn_list import TurnList
from rules.offer import Offer
from rules.refusal import Checked, Refusal
from rules.state import Combatant, HitPoints, Turn, Verb
from rules.stats import Flag, Stat
from rules.system import Facts, Guide
from rules.text import counted, number, one_of, whole_number

OPENER = "opening attack"
MOST_ATTACKS = 20
ACTIONS = {
    "attack": "attacks",
    "draw": "draws",
    "draw and shoot": "draws and shoots",
    "switch target": "switches target",
    "pass": "passes",
    "reload": "reloads",
    "clear jam": "clears a jam",
}
DEFENSES = {"block": "blocks", "dodge": "dodges, and may be out of reach", "defend": "defends"}
_CHART_COLUMNS, _CHART_NAME = 6, 8


class Agent(Combatant):
    agility: Annotated[int, Stat("Adds to the d10.", "agi", "7", required=True)] = 0
    attacks: Annotated[int, Stat("Attacks a round; 1 unless given.", "", "2", least=1, most=MOST_ATTACKS)] = 1
    hp: HitPoints = None
    martial_arts: Annotated[int, Stat("The skill's level. Each 5 full levels give one more attack.")] = 0
    passive_offense: Annotated[bool, Flag("Can use free blocks while holding.")] = False
    ambush: Annotated[bool, Flag("Has an opening attack in the first round.")] = False
    reload: Annotated[int, Stat("What a reload costs; 1 unless given.", least=1)] = 1
    opens: bool = False
    has_spent: bool = False
    blocked: int = 0
    owed: int = 0  # the rest of a reload, which takes her highest turns next round
    skips_highest: int = 0
    skips_lowest: int = 0  # defenses paid for while the round was still being rolled

    @property
    def all_attacks(self) -> int:
        return self.attacks + self.martial_arts // 5

    @property
    def blocks(self) -> int:
        return max(0, self.all_attacks - self.blocked)


class Bureau13(TurnList[Agent]):
    id = "bureau13"
    title = "Bureau 13"
    combatant = Agent
    group_stats = ("agility",)
    faces_example = "5"
    stages: ClassVar = {OPENER: 1}
    options: ClassVar = {"keep": "The first roll serves the whole fight. Otherwise each round is rolled anew."}
    guide = Guide(
        "Initiative is Agility + d10, and your attacks are spread evenly below it: 12 with three attacks acts at "
        "12, 8 and 4. Highest first; ties go to the higher Initiative, then Agility.",
        [
            "`/act` spends this turn. `attack`, `draw`, `draw and shoot`, `switch target` and `pass` cost 1, `cost N` "
            "costs N, `reload` costs your stat and `clear jam` twice that. Each point beyond the first takes your lowest turn.",
            "`/interrupt` defends at any time, paid from your lowest turns. `block` is free once for each attack you have, "
            "then costs 1. `defend` costs 1. `dodge` costs 1 and a free block.",
            "`/hold`, before you have spent any attack, gives up the round for an opening attack before everyone in the "
            "next (+3 to hit with a firearm). Meanwhile you can use only free blocks, and only with `passive offense`.",
            "Where a skill counters an opening attack, the GM's `/init skip` drops it and leaves the other turns.",
        ],
        [
            "Martial Arts gives its extra attacks per round, not per action. The total is at most 20.",
            "Turns are Initiative ÷ attacks apart, in exact fractions.",
            "A reload or a jam that you can't pay for takes the rest from your highest turns next round. "
            "Anything else that you can't pay for is refused.",
            "With no free block left, a dodge costs 2.",
        ],
    )

    @classmethod
    def check_stats(cls, who: Agent) -> None:
        if who.all_attacks > MOST_ATTACKS:
            raise Refusal(f"That makes {who.all_attacks} attacks, with Martial Arts. The limit is {MOST_ATTACKS}.")

    def formula(self, who: Agent) -> str:
        return f"{who.agility}+d10"

    # Turns

    def turns_for(self, who: Agent) -> Iterable[Turn]:
        spread = who.all_attacks
        score = who.score or 0
        # One division of whole numbers gives equal floats for equal fractions, so ties are exact.
        turns = [Turn(who.id, score * (spread - part) / spread, part=part) for part in range(spread)]
        turns = [*([Turn(who.id, kind=OPENER)] if who.opens or who.ambush else []), *turns[who.skips_highest :]]
        return turns[: max(0, len(turns) - who.skips_lowest)]

    def precedence(self, who: Agent, turn: Turn) -> tuple[float, ...]:
        return turn.at or 0, who.score or 0, who.agility

    def end_round(self) -> None:
        for who in self.fight.combatants:
            who.ambush &= who.score is None
            who.opens, who.holding = who.holding, False
            who.skips_highest = min(who.owed, who.all_attacks)
            who.owed -= who.skips_highest
            who.has_spent = bool(who.skips_highest)
            who.blocked = who.skips_lowest = 0
        super().end_round()

    def _attacks_left(self, who: Agent) -> int:
        return len(self.turns_of(who) if self.fight.phase == "acting" else list(self.turns_for(who)))

    def _spend_lowest(self, who: Agent, count: int) -> None:
        who.has_spent |= count > 0
        if self.fight.phase != "acting":
            who.skips_lowest += count
            return
        for turn in self.turns_of(who)[::-1][:count]:
            self.drop(turn)

    # Moves

    def act(self, who: Agent, words: str) -> Checked:
        action, cost = _read_action(who, words)
        self.require_up(who)
        left = self._attacks_left(who)
        if cost > left and action not in ("reload", "clear jam"):
            raise Refusal(
                f"That costs {cost}, and {who.name} has {counted(left, 'attack')} left. Choose a cheaper one."
            )
        yield
        bonus = " (+3 to hit with a firearm)" if self.turns_of(who)[0].kind == OPENER else ""
        unpaid = f", {cost - left} of them from next round" if cost > left else ""
        price = f", for {cost} attacks{unpaid}" if cost > 1 else ""
        self.tell_with(who, f"{who.name} {ACTIONS.get(action, 'acts')}{bonus}", price)
        self.finish_turn(who)
        self._spend_lowest(who, min(cost, left) - 1)
        who.has_spent = True
        who.owed += max(0, cost - left)

    def pass_turn(self, who: Agent) -> None:
        who.has_spent |= self.turns_of(who)[0].kind != OPENER
        super().pass_turn(who)

    def hold(self, who: Agent, words: str) -> Checked:
        if words:
            raise Refusal("In Bureau 13 a hold gives up the whole round, so it takes no number. Use a plain /hold.")
        self.require_up(who)
        if who.has_spent:
            raise Refusal(f"{who.name} has already spent an attack this round, so can't hold. /act action:pass passes.")
        yield
        self.withdraw(who, for_good=True)
        self.leave_turn(who)
        who.holding = True
        self.tell(who, f"{who.name} gives up the round, to open the next.")

    def interrupt(self, who: Agent, words: str) -> Checked:
        defense = one_of(words, list(DEFENSES), "a defense")
        self.require_round()
        uses_block = defense != "defend" and who.blocks > 0
        cost = {"block": 1, "defend": 1, "dodge": 2}[defense] - uses_block
        if who.holding and (cost or not who.passive_offense):
            raise Refusal(f"{who.name} is holding, so can use only free blocks, and only with passive offense.")
        if cost and cost > (left := self._attacks_left(who)):
            free = " A block is still free." if who.blocks else ""
            raise Refusal(f"That costs {counted(cost, 'attack')}, and {who.name} has {left} left.{free}")
        yield
        who.blocked += uses_block
        self._spend_lowest(who, cost)
        self.tell_with(who, f"{who.name} {DEFENSES[defense]}", f", for {counted(cost, 'attack')}" if cost else "")

    def jumps_in(self, verb: Verb, words: str) -> bool:
        return False

    def choices(self, verb: Verb, who: Agent, typed: str) -> Iterable[str]:
        if verb == "act":
            return [*ACTIONS, *(f"cost {cost}" for cost in range(2, min(who.all_attacks, 6) + 2))]
        return DEFENSES if verb == "interrupt" else [""]

    # The board

    def facts(self, who: Agent) -> Facts:
        return {"blocks": who.blocks}

    def details(self, who: Agent) -> list[str]:
        owed = [f"{counted(who.owed, 'attack')} owed"] if who.owed else []
        return [*super().details(who), counted(who.blocks, "block"), *owed]

    def place(self, turn: Turn) -> str:
        return "with an opening attack" if turn.kind == OPENER else super().place(turn)

    def chart(self, turns: list[Turn]) -> list[str]:
        marks: dict[int, set[float]] = {turn.who: set() for turn in turns if turn.who in self.who}
        columns: dict[float, str] = {}
        for turn in self.order():
            if turn.who in marks and turn.at is not None:
                if turn.at not in columns and len(columns) == _CHART_COLUMNS:
                    break
                columns[turn.at] = number(round(turn.at, 1))
                marks[turn.who].add(turn.at)
        lines = [" " * _CHART_NAME + "".join(f" {label}" for label in columns.values())]
        for who, numbers in marks.items():
            cells = "".join(f" {'x' if at in numbers else '·':^{len(label)}}" for at, label in columns.items())
            lines.append(f"{_short(self.who[who].name):<{_CHART_NAME}}{cells}".rstrip())
        return lines if columns else []

    def buttons(self, lineup: list[Turn]) -> list[Offer]:
        actor = self.who.get(lineup[0].who) if lineup and lineup[0] is self.current() else None
        offers = [Offer("Other action…", "act", how="menu")] if actor else []
        offers += [Offer("Hold", "hold")] if actor and not actor.has_spent else []
        return [*offers, *(Offer(defense.capitalize(), "interrupt", defense) for defense in DEFENSES)]


def _read_action(who: Agent, words: str) -> tuple[str, int]:
    if cost := re.fullmatch(r"cost ?(\S+)", words.casefold()):
        return "cost", whole_number(cost[1], "A cost")
    action = one_of(words, [*ACTIONS, "cost N"], "an action")
    return action, {"reload": who.reload, "clear jam": 2 * who.reload}.get(action, 1)


def _short(name: str) -> str:
    """Cut in the middle, so that numbered copies stay apart."""
    return name if len(name) <= _CHART_NAME else f"{name[: _CHART_NAME - 4]}…{name[-3:]}"
