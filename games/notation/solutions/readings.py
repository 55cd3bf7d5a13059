"""What a solution leaves unsaid: automatic moves, and how many cards go to an empty column."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TypeAlias

from games.notation.errors import Unreadable, as_clause, quoted
from games.notation.solutions.moves import WrittenMove
from games.rules import (
    CELLS,
    COLUMNS,
    HOME,
    Board,
    Card,
    IllegalMove,
    Move,
    Turn,
    label,
    play,
    run_limit,
)
from games.rules.cards import builds_on, card_of
from games.rules.freecell.moves import top_run
from games.wording import _, sentences

# Each reading may play this many moves for each one written, so time follows the file's length.
OWN_TRIES = 6
# Past that it borrows from what the whole file has to spare, up to a share.
FILE_BUDGET = 200_000
GAME_SHARE = 10_000

_Counts: TypeAlias = Callable[[int, int], Sequence[int]]
"""From the most cards that can move, and the most that the cells alone allow, the counts to try."""


@dataclass(frozen=True, slots=True)
class Reading:
    """Says how to fill in what a solution leaves out. `READINGS` lists them, likeliest first."""

    autoplay: bool
    counts: _Counts
    description: str


def _any_count(most: int, _by_cells: int) -> Sequence[int]:
    return range(most, 0, -1)


LITERAL = Reading(False, lambda *_: [1], "")
READINGS = (
    LITERAL,
    Reading(True, lambda most, by_cells: [min(most, by_cells)], _("Read with autoplay.")),
    Reading(
        True, lambda most, _: [most], _("Read with autoplay, and whole runs to empty columns.")
    ),
    Reading(False, _any_count, _("The counts onto empty columns were worked out.")),
    Reading(True, _any_count, _("Read with autoplay; counts onto empty columns worked out.")),
)


@dataclass(slots=True)
class RetryBudget:
    left: int = FILE_BUDGET


@dataclass(frozen=True, slots=True)
class Attempt:
    """Holds the turns that one reading could play."""

    reading: Reading
    turns: Sequence[Turn[Board]]
    why_illegal: str = ""
    """Why the next move is illegal, if there is one."""
    cut_short: bool = False

    @property
    def won(self) -> bool:
        return bool(self.turns) and self.turns[-1].board.won

    def only_finishes(self, moves: Sequence[WrittenMove]) -> bool:
        """Whether moves after the win can be those that the game made by itself."""
        home = sum(move.to == HOME for move in moves)
        return len(moves) <= 2 * home and home < len(self.turns[-1].steps)


def best_reading(
    start: Board, moves: Sequence[WrittenMove], budget: RetryBudget, readings: Sequence[Reading]
) -> Attempt:
    """The first reading that wins, or else the first in which every move is legal."""
    attempts = []
    for reading in readings:
        attempts.append(_attempt(start, moves, reading, budget))
        if attempts[-1].won:
            return attempts[-1]
    best = max(attempts, key=lambda attempt: len(attempt.turns))
    cut_short = any(attempt.cut_short for attempt in attempts)
    if len(best.turns) == len(moves):
        return Attempt(best.reading, best.turns, cut_short=cut_short)
    move = moves[len(best.turns)]
    message = _("Move %(number)s, %(text)s: %(reason)s") % {
        "number": len(best.turns) + 1,
        "text": quoted(move.text),
        "reason": as_clause(best.why_illegal),
    }
    if cut_short:
        doubt = _("There were too many ways to count the moves onto empty columns to try all.")
        message = sentences(message, doubt)
    raise Unreadable(message, "illegal_move")


def _attempt(
    start: Board, moves: Sequence[WrittenMove], reading: Reading, budget: RetryBudget
) -> Attempt:
    """Depth first: play straight on, and after a dead end go back to the last count not tried."""
    own = OWN_TRIES * len(moves)
    allowance, tries = own + min(GAME_SHARE, budget.left), 0
    best = Attempt(reading, [])
    turns: list[Turn[Board]] = []
    untried: list[tuple[int, Move]] = []
    forks: set[tuple[int, Board]] = set()
    choice: Move | None = None
    while True:
        why_illegal = ""
        board = turns[-1].board if turns else start
        try:
            while len(turns) < len(moves) and not (turns and board.won):
                if choice is None:
                    choice, *others = _candidate_moves(board, moves[len(turns)], reading)
                    if others and (len(turns), board) in forks:
                        break
                    if others:
                        forks.add((len(turns), board))
                        untried.extend((len(turns), other) for other in reversed(others))
                if tries == allowance:
                    return Attempt(reading, best.turns, best.why_illegal, cut_short=True)
                tries += 1
                budget.left -= tries > own
                turns.append(play(board, choice, autoplay=reading.autoplay))
                board, choice = turns[-1].board, None
        except IllegalMove as refusal:
            why_illegal = str(refusal)
        if board.won or len(turns) > len(best.turns) or not (turns or best.turns):
            best = Attempt(reading, turns.copy(), why_illegal)
        if board.won or not untried:
            return best
        depth, choice = untried.pop()
        del turns[depth:]


def _candidate_moves(board: Board, move: WrittenMove, reading: Reading) -> list[Move]:
    """Lists the moves that a written move may mean: at least one, legal or not."""
    run = _movable(board, move)
    if move.count and move.count > len(run):
        raise IllegalMove(
            _("That is %(count)s cards, and only %(length)s can move together.")
            % {"count": move.count, "length": len(run)}
        )
    if move.count:
        counts: Sequence[int] = [move.count]
    elif move.to not in COLUMNS or move.to == move.source or len(run) == 1:
        counts = [1]
    elif target := board.column(move.to):
        counts = [len(run) - at for at, card in enumerate(run) if builds_on(card, target[-1])]
        if not counts:
            raise IllegalMove(
                _("No card from the %(card)s to the %(other)s can go on the %(target)s.")
                % {"card": label(run[0]), "other": label(run[-1]), "target": label(target[-1])}
            )
    else:
        most = min(len(run), run_limit(board, into_empty_column=True))
        counts = reading.counts(most, 1 + board.cells.count(None))
    return [Move(run[-count], move.to) for count in counts]


def _movable(board: Board, move: WrittenMove) -> tuple[Card, ...]:
    if move.suit:
        if not (top := board.home(move.suit)):
            raise IllegalMove(
                _("The %(card)s is not home yet.") % {"card": label(card_of(1, move.suit))}
            )
        return (card_of(top, move.suit),)
    if move.source in CELLS:
        if not (card := board.cell(move.source)):
            raise IllegalMove(_("Cell %(source)s is empty.") % {"source": move.source})
        return (card,)
    if not (column := board.column(move.source)):
        raise IllegalMove(_("Column %(source)s is empty.") % {"source": move.source})
    return top_run(column)
