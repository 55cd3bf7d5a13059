#!/usr/bin/env python
"""The `freecell` command, for a checkout."""

import os
from pathlib import Path

from freecell_site.cli import main

if __name__ == "__main__":
    # Worker processes start with `python -m`, and must find this checkout from any folder.
    paths = [str(Path(__file__).resolve().parent), os.environ.get("PYTHONPATH")]
    os.environ["PYTHONPATH"] = os.pathsep.join(filter(None, paths))
    main()
