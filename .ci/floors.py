"""Print each dependency at the lowest version that pyproject.toml allows."""

import re
import tomllib
from pathlib import Path

for dependency in tomllib.loads(Path("pyproject.toml").read_text(encoding="utf-8"))["project"]["dependencies"]:
    floor = re.match(r"([\w-]+)>=([\d.]+)", dependency)
    if floor is None:
        raise SystemExit(f"{dependency} has no lower bound: give it one in pyproject.toml.")
    print(f"{floor[1]}=={floor[2]}")
