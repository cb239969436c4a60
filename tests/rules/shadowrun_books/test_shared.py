"""What holds in several editions."""

import pytest

from rules import all_systems
from rules.moves.defend import Defend
from tests.rules.common.fights import edit, facts, gather, hurt
from tests.rules.shadowrun_books.fights import EDITIONS, FIFTH, FOURTH, SIXTH, USUAL, answer, attack, dice_asked, fight
from tests.support.commands import Begin, RollDice, SetPace, turn_move
from tests.support.looks import notes
from tests.support.table import DAY, Table


def test_house_systems_are_listed_first():
    by_the_book = [system.by_the_book for system in all_systems().values()]
    assert by_the_book == sorted(by_the_book)


@pytest.mark.parametrize("system", ["shadowrun4", *EDITIONS])
def test_a_grunt_has_one_track_by_the_higher_of_body_and_willpower(system):
    table = gather(system, Goon="rea 3 int 3 body 2 willpower 5 grunt")  # 8 + 3 boxes
    hurt(table, "Goon", 5)
    hurt(table, "Goon", 5, "stun")
    assert facts(table, "Goon", "wounds", "out") == (-3, False)
    hurt(table, "Goon", 1, "stun")
    assert table["Goon"]["out"]


@pytest.mark.parametrize(("system", "physical"), [(FOURTH, 5), (FIFTH, 2), (SIXTH, 5)])
def test_stun_beyond_its_track(system, physical):
    table = gather(system, Ann=USUAL)
    hurt(table, "Ann", 15, "stun")
    assert facts(table, "Ann", "stun", "physical") == (10, physical)


@pytest.mark.parametrize(("system", "glitches"), [(FOURTH, True), (FIFTH, False), (SIXTH, False)])
def test_whether_exactly_half_ones_is_a_glitch(system, glitches):
    table = fight(system, Ann=20)
    table.loaded_dice = [1, 1, 5, 2, 1, 1, 1, 5]
    table.play("ann", RollDice("4"))
    assert ("glitch" in table.said) == glitches
    table.play("ann", RollDice("4"))
    assert "a glitch" in table.said


@pytest.mark.parametrize("system", EDITIONS)
def test_edge_breaks_a_tie_before_the_attributes_do(system):
    table = gather(system, Ann="rea 6 int 6 edge 1", Bob="rea 2 int 2 edge 2", Cat="rea 7 int 5 edge 1")
    table.begin(Ann=9, Bob=9, Cat=9)
    assert table.order == "Bob@9, Cat@9, Ann@9"


@pytest.mark.parametrize("system", EDITIONS)
def test_a_late_joiner_takes_no_turn_that_has_gone_by(system):
    table = fight(system, Ann=8)
    table.add("Goon", USUAL, count=2)
    table.roll(Goon_1=9, Goon_2=7)
    assert table.order == "Ann@8, Goon 2@7"


@pytest.mark.parametrize("system", EDITIONS)
def test_someone_who_is_back_in_does_not_make_up_a_missed_turn(system):
    table = fight(system, Ann=9, Bob=8, Cat=7)
    edit(table, "Bob", out=True)
    table.act("ann")
    edit(table, "Bob", out=False)
    assert table.order == "Cat@7"


@pytest.mark.parametrize("system", EDITIONS)
def test_a_spirit_that_outrolls_its_master_holds_until_it_has_a_task(system):
    table = fight(system, Ann=8)
    table.join("ann", "Spirit", USUAL, master="Ann")
    table.roll(Spirit=9)
    table.act("ann")
    if table.phase == "rolling":
        table.roll(Ann=8, Spirit=9)
    assert (table.up, table["Spirit"]["holding"]) == (["Ann"], True)
    table.refused("ann", turn_move("interrupt", "Spirit"), "waits for a task")
    table.move("ann", "act", "task Spirit")
    table.move("ann", "interrupt", name="Spirit")
    assert table.up == ["Spirit"]


@pytest.mark.parametrize("system", [FOURTH, FIFTH])
def test_a_hold_outlives_the_round_and_ends_with_her_next_turn(system):
    table = fight(system, Ann=9, Goon=8)
    table.move("ann", "hold")
    table.act("gm")
    table.roll(Ann=7, Goon=8)
    assert table["Ann"]["holding"]
    table.act("gm")
    assert not table["Ann"]["holding"]


@pytest.mark.parametrize("system", [FOURTH, FIFTH])
def test_a_hold_that_would_be_lost_at_once_is_refused(system):
    fight(system, Ann=19, stats={"Ann": "passes 2"}).refused("ann", turn_move("hold"), "lose the hold at once")


