"""Finds the static files, and names their version. Nothing is collected."""

import hashlib
from functools import cache
from pathlib import Path

import django

_PACKAGE = Path(__file__).resolve().parent
# A wheel carries the front end inside this package; a checkout has it next door.
ROOT = _PACKAGE / "frontend" if (_PACKAGE / "frontend").is_dir() else _PACKAGE.parent / "frontend"
ADMIN_ROOT = Path(django.__file__).parent / "contrib" / "admin" / "static"


def find(root: Path) -> dict[str, Path]:
    """The files under `root` that a browser may have, by their name under /static/."""
    named = {path.relative_to(root).as_posix(): path for path in sorted(root.rglob("*"))}
    return {
        name: path
        for name, path in named.items()
        if path.is_file() and not name.startswith("templates/") and not path.name.startswith(".")
    }


@cache
def snapshot() -> dict[str, bytes]:
    """The front end as it was at start, so that an upgrade on disk cannot change a version."""
    return {name: path.read_bytes() for name, path in find(ROOT).items()}


@cache
def version() -> str:
    """Changes when any static file does. All of them share it, so releases never mix."""
    digest = hashlib.sha256(django.__version__.encode())
    for name, content in snapshot().items():
        digest.update(f"{name}\0{len(content)}\0".encode() + content)
    return digest.hexdigest()[:10]
