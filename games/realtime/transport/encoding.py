"""Messages encoded once, as the very bytes that every socket gets."""

import struct
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Self

from pydantic import BaseModel

_FINAL_TEXT = 0x81
_TWO_BYTE_LENGTH = 126
_EIGHT_BYTE_LENGTH = 127


@dataclass(frozen=True, slots=True)
class EncodedFrames:
    """One or more WebSocket text frames (RFC 6455, section 5.2)."""

    data: bytes
    slot: str | None = None
    """Frames that share a slot replace one another: a socket that is behind needs only the last."""

    @classmethod
    def of(cls, message: BaseModel, slot: str | None = None) -> Self:
        return cls(_framed(message.model_dump_json().encode()), slot)

    @classmethod
    def of_all(cls, messages: Iterable[BaseModel]) -> Self:
        """Many messages for the price of one write."""
        return cls(b"".join(cls.of(message).data for message in messages))


def texts_in(data: bytes) -> Iterator[str]:
    """The messages in a frame's data, for a server that does its own framing."""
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
