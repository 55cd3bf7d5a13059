"""Typed and pasted text, without the differences that a reader cannot see."""

_INVISIBLE = "\ufeff\ufe0e\ufe0f\u200b\u200c\u200d\u200e\u200f\u2060\u00ad\x1a"
_DIRECTIONS = "\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069"
_SPACES = "\xa0\u202f\u205f\u3000" + "".join(map(chr, range(0x2000, 0x200B)))
# Unicode normalisation would take quadratic time over a long run of accents.
_PLAIN = str.maketrans(
    {
        **{chr(code + 0xFEE0): chr(code) for code in range(ord("#"), ord("~") + 1)},
        **dict.fromkeys(_SPACES, " "),
        **dict.fromkeys(_INVISIBLE + _DIRECTIONS + '"“”'),
        **dict.fromkeys("‐‑‒–—−", "-"),
    }
)


def plain(text: str) -> str:
    """The text with ASCII's letters, digits, spaces and dashes, and with no quotation marks."""
    return text.translate(_PLAIN)
