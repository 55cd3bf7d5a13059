"""Finds and unpacks the fixtures of each release."""

import gzip
from pathlib import Path

RELEASES = sorted(Path(__file__).parent.glob("[0-9]*"))
LATEST = RELEASES[-1]


def unpacked(release, name, target):
    target.parent.mkdir(exist_ok=True)
    target.write_bytes(gzip.decompress((release / f"{name}.gz").read_bytes()))
    return target
