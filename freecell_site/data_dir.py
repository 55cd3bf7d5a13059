"""The folder that holds the SQLite file and the generated secret key."""

import os
import secrets
import tempfile
from contextlib import suppress
from pathlib import Path

from django.core.exceptions import ImproperlyConfigured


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
