"""python -m tests.simulation.tournaments [--tournaments N] [--seed FIRST]"""

import argparse
import json
import tempfile
from collections import Counter
from pathlib import Path

from tests.simulation.tournaments.simulator import Simulation


def simulate(first_seed, tournaments):
    """Until that many have finished. One that its host cancels does not count."""
    counts, seed = Counter(), first_seed
    while counts["finished"] < tournaments:
        with tempfile.TemporaryDirectory() as folder:
            try:
                counts += Simulation(seed, Path(folder)).run()
            except Exception as error:
                again = f"python -m tests.simulation.tournaments --seed {seed} --tournaments 1"
                error.add_note(f"To repeat: {again}")
                raise
        seed += 1
    return counts


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="Play tournaments through faults, and audit them.")
    parser.add_argument("--tournaments", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    print(json.dumps(simulate(options.seed, options.tournaments), sort_keys=True))
