"""The folder that holds the SQLite file and the generated secret key."""

import os
import secrets
import stat
import tempfile
from contextlib import suppress
from pathlib import Path

from django.core.exceptions import ImproperlyConfigured

# Present while the last server to start with this folder keeps its games in PostgreSQL.
POSTGRES_MARK = "uses-postgresql"


def prepare(data_dir: Path, secret_key: str) -> str:
    """Creates the folder if need be. Returns `secret_key`, or else the one that is kept there."""
    try:
        data_dir.mkdir(mode=0o700, parents=True, exist_ok=True)
        return secret_key or _kept_key(data_dir / "secret-key")
    except OSError as error:
        raise ImproperlyConfigured(
            f"Cannot keep data in {data_dir} ({error.strerror}). "
            "Set FREECELL_DATA_DIR to a folder that you can write to."
        ) from None


def make_private(path: Path) -> None:
    """Closes the SQLite file to other users, even if its folder is open to them."""
    # If this fails, so will SQLite, which says why. It gives its journals the same mode.
    with suppress(OSError):
        path.touch(mode=0o600, exist_ok=False)
    for file in path.parent.glob(f"{path.name}*"):
        # A group's rights are left alone: the operator may have given them on purpose.
        with suppress(OSError):
            file.chmod(file.stat().st_mode & ~stat.S_IRWXO)


def record_database(data_dir: Path, *, postgres: bool) -> None:
    """Records which database the server uses, for commands that are run without its settings."""
    with suppress(OSError):
        if postgres:
            (data_dir / POSTGRES_MARK).touch()
        else:
            (data_dir / POSTGRES_MARK).unlink()


def _kept_key(path: Path) -> str:
    if not path.exists():
        # A link appears whole and never replaces, so processes that start together agree.
        with tempfile.NamedTemporaryFile("w", dir=path.parent) as draft:
            draft.write(secrets.token_urlsafe(48))
            draft.flush()
            os.fsync(draft.fileno())
            with suppress(FileExistsError):
                os.link(draft.name, path)
    if key := path.read_text().strip():
        return key
    raise ImproperlyConfigured(f"{path} is empty. Delete it, and a new key will be made.")
