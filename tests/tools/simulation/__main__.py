"""How many days a play-by-post fight takes, with and without its features: `python -m tests.tools.simulation`."""

import argparse
from statistics import mean, median, quantiles

from rules.systems import all_systems
from tests.support.commands import SetPace
from tests.tools.simulation.model import Habits, Simulation

NONE = Habits()
ALL = Habits(
    SetPace(deadline="24h", remind="12h", window="4h", blocks=True),
    gives_orders=0.5,
    repeats=True,
    keeps=True,
    leaves_defenses=True,
    warns=0.5,
)
TABLES = {
    "No features": NONE,
    "All features": ALL,
    "All, but a hit drops an order": ALL._replace(keeps=False),
    "All, but everyone defends by hand": ALL._replace(leaves_defenses=False),
    "All, but orders are for one turn": ALL._replace(repeats=False, keeps=False),
    "All, but nobody gives orders": ALL._replace(gives_orders=0),
    "All, with orders at every look": ALL._replace(gives_orders=1),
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
    rounds = sum(result.rounds for result in results)
    gm_visits = sum(result.gm_visits for result in results) / rounds
    player_visits = sum(result.player_visits for result in results) / rounds
    bot_moves = mean(result.bot_moves for result in results)
    figures = f"{gm_visits:.1f} | {player_visits:.1f} | {bot_moves:.1f}"
    return f"| {label} | {middle} | {low:.1f} to {high:.1f} | {average} | {figures} |"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=50, help="fights for each system and table (default: 50)")
    runs = max(2, parser.parse_args().runs)
    results = {label: simulate(habits, runs) for label, habits in TABLES.items()}
    none, everything = results["No features"], results["All features"]
    visits = "GM's visits a round | A player's"
    print(f"| Table | Median days | 10th to 90th percentile | Mean days | {visits} | Bot's moves a fight |")
    print("|---" * 7 + "|")
    for label, by_system in results.items():
        print(row(label, pooled(by_system), pooled(none)))
    for system in everything:
        print(row(f"All features, `{system}` only", everything[system], none[system]))


if __name__ == "__main__":
    main()
