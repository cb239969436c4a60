"""What must hold after every step of any fight, in every registered system."""

import os

import msgspec
import pytest

from rules.call import Call
from rules.commands import Begin, Skip, Undo
from rules.model.refusal import Refusal
from rules.registry import all_systems
from rules.snapshot import restore, save
from rules.view import completion
from rules.view.board import build_board
from rules.view.facts import board_facts
from rules.view.menus import everything
from tests.support.random_play import RandomPlay

SEEDS = range(int(os.environ.get("RANDOM_FIGHTS", "4")))
STEPS = 150

pytestmark = [pytest.mark.parametrize("system", all_systems()), pytest.mark.parametrize("seed", SEEDS)]


def steps(play):
    """Play on, stopping after each accepted command with the state before it."""
    for _ in range(STEPS):
        user, command, offered = play.next_command()
        before, seats = play.table.saved, play.table.seats
        try:
            play.table.play(user, command)
        except Refusal as refusal:
            assert not offered, f"{command} was offered to {user}, and refused: {refusal}"  # noqa: PT017
            assert (play.table.saved, play.table.seats) == (before, seats)
        else:
            yield before


def test_every_offered_move_is_accepted_and_every_state_survives_saving(system, seed):
    play = RandomPlay(system, seed)
    for _ in steps(play):
        live, loaded = play.table.outcome.game, play.table.game()
        assert every_field(loaded.fight) == every_field(live.fight)
        assert board_facts(loaded) == board_facts(type(live)(live.fight, loaded.call))


def test_a_fight_never_gets_stuck(system, seed):
    play = RandomPlay(system, seed)
    table = play.table
    for step, _ in enumerate(steps(play)):
        assert table.phase == "setup" or play.awaited_users()
        if step % 20 == 19 and table.phase != "setup":
            this_round = table.round
            for _ in range(300):
                if table.round == this_round:
                    table.play("gm", Skip())
            assert table.round == this_round + 1


def test_undo_restores_exactly(system, seed):
    play = RandomPlay(system, seed)
    table = play.table
    table.play("gm", Begin())
    for step, before in enumerate(steps(play)):
        if step % 3 == 0 and table.outcome.game.weight == "move":
            played_a_queued_move = table.outcome.game.dequeued
            table.play("gm", Undo())
            assert lasting(table.saved, played_a_queued_move) == lasting(before, played_a_queued_move)


def test_states_that_differ_only_in_secrets_look_the_same_to_a_player(system, seed):
    play = RandomPlay(system, seed)
    for step, _ in enumerate(steps(play)):
        if step % 3 == 0:
            twin = play.table.game("onlooker")
            change_secrets(twin)
            assert all_that_shows(twin) == all_that_shows(play.table.game("onlooker"))


def test_nothing_told_in_public_names_a_hidden_combatant_or_timer(system, seed):
    play = RandomPlay(system, seed)
    for before in steps(play):
        games = (restore(before, Call()), play.table.game())
        was, now = ({subject.name for subject in game.subjects() if subject.hidden} for game in games)
        public = play.table.said + repr(play.table.outcome.board)
        assert not [name for name in was & now if name.endswith("x") and name in public and "Undone" not in public]


def every_field(value):
    if isinstance(value, msgspec.Struct):
        value = msgspec.structs.asdict(value)
    if isinstance(value, dict):
        return {key: every_field(inner) for key, inner in value.items()}
    return [*map(every_field, value)] if isinstance(value, list) else value


def lasting(saved, dequeued):
    """A state, less what an undo is meant to change: the step count, the clocks, and a queued move that it undoes."""
    state = msgspec.json.decode(save(restore(saved, Call()).fight))[2]
    for key in ("step", "waits", "paused", "timeouts"):
        state.pop(key, None)
    for who in state.get("combatants", []):
        who.get("intent", {}).pop("since", None)
        if who["id"] in dequeued:
            who.pop("queued", None)
            who.get("intent", {}).pop("pending", None)
    return state


def change_secrets(game):
    for subject in game.subjects():
        if subject.hidden:
            subject.name += " in disguise"
    for who in game.fight.combatants:
        who.queued = None
        who.effects = [effect for effect in who.effects if not effect.hidden]
        if hasattr(who, "sealed"):
            who.sealed = None
        if who.owner is None:
            who.hp, who.damage = 900, 123
            if who.roll:
                who.roll.shown = "other dice"
            for field, value in {"edge_left": 0, "debt": 70, "blocked": 1, "bleed": 9, "missed": 4}.items():
                if hasattr(who, field):
                    setattr(who, field, value)


def all_that_shows(game):
    boards = [build_board(game, page) for page in range(build_board(game).pages)]
    return boards, board_facts(game), everything(game), completion.names(game, "declare", "target", "")
