"""A file of any kind that we read, as the games in it."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from itertools import islice

from games.notation.boards import board_from
from games.notation.entries import entries_of
from games.notation.faults import Unreadable
from games.notation.log import ReadGame, RefusedGame
from games.notation.readings import Budget
from games.notation.records import deal_recorded, games_in_record, json_in, read_recorded
from games.notation.solutions import deals_named, read_entry
from games.notation.text import decode, lines_of
from games.rules import Board

# Its banner, then a position or a move in words.
_FC_SOLVE_STEPS = re.compile(r"-=-=-=-\s{1,40}(?:Move |[^#\n]{0,30}H-. C-. D-. S-.)")


@dataclass(frozen=True, slots=True)
class Bounds:
    """The most that a file may hold. `events` is for each game, and `file_events` for them all."""

    bytes: int = 10_485_760
    games: int = 2000
    events: int = 10_000
    file_events: int = 150_000

    def check_size(self, size: int) -> None:
        if size > self.bytes:
            raise Unreadable(
                f"An imported file is at most {self.bytes:,} bytes. Split this one.",
                "limit_reached",
            )


@dataclass(frozen=True, slots=True)
class FoundGame:
    """A game that has been told apart from the others, but not yet played through."""

    deal: int | None
    _read: Callable[[], ReadGame]
    events: int = 1
    """How many it has at most, its deal included."""

    def read(self) -> ReadGame | RefusedGame:
        try:
            return self._read()
        except Unreadable as refusal:
            return RefusedGame(self.deal, refusal.fault, str(refusal))


def find_games(
    data: bytes, *, deal: int | None = None, bounds: Bounds | None = None
) -> list[FoundGame]:
    """`deal` is for moves with no header. Raises `Unreadable` for a fault of the whole file."""
    bounds = bounds or Bounds()
    bounds.check_size(len(data))
    text = decode(data)
    if not text.strip():
        raise Unreadable("This file is empty.")
    record = json_in(text)
    found = _in_record(record, bounds) if record else _in_text(text, deal, bounds)
    games, events = [], 0
    for game in found:
        games.append(game)
        events += game.events
        if len(games) > bounds.games:
            raise _too_many(f"{bounds.games:,} games")
        if events > bounds.file_events:
            raise _too_many(f"{bounds.file_events:,} events (deals, moves and undos)")
    if not games:
        raise Unreadable("There is no board, solution or record in this file.")
    return games


def read_board(data: bytes) -> Board:
    """The position in a file that holds one board. Raises `Unreadable`."""
    Bounds().check_size(len(data))
    entries = list(islice(entries_of(lines_of(decode(data))), 2))
    if not entries or not entries[0].board:
        raise Unreadable("There is no board in this file. Write a column or a row a line.")
    board = board_from(entries[0].board)
    if entries[1:] or entries[0].moves:
        more = entries[0].moves[0].number if entries[0].moves else entries[1].first_line
        raise Unreadable(f"Line {more}: there is more in this file than one board.")
    return board


def _too_many(limit: str) -> Unreadable:
    return Unreadable(f"An imported file holds at most {limit}. Split this one.", "limit_reached")


def _in_record(text: str, bounds: Bounds) -> Iterator[FoundGame]:
    for game in games_in_record(text):
        events = game.get("events") if isinstance(game, dict) else None
        count = min(len(events), bounds.events) if isinstance(events, list) else 1
        yield FoundGame(deal_recorded(game), partial(read_recorded, game, bounds.events), count)


def _in_text(text: str, deal: int | None, bounds: Bounds) -> Iterator[FoundGame]:
    if _FC_SOLVE_STEPS.search(text) and "=" * 20 in text:
        raise Unreadable(
            "fc-solve printed this solution a step at a time. Run it with `-m -snx` for the moves."
        )
    budget = Budget()
    for entry in entries_of(lines_of(text)):
        named = () if entry.board else deals_named(entry, deal)
        read = partial(read_entry, entry, deal, budget, bounds.events)
        words = sum(len(line.text.replace(",", " ").split()) for line in entry.moves)
        yield FoundGame(next(iter(named), None), read, min(1 + words, bounds.events))
