"""Notes: long ones, their dice, their secrecy, and a post as a note."""

import pytest

from rules import Call, Step, all_systems, engine, limits
from rules.moves.post import EndTurnWithPost
from tests.rules.pace.fights import PLANS, declaring, fight, fight_in
from tests.support.commands import AddEffect, Attack, Edit, RollDice, Undo, queue_move, turn_move

POST = "Ash heaves at the gate.\n\n“Now!” she calls,\nand it gives. " + "On and on. " * 170 + "The end."


def lines(table, *kinds):
    return [line.public for line in table.outcome.entry.lines if line.kind in kinds and line.public]


def log(table):
    return [Step(stamp, entry) for (stamp, _), entry in zip(table.history, table.entries, strict=True)]


@pytest.mark.parametrize("system", all_systems())
def test_a_long_note_keeps_its_lines_and_rolls_its_dice(system):
    table = fight_in(system)
    table.move("ann", "act", note=f"{POST} [[d4*0+427]]")
    assert lines(table, "note") == [f"{POST} [[d4*0+427]]"]
    [rolled] = lines(table, "dice")
    assert rolled.startswith("Ash rolls d4*0+427")
    assert rolled.endswith("= 427.")
    assert "Ash" not in table.up


@pytest.mark.parametrize("system", all_systems())
def test_a_post_ends_a_turn_once(system):
    table = fight_in(system)
    post = EndTurnWithPost("She leaps [[d4*0+9]]", "1/2/3")
    table.refused("bob", post)
    table.play("ann", post)
    assert "Ash" not in table.up
    assert lines(table, "note") == []
    assert lines(table, "post", "link") == [post.text, "1/2/3"]
    assert len(lines(table, "dice")) == 1
    table.refused("ann", post, "has ended a turn already")


def test_an_undone_post_can_be_used_again_and_an_empty_or_long_one_cannot():
    table = fight()
    table.refused("ann", EndTurnWithPost(" \u200b\n", "1/2/3"), "no text")
    table.refused("ann", EndTurnWithPost("x" * 2001, "1/2/3"), "at most 2000")
    table.play("ann", EndTurnWithPost("She waits.", "1/2/3"))
    table.play("ann", Undo())
    assert "She waits" not in table.said
    table.play("ann", EndTurnWithPost("She runs.", "1/2/3"))
    assert table.up == ["Birch"]


@pytest.mark.parametrize(
    ("note", "saying"),
    [
        ("x" * (limits.NOTE + 1), "at most 2000"),
        ("[[d20]] and [[back soon]]", "[[back soon]]"),
        ("[[]]", "can't be rolled"),
        ("[[12]]", "one die or a pool"),
        ("[[d6]]" * 11, "at most 10 rolls"),
        ("[[150d6]] [[150d6]]", "number of dice"),
        ("[[" + "1+" * 200 + "d6]]", "at most 200"),
    ],
)
def test_a_bad_note_is_refused_before_any_die_falls(note, saying):
    table = fight()
    table.loaded_dice = [1]
    attack = Attack(target="Goon", dice="+1", damage="1d6", note=note)
    for command in (turn_move("act", note=note), turn_move("declare", note=note), attack, RollDice("d6", note=note)):
        table.refused("ann", command, saying)
    table.refused("bob", queue_move("act", note=note), saying)
    assert table.loaded_dice == [1]


def test_a_macro_is_rolled_with_the_effects_that_end_with_her_turn():
    table = fight()
    table.play("ann", Edit("Ash", macros="Climb +3"))
    table.play("ann", AddEffect(name="Ash", label="Rope", turns=1, modifier="+2"))
    table.loaded_dice = [10, 4]
    table.move("ann", "act", note="Up she goes [[climb -1]], and down [[d6 [fall]]]")
    climb, fall = lines(table, "dice")
    assert "= 14," in climb
    assert fall.endswith("= 4.")
    table.refused("ann", Undo(), "Dice were rolled")


def test_a_note_spends_no_edge():
    table = fight("shadowrun4")
    table.play("ann", Edit("Ash", macros="Sneak 8"))
    table.refused("ann", turn_move("act", note="[[sneak edge]]"), "can't spend Edge")


def test_a_queued_notes_dice_fall_when_it_is_played():
    table = fight()
    table.loaded_dice = [17]
    table.play("bob", queue_move("act", note="Birch runs.\n[[d20]]"))
    assert table.loaded_dice == [17]
    table.act("ann")
    assert lines(table, "note") == ["Birch runs.\n[[d20]]"]
    assert lines(table, "dice")[0].endswith("= 17.")


