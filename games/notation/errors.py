"""Why a file, or one game in it, cannot be read."""

from typing import Literal, TypeAlias

from games.wording import Amount, Message, _

Fault: TypeAlias = Literal["bad_message", "illegal_move", "limit_reached"]

_LONGEST_QUOTE = 24


class Unreadable(ValueError):
    """A file or a game cannot be read. The message names the line or the move, and the cause."""

    def __init__(self, message: str, fault: Fault = "bad_message") -> None:
        super().__init__(message)
        self.fault = fault


def too_many_moves(moves: int, most_events: int) -> Unreadable:
    return Unreadable(
        _("A game has at most %(most_events)s events; this one has %(length)s moves.")
        % {"most_events": Amount(most_events), "length": Amount(moves)},
        "limit_reached",
    )


def quoted(text: str) -> str:
    """A piece of the file, short and harmless enough to show on a terminal."""
    shown = "".join(char if char.isprintable() else " " for char in text[:_LONGEST_QUOTE])
    return f"`{shown}…`" if len(text) > _LONGEST_QUOTE else f"`{shown}`"


def as_clause(sentence: object) -> str:
    """A sentence, ready to follow a colon."""
    text = str(sentence)
    clause = text[:1].lower() + text[1:]
    return text.reworded(clause) if isinstance(text, Message) else clause
