"""What the d20 games share: an order that is rolled once, reactions, attacks and saves, and dying at 0 hit points.

`D20Order` and `HitPointsToZero` tell each of a system's `Rule` parts when a turn starts or ends, and when damage
lands. A system supplies its own sums, as `Checks` and `DyingRules`.
"""
