"""Serves /static/ from memory, ahead of Django.

`/static/VERSION/NAME` may be cached for good. `/static/NAME` is the same file, revalidated.
"""

import gzip
import mimetypes
import zlib
from dataclasses import dataclass
from functools import cache
from pathlib import PurePosixPath

from asgiref.typing import ASGIReceiveCallable, ASGISendCallable, HTTPScope
from django.conf import settings

from freecell_site import static_files

PREFIX = "/static/"
# Not left to `mimetypes`, which reads the machine's own tables: browsers are strict about these.
TEXT_TYPES = {
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".svg": "image/svg+xml",
    ".webmanifest": "application/manifest+json",
}


@dataclass(frozen=True)
class StaticFile:
    content_type: str
    etag: str
    plain: bytes
    gzipped: bytes | None

    @classmethod
    def of(cls, name: str, content: bytes) -> "StaticFile":
        text_type = TEXT_TYPES.get(PurePosixPath(name).suffix)
        return cls(
            content_type=text_type or mimetypes.guess_type(name)[0] or "application/octet-stream",
            etag=f'W/"{zlib.crc32(content):x}-{len(content):x}"',
            plain=content,
            gzipped=gzip.compress(content, mtime=0) if text_type else None,
        )


def current_files() -> dict[str, bytes]:
    if settings.DEBUG:
        static_files.snapshot.cache_clear()
    return static_files.snapshot()


@cache
def _admin_files() -> dict[str, bytes]:
    found = static_files.find(static_files.ADMIN_ROOT)
    return {name: path.read_bytes() for name, path in found.items()}


_prepared = cache(StaticFile.of)


def _look_up(name: str) -> StaticFile | None:
    content = (_admin_files() if name.startswith("admin/") else current_files()).get(name)
    return None if content is None else _prepared(name, content)


def _answer(scope: HTTPScope) -> tuple[int, dict[str, str], bytes]:
    text = {"content-type": "text/plain"}
    if scope["method"] not in ("GET", "HEAD"):
        return 405, text | {"allow": "GET, HEAD"}, b"Static files can only be read.\n"
    requested = scope["path"].removeprefix(PREFIX)
    name = requested.removeprefix(f"{static_files.version()}/")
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
    if file.gzipped and b"gzip" in asked.get(b"accept-encoding", b""):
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
