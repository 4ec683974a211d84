"""Writes the site as plain files for any static web host: python -m tools.site FOLDER"""

import argparse
from pathlib import Path

from .build import write_site
from .python import BuildError

parser = argparse.ArgumentParser("python -m tools.site", description="Write the site as plain files. It needs npm.")
parser.add_argument("folder", type=Path, help="a new or empty folder, or one that holds an earlier build")
folder = parser.parse_args().folder
try:
    print(f"Wrote {write_site(folder)} files to {folder}.")
except (BuildError, OSError) as error:
    parser.exit(1, f"The site was not built: {error}\n")
