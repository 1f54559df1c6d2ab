"""scripts/bench [NAME...] [--json]"""

import argparse
import json
from importlib import import_module

BENCHMARKS = (
    "engine",
    "odds",
    "bots",
    "selfplay",
    "solver",
    "response",
    "multiway",
    "head_to_head",
    "coach",
    "study",
    "histories",
    "startup",
    "room",
    "tournaments",
    "coached",
    "guests",
)


def main() -> None:
    parser = argparse.ArgumentParser(prog="scripts/bench", description="Measure Standpat.")
    parser.add_argument("names", nargs="*", metavar="NAME", help=", ".join(BENCHMARKS))
    parser.add_argument("--json", action="store_true", help="one JSON object for each benchmark")
    options = parser.parse_args()
    if unknown := [name for name in options.names if name not in BENCHMARKS]:
        parser.error(f"there is no benchmark {unknown[0]!r}: choose from {', '.join(BENCHMARKS)}")
    for name in options.names or BENCHMARKS:
        figures = import_module(f"bench.{name}").run()
        if options.json:
            print(json.dumps({"benchmark": name, **figures}), flush=True)
            continue
        print(name)
        for label, figure in figures.items():
            shown = f"{figure:,}" if type(figure) in (int, float) else figure
            print(f"  {label:<44} {shown}", flush=True)


if __name__ == "__main__":
    main()
