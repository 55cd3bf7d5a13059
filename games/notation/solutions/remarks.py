"""Whether the prose between two paragraphs of moves is a remark, or the title of another game."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace

from games.notation.entries import Entry
from games.notation.errors import Unreadable
from games.notation.solutions.moves import WrittenMove, read_moves
from games.notation.solutions.readings import RetryBudget
from games.notation.solutions.text import play_entry

# A win is looked for only this far ahead, so that time follows the file's length.
_MOST_MOVES = 500
_MOST_DEALS_NAMED = 2
_MOST_PARTS = 10_000


def join_split_games(entries: Iterable[Entry], given: int | None) -> Iterator[Entry]:
    """A game goes on to its win, or if it has none, to the next sentence that names a deal."""
    budget = RetryBudget()
    for parts in _groups(entries):
        first = 0
        while first < len(parts):
            named = (at for at in range(first + 1, len(parts)) if parts[at].header)
            end = _end_of_win(parts, first, given, budget) or next(named, len(parts))
            yield replace(
                parts[first],
                moves=[line for part in parts[first:end] for line in part.moves],
                remarks=[line for part in parts[first + 1 : end] for line in part.remarks],
                skipped=parts[end - 1].skipped,
            )
            first = end


def _groups(entries: Iterable[Entry]) -> Iterator[list[Entry]]:
    parts: list[Entry] = []
    for entry in entries:
        if parts and (entry.board or not entry.remarks or len(parts) == _MOST_PARTS):
            yield parts
            parts = []
        parts.append(entry)
    yield parts


def _end_of_win(parts: Sequence[Entry], first: int, given: int | None, budget: RetryBudget) -> int:
    """The index after the part in which the game is won, or 0."""
    if first + 1 == len(parts):
        return 0
    moves: list[WrittenMove] = []
    ends: list[int] = []
    named = 0
    with suppress(Unreadable):
        for at in range(first, len(parts)):
            named += at > first and bool(parts[at].header)
            if named > _MOST_DEALS_NAMED or len(moves) >= _MOST_MOVES:
                break
            moves += read_moves(parts[at].moves)
            ends += [at + 1] * (len(moves) - len(ends))
    with suppress(Unreadable):
        *_, attempt = play_entry(parts[first], moves[:_MOST_MOVES], given, budget)
        if attempt.won:
            return ends[len(attempt.turns) - 1]
    return 0
