"""python -m tests.simulation [--hands N] [--seed FIRST]"""

import argparse
import json
import tempfile
from collections import Counter
from pathlib import Path

from tests.simulation.simulator import Simulation

HANDS_AN_EVENING = 50


def simulate(first_seed, hands):
    counts, seed = Counter(), first_seed
    while counts["hands"] < hands:
        with tempfile.TemporaryDirectory() as folder:
            try:
                counts += Simulation(seed, Path(folder)).run(HANDS_AN_EVENING)
            except Exception as error:
                error.add_note(f"To repeat: python -m tests.simulation --seed {seed} --hands 1")
                raise
        seed += 1
    return counts


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="Drive the room through faults, and audit it.")
    parser.add_argument("--hands", type=int, default=100_000)
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    print(json.dumps(simulate(options.seed, options.hands), sort_keys=True))
