"""Shorter ways through a line that somebody played, found with the rules alone.

Moves count as the player's did: where they used autoplay, the shorter ways use it too.
"""

import time
from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple, TypeAlias

from games.rules.choices import choices_of
from games.rules.moves import DRAW, IllegalMove, Move, Step
from games.rules.registry import variant_of
from games.rules.variant import AnyBoard

# A card's two moves are merged only if they lie this close together.
LONGEST_MERGE = 30
# Each draw shows a card, and the stock is never gone through more than twice for one.
MOST_DRAWS = 52
WINS_SHORTENED = 3


class Play(NamedTuple):
    """Holds one move of a line, with the boards on either side of it."""

    before: AnyBoard
    move: Move
    autoplay: bool
    after: AnyBoard


Line: TypeAlias = list[Play]


@dataclass(frozen=True, slots=True)
class Detour:
    """Says that `plays` lead from the position after `start` moves to that after `end`."""

    start: int
    end: int
    plays: Line


def line_played(start: AnyBoard, turns: Iterable[Sequence[Step]]) -> Line:
    """Reads a log, which has only steps. If autoplay ever showed, it was on wherever it fits."""
    rules, line, board = variant_of(start), [], start
    for steps in map(tuple, turns):
        move = rules.move_of(steps)
        line.append(_play(board, move, autoplay=rules.play(board, move).steps != steps))
        board = line[-1].after
    if not _uses_autoplay(line):
        return line
    automatic = [_play(play.before, play.move, autoplay=True) for play in line]
    return [on if on.after == off.after else off for on, off in zip(automatic, line, strict=True)]


def without_detours(line: Line, seconds: float) -> tuple[Line, list[Detour]]:
    """Finds what detours it can in that much processor time."""
    shorter = _shortened(line, time.thread_time() + seconds)
    detours: list[Detour] = []
    # From the end, so that each leaves the boards and the indexes before it as they were.
    for start, end, plays in reversed(list(_differences(line, shorter))):
        if (spliced := _spliced(line, start, end, plays)) is not None:
            detours.append(Detour(start, end, spliced[start : start + len(plays)]))
            line = spliced
    return line, detours[::-1]


def shortest_win(
    start: AnyBoard, line: Line, direct: Line, wins: Mapping[int, Sequence[Move]], seconds: float
) -> Line | None:
    """Chooses among `direct`, and `line` continued by a win from after any number of its moves.

    `direct` is `line` without its detours. The wins are the solver's, without autoplay.
    """
    halfway, autoplay = time.thread_time() + seconds / 2, _uses_autoplay(line)
    boards = [start, *(play.after for play in line)]
    found = [direct] if boards[-1].won else []
    for done, win in sorted(wins.items()):
        if found and time.thread_time() > halfway:
            break
        found.append(line[:done] + _counted_alike(boards[done], win, autoplay=autoplay))
    found.sort(key=len)
    shortened = (_shortened(win, halfway + seconds / 2) for win in found[:WINS_SHORTENED])
    return min(shortened, key=len, default=None)


def shortened_win(start: AnyBoard, win: Sequence[Move], seconds: float) -> Line:
    """Shortens one of the solver's wins, and counts it as a player with autoplay would."""
    return _shortened(_counted_alike(start, win, autoplay=True), time.thread_time() + seconds)


def _play(board: AnyBoard, move: Move, *, autoplay: bool) -> Play:
    return Play(board, move, autoplay, variant_of(board).play(board, move, autoplay=autoplay).board)


def _uses_autoplay(line: Line) -> bool:
    return any(play.autoplay for play in line)


def _key(board: AnyBoard) -> Hashable:
    return variant_of(board).position_key(board)


def _replayed(board: AnyBoard, plays: Iterable[Play]) -> Line:
    """Makes the same moves from another board. Raises `IllegalMove`."""
    rules, line = variant_of(board), []
    for play in plays:
        if board != play.before:
            move = rules.equivalent_move(play.move, play.before, board)
            play = _play(board, move, autoplay=play.autoplay)
        line.append(play)
        board = play.after
    return line


