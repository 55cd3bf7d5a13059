"""Reads, merges, checks and compiles one language's .po files."""

import json
import re
from collections.abc import Iterable, Iterator
from io import BytesIO
from pathlib import Path

from babel.messages.catalog import Catalog, Message
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po
from django.utils.translation import to_locale

from games.identity.people import ADJECTIVES, ANIMALS
from games.languages import ADJECTIVE, ANIMAL
from scripts.messages.sources import Source

_PLACEHOLDER = re.compile(r"%\(\w+\)[sd]")
# A template does not escape its translations, so they may bring no markup of their own.
_MARKUP = re.compile(r'</?\w[^>]*>|[<>"]')


def path_of(language: str, domain: str) -> Path:
    return Path("games/locale", to_locale(language), "LC_MESSAGES", f"{domain}.po")


def read(language: str, domain: str) -> Catalog:
    path = path_of(language, domain)
    if path.exists():
        return read_po(BytesIO(path.read_bytes()), abort_invalid=True)
    return Catalog(
        to_locale(language),
        header_comment="# FreeCell Live, model-translated. See docs/languages.md.",
        project="FreeCell Live",
        version="",
        msgid_bugs_address=" ",
        last_translator=" ",
        language_team=" ",
        fuzzy=False,
    )


def key_of(message: Message) -> tuple[str | None, tuple[str, ...]]:
    return message.context, forms(message.id)


def forms(text: str | Iterable[str] | None) -> tuple[str, ...]:
    return (text,) if isinstance(text, str) else tuple(text or [""])


def entries(catalog: Catalog) -> list[Message]:
    return [message for message in catalog if message.id]


def merge(catalog: Catalog, sources: Iterable[Source]) -> None:
    """Leaves exactly the messages of `sources`, with the translations that they had."""
    old = {key_of(message): message for message in entries(catalog)}
    for message in old.values():
        catalog.delete(message.id, message.context)
    catalog.obsolete.clear()
    for source in sources:
        text = (source.text, source.plural) if source.plural else source.text
        blank = ("",) * catalog.num_plurals if source.plural else ""
        kept = old.get((source.context, forms(text))) or Message(text, blank)
        catalog.add(
            text,
            kept.string,
            [(source.path, 0)],
            flags=["fuzzy"] if kept.fuzzy else [],
            auto_comments=[source.note] if source.note else [],
            user_comments=kept.user_comments,
            context=source.context,
        )


def fault_in(message: Message, domain: str) -> str | None:
    """Why a translation cannot be used, if it cannot."""
    english = forms(message.id)
    wanted = set(_PLACEHOLDER.findall(" ".join(english)))
    if message.fuzzy:
        return "is fuzzy"
    for number, text in enumerate(forms(message.string), 1):
        found = set(_PLACEHOLDER.findall(text))
        # A singular may say "one" in words, as long as a plural follows.
        optional = {"%(count)s"} if number < len(forms(message.string)) else set()
        allowed = {"%(count)s"} if message.pluralizable and domain == "djangojs" else set()
        if not text:
            return "is not translated"
        if not wanted - optional <= found <= wanted | allowed:
            return f"must have the placeholders {sorted(wanted)}"
        if domain == "djangojs":
            continue
        if "%" in _PLACEHOLDER.sub("", text).replace("%%", ""):
            return "must write a percent sign as %%"
        if sorted(_MARKUP.findall(text)) != sorted(_MARKUP.findall(english[-1])):
            return "must keep its tags, and use typographic quotation marks"
        if message.context == ANIMAL and not re.fullmatch(r"[^{}]*\{[123]\}[^{}]*", text):
            return "must have one of {1}, {2} and {3}"
    return None


def po_bytes(catalog: Catalog) -> bytes:
    file = BytesIO()
    write_po(file, catalog, width=100, include_lineno=False)
    return file.getvalue().rstrip() + b"\n"


def compiled(language: str, server: Catalog, scripts: Catalog) -> Iterator[tuple[Path, bytes]]:
    """What the server and the pages read. A message with a fault is left to its English."""
    usable = Catalog(server.locale, fuzzy=False)
    usable.mime_headers = server.mime_headers
    for message in entries(server):
        if not fault_in(message, "django"):
            usable[message.id] = message
    file = BytesIO()
    write_mo(file, usable)
    yield path_of(language, "django").with_suffix(".mo"), file.getvalue()
    yield Path("frontend/locale", f"{language}.js"), _script(language, usable, scripts).encode()


def _script(language: str, server: Catalog, scripts: Catalog) -> str:
    def words(english: list[str], context: str) -> list[list[object]]:
        return [[word, getattr(server.get(word, context), "string", "")] for word in english]

    messages = sorted(
        ("\x04".join(filter(None, [message.context, forms(message.id)[0]])), forms(message.string))
        for message in entries(scripts)
        if not fault_in(message, "djangojs")
    )
    fields = {
        "language": _json(to_locale(language).replace("_", "-")),
        "plural": f"n=>Number({scripts.plural_expr})",
        "adjectives": _json(words(ADJECTIVES, ADJECTIVE)),
        "animals": _json(words(ANIMALS, ANIMAL)),
        "messages": f"new Map({_json(messages)})",
    }
    body = ",".join(f"{name}:{value}" for name, value in fields.items())
    return f"globalThis.freecellCatalog={{{body}}};\n"


def _json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))
