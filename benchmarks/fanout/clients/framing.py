"""The little of RFC 6455 that the measuring client and the floor need."""

import struct

TEXT, CLOSE, PING, PONG = 0x1, 0x8, 0x9, 0xA

_FINAL = _MASKED = 0x80
_TWO_BYTE_LENGTH, _EIGHT_BYTE_LENGTH = 126, 127
# Masking with zeros leaves the payload as it is.
_KEY = bytes(4)


def framed(payload: bytes, opcode: int = TEXT, *, masked: bool) -> bytes:
    mask, key = (_MASKED, _KEY) if masked else (0, b"")
    if len(payload) < _TWO_BYTE_LENGTH:
        head = struct.pack("!BB", _FINAL | opcode, mask | len(payload))
    else:
        head = struct.pack("!BBH", _FINAL | opcode, mask | _TWO_BYTE_LENGTH, len(payload))
    return head + key + payload


def unframed(data: bytes) -> tuple[list[tuple[int, bytes]], bytes]:
    """The opcode and payload of each whole frame, and the bytes that are left over."""
    frames = []
    start, size = 0, len(data)
    while size - start >= 2:
        length, body = data[start + 1] & 0x7F, start + 2
        if length >= _TWO_BYTE_LENGTH:
            body += 8 if length == _EIGHT_BYTE_LENGTH else 2
            length = int.from_bytes(data[start + 2 : body])
        if data[start + 1] & _MASKED:
            body += len(_KEY)
        if body + length > size:
            break
        frames.append((data[start] & 0x0F, data[body : body + length]))
        start = body + length
    return frames, data[start:]
