"""Whether a paragraph of moves continues the game above it, or starts another."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace

from games.notation.entries import Entry
from games.notation.errors import Unreadable
from games.notation.solutions.moves import WrittenMove, read_moves
from games.notation.solutions.readings import RetryBudget
from games.notation.solutions.text import play_entry
from games.notation.text_lines import TextLine

# A win is looked for only this far ahead, so that time follows the file's length.
_MOST_MOVES = 500
_MOST_DEALS_NAMED = 2
_MOST_PARTS = 10_000
_MOVES_THAT_PROVE_A_DEAL = 12


def join_split_games(entries: Iterable[Entry], given: int | None) -> Iterator[Entry]:
    """A game goes on to its win, or if it has none, to the next sentence that names a deal.

    Moves after the win are a second solution if they win from the same start.
    """
    budget = RetryBudget()
    for parts in _groups(entries, budget):
        first, won = 0, None
        while first < len(parts):
            head, end = parts[first], 0
            if won and not head.header:
                again = replace(head, header=won.header, board=won.board, literal=won.literal)
                end = _end_of_win(again, parts, first, given, budget)
                head = again if end else head
            if not end and first + 1 < len(parts):
                end = _end_of_win(head, parts, first, given, budget)
            won = head if end else None
            end = end or _end_without_a_win(parts, first, given, budget)
            yield replace(
                head,
                moves=[line for part in parts[first:end] for line in part.moves],
                remarks=[line for part in parts[first + 1 : end] for line in part.remarks],
                stray_cards=[line for part in parts[first:end] for line in part.stray_cards],
                skipped=parts[end - 1].skipped,
            )
            first = end


def _is_numbered(entry: Entry) -> bool:
    return bool(entry.header and entry.header.certain)


def _opens_its_own_deal(entry: Entry, budget: RetryBudget) -> bool:
    """Tells a catalog's `#617 A. Player` from a remark, without playing every game twice."""
    if not _is_numbered(entry):
        return False
    with suppress(Unreadable):
        moves = read_moves(entry.moves[:_MOVES_THAT_PROVE_A_DEAL])[:_MOVES_THAT_PROVE_A_DEAL]
        if len(moves) == _MOVES_THAT_PROVE_A_DEAL:
            play_entry(entry, moves, None, budget)
            return True
    return False


def _groups(entries: Iterable[Entry], budget: RetryBudget) -> Iterator[list[Entry]]:
    parts: list[Entry] = []
    for entry in entries:
        is_apart = entry.board or not entry.may_continue or _opens_its_own_deal(entry, budget)
        if parts and (is_apart or len(parts) == _MOST_PARTS):
            if parts[-1].moves and entry.may_be_remarks:
                parts[-1].stray_cards.append(entry.board[0])
            yield parts
            parts = []
        parts.append(entry)
    yield parts


def _end_without_a_win(
    parts: Sequence[Entry], first: int, given: int | None, budget: RetryBudget
) -> int:
    """The index of the next part that names a deal, unless its moves belong to the game above."""

    def lines_in(start: int, end: int) -> list[TextLine]:
        return [line for part in parts[start:end] for line in part.moves]

    def is_legal(start: int, lines: list[TextLine]) -> bool:
        try:
            moves = read_moves(lines)
            play_entry(parts[start], moves[:_MOST_MOVES], given, budget)
        except Unreadable:
            return False
        return True

    named = (at for at in range(first + 1, len(parts)) if parts[at].header)
    end, following = next(named, len(parts)), next(named, len(parts))
    has_begun = any(part.moves or part.board for part in parts[first:end])
    if end == following:
        return end
    above, below = lines_in(first, end), lines_in(end, following)
    # If a later move is mistyped, the first line still shows which game these moves are of.
    for lines in (below, below[:1]):
        if (has_begun or _is_numbered(parts[end])) and is_legal(end, lines):
            return end
        if is_legal(first, above + lines):
            return following
    return end


def _end_of_win(
    head: Entry, parts: Sequence[Entry], first: int, given: int | None, budget: RetryBudget
) -> int:
    """The index after the last part of the game, if it is won from the start of `head`, or 0."""
    moves: list[WrittenMove] = []
    lengths: dict[int, int] = {}
    named = 0
    with suppress(Unreadable):
        for at in range(first, len(parts)):
            named += at > first and bool(parts[at].header)
            if named > _MOST_DEALS_NAMED or len(moves) >= _MOST_MOVES:
                break
            moves += read_moves(parts[at].moves)
            lengths[at + 1] = len(moves)
    try:
        *_, attempt = play_entry(head, moves[:_MOST_MOVES], given, budget)
    except Unreadable:
        return 0
    if not attempt.won:
        return 0
    end = last = next(end for end, length in lengths.items() if length >= len(attempt.turns))
    while last + 1 in lengths and not parts[last].header:
        last += 1
        # The paragraph's own moves are tested too, or a long finish above would excuse them.
        whole = attempt.only_finishes(moves[len(attempt.turns) : lengths[last]])
        if whole and attempt.only_finishes(moves[lengths[end] : lengths[last]]):
            end = last
    return end
