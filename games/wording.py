"""English text that can still be translated, for code that does not know who will read it.

A batch of moves mixes people, and the rules stand without Django. So such code only marks its
text, and `games.languages.translate` words it for one reader as it is sent.
"""

from collections.abc import Mapping
from typing import Any


class Message(str):
    """English text that remembers the template and the values that it was made from."""

    template: str
    values: Mapping[str, object]

    def __mod__(self, values: Any) -> "Message":
        shown = {name: f"{v:,}" if isinstance(v, Amount) else v for name, v in values.items()}
        return _made(self.template % shown, self.template, values)

    def __str__(self) -> str:
        """So `str` of an exception keeps its message translatable."""
        return self

    def reworded(self, english: str) -> "Message":
        """Other English, with the same translations."""
        return _made(english, self.template, self.values)


class Amount(int):
    """A number in a message that is written with its reader's thousands separator."""


def marked(template: str) -> Message:
    """For text that is not a literal, and reaches the catalogs from somewhere else."""
    return _made(template, template, {})


def sentences(*parts: str) -> Message:
    """Joins them with spaces, and keeps each translatable."""
    named = {f"part{number}": part for number, part in enumerate(parts) if part}
    return marked(" ".join(f"%({name})s" for name in named)) % named


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def _(template: str) -> Message:
    """Marks text for the catalogs. Fill it in as gettext's: `_("%(n)s cards") % {"n": 3}`."""
    return marked(template)


def _made(english: str, template: str, values: Mapping[str, object]) -> Message:
    message = Message(english)
    message.template, message.values = template, values
    return message
