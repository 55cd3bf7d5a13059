"""Why a file, or one game in it, cannot be read."""

from typing import Literal, TypeAlias

from games.wording import Message

Fault: TypeAlias = Literal["bad_message", "illegal_move", "limit_reached"]

_LONGEST_QUOTE = 24


class Unreadable(ValueError):
    """A file or a game cannot be read. The message names the line or the move, and the cause."""

    def __init__(self, message: str, fault: Fault = "bad_message") -> None:
        super().__init__(message)
        self.fault = fault


def quoted(text: str) -> str:
    """A piece of the file, short and harmless enough to show on a terminal."""
    shown = "".join(char if char.isprintable() else " " for char in text[:_LONGEST_QUOTE])
    return f"`{shown}…`" if len(text) > _LONGEST_QUOTE else f"`{shown}`"


def as_clause(sentence: object) -> str:
    """A sentence, ready to follow a colon."""
    text = str(sentence)
    clause = text[:1].lower() + text[1:]
    return text.reworded(clause) if isinstance(text, Message) else clause
