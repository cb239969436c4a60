"""/init join and /init add: bringing combatants into a fight."""

import re
from collections.abc import Iterable, Mapping
from typing import Annotated, Self

from msgspec.structs import replace

from rules.model import limits
from rules.model.offers import Box, Form, Offer
from rules.model.refusal import Apply, Refusal
from rules.model.seats import Person
from rules.model.state import Combatant
from rules.model.text import listed, whole_number
from rules.moves.common.command import Command
from rules.moves.common.groups import put_in_group
from rules.moves.common.options import Option, Shown
from rules.moves.common.suggestions import macros_option, matching, names_option, stats_option
from rules.moves.common.templates import NotSaved, SavedNpc, Template, find_template
from rules.moves.common.whose import own
from rules.parts.optional import Summoning
from rules.play.game import Game
from rules.play.names import find_one, stem
from rules.play.naming import claim, claim_all, next_copy, numbered, tell_of_crowd
from rules.play.picture import Picture
from rules.reading.macros import read_macro
from rules.reading.spelling import read_name
from rules.reading.stats import Flag, Stat, Stats

_STAT_BOX = "stat "  # starts the key of a form's box for one stat
_LED_BOX = "stats from "  # likewise for the box of all the others, where its label names the first
_STARTS_WITH_A_NAME = re.compile(r"[a-z]{2,}[^a-z]", re.IGNORECASE)  # one letter is a die, and one word is a value
_STAT_BOXES = 2  # a form has five boxes, and the name, the other stats and the macros take three
_MASTER = names_option("Who summoned this spirit or sprite", box="")
_MASTER_IN_STATS = re.compile(r"\bmaster\b[ :=]*([^,;]*)", re.IGNORECASE)
_GROUP_IN_STATS = re.compile(r"\bgroup[ :=]+([^\W\d][^\s,;]*)", re.IGNORECASE)  # not a skill group, with its rating
_OWN_NAME = Option(
    "Your combatant's name; yours unless given",
    Shown.IF_TOLD,
    box="Name",
    example="Wisp",
    required=True,
    limit=limits.NAME,
)


