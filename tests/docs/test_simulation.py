from statistics import mean

import pytest

from tests.tools.simulation.__main__ import ALL, NONE, pooled, simulate
from tests.tools.simulation.model import Simulation


@pytest.mark.slow
def test_the_features_shorten_a_simulated_fight_and_a_seed_repeats_it():
    """Two fights in each system are too few to hold the published share, so the bounds are loose."""
    slow, fast = (pooled(simulate(habits, runs=2)) for habits in (NONE, ALL))
    assert not any(result.bot_moves for result in slow)
    assert mean(result.days for result in fast) < mean(result.days for result in slow) / 3
    assert mean(result.gm_visits for result in fast) < mean(result.gm_visits for result in slow) / 2
    assert Simulation("novus", ALL, 1).run() == Simulation("novus", ALL, 1).run()
