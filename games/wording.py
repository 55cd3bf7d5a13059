"""English text that can still be translated, for code that does not know who will read it.

A batch of moves mixes people, and the rules stand without Django. So such code only marks its
text, and `games.languages.translate` words it for one reader as it is sent.
"""

from collections.abc import Mapping
from typing import Any, Self


class Message(str):
    """Its English text, which remembers the template and the values that it was made from."""

    template: str
    values: Mapping[str, object]

    def __new__(cls, template: str, values: Mapping[str, object] | None = None) -> Self:
        shown = {
            name: f"{v:,}" if isinstance(v, Amount) else v for name, v in (values or {}).items()
        }
        message = super().__new__(cls, template % shown if shown else template)
        message.template, message.values = template, values or {}
        return message

    def __mod__(self, values: Any) -> "Message":
        return Message(self.template, values)

    def __str__(self) -> str:
        """So `str` of an exception keeps its message translatable."""
        return self

    def __reduce__(self) -> tuple[Any, ...]:
        return Message, (self.template, self.values)


class Amount(int):
    """A number in a message that is written with its reader's thousands separator."""


def _(template: str) -> Message:
    """Marks text for the catalogs. Fill it in as gettext's: `_("%(n)s cards") % {"n": 3}`."""
    return Message(template)
