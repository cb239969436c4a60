from statistics import median

import pytest

from tests.tools.simulation.__main__ import ALL, NONE, pooled, simulate
from tests.tools.simulation.model import Simulation


@pytest.mark.slow
def test_the_features_shorten_a_simulated_fight_and_a_seed_repeats_it():
    slow, fast = (pooled(simulate(habits, runs=3)) for habits in (NONE, ALL))
    assert not any(result.bot_moves for result in slow)
    assert any(result.bot_moves for result in fast)
    assert median(result.days for result in fast) < 0.75 * median(result.days for result in slow)
    assert Simulation("novus", ALL, 1).run() == Simulation("novus", ALL, 1).run()