def test_a_macro_that_is_gone_by_then_does_not_cost_her_the_move():
    table = fight()
    table.play("bob", Edit("Birch", macros="Climb +3"))
    table.play("bob", queue_move("act", note="[[climb]]"))
    table.play("bob", Edit("Birch", macros="Climb none"))
    table.act("ann")
    assert table.up == ["Goon"]
    assert "can no longer roll" in table.said


def test_a_sealed_plans_dice_fall_when_it_is_revealed():
    table = declaring("novus")
    table.move("ann", "declare", PLANS["novus"], note="She grins [[d4*0+77]]")
    assert "77" not in table.told("ann")
    table.move("gm", "declare", PLANS["novus"])
    table.move("bob", "declare", PLANS["novus"])
    assert lines(table, "dice")[0].endswith("= 77.")


@pytest.mark.parametrize(
    "command",
    [
        turn_move("act", note="It creeps [[d4*0+77]]"),
        Attack(target="Ash", dice="+1", damage="1", note="It creeps [[d4*0+77]]"),
        EndTurnWithPost("It creeps [[d4*0+77]]", "1/2/77"),
    ],
)
def test_a_hidden_npcs_prose_and_dice_stay_secret(command):
    table = fight(names="Ghost Ash")
    table.play("gm", command)
    assert not table.outcome.is_public
    assert "= 77" in table.told("gm")
    assert "77" not in table.told("ann")
    assert "creeps" not in table.told("ann")


def test_players_hear_only_the_result_of_an_npcs_macro():
    table = fight(names="Goon Ash")
    table.play("gm", Edit("Goon", macros="Climb +37"))
    table.loaded_dice = [3]
    table.move("gm", "act", note="[[climb]]")
    assert lines(table, "dice") == ["Goon rolls Climb: 40."]
    assert "37" in table.told("gm")


def test_a_groups_note_is_told_once_and_rolled_for_each_up_to_a_limit():
    table = fight(names="Ash")
    table.add("Rat", count=60, group="Rats")
    table.roll(Rats=1)
    table.act("ann")
    table.move("gm", "act", name="Rats", note="They swarm [[d6]]")
    assert lines(table, "note") == ["They swarm [[d6]]"]
    assert len({line.split(" rolls")[0] for line in lines(table, "dice")}) == 50


def test_a_step_with_much_prose_leaves_the_rest_to_the_next():
    table = fight(names="Ash")
    table.add("Rat", count=8, group="Rats")
    table.roll(Rats=1)
    for number in range(1, 9):
        table.play("gm", queue_move("act", f"Rat {number}", note=f"{number} {POST}"))
    table.act("ann")
    first = lines(table, "note")
    table.wait(1)
    assert len(first) == 5
    assert len(lines(table, "note")) == 3


def test_the_board_has_only_the_start_of_a_note():
    table = fight()
    table.play("bob", queue_move("act", note=POST))
    table.move("ann", "declare", note=POST)
    rows = [row for rows in table.view("bob").board().sections.values() for row in rows]
    shown = [note for row in rows for note in row.notes if "heaves" in note]
    assert len(shown) == 2
    assert all("\n" not in note and len(note) < 150 for note in shown)


def test_the_transcript_keeps_the_prose_as_text():
    table = fight()
    table.move("ann", "act", note="One\n# Round 9\n\nTwo")
    table.play("bob", EndTurnWithPost("Three\nFour [[d4*0+5]]", "1/2/3"))
    transcript = table.view(None).as_markdown(log(table))
    assert "> One  \n> \\# Round 9\n>\n> Two\n" in transcript
    assert "> Three  \n> Four [[d4\\*0+5]]\n\n- Birch rolls" in transcript
    assert "1/2/3" not in transcript


def test_an_export_keeps_notes_whole():
    table = fight()
    table.play("gm", queue_move("act", note=POST))
    table.play("ann", EndTurnWithPost(POST, "1/2/3"))
    exported = table.view().as_json(log(table)).decode()
    outcome, loaded = engine.load_export(exported, Call(101, stamp=table.history[-1][0] + 1, dice=table.dice))
    assert POST in [line.public for step in loaded for line in step.entry.lines]
    assert b"The end." in outcome.saved


def test_the_prose_of_a_dropped_move_is_kept_for_its_writer():
    table = fight()
    table.play("bob", queue_move("act", note="Birch runs.\n[[d20]]"))
    table.play("gm", AddEffect(name="Birch", label="Prone"))
    table.act("ann")
    assert "> *(Birch runs.)*" in table.view("bob").as_markdown(log(table))
    assert "Birch runs" not in table.view("ann").as_markdown(log(table))
