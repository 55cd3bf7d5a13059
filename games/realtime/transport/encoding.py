"""Encoding a frame once, as the bytes that every socket gets."""

import struct
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Self

from pydantic import BaseModel

_FINAL_TEXT = 0x81
_TWO_BYTE_LENGTH = 126
_EIGHT_BYTE_LENGTH = 127


@dataclass(frozen=True, slots=True)
class EncodedFrames:
    """Holds one or more WebSocket text frames (RFC 6455, section 5.2)."""

    data: bytes
    key: str | None = None
    """A socket that is behind is sent only the newest of the frames that share a key."""
    parts: Sequence["EncodedFrames"] = ()
    """What `data` was joined from, if a socket that is behind must keep each by its own key."""
    gist: str | None = None
    """A socket that takes patches is not sent a frame with the key and gist of its last."""

    @classmethod
    def of(cls, frame: BaseModel, key: str | None = None, gist: str | None = None) -> Self:
        return cls(_framed(frame.model_dump_json().encode()), key, gist=gist)

    @classmethod
    def of_all(cls, frames: Iterable[BaseModel]) -> Self:
        """Joins several frames, so that they take one write."""
        return cls(b"".join(cls.of(frame).data for frame in frames))

    @classmethod
    def joined(cls, parts: Sequence["EncodedFrames"]) -> Self:
        return cls(b"".join(part.data for part in parts), parts=parts)


def texts_in(data: bytes) -> Iterator[str]:
    """Splits encoded frames into their texts, for a server that does its own framing."""
    start = 0
    while start < len(data):
        length, start = data[start + 1], start + 2
        if width := {_TWO_BYTE_LENGTH: 2, _EIGHT_BYTE_LENGTH: 8}.get(length):
            length, start = int.from_bytes(data[start : start + width]), start + width
        yield data[start : start + length].decode()
        start += length


def _framed(payload: bytes) -> bytes:
    if len(payload) < _TWO_BYTE_LENGTH:
        return struct.pack("!BB", _FINAL_TEXT, len(payload)) + payload
    if len(payload) < 2**16:
        return struct.pack("!BBH", _FINAL_TEXT, _TWO_BYTE_LENGTH, len(payload)) + payload
    return struct.pack("!BBQ", _FINAL_TEXT, _EIGHT_BYTE_LENGTH, len(payload)) + payload
