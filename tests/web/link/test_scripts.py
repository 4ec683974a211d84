"""Runs the tests of the page's modules that do no input or output."""

import shutil
import subprocess
from pathlib import Path

import pytest


@pytest.mark.skipif(not shutil.which("node"), reason="these need Node")
@pytest.mark.parametrize("script", sorted(path.name for path in Path(__file__).parent.glob("*.test.js")))
def test_script(script):
    run = subprocess.run(["node", Path(__file__).with_name(script)], capture_output=True, text=True, timeout=60)
    assert run.returncode == 0, run.stdout + run.stderr
