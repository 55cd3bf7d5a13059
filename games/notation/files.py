"""A file of any kind that we read, as the games in it."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import partial
from itertools import islice

from games import rules
from games.notation.boards.solvitaire import TABLEAU, solvitaire_board
from games.notation.boards.text import board_from
from games.notation.entries import split_into_entries
from games.notation.errors import Unreadable
from games.notation.game_log import GameLog, LoggedEvent, ReadGame, RefusedGame
from games.notation.record import deal_recorded, games_in_record, json_in, read_recorded
from games.notation.solutions.moves import move_words
from games.notation.solutions.readings import RetryBudget
from games.notation.solutions.remarks import join_split_games
from games.notation.solutions.text import deals_named, read_entry
from games.notation.text_lines import decode, lines_of
from games.rules import Board
from games.rules.shuffle import LAST_DEAL
from games.rules.tree import begin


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
    parsed = json_in(text)
    found = _in_text(text, deal, bounds) if parsed is None else _in_json(parsed, bounds)
    games, events = [], 0
    for game in found:
        games.append(replace(game, _read=partial(_with_note, game._read, deal)) if deal else game)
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
    text = decode(data)
    if isinstance(parsed := json_in(text), dict) and TABLEAU in parsed:
        return solvitaire_board(parsed)
    entries = list(islice(split_into_entries(lines_of(text)), 2))
    if not entries or not entries[0].board:
        raise Unreadable("There is no board in this file. Write a column or a row a line.")
    board = board_from(entries[0].board)
    after = entries[0].moves or [lines[0] for lines in entries[0].positions]
    if after or entries[1:]:
        more = after[0].number if after else entries[1].first_line
        raise Unreadable(f"Line {more}: there is more in this file than one board.")
    return board


def _too_many(limit: str) -> Unreadable:
    return Unreadable(f"An imported file holds at most {limit}. Split this one.", "limit_reached")


def _with_note(read: Callable[[], ReadGame], given: int) -> ReadGame:
    game = read()
    if game.log.deal == given or (0 < given <= LAST_DEAL and game.log.start == rules.deal(given)):
        return game
    named = f"names deal {game.log.deal}" if game.log.deal else "has a board of its own"
    note = f"The file {named}, so the number given beside it, {given}, was not used."
    return replace(game, note=f"{note} {game.note}".rstrip())


def _in_json(parsed: object, bounds: Bounds) -> Iterator[FoundGame]:
    if isinstance(parsed, dict) and TABLEAU in parsed:
        log = GameLog(None, [LoggedEvent(begin(solvitaire_board(parsed)))])
        yield FoundGame(None, partial(ReadGame, log, "board"))
        return
    for game in games_in_record(parsed):
        events = game.get("events") if isinstance(game, dict) else None
        count = min(len(events), bounds.events) if isinstance(events, list) else 1
        yield FoundGame(deal_recorded(game), partial(read_recorded, game, bounds.events), count)


def _in_text(text: str, deal: int | None, bounds: Bounds) -> Iterator[FoundGame]:
    budget = RetryBudget()
    for entry in join_split_games(split_into_entries(lines_of(text)), deal):
        named = () if entry.board else deals_named(entry, deal)
        read = partial(read_entry, entry, deal, budget, bounds.events)
        words = len(entry.positions) or sum(len(move_words(line)) for line in entry.moves)
        yield FoundGame(next(iter(named), None), read, min(1 + words, bounds.events))
