"""Test the lowest versions that pyproject.toml allows: python -m tools.trials.lowest_versions [PYTEST ARGS]

It needs uv, and keeps its environment in .venv-lowest.
"""

import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[2]
ENVIRONMENT = ROOT / ".venv-lowest"
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")
OLDEST_PYTHON = "3.11"


def main() -> None:
    for command in (
        ["uv", "venv", "--quiet", "--clear", "--seed", "--python", OLDEST_PYTHON, ENVIRONMENT],
        ["uv", "pip", "install", "--quiet", "--python", PYTHON, "--resolution", "lowest-direct", "-e", ".[test]"],
        [PYTHON, "-m", "pytest", "-q", *sys.argv[1:]],
    ):
        if status := subprocess.run(command, cwd=ROOT).returncode:
            sys.exit(status)


if __name__ == "__main__":
    main()
