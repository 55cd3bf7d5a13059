"""Dividing a text file into its games. Each has a header or a board, moves, or both."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace

from games.notation.boards.piles import cards_in, is_ruler, piles_in
from games.notation.line_kinds import KindedLine, LineKind, kind_of, starts_a_board, with_kinds
from games.notation.solutions.headers import (
    EVERY_MOVE_WRITTEN,
    Header,
    read_bare_number,
    read_header,
)
from games.notation.solutions.moves import is_move, move_words
from games.notation.solutions.positions import BANNER, DIVIDER
from games.notation.text_lines import TextLine
from games.rules import COLUMNS, DECK, Card


@dataclass(slots=True)
class Entry:
    """Collects the lines of a text file that belong to one game."""

    header: Header | None = None
    board: list[TextLine] = field(default_factory=list)
    above_board: TextLine | None = None
    """The last line before the board, if that is words."""
    moves: list[TextLine] = field(default_factory=list)
    positions: list[list[TextLine]] = field(default_factory=list)
    """The boards that fc-solve printed after the first."""
    remarks: list[TextLine] = field(default_factory=list)
    """The prose that parts these moves from those above, which may be of the same game."""
    skipped: list[TextLine] = field(default_factory=list)
    """The prose since the header or the last line of cards or moves."""
    stray_cards: list[TextLine] = field(default_factory=list)
    """The lines of cards that were too few for a board, and so were taken for remarks."""
    may_continue: bool = False
    """Whether these moves may be more of the game above."""
    literal: bool = False
    _seen: set[Card] = field(default_factory=set)
    _labels: list[tuple[str, str]] = field(default_factory=list)

    @property
    def first_line(self) -> int:
        return (self.header.line if self.header else (self.board or self.moves)[0]).number

    @property
    def is_game(self) -> bool:
        certain = self.header and self.header.certain
        return bool(self.board or self.moves or self.stray_cards or certain)

    @property
    def lacks_cards(self) -> bool:
        return bool(self.board) and not self.moves and len(self._seen) < len(DECK)

    @property
    def may_be_remarks(self) -> bool:
        """Whether the board is so incomplete that it may be remarks within the game above."""
        is_scrap = bool(self.board) and 2 * len(self._seen) < len(DECK)
        return is_scrap and bool(self.moves) and not (self.header or self.literal)

    def is_remark(self, ahead: Sequence[KindedLine], *, after_gap: bool) -> bool:
        """Whether the line of cards at the start of `ahead` only comments on this game."""
        under_header = bool(self.header and not self.board)
        apart = under_header or self.ends_before(ahead[0][0], after_gap=after_gap)
        return apart and not self.positions and not starts_a_board(ahead)

    def kind_here(self, line: TextLine, kind: LineKind, previous: LineKind) -> LineKind:
        """Settles from what came before whether a line is of cards or of moves."""
        if kind is LineKind.CARDS_OR_MOVES:
            is_cards = self.lacks_cards and self._seen.isdisjoint(cards_in(line))
            is_cards = is_cards or (bool(self.positions) and previous is LineKind.BOARD)
            return LineKind.BOARD if is_cards else LineKind.MOVES
        if kind is LineKind.MOVES and self.lacks_cards and previous is LineKind.BOARD:
            return kind if any(map(is_move, move_words(line))) else LineKind.BOARD
        if kind is LineKind.BOARD and previous is LineKind.MOVES and not _labels_in(line):
            half_moves = 2 * sum(map(is_move, line.words)) >= len(line.words)
            return LineKind.MOVES if half_moves else kind
        return kind

    def add_to_board(self, line: TextLine) -> None:
        self.board.append(line)
        self._seen.update(cards_in(line))
        for name in [(pile.kind, pile.key) for pile in piles_in(line)]:
            self._labels = [*(other for other in self._labels if other != name), name]

    def ends_before(self, line: TextLine, *, after_gap: bool) -> bool:
        """Whether this line of a board starts another game."""
        whole, cards = len(self._seen) == len(DECK), cards_in(line)
        # One label may stand on several lines in a row, one for each cell.
        labels = [name for name in _labels_in(line) if name[0] != "column"]
        again = any(name in self._labels[:-1] for name in labels)
        if self.moves or self.positions or (self.header and self.literal) or again:
            return True
        if not after_gap or not self.board:
            return False
        if whole:
            return bool(cards or is_ruler(line) or set(labels) & set(self._labels))
        return 2 * len(cards & self._seen) > max(len(cards), len(COLUMNS) // 2)


def split_into_entries(lines: Iterable[TextLine]) -> Iterator[Entry]:
    """Yields an entry for each game. Titles, banners and trailers are left out."""
    found = False
    for entry in _divide(lines):
        if entry.is_game:
            found = True
            yield entry
    if not found and entry.header and not entry.skipped:
        yield entry


def _divide(lines: Iterable[TextLine]) -> Iterator[Entry]:
    entry, previous, literal = Entry(), LineKind.BLANK, False
    in_fc_solve = divided = False
    words_above: TextLine | None = None
    for ahead in with_kinds(lines):
        line, kind = ahead[0]
        after_gap = previous not in (LineKind.BOARD, LineKind.MOVES)
        literal = literal or EVERY_MOVE_WRITTEN in line.text.lower()
        kind = entry.kind_here(line, kind, previous)
        if kind is LineKind.BOARD and entry.is_remark(ahead, after_gap=after_gap):
            is_moves = kind_of(line.text) is LineKind.CARDS_OR_MOVES
            kind = LineKind.MOVES if is_moves else LineKind.PROSE
            entry.stray_cards += [] if is_moves else [line]
        header = _header_of(line, kind, entry, after_gap)

        if line.text.strip() == BANNER:
            if entry.moves or entry.positions:
                yield entry
                entry = Entry()
            in_fc_solve = divided = True
        elif in_fc_solve and line.text.strip() == DIVIDER:
            divided = True
        elif header and not _only_repeats(entry, header):
            yield entry
            entry, in_fc_solve = _entry_under(header, entry), False
        elif (
            kind is LineKind.BOARD and in_fc_solve and entry.board and (divided or entry.positions)
        ):
            if divided:
                entry.positions.append([])
            entry.positions[-1].append(line)
            entry.skipped, divided = [], False
        elif kind is LineKind.BOARD:
            if entry.ends_before(line, after_gap=after_gap and not in_fc_solve):
                yield entry
                entry = Entry()
            entry.above_board = entry.above_board if entry.board else words_above
            entry.add_to_board(line)
            entry.skipped, divided = [], False
        elif kind is LineKind.MOVES and not header:
            if entry.moves and (entry.skipped or (after_gap and not in_fc_solve)):
                yield entry
                entry = Entry(remarks=entry.skipped, may_continue=True)
            entry.moves.append(line)
            entry.skipped = []
        elif kind is LineKind.BLANK and entry.board and not (entry.moves or entry.skipped):
            entry.board.append(line)
        elif kind is LineKind.PROSE and not header:
            entry.skipped.append(line)
            in_fc_solve = in_fc_solve and not (entry.positions or entry.moves)

        if header:
            entry.moves.extend(filter(None, [header.moves]))
            kind = LineKind.MOVES if header.moves else LineKind.COMMENT
        if literal and (header or kind in (LineKind.BOARD, LineKind.MOVES)):
            entry.literal, literal = True, False
        if kind is not LineKind.BLANK:
            words_above = line if kind in (LineKind.PROSE, LineKind.COMMENT) else None
        previous = kind
    yield entry


def _entry_under(header: Header, above: Entry) -> Entry:
    if header.in_sentence and above.header and not above.is_game:
        return replace(above, header=header.with_deals(above.header.deals))
    # Under `#617` or a board, even a plain `Game 2` may be a remark.
    has_start = bool(above.board or (above.header and above.header.certain))
    in_a_game = has_start or above.moves or above.may_continue
    if (has_start and not header.certain) or (header.may_be_remark and in_a_game):
        return Entry(header, remarks=[*above.skipped, header.line], may_continue=True)
    return Entry(header)


def _header_of(line: TextLine, kind: LineKind, entry: Entry, after_gap: bool) -> Header | None:
    header = read_header(line) or (read_bare_number(line) if after_gap else None)
    if not header or header.certain:
        return header
    is_title = kind is LineKind.PROSE or (kind is LineKind.COMMENT and not entry.is_game)
    in_passing = header.in_sentence and not (is_title or header.moves)
    return None if in_passing or (entry.lacks_cards and not after_gap) else header


def _only_repeats(entry: Entry, header: Header) -> bool:
    """Whether the line adds nothing to the header or board above, as `Game 617` under `#617`."""
    if entry.moves or entry.positions or header.certain:
        return False
    if entry.board:
        return header.in_sentence
    if not entry.header:
        return False
    return header.deals == entry.header.deals or (header.in_sentence and entry.header.certain)


def _labels_in(line: TextLine) -> list[tuple[str, str]]:
    return [(pile.kind, pile.key) for pile in piles_in(line) if pile.kind != "unlabelled"]
