"""Many seeded attacks, against odds that are worked out here from the rules.

Each measured mean has to be within four standard errors of the exact one.
"""

from collections import Counter
from itertools import product
from math import comb, sqrt

import pytest

from rules import engine
from rules.saving.snapshot import restore
from tests.rules.attacks.fights import classic, shadowrun
from tests.support.commands import Attack

ATTACKS = 1500
STANDARD_ERRORS = 4


def hits_of(dice):
    """The chance of each number of hits, when a 5 or a 6 is one."""
    return {hits: comb(dice, hits) * (1 / 3) ** hits * (2 / 3) ** (dice - hits) for hits in range(dice + 1)}


def exploding_hits_of(dice):
    """One die makes n hits with n − 1 sixes and then a 5, or with n sixes and then a miss."""
    one_die = {0: 2 / 3} | {hits: (1 / 6) ** hits * (1 + 2 / 3) for hits in range(1, 12)}
    chances = {0: 1.0}
    for _ in range(dice):
        before, chances = chances, Counter()
        for (so_far, chance), (hits, its_chance) in product(before.items(), one_die.items()):
            chances[so_far + hits] += chance * its_chance
    return chances


def outcomes(table, command, read):
    """Of the same attack, made again and again from the same state."""
    for _ in range(ATTACKS):
        call = table._call("ann")
        outcome = engine.play_command(table.saved, command, call)
        is_hit = not any("a miss" in line.public for line in outcome.entry.lines)
        yield (is_hit, *read(restore(outcome.saved, call).fight.combatants[1]))


def assert_means_match(measured, exact):
    """`exact` gives the chance of each outcome. An outcome is a tuple of figures, and each figure is compared."""
    assert sum(exact.values()) == pytest.approx(1)
    for place, figures in enumerate(zip(*measured, strict=True)):
        mean = sum(chance * outcome[place] for outcome, chance in exact.items())
        variance = sum(chance * (outcome[place] - mean) ** 2 for outcome, chance in exact.items())
        print(f"figure {place}: measured {sum(figures) / ATTACKS:.3f}, exact {mean:.3f}")
        assert sum(figures) / ATTACKS == pytest.approx(mean, abs=STANDARD_ERRORS * sqrt(variance / ATTACKS))


@pytest.mark.parametrize(("modifier", "armor"), [("", 4), ("edge", 4), ("", 9)])
def test_hits_and_boxes_in_shadowrun(modifier, armor):
    """9 dice and 5P ap -1, with Edge 3, against Reaction 4 and Body 3."""
    attack = exploding_hits_of(9 + 3) if modifier else hits_of(9)
    exact = Counter()
    for rolls in product(attack.items(), hits_of(4).items(), hits_of(3 + armor - 1).items()):
        (hits, defense, soak), (first, second, third) = zip(*rolls, strict=True)
        damage = 5 + hits - defense
        boxes = max(0, damage - soak)
        if hits <= defense:
            outcome = (False, 0, 0)
        elif damage > armor - 1:
            outcome = (True, boxes, 0)
        else:
            outcome = (True, 0, boxes)
        exact[outcome] += first * second * third

    table = shadowrun(macros="Ares 9 5P ap -1", Ann="edge 3", Goon=f"armor {armor}")
    measured = outcomes(table, Attack(target="Goon", modifier=modifier), lambda who: (who.physical, who.stun))
    assert_means_match(measured, exact)


@pytest.mark.parametrize(("modifier", "kept"), [("", lambda first, second: first), ("adv", max), ("dis", min)])
def test_hits_and_damage_in_classic(modifier, kept):
    """+5 and 1d8+3, against armor class 16."""
    exact = Counter()
    for first, second, die in product(range(1, 21), range(1, 21), range(1, 9)):
        outcome = (True, die + 3) if kept(first, second) + 5 >= 16 else (False, 0)
        exact[outcome] += 1 / (20 * 20 * 8)

    table = classic(Ann="", Orc="ac 16")
    assert_means_match(outcomes(table, Attack(target="Orc", modifier=modifier), lambda who: (who.damage,)), exact)
