"""Serves /static/ from memory, ahead of Django. Nothing is collected.

`/static/VERSION/NAME` may be cached for good. `/static/NAME` is the same file, revalidated.

ServeStatic starts a thread for each file that it sends. For a room's four files it was measured
at 2.8 ms against 0.02 ms here, which is more than Django takes to make the page.
"""

import gzip
import hashlib
import mimetypes
import zlib
from dataclasses import dataclass
from functools import cache
from pathlib import Path, PurePosixPath

import django
from asgiref.typing import ASGIReceiveCallable, ASGISendCallable, HTTPScope
from django.conf import settings

_PACKAGE = Path(__file__).resolve().parent
# A wheel carries the front end inside this package; a checkout has it next door.
ROOT = _PACKAGE / "frontend" if (_PACKAGE / "frontend").is_dir() else _PACKAGE.parent / "frontend"
ADMIN_ROOT = Path(django.__file__).parent / "contrib" / "admin" / "static"

PREFIX = "/static/"
# Not left to `mimetypes`, which reads the machine's own tables: browsers are strict about these.
TEXT_TYPES = {
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".svg": "image/svg+xml",
    ".webmanifest": "application/manifest+json",
}


@cache
def files_in(root: Path) -> dict[str, bytes]:
    """What a browser may have, read once, so that an upgrade on disk cannot change a version."""
    named = {path.relative_to(root).as_posix(): path for path in sorted(root.rglob("*"))}
    return {
        name: path.read_bytes()
        for name, path in named.items()
        if path.is_file() and not name.startswith("templates/") and not path.name.startswith(".")
    }


@cache
def version(root: Path = ROOT) -> str:
    """Changes when any static file does. All of them share it, so releases never mix."""
    digest = hashlib.sha256(django.__version__.encode())
    for name, content in files_in(root).items():
        digest.update(f"{name}\0{len(content)}\0".encode() + content)
    return digest.hexdigest()[:10]


@dataclass(frozen=True)
class StaticFile:
    """A file that is ready to send."""

    content_type: str
    etag: str
    plain: bytes
    gzipped: bytes | None
    brotli: bytes | None
    """The build makes this as NAME.br, because the standard library cannot."""

    @classmethod
    def of(cls, name: str, content: bytes, brotli: bytes | None) -> "StaticFile":
        text_type = TEXT_TYPES.get(PurePosixPath(name).suffix)
        return cls(
            content_type=text_type or mimetypes.guess_type(name)[0] or "application/octet-stream",
            etag=f'W/"{zlib.crc32(content):x}-{len(content):x}"',
            plain=content,
            gzipped=gzip.compress(content, mtime=0) if text_type else None,
            brotli=brotli,
        )


_prepared = cache(StaticFile.of)


def _look_up(name: str) -> StaticFile | None:
    if settings.DEBUG:
        files_in.cache_clear()
    files = files_in(ADMIN_ROOT if name.startswith("admin/") else ROOT)
    return _prepared(name, files[name], files.get(f"{name}.br")) if name in files else None


def _accepted_encodings(header: bytes) -> set[bytes]:
    choices = (choice.partition(b";q=") for choice in header.replace(b" ", b"").split(b","))
    return {name for name, weighed, weight in choices if not weighed or weight.strip(b"0.")}


def _answer(scope: HTTPScope) -> tuple[int, dict[str, str], bytes]:
    text = {"content-type": "text/plain"}
    if scope["method"] not in ("GET", "HEAD"):
        return 405, text | {"allow": "GET, HEAD"}, b"Static files can only be read.\n"
    requested = scope["path"].removeprefix(PREFIX)
    name = requested.removeprefix(f"{version()}/")
    file = _look_up(name)
    if file is None:
        return 404, text | {"cache-control": "no-store"}, b"No such file in this version.\n"
    asked = dict(scope["headers"])
    headers = {
        "content-type": file.content_type,
        "cache-control": "no-cache" if name == requested else "public, max-age=31536000, immutable",
        "etag": file.etag,
        "vary": "Accept-Encoding",
        "x-content-type-options": "nosniff",
    }
    if file.etag.encode() in asked.get(b"if-none-match", b""):
        return 304, headers, b""
    accepted = _accepted_encodings(asked.get(b"accept-encoding", b""))
    if file.brotli and b"br" in accepted:
        return 200, headers | {"content-encoding": "br"}, file.brotli
    if file.gzipped and b"gzip" in accepted:
        return 200, headers | {"content-encoding": "gzip"}, file.gzipped
    return 200, headers, file.plain


async def serve_static(scope: HTTPScope, _: ASGIReceiveCallable, send: ASGISendCallable) -> None:
    status, headers, body = _answer(scope)
    if status != 304:
        headers["content-length"] = str(len(body))
    encoded = [(name.encode(), value.encode()) for name, value in headers.items()]
    await send(
        {"type": "http.response.start", "status": status, "headers": encoded, "trailers": False}
    )
    body = b"" if scope["method"] == "HEAD" else body
    await send({"type": "http.response.body", "body": body, "more_body": False})
