"""What must hold after every step of any fight, in every registered system."""

import os
import re
from contextlib import suppress

import msgspec
import pytest

from rules import Call, Refusal, Seats, all_commands, all_systems, command_for
from rules.moves.common.turn_command import TurnCommand
from rules.moves.more import everything
from rules.saving.audit import audit
from rules.saving.snapshot import restore, save
from rules.view.board import build_board
from tests.support.commands import Begin, Skip, Undo
from tests.support.looks import all_that_shows, every_offer
from tests.support.random_play import NPC_WEAPON, PLAYERS, RandomPlay
from tests.support.table import PEOPLE

SEEDS = range(int(os.environ.get("RANDOM_FIGHTS", "4")))
STEPS = 200
NAMED_BUTTON = re.compile(r"\b(?:[Pp]ress|or) ([A-Z].*?)(?=$|[,.]| (?:for|or|to|when) )")

pytestmark = [pytest.mark.parametrize("system", all_systems()), pytest.mark.parametrize("seed", SEEDS)]


def steps(play):
    """Play on, stopping after each accepted command with the state before it."""
    for _ in range(STEPS):
        user, command, offered = play.next_command()
        before = play.table.saved
        try:
            play.table.play(user, command)
        except Refusal as refusal:
            assert not offered, f"{command} was offered to {user}, and refused: {refusal}"  # noqa: PT017
        else:
            yield before


def test_every_offered_move_is_accepted_and_every_state_would_load_from_a_file(system, seed):
    play = RandomPlay(system, seed)
    for _ in steps(play):
        game = play.table.game()
        assert msgspec.json.decode(save(game.fight)) == msgspec.json.decode(play.table.saved)
        audit(game)


def test_no_check_changes_the_state_whether_it_refuses_or_not(system, seed):
    play = RandomPlay(system, seed)
    verdicts = set()
    for _ in range(STEPS):
        user, command, _ = play.next_command()
        game = play.table.game(user)
        before = save(game.fight), dict(game.call.seats.people)
        try:
            command.check(game)
            verdicts.add("legal")
        except Refusal:
            verdicts.add("refused")
        everything(game)  # which runs the check of every move of hers
        build_board(game)
        assert (save(game.fight), game.call.seats.people) == before
        assert (game.story.told, game.dice.rolled, game.step.called) == ([], False, set())
        with suppress(Refusal):
            play.table.play(user, command)
    assert verdicts == {"legal", "refused"}


def test_every_offer_fits_a_button_and_every_form_fits_discord(system, seed):
    play = RandomPlay(system, seed)
    for step, _ in enumerate(steps(play)):
        if step % 15 == 0:
            view = play.table.view(play.random.choice(["gm", *PLAYERS]))
            for offer in every_offer(view):
                assert offer.fits
                if offer.how == "form":
                    with suppress(Refusal):
                        boxes = view.form(command_for(offer)).boxes
                        assert 1 <= len(boxes) <= 5
                        assert all(box.example or box.choices or box.kind == "checkbox" for box in boxes)


def test_a_steps_board_is_the_one_that_its_saved_state_gives(system, seed):
    """It is drawn with the help of what the step has worked out."""
    play = RandomPlay(system, seed)
    for _ in steps(play):
        if posted := play.table.outcome.board:
            fresh = build_board(play.table.game(None))
            assert (posted.sections, posted.buttons, posted.chart) == (fresh.sections, fresh.buttons, fresh.chart)


def test_every_button_that_a_hint_names_is_on_that_board(system, seed):
    play = RandomPlay(system, seed)
    for _ in steps(play):
        board = build_board(play.table.game(None))
        labels = {label.rstrip("…") for offer in board.buttons for label in offer.label.split(" / ")}
        for prompt in board.prompts:
            assert set(NAMED_BUTTON.findall(prompt.hint)) <= labels, (prompt, labels)


def test_a_command_suggests_exactly_those_who_have_a_legal_move(system, seed):
    play = RandomPlay(system, seed)
    commands = [kind() for kind in all_commands().values() if kind.may_name is TurnCommand.may_name]
    for step, _ in enumerate(steps(play)):
        game = play.table.game()
        for command in commands if step % 10 == 0 else ():
            for subject in game.subjects():
                assert command.may_name(game, subject) == any(command.legal_choices(game, subject)), command


def test_a_fight_never_gets_stuck(system, seed):
    play = RandomPlay(system, seed)
    table = play.table
    for step, _ in enumerate(steps(play)):
        assert table.phase == "setup" or play.awaited_users() or table.outcome.due
        if step % 20 == 19 and table.phase != "setup":
            this_round = table.round
            for _ in range(300):
                if table.round == this_round:
                    table.play("gm", Skip())
            assert table.round == this_round + 1


def test_undo_restores_exactly_and_gives_back_the_instructions_that_the_step_used(system, seed):
    play = RandomPlay(system, seed)
    table = play.table
    table.play("gm", Begin())
    for step, before in enumerate(steps(play)):
        last = table.game().fight.last
        if step % 3 == 0 and last and last.stamp == table.outcome.stamp:
            table.play("gm", Undo())
            assert what_an_undo_restores(table.saved) == what_an_undo_restores(before)


def test_no_number_of_an_npcs_shows_except_through_the_order_and_the_open_facts(system, seed):
    """Every number is tried, so a field that a system adds later is secret until its part says otherwise."""
    play = RandomPlay(system, seed)
    for step, _ in enumerate(steps(play)):
        if step % 25:
            continue
        table = play.table
        shown = all_that_shows(table.view("onlooker"))
        npc = next((who for who in table.game().fight.combatants if who.owner is None), None)
        numbers = [field for field in npc.__struct_fields__ if type(getattr(npc, field)) is int] if npc else []
        for field in set(numbers) - {"id", "moves"}:
            twin = table.game()
            setattr(twin.by_id[npc.id], field, getattr(npc, field) + 1)
            twin_shows = all_that_shows(table.view("onlooker", save(twin.fight)))
            assert twin_shows["facts"] != shown["facts"] or twin_shows == shown, field


def test_nothing_told_in_public_or_to_a_player_names_someone_who_has_always_been_hidden(system, seed):
    play = RandomPlay(system, seed)
    ever_seen = {user: set() for user in ["onlooker", *PLAYERS]}
    for before in steps(play):
        table = play.table
        for user, seen in ever_seen.items():
            games = restore(before, Call(PEOPLE[user], Seats(dict(table.seats.people)))), table.game(user)
            seen |= {one.name for game in games for one in game.subjects() if game.viewer.sees(one)}
            secret = {one.name for game in games for one in game.subjects() if one.name.endswith("x")} - seen
            assert not secret & set(re.findall(r"\w+", table.told(user) + repr(table.outcome.board))), user


def test_nothing_told_in_public_names_a_weapon_that_only_npcs_have_had(system, seed):
    play = RandomPlay(system, seed)
    for _ in steps(play):
        if any(who.owner and NPC_WEAPON in who.macros for who in play.table.game().fight.combatants):
            return  # the GM has given an NPC to a player
        assert NPC_WEAPON not in play.table.said + repr(play.table.outcome.board)


def what_an_undo_restores(saved):
    """A state, less its counters, the clocks, the absences and the stances, which an undo leaves alone."""
    state = msgspec.json.decode(saved)[2]
    for key in ("step", "serial", "waits", "paused", "timeouts", "away", "late", "gms", "backlog"):
        state.pop(key, None)
    for who in state.get("combatants", []):
        who.pop("always_defends", None)
        who.get("intent", {}).pop("since", None)
        who.get("queued", {}).pop("not_this_turn", None)
    return state
