"""Brings the catalogs up to date and compiles them. With --check it only says what is wrong."""

import argparse
import os
from collections.abc import Iterator
from pathlib import Path

from django.conf import settings

from scripts.messages import catalogs
from scripts.messages.sources import Source, script_messages, server_messages


def update(language: str, sources: dict[str, list[Source]], check: bool) -> Iterator[str]:
    """Yields each fault that is left."""
    merged = {}
    for domain, used in sources.items():
        path = catalogs.path_of(language, domain)
        catalog = merged[domain] = catalogs.read(language, domain)
        before = set(map(catalogs.key_of, catalogs.entries(catalog)))
        catalogs.merge(catalog, used)
        if not check:
            _write(path, catalogs.po_bytes(catalog))
        elif before != set(map(catalogs.key_of, catalogs.entries(catalog))):
            yield f"{path} is stale: run `make messages`."
        for message in catalogs.entries(catalog):
            if fault := catalogs.fault_in(message, domain):
                yield f"{path}: {catalogs.forms(message.id)[0]!r} {fault}."
    for path, content in catalogs.compiled(language, merged["django"], merged["djangojs"]):
        if not check:
            _write(path, content)
        elif not path.exists() or path.read_bytes() != content:
            yield f"{path} is stale: run `make messages`."


def _write(path: Path, content: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true", help="write nothing, and fail on a fault")
    parser.add_argument("languages", nargs="*", help="all of them, unless some are named")
    arguments = parser.parse_args()
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "freecell_site.settings")
    known = [code for code, _name in settings.LANGUAGES if code != settings.LANGUAGE_CODE]
    if unknown := set(arguments.languages) - set(known):
        parser.error(f"{', '.join(unknown)} is not among {', '.join(known)}")
    sources = {"django": list(server_messages()), "djangojs": list(script_messages())}
    failed = False
    for language in arguments.languages or known:
        faults = list(update(language, sources, arguments.check))
        print(*faults[:5], f"{language}: {len(faults)} to mend", sep="\n")
        failed = failed or bool(faults)
    return int(arguments.check and failed)


if __name__ == "__main__":
    raise SystemExit(main())
