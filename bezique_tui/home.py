"""Where saved data and settings live."""

import os
from functools import cache
from pathlib import Path


def home() -> Path:
    if moved := os.environ.get("BEZIQUE_HOME"):
        return _absolute(moved)
    import platformdirs

    return platformdirs.user_data_path("bezique", appauthor=False)


@cache
def _absolute(name: str) -> Path:
    """Worked out once, since the folder that the program was started in may be deleted while it runs."""
    return Path(name).expanduser().absolute()