def _spliced(line: Line, start: int, end: int, plays: Line) -> Line | None:
    """Puts `plays` in place of `line[start:end]`, if they and the rest arrive where those did."""
    board = line[start].before
    with suppress(IllegalMove):
        middle = _replayed(board, plays)
        reached = middle[-1].after if middle else board
        if _key(reached) == _key(line[end - 1].after):
            rest = _replayed(reached, line[end:])
            if not rest or _key(rest[-1].after) == _key(line[-1].after):
                return line[:start] + middle + rest
    return None


def _shortened(line: Line, deadline: float) -> Line:
    line, length = _without_loops(line), -1
    while len(line) != length:
        length, start, arrivals = len(line), 0, _arrivals(line)
        while start < len(line) and time.thread_time() < deadline:
            for end, plays in _shortcuts(line, start, arrivals):
                if (spliced := _spliced(line, start, end, plays)) is not None:
                    line, arrivals = spliced, _arrivals(spliced)
                    break
            else:
                start += 1
    return line


def _without_loops(line: Line) -> Line:
    """Takes one pass, so that even the longest game is rid of its exact returns in time."""
    last_visit = {play.after: index for index, play in enumerate(line, 1)}
    kept, index = [], 0
    while index < len(line) and (index := last_visit.get(line[index].before, index)) < len(line):
        kept.append(line[index])
        index += 1
    return kept


def _arrivals(line: Line) -> dict[Hashable, int]:
    """After how many moves the line is last in each position."""
    return {_key(play.after): index for index, play in enumerate(line, 1)}


def _shortcuts(line: Line, start: int, arrivals: dict[Hashable, int]) -> Iterator[tuple[int, Line]]:
    """Shorter stretches that might replace `line[start:end]`, each with its `end`."""
    first = line[start]
    if (end := arrivals.get(_key(first.before), 0)) > start:
        yield end, []
    for choice in choices_of(first.before):
        play = _play(first.before, choice.move, autoplay=first.autoplay)
        if (end := arrivals.get(_key(play.after), 0)) > start + 1:
            yield end, [play]
    # Wherever a card moves twice, once or not at all is tried instead.
    for end, second in enumerate(line[start + 1 : start + LONGEST_MERGE], start + 2):
        if first.move != DRAW and second.move.card == first.move.card:
            between = line[start + 1 : end - 1]
            yield from ((end, between), (end, [*between, second]), (end, [second, *between]))
            return


def _differences(line: Line, shorter: Line) -> Iterator[tuple[int, int, Line]]:
    """Cuts both at the positions that they share, and yields where `shorter` takes fewer moves."""
    if not line:
        return
    keys = [_key(line[0].before), *(_key(play.after) for play in line)]
    visits: dict[Hashable, list[int]] = {}
    for index, key in enumerate(keys):
        visits.setdefault(key, []).append(index)
    shared = [(0, 0)]
    for done, board in enumerate([line[0].before, *(play.after for play in shorter)]):
        later = [index for index in visits.get(_key(board), ()) if index >= shared[-1][0]]
        shared += [(index, done) for index in later[:1] + later[-1:]]
    for (start, first), (end, last) in pairwise(shared):
        if last - first < end - start:
            yield start, end, shorter[first:last]


def _counted_alike(board: AnyBoard, win: Sequence[Move], *, autoplay: bool) -> Line:
    line: Line = []
    for move in win:
        line.append(_play(line[-1].after if line else board, move, autoplay=False))
    if autoplay:
        # Autoplay can spoil a win, by sending home a card that was taken back.
        with suppress(IllegalMove):
            return min(_with_autoplay(board, line), line, key=len)
    return line


def _with_autoplay(board: AnyBoard, win: Line) -> Line:
    """Leaves out the moves that autoplay makes, and draws only as needed. Raises `IllegalMove`."""
    rules, line = variant_of(board), []
    for play in (play for play in win if play.move != DRAW):
        for _ in range(MOST_DRAWS):
            card = play.move.card
            if board.won or (board.is_home(card) and not play.before.is_home(card)):
                break
            try:
                move = rules.equivalent_move(play.move, play.before, board)
                line.append(_play(board, move, autoplay=True))
            except IllegalMove:
                if not rules.is_well_formed(DRAW):
                    raise
                line.append(_play(board, DRAW, autoplay=True))
            board = line[-1].after
            if line[-1].move != DRAW:
                break
    if not board.won:
        raise IllegalMove("The line does not win with autoplay.")
    return line
