"""The shortcuts that Shadowrun's orders take in a crowd change nothing."""

import random
from contextlib import suppress
from math import inf

import pytest

from rules import Refusal
from rules.parts.shadowrun import leading
from rules.parts.shadowrun.blocks import Block
from tests.support import commands as c
from tests.support.random_play import RandomPlay
from tests.support.table import PEOPLE


def crowded_fight(system, seed):
    """Each state and board of random play, with groups' moves mixed in."""
    play, pick = RandomPlay(system, seed), random.Random(seed).choice
    table, stats, macros = play.table, play.system.sheet.example, play.attacks.macros("Gun")
    table.add("Orc", stats, count=12, macros=macros)
    table.add("Pal", stats, count=5, macros=macros, player=PEOPLE["bob"])
    table.play("gm", c.SetPace(blocks=seed % 2 == 1))
    table.play("gm", c.Begin())
    for _ in range(60):
        group = pick(["Orc", "Pal", "npcs, players"])
        moves = [("act", ""), ("act", ""), ("act", "astral"), ("hold", ""), ("interrupt", "full defense")]
        commands = [c.turn_move(verb, group, words) for verb, words in moves]
        commands += [c.Attack(group, pick(["Orc 1", "Pal 1"])), c.RollInitiative(group), c.SetTimer("Bomb", 3)]
        for user, command in (("gm", pick(commands)), play.next_command()[:2]):
            with suppress(Refusal):
                outcome = table.play(user, command)
                yield outcome.saved, outcome.board


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("system", ["shadowrun4", "shadowrun4-book", "shadowrun5"])
def test_a_fight_goes_as_if_everyone_were_ranked_afresh_each_time(system, seed, monkeypatch):
    with_shortcuts = list(crowded_fight(system, seed))
    rank_all = leading.leaders
    monkeypatch.setattr(leading, "_LOOKS_WITHOUT_A_RANKING", inf)
    monkeypatch.setattr(leading, "leaders", lambda game, order, turns, count: rank_all(game, order, turns, len(turns)))
    monkeypatch.delattr(Block, "__contains__")
    assert list(crowded_fight(system, seed)) == with_shortcuts
