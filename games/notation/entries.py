"""Dividing a text file into its games. Each has a header or a board, moves, or both."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from games.notation.board_lines import is_ruler, label_of, read_board_line
from games.notation.faults import Unreadable
from games.notation.headers import EVERY_MOVE_WRITTEN, Header, read_bare_number, read_header
from games.notation.line_kinds import LineKind, kind_of
from games.notation.standard import is_move
from games.notation.text import Line
from games.rules import COLUMNS, DECK, Card


@dataclass(slots=True)
class Entry:
    header: Header | None = None
    board: list[Line] = field(default_factory=list)
    moves: list[Line] = field(default_factory=list)
    skipped: Line | None = None
    """The first line of prose since the header or the last line of cards or moves."""
    literal: bool = False
    _seen: set[Card] = field(default_factory=set)
    _labels: set[type] = field(default_factory=set)

    @property
    def first_line(self) -> int:
        return (self.header.line if self.header else (self.board or self.moves)[0]).number

    @property
    def is_game(self) -> bool:
        return bool(self.board or self.moves or (self.header and self.header.certain))

    @property
    def lacks_cards(self) -> bool:
        return bool(self.board) and not self.moves and len(self._seen) < len(DECK)

    def add_to_board(self, line: Line) -> None:
        self.board.append(line)
        self._seen.update(_cards_in(line))
        self._labels.update(filter(None, [label_of(line)]))

    def ends_before(self, line: Line, *, after_gap: bool) -> bool:
        """Whether this line of a board starts another game."""
        if self.moves or (self.header and self.literal) or label_of(line) in self._labels:
            return True
        if not after_gap or not self.board:
            return False
        cards = _cards_in(line)
        if len(self._seen) == len(DECK):
            return bool(cards or label_of(line) or is_ruler(line))
        return 2 * len(cards & self._seen) > max(len(cards), len(COLUMNS) // 2)


def entries_of(lines: Sequence[Line]) -> Iterator[Entry]:
    """Titles, banners and trailers are left out."""
    found = False
    for entry in _divide(lines):
        if entry.is_game:
            found = True
            yield entry
    if not found and entry.header and not entry.skipped:
        yield entry


def _divide(lines: Sequence[Line]) -> Iterator[Entry]:
    kinds = [kind_of(line) for line in lines]
    before_board = _leading_to_a_board(kinds)
    entry, previous, literal = Entry(), LineKind.BLANK, False
    for line, kind, board_follows in zip(lines, kinds, before_board, strict=True):
        after_gap = previous not in (LineKind.BOARD, LineKind.MOVES)
        literal = literal or EVERY_MOVE_WRITTEN in line.text.lower()
        header = read_header(line) or (read_bare_number(line) if after_gap else None)
        if header and not header.certain and entry.lacks_cards and not after_gap:
            header = None
        if kind is LineKind.CARDS_OR_MOVES:
            is_cards = entry.lacks_cards or (board_follows and previous is not LineKind.MOVES)
            kind = LineKind.BOARD if is_cards else LineKind.MOVES
        elif _is_slip_in_board(entry, line, kind, after_gap):
            kind = LineKind.BOARD
        elif kind is LineKind.BOARD and previous is LineKind.MOVES and _is_half_moves(line):
            kind = LineKind.MOVES

        if header:
            # `Game 617` under `#617` repeats it.
            if not (
                entry.header and entry.header.deals == header.deals and _is_bare(entry, header)
            ):
                yield entry
                entry = Entry(header)
            entry.moves.extend(filter(None, [header.moves]))
            kind = LineKind.MOVES if header.moves else LineKind.COMMENT
        elif kind is LineKind.BOARD:
            if entry.ends_before(line, after_gap=after_gap):
                yield entry
                entry = Entry()
            entry.add_to_board(line)
            entry.skipped, kind = None, LineKind.BOARD
        elif kind is LineKind.MOVES:
            if entry.moves and entry.skipped:
                if entry.skipped.number == entry.moves[-1].number + 1:
                    entry.moves.append(entry.skipped)  # To be refused as the moves it is not.
                else:
                    yield entry
                    entry = Entry()
            entry.moves.append(line)
            entry.skipped = None
        elif kind is LineKind.BLANK and entry.board and not (entry.moves or entry.skipped):
            entry.add_to_board(line)
        elif kind is LineKind.PROSE:
            entry.skipped = entry.skipped or line

        if literal and (header or kind in (LineKind.BOARD, LineKind.MOVES)):
            entry.literal, literal = True, False
        previous = kind
    yield entry


def _is_bare(entry: Entry, repeated: Header) -> bool:
    return not (entry.board or entry.moves or repeated.certain)


def _is_slip_in_board(entry: Entry, line: Line, kind: LineKind, after_gap: bool) -> bool:
    in_board = entry.lacks_cards and not after_gap
    return in_board and kind is LineKind.MOVES and not any(map(is_move, line.words))


def _is_half_moves(line: Line) -> bool:
    return not label_of(line) and 2 * sum(map(is_move, line.words)) >= len(line.words)


def _leading_to_a_board(kinds: Sequence[LineKind]) -> list[bool]:
    """For each line, whether the next line that leaves no doubt is a board's."""
    leads, next_kind = [], LineKind.BLANK
    for kind in reversed(kinds):
        leads.append(next_kind is LineKind.BOARD)
        if kind is not LineKind.CARDS_OR_MOVES:
            next_kind = kind
    return leads[::-1]


def _cards_in(line: Line) -> set[Card]:
    try:
        return set(read_board_line(line).cards)
    except Unreadable:
        return set()
