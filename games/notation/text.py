"""From the bytes that an editor, a spreadsheet or a web page saved to plain numbered lines."""

import codecs
import re
from dataclasses import dataclass

from games.notation.faults import Unreadable

# UTF-32's little-endian mark starts with UTF-16's, so it goes first.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_NOT_TEXT = (b"PK\x03\x04", b"%PDF", b"{\\rtf", b"\x89PNG", b"GIF8", b"\xff\xd8\xff", b"\x1f\x8b")

_INVISIBLE = "\ufeff\ufe0e\ufe0f\u200b\u200c\u200d\u200e\u200f\u2060\u00ad\x1a"
_SPACES = "\xa0\u202f\u205f\u3000" + "".join(map(chr, range(0x2000, 0x200B)))
_FULL_WIDTH = {chr(code + 0xFEE0): chr(code) for code in range(ord("#"), ord("~") + 1)}
# Not Unicode normalisation, which takes quadratic time over a long run of accents.
_PLAIN = str.maketrans(
    {
        **_FULL_WIDTH,
        **dict.fromkeys(_SPACES, " "),
        **dict.fromkeys(_INVISIBLE + '"“”'),
        **dict.fromkeys("‐‑‒–—−", "-"),
        **dict(zip("♣♦♥♠♧♢♡♤❤", "♣♦♥♠♣♦♥♠♥", strict=True)),
    }
)
_LINE_END = re.compile("\r{0,2}\n|[\r\f\x85\u2028\u2029]")
_TERMINAL_COLOUR = re.compile(r"\x1b\[[0-9;]{0,20}m")
_WORD = re.compile(r"[^\s,;|]+")


@dataclass(frozen=True, slots=True)
class Line:
    number: int
    text: str

    @property
    def words(self) -> list[str]:
        return _WORD.findall(self.text)

    def refusal(self, cause: str) -> Unreadable:
        return Unreadable(f"Line {self.number}: {cause}")


def decode(data: bytes) -> str:
    """Raises `Unreadable` unless the bytes are text."""
    encoding = _wide_encoding(data)
    try:
        text = data.decode(encoding or "utf-8")
    except UnicodeDecodeError:
        # Cards and moves are ASCII, so a wrong guess at the code page can only garble a title.
        text = data.decode(encoding or "cp1252", errors="replace")
    text = text.lstrip("\ufeff").rstrip("\0")
    if data.startswith(_NOT_TEXT) or "\0" in text:
        raise Unreadable("This is not a text file. Save it as plain text, or paste what it says.")
    return text


def lines_of(text: str) -> list[Line]:
    """Ordinary spaces, dashes and suit glyphs, and none of a spreadsheet's quotation marks."""
    lines = _LINE_END.split(_TERMINAL_COLOUR.sub("", text).translate(_PLAIN))
    if not lines[-1]:
        lines.pop()
    return [Line(number, line.rstrip()) for number, line in enumerate(lines, 1)]


def _wide_encoding(data: bytes) -> str | None:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    head = data[:200]
    for zeros, encoding in ((head[1::2], "utf-16-le"), (head[::2], "utf-16-be")):
        if zeros.count(0) > len(zeros) / 2:
            return encoding
    return None
