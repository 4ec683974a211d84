"""Where saved data and settings live."""

import os
from pathlib import Path


def home() -> Path:
    if moved := os.environ.get("BEZIQUE_HOME"):
        return Path(moved).expanduser().absolute()
    import platformdirs

    return platformdirs.user_data_path("bezique", appauthor=False)