@pytest.mark.parametrize("system", [FOURTH, FIFTH])
def test_a_holder_may_jump_in_after_the_dice_but_damage_does_not_wait_for_her(system):
    table = fight(system, Ann=9, Goon=8, Bob=7, stats={"Bob": "armor 0"})
    table.move("ann", "hold")
    attack(table, "gm", "Bob", "2P", total=1)
    answer(table, "bob", 0, 0)
    assert table["Bob"]["physical"] == 3
    table.move("ann", "interrupt")
    assert table.up == ["Ann"]


@pytest.mark.parametrize("system", [FIFTH, SIXTH])
def test_the_surprise_test_and_round_1_start_with_one_command(system):
    table = gather(system, Ann=USUAL, Goon=USUAL, manual=False)
    table.play("gm", Begin(surprise=True))
    assert (table.round, table.phase, len(table.up)) == (1, "acting", 1)
    assert table.said.startswith("Surprise test")


@pytest.mark.parametrize("system", [FIFTH, SIXTH])
def test_a_standing_defense_that_cannot_be_paid_for_is_left_out(system):
    table = fight(system, surprise=system == SIXTH, Goon=9, Ann=2)
    if system == SIXTH:
        table.roll(Goon=9, Ann=2)
    table.play("gm", SetPace(deadline="24h"))
    table.play("ann", Defend(with_="full defense", always=True))
    table.loaded_dice = [5] * 9
    attack(table, "gm", "Ann", "5P", total=1)
    assert "a miss" in table.said
    assert "full defense" not in table.said


@pytest.mark.parametrize("system", EDITIONS)
def test_a_deadline_defends_plainly(system):
    table = fight(system, Goon=20, Ann=15)
    table.play("gm", SetPace(deadline="24h"))
    attack(table, "gm", "Ann", "5P", total=1)
    table.loaded_dice = [5] * 9
    table.wait(DAY + 1)
    assert "1 hit to" in table.said
    assert facts(table, "Ann", "score", "edge", "physical") == (15, 3, 0)


@pytest.mark.parametrize(("system", "dice"), [(FOURTH, 4), (FIFTH, 4), (SIXTH, 8)])
def test_a_direct_spell_meets_willpower_and_in_the_sixth_edition_intuition_too(system, dice):
    table = fight(system, Goon=20, Ann=10)
    attack(table, "gm", "Ann", "1S vs willpower", total=3)
    assert dice_asked(table, "ann") == f"{dice} dice"
    answer(table, "ann", 1)
    assert table["Ann"]["stun"] == 3


@pytest.mark.parametrize(("system", "stats", "turns"), [(FIFTH, "", [5]), (FOURTH, "", []), (FOURTH, "passes 2", [15])])
@pytest.mark.parametrize("hidden_total", [19, 11])
def test_joining_during_a_hidden_turn_reopens_no_pass(system, stats, turns, hidden_total):
    table = fight(system, Ghost=hidden_total, Ann=9, hidden=["Ghost"], stats={"Ghost": "ip 2" * (system == FOURTH)})
    table.act("gm", "ann")
    table.add("Goon", f"{USUAL} {stats}", count=3, group="Mob")
    table.roll(Mob=15)
    for name in ("Goon 1", "Goon 2", "Goon 3"):
        assert [turn["at"] for turn in table.export()["order"] if turn["name"] == name] == turns


@pytest.mark.parametrize(("total", "order"), [(9, "Ghost@10, Ann@6"), (4, "Ghost@10, Ann@6, Goon@4")])
def test_during_a_hidden_turn_the_next_visible_one_decides_for_a_late_joiner(total, order):
    table = fight(FIFTH, Ghost=10, Ann=6, hidden=["Ghost"])
    table.add("Goon", USUAL)
    table.roll(Goon=total)
    assert table.order == order


@pytest.mark.parametrize("system", ["shadowrun4", FOURTH])
@pytest.mark.parametrize("is_attacked", [False, True])
def test_full_defense_shows_on_her_next_turn_only_while_it_still_counts(system, is_attacked):
    table = fight(system, Goon=10, Ann=9)
    table.move("ann", "interrupt", "full defense")
    table.act("gm")
    table.roll(Goon=10, Ann=9)
    assert "full defense" in notes(table, "Ann")
    if is_attacked:
        attack(table, "gm", "Ann", "4P", total=2)
    table.act("gm")
    assert (table.up, "full defense" in notes(table, "Ann")) == (["Ann"], is_attacked)


def test_a_hold_still_shows_while_the_next_round_is_rolled():
    table = Table("shadowrun5")
    table.join("ann", "Kes", "rea 3 int 3")
    table.add("Guard", "rea 2 int 2")
    table.begin(Kes=9, Guard=5)
    table.move("ann", "hold")
    table.act("gm")
    rows = {row.name: row.notes for rows in table.outcome.board.sections.values() for row in rows}
    assert (table.phase, "holding" in rows["Kes"]) == ("rolling", True)
