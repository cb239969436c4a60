"""How many days a play-by-post fight takes, with and without its features: `python -m tests.tools.simulation`."""

import argparse
from statistics import mean, median, quantiles

from rules.systems import all_systems
from tests.support.commands import SetPace
from tests.tools.simulation.model import Habits, Simulation

NONE = Habits()
ALL = Habits(SetPace(deadline="24h", remind="12h", window="4h", blocks=True), posts_ahead=0.5, warns=0.5)
BRISK = SetPace(deadline="12h", remind="6h", blocks=True)
TABLES = {
    "No features": NONE,
    "All features": ALL,
    "All, but nobody posts ahead": ALL._replace(posts_ahead=0),
    "All, and everyone always posts ahead": ALL._replace(posts_ahead=1),
    "All, and the absence is always announced": ALL._replace(warns=1),
    "Best case: both of those, `deadline:12h`, no window": Habits(BRISK, posts_ahead=1, warns=1),
}


def simulate(habits, runs):
    """The results, by system."""
    return {
        system: [Simulation(system, habits, place * runs + run).run() for run in range(runs)]
        for place, system in enumerate(sorted(all_systems()))
    }


def pooled(by_system):
    return [result for results in by_system.values() for result in results]


def row(label, results, baseline):
    """Fights cluster around whole days, so a median can jump between clusters. The mean is steadier."""
    days, before = [result.days for result in results], [result.days for result in baseline]
    low, *_, high = quantiles(days, n=10)
    middle, average = (f"{of(days):.1f} ({of(days) / of(before):.0%})" for of in (median, mean))
    bot_moves = mean(result.bot_moves for result in results)
    return f"| {label} | {middle} | {low:.1f} to {high:.1f} | {average} | {bot_moves:.1f} |"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=100, help="fights for each system and table (default: 100)")
    runs = max(2, parser.parse_args().runs)
    results = {label: simulate(habits, runs) for label, habits in TABLES.items()}
    none, everything = results["No features"], results["All features"]
    print("| Table | Median days | 10th to 90th percentile | Mean days | Bot's moves a fight |")
    print("|---|---|---|---|---|")
    for label, by_system in results.items():
        print(row(label, pooled(by_system), pooled(none)))
    for system in everything:
        print(row(f"All features, `{system}` only", everything[system], none[system]))


if __name__ == "__main__":
    main()
