"""/init next: what the party brings to the next fight, and what a rest clears."""

from contextlib import suppress

import pytest

from rules.model.refusal import Refusal
from rules.saving.audit import audit
from rules.systems import all_systems
from rules.systems.future_imperfect import cards
from tests.support import commands as c
from tests.support.random_play import RandomPlay
from tests.support.table import DAY, PEOPLE, Table


def follow(table, **options):
    table.play("gm", c.End())
    return table.next_fight(**options)


def names(table, user="gm"):
    return [who["name"] for who in table.export(user)["combatants"]]


def combatant(table, name):
    return next(who for who in table.game().fight.combatants if who.name == name)


@pytest.mark.parametrize("system", all_systems())
def test_parts_name_only_fields_that_their_combatants_have(system):
    system = all_systems()[system]
    for part in system.parts:
        assert set(part.until_rest) <= set(system.combatant.__struct_fields__)
        assert set(part.for_one_fight) <= set(system.sheet.stats)


@pytest.mark.parametrize("system", all_systems())
@pytest.mark.parametrize("rest", [False, True])
def test_after_any_play_the_next_fight_is_sound_and_plays_on(system, rest):
    play = RandomPlay(system, seed=int(rest))
    table = play.table

    def play_a_while(steps):
        for _ in range(steps):
            user, command, _ = play.next_command()
            with suppress(Refusal):
                table.play(user, command)

    play_a_while(70)
    table.play("gm", c.End())
    harm, before = table.game().system.harm, {who.name: who for who in table.game().fight.combatants}
    table.next_fight(rest=rest)
    audit(table.game())
    assert {name for name, who in before.items() if who.owner} <= set(names(table))
    for who in table.game().fight.combatants:
        old = before[who.name]
        assert (who.macros, who.hidden, who.score, who.queued) == (old.macros, old.hidden, None, None)
        if rest and not harm.is_beyond_healing(old):
            assert (harm.health(who) or 1, who.out, who.effects) == (1, False, [])
        else:
            assert (harm.health(who), who.out) == (harm.health(old), old.out)
    table.play("gm", c.Begin())
    play_a_while(20)
    audit(table.game())


def test_the_table_stays_as_it_was_set_up():
    table = Table("classic", "2d6, reroll, health")
    table.play("eve", c.RollDice("d6"))
    table.join("ann", "Ash", "hp 9", macros="Bow +3 1d6")
    table.join("bob", "Birch")
    table.play("gm", c.SetGm(PEOPLE["cat"]))
    table.play("gm", c.SetPace("24h"))
    table.play("ann", c.Defend(always=True))
    table.play("bob", c.Away("3d", PEOPLE["dev"]))
    table.play("gm", c.SetTimer("Bomb", 2))
    table.add("Orc")
    old = table.game().fight
    follow(table, user="cat", title="Two")
    fight, seats = table.game().fight, table.seats
    assert (fight.title, fight.options, fight.manual, fight.pace) == ("Two", old.options, True, old.pace)
    assert [seats.people[gm] for gm in fight.gms] == [PEOPLE["gm"], PEOPLE["cat"]]
    assert (names(table), fight.timers) == (["Ash", "Birch"], [])
    assert combatant(table, "Ash").always_defends == ""
    assert table.game("dev").viewer.plays(combatant(table, "Birch"))
    assert seats.find(PEOPLE["eve"]) is None
    table.refused("gm", c.Undo(), "nothing to undo")
    table.wait(4 * DAY)
    assert not table.game("dev").viewer.plays(combatant(table, "Birch"))


def test_only_a_gm_of_that_fight_opens_the_next():
    table = Table("classic")
    table.join("ann", "Ash")
    with pytest.raises(Refusal, match="Only a GM"):
        follow(table, user="ann")


def test_someone_who_was_forgotten_leaves_her_combatant_to_the_gm():
    table = Table("classic")
    table.join("ann", "Ash")
    table.play("gm", c.SetGm(PEOPLE["ann"]))
    table.seats.people[table.seats.find(PEOPLE["ann"])] = None
    follow(table)
    assert list(table.seats.people.values()) == [PEOPLE["gm"], None]
    assert table.game().viewer.plays(combatant(table, "Ash"))
    assert table.game().fight.gms == [1]


def test_only_effects_with_no_end_come_along_and_secrets_stay_secret():
    table = Table("classic")
    for user, name in {"ann": "Ash", "bob": "Birch", "cat": "Cedar"}.items():
        table.join(user, name)
    table.add("Hag")
    ends = {"Rounds": {"rounds": 9}, "Turns": {"turns": 9}, "Save": {"until": "save"}, "Web": {"by": "Hag"}}
    for label, end in (ends | {"Dodge": {"until": "end of Ash"}, "Bless": {"by": "Birch"}, "Scar": {}}).items():
        table.play("gm", c.AddEffect("Ash", label, **end))
    table.play("gm", c.AddEffect("Ash", "Curse", hidden=True))
    table.play("gm", c.AddEffect("Ash", "Omen", rounds=2, hidden=True))
    table.play("ann", c.AddEffect("Ash", "Ace", hidden=True))
    table.play("gm", c.Edit("Birch, Cedar", hidden=True))
    follow(table)
    seen = {user: table.export(user)["combatants"][0]["effects"] for user in ("gm", "ann", "bob")}
    assert seen == {"gm": ["Bless", "Scar", "Curse", "Ace"], "ann": ["Bless", "Scar", "Ace"], "bob": ["Bless", "Scar"]}
    assert "Web ends on Ash" in table.said
    assert not any(secret in table.told("bob") for secret in ("Omen", "Cedar"))
    assert not any(secret in repr(table.outcome.board) + table.said for secret in ("Curse", "Ace", "Birch"))
    table.play("gm", c.Edit("Birch", out=True))
    assert "Bless" not in table["Ash"]["effects"]


