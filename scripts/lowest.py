"""Print pyproject.toml's lower bounds as pins, for pip's --constraint."""

import sys
import tomllib
from pathlib import Path

from packaging.requirements import Requirement

project = tomllib.loads((Path(__file__).parents[1] / "pyproject.toml").read_text())["project"]
extras = project["optional-dependencies"]
print("# Python", project["requires-python"].removeprefix(">="))
for requirement in map(Requirement, project["dependencies"] + extras["rl"] + extras["cluster"]):
    if requirement.marker is None:
        bounds = [each.version for each in requirement.specifier if each.operator == ">="]
        if not bounds:
            sys.exit(f"{requirement.name} has no lower bound.")
        print(f"{requirement.name}=={bounds[0]}")
