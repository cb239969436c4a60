"""/init edit and /init remove."""

from collections.abc import Iterable, Sequence
from typing import Annotated

from rules.model import limits
from rules.model.offers import Form, Offer, handle
from rules.model.refusal import Apply, Refusal
from rules.model.seats import Person
from rules.model.state import Combatant, Subject, Timer
from rules.model.text import listed, number, seat_mark, whole_number
from rules.moves.arrivals import macros_box
from rules.moves.common.command import Command
from rules.moves.common.groups import put_in_group, require_alike
from rules.moves.common.options import Option, Shown
from rules.moves.common.suggestions import form_if_of_use, macros_option, names_option, stats_option
from rules.moves.defend import missing_stats
from rules.play.game import Game
from rules.play.harm import changing, set_out
from rules.play.instructions import drop_instructions
from rules.play.names import find_subjects
from rules.play.naming import claim, tell_of_crowd
from rules.play.turns import withdraw
from rules.reading.macros import write_macros
from rules.reading.spelling import read_name
from rules.reading.stats import Stats

_STATS = stats_option("Only the stats that change", Shown.IF_TOLD, "The stats that change")
_RENAME = Option("A new name", Shown.IF_TOLD, box="A new name", example="Rook", limit=limits.NAME)
_GROUP = Option(
    "GM: move it to this group, or to none", Shown.IF_TOLD, box="A group, to share one roll", example="Gang"
)
_PLAYER = Option("GM: hand it to this player, or to a GM to make it an NPC", Shown.IF_TOLD)


class Edit(Command):
    """Correct a combatant. Players can change their own stats, macros and name"""

    key = "edit"
    position = 55
    form_title = "Edit stats or macros"

    name: Annotated[str, names_option("Whom to correct")] = ""
    stats: Annotated[str, _STATS] = ""
    rename: Annotated[str | None, _RENAME] = None
    player: Annotated[Person | None, _PLAYER] = None
    hidden: Annotated[bool | None, Option("GM: hide or reveal it")] = None
    out: Annotated[bool | None, Option("GM: rule it out, or back in", Shown.IF_TOLD)] = None
    score: Annotated[
        int | None, Option("GM: move its untaken turn to this number; if that has gone by, it goes next", Shown.IF_TOLD)
    ] = None
    group: Annotated[str | None, _GROUP] = None
    macros: Annotated[str, macros_option(Shown.IF_TOLD)] = ""

    def check(self, game: Game) -> Apply:
        if any(option is not None for option in (self.player, self.hidden, self.out, self.score, self.group)):
            game.viewer.require_gm("change a combatant's player, group or score, hide them, or rule them out")
        elif not self.stats.strip() and not self.macros.strip() and self.rename is None:
            raise Refusal(f"Say what to change, such as stats:{game.system.sheet.example}")
        subjects = find_subjects(game, self.name)
        _require_all(game, self, subjects, "edit")
        if self.rename is not None and len(subjects) > 1:
            raise Refusal("Only one combatant can take a new name. Name just that one.")
        timer = next((subject for subject in subjects if isinstance(subject, Timer)), None)
        if timer and self != Edit(self.name, rename=self.rename, hidden=self.hidden):
            raise Refusal(f"{timer.name} is a timer: it can be renamed, hidden or removed, and no more.")
        if self.score is not None:
            whole_number(self.score, "A score", -limits.NUMBER, limits.SCORE)
        stats = game.system.sheet.read(_with_missing_names(game, subjects, self.stats))

        def edit() -> None:
            # Hiding comes first and revealing last, so that nothing else in the edit is told.
            for subject in subjects:
                self._edit(game, subject, stats)
            combatants = [subject for subject in subjects if isinstance(subject, Combatant)]
            if self.score is not None:
                _rescore(game, combatants, self.score)
            if self.hidden is False:
                for subject in subjects:
                    _set_hidden(game, subject, False)
            if self.group is not None:
                _regroup(game, combatants, self.group)
            require_alike(game, combatants)
            if not game.story.told:
                raise Refusal(f"That would change nothing about {subjects[0].name}.")

        return edit

    def _edit(self, game: Game, subject: Subject, stats: Stats) -> None:
        if self.hidden:
            _set_hidden(game, subject, True)
        if self.rename is not None:
            _rename(game, subject, read_name(self.rename), stays_hidden=subject.hidden and self.hidden is not False)
        if isinstance(subject, Combatant):
            self._edit_combatant(game, subject, stats)

    def _edit_combatant(self, game: Game, who: Combatant, stats: Stats) -> None:
        if stats:
            game.story.tell_details(who, f"now has {game.system.sheet.write(stats)}", gist="is corrected by the GM")
            with changing(game, who):
                for field, value in stats.items():
                    setattr(who, field, value)
                who.check_stats()
        if self.macros.strip():
            who.macros = game.system.change_macros(who.macros, self.macros)
            game.story.tell_details(who, f"now has these macros: {write_macros(who.macros) or 'none'}")
        if self.player is not None:
            drop_instructions(game, who, "as someone else now plays them")
            who.owner = game.owner_for(self.player)
            game.story.tell(who, f"is now played by {seat_mark(game.call.seats.find(self.player))}")
        if self.out is not None:
            set_out(game, who, self.out)

    def may_name(self, game: Game, subject: Subject) -> bool:
        return game.viewer.may_change(subject)

    @classmethod
    def table_entries(cls, game: Game) -> Iterable[Offer]:
        return form_if_of_use(game, cls())

    @classmethod
    def entries_for(cls, game: Game, subject: Subject) -> Iterable[Offer]:
        if game.viewer.is_gm:
            yield cls(handle(subject.name), hidden=not subject.hidden).offer("Reveal" if subject.hidden else "Hide")
        if game.viewer.is_gm and isinstance(subject, Combatant):
            yield cls(handle(subject.name), out=not subject.out).offer("Rule back in" if subject.out else "Rule out")

    def form(self, game: Game) -> Form:
        title, (name, stats, rename, group, macros) = super().form(game)
        stats = stats._replace(example=game.system.sheet.example)
        if self.name:
            subject = find_subjects(game, self.name)[0]
            name = name._replace(value=subject.name)
            is_hers = isinstance(subject, Combatant) and game.viewer.may_change(subject)
            if missing := missing_stats(game, game.by_id[subject.id]) if is_hers else []:
                example = " ".join(f"{stat} 3" for stat in missing)
                stats = stats._replace(label=f"Missing: {', '.join(missing)}", example=example)
        boxes = [name, stats, macros_box(game, macros), rename]
        return Form(title, [*boxes, group] if game.viewer.is_gm else boxes)