@pytest.mark.parametrize("system", ["shadowrun4", "shadowrun4-book", "shadowrun5", "shadowrun6"])
def test_a_runner_keeps_her_mode_and_her_spirits(system):
    table = Table(system)
    table.join("ann", "Hex", "rea 4 int 4 edge 3 edge left 1 ambush" + (" logic 4" if system == "shadowrun6" else ""))
    table.add("Shaman", "rea 3 int 3")
    table.add("Fire", "rea 3 int 3", master="Hex")
    table.add("Smog", "rea 3 int 3", master="Shaman")
    table.add("Loaned", "rea 3 int 3", master="Shaman", player=PEOPLE["bob"])
    table.begin(Hex=20, Shaman=5, Fire=4, Smog=3, Loaned=2)
    table.move("ann", "act", "astral")
    table.play("gm", c.Damage("Hex", 4, "stun"))
    follow(table)
    hex_ = combatant(table, "Hex")
    assert (hex_.mode, hex_.stun, hex_.edge_points, hex_.ambush) == ("astral", 4, 1, False)
    assert {name: combatant(table, name).master for name in names(table)[1:]} == {"Fire": hex_.id, "Loaned": None}
    assert "hp" not in table.export("ann")["combatants"][1], "the GM's spirit is still an NPC"
    follow(table, rest=True)
    hex_ = combatant(table, "Hex")
    assert (hex_.mode, hex_.stun, hex_.edge_points) == ("astral", 0, 3)


def test_surplus_edge_is_lost_even_from_a_fight_that_is_still_open():
    table = Table("shadowrun6")
    table.join("ann", "Hex", "rea 4 int 4 edge 3 edge left 6")
    table.next_fight(source=1)
    assert table["Hex"]["edge"] == 3
    assert "still open" in table.told("gm")


def test_bleeding_and_temporary_hit_points_last_but_stun_does_not():
    table = Table("novus")
    table.join("ann", "Ash", "init 3 hp 30")
    for kind in ("hits", "bleed", "dazed"):
        table.play("gm", c.Damage("Ash", 2, kind))
    table.play("gm", c.Heal("Ash", 5, "temporary"))
    for rest, expected in ((False, [28, 2, None, 5]), (True, [30, 0, None, 0])):
        follow(table, rest=rest)
        assert [table["Ash"][fact] for fact in ("hp", "bleed", "stun", "temp")] == expected


@pytest.mark.parametrize("system", ["dnd5e", "pathfinder2"])
def test_the_dying_go_on_dying_and_no_rest_raises_the_dead(system):
    table = Table(system)
    table.join("ann", "Ash", "hp 10")
    table.join("bob", "Birch", "hp 10")
    for name in ("Ash", "Ash", "Birch", "Birch", "Birch", "Birch"):
        table.play("gm", c.Damage(name, 10 if table[name]["hp"] else 1))
    before = table.export()["combatants"]
    assert before[0]["dying"]
    assert before[1]["dead"]
    follow(table)
    assert table.export()["combatants"] == before
    table.begin(Ash=10)
    assert table.game().system.attack.asks(table.game())
    follow(table, rest=True)
    assert [(who["hp"], who["dead"], who["out"]) for who in table.export()["combatants"]] == [
        (10, False, False),
        (0, True, True),
    ]
    assert "No rest brings Birch back" in table.said


def test_conditions_that_wear_off_by_turns_are_over():
    table = Table("pathfinder2")
    table.join("ann", "Ash", "hp 10 wounded 1")
    for label in ("Frightened 2", "Drained 1", "Persistent 1d6 bleed"):
        table.play("gm", c.AddEffect("Ash", label))
    follow(table)
    assert (table["Ash"]["effects"], table["Ash"]["wounded"]) == (["Drained 1", "Persistent 1d6 bleed"], 1)


def test_the_tables_deck_stays_in_use():
    table = Table("future-imperfect")
    rows = [list(cards.COLUMNS), *(card.split("|") for card in cards.stand_in_deck()[:20])]
    table.play("gm", c.LoadTable(dict(enumerate(rows, 1))))
    follow(table)
    assert any("the table's deck" in line for line in table.outcome.board.footer)


def test_damage_that_is_known_lands_as_the_fight_ends_and_an_open_attack_is_named():
    table = Table("shadowrun5")
    table.join("ann", "Wisp", "rea 1 int 1 body 1 armor 0 edge 3")
    table.join("bob", "Rook", "rea 1 int 1")
    table.add("Ganger", "rea 3 int 3")
    table.begin(Ganger=20, Wisp=5, Rook=4)
    table.play("gm", c.Attack(target="Wisp, Rook", damage="5P", total=2))
    table.loaded_dice = [2, 2, 2]
    for _ in ("the defense", "the soak"):
        table.play("ann", c.Defend())
    assert table["Wisp"]["physical"] == 0, "she may still spend Edge"
    assert "still open" in table.view().menu(c.End()).text
    table.play("gm", c.End())
    assert "attack on Rook is left unanswered" in table.said
    audit(table.game())
    table.play("gm", c.Undo())
    assert table["Wisp"]["physical"] == 0
    follow(table)
    assert (table["Wisp"]["physical"], table["Rook"]["physical"]) == (7, 0)
