"""Finds the programs that some tests need. Without one they are skipped, or fail in CI."""

import os
import shutil
from pathlib import Path

import pytest

from tests.support.processes import ROOT

ALSO_IN = [*sorted(Path("/usr/lib/postgresql").glob("*/bin"), reverse=True), Path("/usr/sbin")]


def missing(what, remedy):
    message = f"{what} is not installed: {remedy}"
    if os.environ.get("CI", "").lower() == "true":
        pytest.fail(message, pytrace=False)
    pytest.skip(message)


def require(*names, package=None):
    """The path of the first of these programs that exists. `package` is Debian's name."""
    path = os.pathsep.join([os.environ.get("PATH", ""), *map(str, ALSO_IN)])
    found = next(filter(None, (shutil.which(name, path=path) for name in names)), None)
    return found or missing(names[0], f"apt install {package or names[0]}")


def require_node_module(path):
    file = ROOT / "node_modules" / path
    return file if file.exists() else missing(path, "install Node.js, then run npm ci")