def _with_missing_names(game: Game, subjects: Sequence[Subject], text: str) -> str:
    """The form's label names the stats that an attack waits for, so their bare numbers will do, in that order."""
    numbers, who = text.replace(",", " ").split(), game.by_id.get(subjects[0].id)
    if who is None or not numbers or not all(map(str.isdecimal, numbers)):
        return text
    missing = missing_stats(game, who)
    if len(missing) != len(numbers):
        return text
    return " ".join(f"{stat} {value}" for stat, value in zip(missing, numbers, strict=True))


def _set_hidden(game: Game, subject: Subject, hidden: bool) -> None:
    if subject.hidden != hidden:
        subject.hidden, subject.renamed_from = hidden, ""
        game.story.tell(subject, "is now hidden" if hidden else "is revealed")


def _rename(game: Game, subject: Subject, name: str, stays_hidden: bool) -> None:
    claim(game, name, stays_hidden, renaming=subject)
    game.story.tell(subject, f"is now called {name}")
    subject.name, subject.renamed_from = name, ""


def _rescore(game: Game, members: list[Combatant], score: int) -> None:
    game.order.rescore_all(game, members, score)
    for who in members:
        game.story.remark(who, f"The GM sets {who.name}'s score to {number(score)}.")


def _regroup(game: Game, members: list[Combatant], group: str) -> None:
    put_in_group(game, members, "" if group.strip().casefold() == "none" else group)
    for who in members:
        game.story.tell_details(who, f"is now in the group {who.group}" if who.group else "is now in no group")


class Remove(Command):
    """Remove a combatant, a group or a timer from the fight"""

    key = "remove"
    position = 56
    form_title = "Remove from the fight"

    name: Annotated[str, names_option("What to remove")] = ""

    def check(self, game: Game) -> Apply:
        leaving = find_subjects(game, self.name)
        _require_all(game, self, leaving, "remove")

        def remove() -> None:
            tell_of_crowd(game, leaving, "leave")
            for subject in leaving:
                withdraw(game, subject, for_good=True)
                if isinstance(subject, Timer):
                    game.fight.timers.remove(subject)
                else:
                    drop_instructions(game, subject, "as they have left", is_gone=True)
                    game.fight.combatants.remove(game.by_id.pop(subject.id))

        return remove

    def may_name(self, game: Game, subject: Subject) -> bool:
        return game.viewer.may_change(subject) or game.viewer.has_set(subject)

    @classmethod
    def table_entries(cls, game: Game) -> Iterable[Offer]:
        return form_if_of_use(game, cls())


def _require_all(game: Game, command: Command, subjects: Sequence[Subject], verb: str) -> None:
    if others := [subject.name for subject in subjects if not command.may_name(game, subject)]:
        are = "is" if len(others) == 1 else "are"
        raise Refusal(f"{listed(others)} {are} not yours to {verb}. Ask the player or the GM.")
