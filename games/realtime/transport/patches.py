"""Sending a frame as its difference from the last one of its kind, to a socket that asks for that.

difflib takes milliseconds for one board, and permessage-deflate would compress for each socket.
"""

import re
from functools import lru_cache

from games.protocol.frames import Patch
from games.realtime.transport.encoding import EncodedFrames, texts_in

# The page's net/patches.ts splits a text in the same way.
_TOKEN = re.compile(r"[^,:]*[,:]|[^,:]+")
# Enough for the boards and verdicts of two full races.
MAX_KEYS = 150


class Patcher:
    """Remembers what was written to one socket, so frames that it skipped cannot matter."""

    def __init__(self) -> None:
        self._written: dict[str, EncodedFrames] = {}

    def encode(self, frames: EncodedFrames) -> bytes:
        """Returns the bytes to write for these frames. They must be written."""
        return b"".join(map(self._encode_one, frames.parts or (frames,)))

    def _encode_one(self, frame: EncodedFrames) -> bytes:
        if not (frame.key and frame.key.startswith("race")):
            return frame.data
        last = self._written.get(frame.key)
        if last is None and len(self._written) >= MAX_KEYS:
            self._written.clear()
        if last and frame.gist and frame.gist == last.gist:
            return b""
        self._written[frame.key] = frame
        return _patch(frame.key, last.data, frame.data) if last else frame.data


# Nearly all of a room's sockets have the same last frame.
@lru_cache(maxsize=256)
def _patch(key: str, old: bytes, new: bytes) -> bytes:
    [old_text], [new_text] = texts_in(old), texts_in(new)
    patch = Patch.model_construct(of=key, edits=edits_between(old_text, new_text))
    return min(new, EncodedFrames.of(patch).data, key=len)


def edits_between(old_text: str, new_text: str) -> list[int | str]:
    """Returns the `edits` of a `Patch`. It takes the first match that it finds, not the best."""
    old, new = _TOKEN.findall(old_text), _TOKEN.findall(new_text)
    places = {triple: at for at, triple in enumerate(zip(old, old[1:], old[2:], strict=False))}
    edits: list[int | str] = []
    cursor = copied = 0
    for at, token in enumerate(new):
        if cursor < len(old) and old[cursor] == token:
            copied += 1
        else:
            edits += [copied] if copied else []
            found = places.get(tuple(new[at : at + 3]))
            # A changed value is followed by what followed the old one, and needs no search.
            if found is None or old[cursor + 1 : cursor + 2] == new[at + 1 : at + 2]:
                edits.append(token)
                copied = 0
            else:
                edits.append(-found)
                cursor, copied = found, 1
        cursor += 1
    return [*edits, copied] if copied else edits
