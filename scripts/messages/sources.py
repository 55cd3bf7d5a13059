"""Finds the messages in Python, templates and TypeScript."""

import ast
import json
import re
import subprocess
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from django.utils.translation.template import templatize

from games.identity.people import ADJECTIVES, ANIMALS
from games.languages import ADJECTIVE, ANIMAL

ARGUMENTS = {
    "_": ["text"],
    "gettext": ["text"],
    "gettext_lazy": ["text"],
    "npgettext_lazy": ["context", "text", "plural"],
    "pgettext": ["context", "text"],
    "ngettext": ["text", "plural"],
    "npgettext": ["context", "text", "plural"],
}
_STRING = r"""u?(?:'(?:[^'\\]|\\.)*'|"(?:[^"\\]|\\.)*")"""
_CALL = re.compile(rf"\b(?:n?p?gettext|_)\({_STRING}(?:, {_STRING})*(?:, count)?\)")


@dataclass(frozen=True)
class Source:
    """One use of a message."""

    path: str
    text: str
    plural: str | None = None
    context: str | None = None
    note: str = ""


def server_messages() -> Iterator[Source]:
    for path in _files("games", "*.py"):
        yield from _calls(path, Path(path).read_text("utf-8"))
    for path in _files("frontend/templates", "*.html"):
        # Django blanks out all but the messages, which it leaves as Python calls.
        calls = _CALL.findall(templatize(Path(path).read_text("utf-8")))
        yield from _calls(path, "\n".join(calls))
    path = "games/identity/people.py"
    for word in ADJECTIVES:
        yield Source(
            path, word, context=ADJECTIVE, note="Its forms, by gender: Kluger|Kluge|Kluges"
        )
    for word in ANIMALS:
        yield Source(path, word, context=ANIMAL, note="With the adjective's form 1 to 3: {2} Eule")


def script_messages() -> Iterator[Source]:
    command = ["node", "scripts/messages/extract.js", *_files("frontend/src", "*.ts*")]
    found = subprocess.run(command, stdout=subprocess.PIPE, check=False)
    if found.returncode:
        raise SystemExit(found.returncode)
    return (Source(**each) for each in json.loads(found.stdout))


def _files(folder: str, pattern: str) -> list[str]:
    return sorted(path.as_posix() for path in Path(folder).rglob(pattern))


def _calls(path: str, code: str) -> Iterator[Source]:
    for node in ast.walk(ast.parse(code)):
        if not isinstance(node, ast.Call) or not isinstance(node.func, ast.Name):
            continue
        parts = {}
        for name, argument in zip(ARGUMENTS.get(node.func.id, []), node.args, strict=False):
            if not isinstance(argument, ast.Constant) or not isinstance(argument.value, str):
                raise SystemExit(f"{path}:{node.lineno}: a message must be a plain string literal.")
            parts[name] = argument.value
        if parts:
            yield Source(path, **parts)
