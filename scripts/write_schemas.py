"""Rewrites docs/schemas/. Run `python -m scripts.write_schemas` after changing a model."""

from pathlib import Path
from typing import get_args

from games.protocol.schemas import SchemaName, schema_text

FOLDER = Path(__file__).resolve().parent.parent / "docs" / "schemas"

if __name__ == "__main__":
    for name in get_args(SchemaName):
        (FOLDER / f"{name}.json").write_text(schema_text(name), encoding="utf-8")