class Join(Command):
    """Join the fight with your own combatant. With no stats, uses a saved character or opens a form"""

    key = "join"
    position = 60

    name: Annotated[str, _OWN_NAME] = ""
    stats: Annotated[str, stats_option("Such as: rea 5 int 4", Shown.IF_TOLD)] = ""
    master: Annotated[str, _MASTER] = ""
    macros: Annotated[str, macros_option(Shown.IF_TOLD)] = ""

    def check(self, game: Game) -> Apply:
        macros = game.system.change_macros({}, self.macros)
        stats, master = _read_stats_and_master(game, self.stats, self.master)
        game.system.new_combatant(stats)
        _require_room(game, 1)
        name = read_name(self.name)

        def join() -> None:
            claim(game, name, hidden=False)
            who = _create(game, name, stats, game.viewer.seat, hidden=False)
            who.macros = macros
            game.story.tell(who, "joins the fight")
            _tell_of_sure_hits(game, who)
            _bind(game, [who], master)

        return join

    @classmethod
    def buttons(cls, picture: Picture) -> Iterable[Offer]:
        return [cls().offer("Join", main=True)] if picture.phase == "setup" else []

    @classmethod
    def table_entries(cls, game: Game) -> Iterable[Offer]:
        return [cls().offer("Join with another combatant" if own(game) else "Join")]

    def form(self, game: Game) -> Form:
        """The main stats get a box each."""
        stats = list(game.system.sheet.stats.values())
        main = [stat for stat in stats if stat.example][:_STAT_BOXES]
        boxes = [self.fields()[0].box(game, self), *map(_box_for, main)]
        if others := [stat for stat in stats if stat not in main]:
            hinted = sorted(others, key=lambda stat: isinstance(stat, Flag))[:5]  # A missing figure holds up a roll.
            example = ", ".join(stat.write(stat.example or "…") for stat in hinted)
            is_needed = any(stat.required for stat in others)
            key, label = "stats", "Other stats"
            if (summoning := game.system.part(Summoning)) and own(game) and not self.master:
                label += f"; for {summoning.summoned}, master NAME"
            elif others[0].title:
                key, label = _LED_BOX + others[0].name, f"{others[0].title}, and other stats"
            boxes.append(Box(key, label, "line", example, is_needed, limit=limits.STATS // 2))
        return Form(f"Join: {game.system.title}", [*boxes, macros_box(game, self.fields()[-1].box(game, self))])

    def filled_with(self, boxes: Mapping[str, str]) -> Self:
        filled = {key: value.strip() for key, value in boxes.items() if value.strip()}
        stats = [_read_stat_box(key, value) for key, value in filled.items() if key.startswith(_STAT_BOX)]
        for key, value in filled.items():
            if key.startswith(_LED_BOX):  # a bare number at its start is the stat that the label names
                stats.append(f"{key.removeprefix(_LED_BOX)} {value}" if value[0].isdigit() else value)
        typed = ", ".join([*stats, filled.get("stats", "")]).strip(" ,")
        return super().filled_with({"name": filled.get("name", ""), "stats": typed, "macros": filled.get("macros", "")})


def _read_stat_box(key: str, typed: str) -> str:
    """People type a stat's name into its box too, as other boxes ask for that."""
    return typed if _STARTS_WITH_A_NAME.match(typed) else f"{key.removeprefix(_STAT_BOX)} {typed}"


def macros_box(game: Game, box: Box) -> Box:
    return box._replace(example=game.system.attack.example)


def _box_for(stat: Stat) -> Box:
    label = stat.title or stat.name.capitalize()
    if stat.unless:  # Discord can't be told that another box may stand in for it
        return Box(_STAT_BOX + stat.name, f"{label} (required)", example=stat.example, limit=10)
    return Box(_STAT_BOX + stat.name, label, example=stat.example, required=stat.required, limit=10)


def _suggest_new_names(game: Game, command: Command, typed: str) -> list[str]:
    """More of those who are already there."""
    there = (who for who in game.fight.combatants if who.owner is None or stem(who.name) != who.name)
    return matching((stem(who.name) for who in there), typed) if game.viewer.is_gm else []


_NAMESAKE = "Such as: Goon. One who is in the fight already, or is among your saved NPCs, needs no stats"
_NEW_NAME = Option(_NAMESAKE, Shown.IF_TOLD, _suggest_new_names, "Name", "Goon", True, limits.NAME)
_COUNT = Option("How many. 3 gives Goon 1 to Goon 3", Shown.IF_TOLD, box="How many", example="1")
_GROUP = Option("Combatants in one group share one roll")
_SCORE = Option("A fixed count, as for a lair. It is never rolled, and loses ties", Shown.IF_TOLD)


class Add(Command):
    """GM: add NPCs"""

    key = "add"
    position = 61
    form_title = "Add NPCs"

    name: Annotated[str, _NEW_NAME] = ""
    stats: Annotated[str, stats_option("Such as: rea 3 int 3. Players don't see an NPC's stats", Shown.NEVER)] = ""
    count: Annotated[int, _COUNT] = 1
    group: Annotated[str, _GROUP] = ""
    hidden: Annotated[bool, Option("Players see nothing of a hidden combatant", box="Hidden from players")] = False
    player: Annotated[Person | None, Option("Make it this player's combatant instead", Shown.IF_TOLD)] = None
    master: Annotated[str, _MASTER] = ""
    macros: Annotated[str, macros_option(Shown.NEVER)] = ""
    score: Annotated[int | None, _SCORE] = None
    saved: SavedNpc | None = None  # the caller's NPC by one of the `saved_names`, which only the outside can look up
    not_saved: NotSaved | None = None

    @property
    def saved_names(self) -> list[str]:
        name = read_name(self.name)
        return list(dict.fromkeys([name, stem(name)]))

    def check(self, game: Game) -> Apply:
        if not game.viewer.is_gm:
            raise Refusal("Only a GM can add NPCs. /init join adds a combatant of your own.")
        return self._with_group_from_stats()._check_adding(game)

    def _with_group_from_stats(self) -> Self:
        """The form has no room for the group's own box, so `group NAME` may stand among the stats."""
        named = _GROUP_IN_STATS.search(self.stats)
        return replace(self, stats=self.stats.replace(named[0], "", 1), group=self.group or named[1]) if named else self

    def _check_adding(self, game: Game) -> Apply:
        stats, master = _read_stats_and_master(game, self.stats, self.master)
        if self.score is not None:
            whole_number(self.score, "A score", -limits.NUMBER)
        saved = self.saved.read(game.system) if self.saved else None
        template = find_template(game, read_name(self.name), saved, has_stats=bool(stats))
        inherited = [field for field in template.stats if field not in stats] if template else []
        # With every stat given again, it may be the same command sent twice, so a name that is taken is refused.
        filled = self._after(game, template, numbers_on=bool(inherited) or not stats) if template else self
        not_saved = None if template or stats or self.score is not None else self.not_saved
        if not_saved:
            not_saved.require_no_slip(self.name)

        def add() -> None:
            macros = game.system.change_macros(template.macros if template else {}, self.macros)
            added = filled.create(game, template.stats | stats if template else stats, macros)
            tell_of_crowd(game, added, "join")
            if template and stats and inherited:
                source = f"your saved {template.name}" if template.is_saved else template.name
                game.story.tell_caller(f"The stats that you didn't give are those of {source}.")
            if not_saved:
                game.story.tell_caller(not_saved.explanation(read_name(self.name)))
            _tell_of_sure_hits(game, added[0])
            _bind(game, added, master)

        return add

    def _after(self, game: Game, template: Template, numbers_on: bool) -> Self:
        """With the template's spelling, and its fixed score unless another is given."""
        name = template.spelling_of(read_name(self.name))
        if self.count == 1 and name == stem(name) and numbers_on:  # one more, beside one with no number
            name = next_copy(game, name, self.hidden)
        return replace(self, name=name, score=template.fixed_score if self.score is None else self.score)

    def create(self, game: Game, stats: Stats, macros: Mapping[str, str]) -> list[Combatant]:
        game.system.new_combatant(stats, fixed_score=self.score)
        _require_room(game, whole_number(self.count, "Count", 1, limits.COMBATANTS))
        owner = game.owner_for(self.player)
        names = numbered(game, read_name(self.name), self.count, self.hidden)
        claim_all(game, names, self.hidden)
        added = [_create(game, name, stats, owner, self.hidden, self.score) for name in names]
        for who in added:
            who.macros = dict(macros)
        put_in_group(game, added, self.group)
        return added

    @classmethod
    def buttons(cls, picture: Picture) -> Iterable[Offer]:
        return [cls().offer("Add NPCs", "form")] if picture.phase == "setup" else []

    @classmethod
    def table_entries(cls, game: Game) -> Iterable[Offer]:
        return [cls().offer("Add NPCs", "form")] if game.viewer.is_gm else []

    def form(self, game: Game) -> Form:
        game.viewer.require_gm("add NPCs")
        title, (name, stats, count, hidden, macros) = super().form(game)
        example = f"{game.system.sheet.example} group Goons"
        stats = stats._replace(example=example, label="Stats, unless it is here already or saved")
        return Form(title, [name, stats, macros_box(game, macros), count, hidden])


def _tell_of_sure_hits(game: Game, who: Combatant) -> None:
    """A mistyped roll reads as part of the macro's name, so say which attacks were taken to have none."""
    macros = {name: read_macro(body) for name, body in who.macros.items()}
    if sure := listed(name for name, macro in macros.items() if not macro.roll and not macro.save):
        game.story.tell_details(who, f"attacks without a roll when using {sure}", kind="roll")


def _require_room(game: Game, count: int) -> None:
    if len(game.fight.combatants) + count > limits.COMBATANTS:
        raise Refusal(f"A fight can have at most {limits.COMBATANTS} combatants. Make room with /init remove.")


def _create(
    game: Game, name: str, stats: Stats, owner: int | None, hidden: bool, score: int | None = None
) -> Combatant:
    who = game.system.new_combatant(stats, id=game.new_id(), name=name, owner=owner, hidden=hidden, fixed_score=score)
    who.roll_off, who.out = game.dice.roll_off(), game.system.harm.is_down(who)
    game.fight.combatants.append(who)
    game.by_id[who.id] = who
    return who


def _read_stats_and_master(game: Game, stats: str, master: str) -> tuple[Stats, Combatant | None]:
    """A form has no room for the master's own box, so `master NAME` may stand among the stats."""
    if game.system.part(Summoning) and (named := _MASTER_IN_STATS.search(stats)):
        stats, master = stats.replace(named[0], "", 1), master or named[1]
    return game.system.sheet.read(stats), _find_master(game, master)


def _find_master(game: Game, name: str) -> Combatant | None:
    if not name.strip():
        return None
    if not game.system.part(Summoning):
        raise Refusal(f"{game.system.title} has no spirits or sprites. Leave master out.")
    master = find_one(game, name)
    if not game.viewer.may_move(master):
        raise Refusal(f"{master.name} can't be the master. Name another combatant of your own.")
    return master


def _bind(game: Game, summoned: list[Combatant], master: Combatant | None) -> None:
    summoning = game.system.part(Summoning)
    if summoning and master:
        for who in summoned:
            summoning.bind(game, who, master)
