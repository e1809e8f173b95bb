"""Where the program and the things that some tests need are."""

import compileall
import sys
from pathlib import Path

ROOT = Path(__file__).parent.parent
TALLGRASS = str(Path(sys.executable).with_name("tallgrass"))
SHARED = ROOT.parent / "shared"  # Real 5e data, which cannot be redistributed, and the benchmark's baseline.
DATA = SHARED / "data" / "poke5e"
SITE_DATA = SHARED / "data" / "poke5e-site" / "srd" / "v1"  # A folder for each edition.
API_DATA = SHARED / "data" / "poke5e-api"
FILES = SHARED / "files"  # Rosters and teams, in the forms that people keep.
STOCK_APP = SHARED / "tools" / "stock_app.py"
SHOWDOWN_RATE = STOCK_APP.with_name("showdown_rate.js")


def compile_source():
    """Do what installing a wheel does. An editable install under PYTHONDONTWRITEBYTECODE compiles at every start."""
    for package in ("rules", "saves", "tracker"):
        compileall.compile_dir(ROOT / package, quiet=1)
