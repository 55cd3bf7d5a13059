"""Games from boards and standard notation, and back to it."""

from collections.abc import Sequence

from games.notation.boards import board_from, write_board
from games.notation.entries import Entry
from games.notation.faults import Unreadable, as_clause, quoted
from games.notation.headers import EVERY_MOVE_WRITTEN
from games.notation.log import GameLog, LoggedEvent, ReadGame
from games.notation.readings import LITERAL, READINGS, Attempt, Budget, best_reading
from games.notation.standard import WrittenMove, read_moves, write_moves
from games.rules import Arrival, BadDeal, Board, Node, deal
from games.rules.deals import LAST_DEAL
from games.rules.tree import begin


def write_solution(log: GameLog) -> str:
    """The final line. The remark keeps an unfinished game from being read as won by autoplay."""
    remark = f"FreeCell Live, {log.status}, {EVERY_MOVE_WRITTEN}\n"
    head = f"#{log.deal} {remark}" if log.deal else f"# {remark}{write_board(log.start)}\n"
    return head + write_moves(log.start, [step for node in log.line() for step in node.steps])


def deals_named(entry: Entry, given: int | None) -> tuple[int, ...]:
    """The deals that an entry may be of, the likeliest first."""
    if entry.header:
        return entry.header.deals
    return (given,) if given is not None and not entry.board else ()


def read_entry(entry: Entry, given: int | None, budget: Budget, most_events: int) -> ReadGame:
    starts = _starts(entry, given)
    moves = read_moves(entry.moves)
    if not moves and not entry.board and entry.skipped:
        raise entry.skipped.refusal(f"{quoted(entry.skipped.text.strip())} is not a line of moves.")

    refusals = []
    for number, start in starts:
        try:
            attempt = _read(start, moves, budget, most_events, literal=entry.literal)
        except Unreadable as refusal:
            refusals.append(refusal)
        else:
            log = GameLog(number, _events(start, attempt))
            return ReadGame(log, "solution" if moves else "board", _note(entry, attempt))
    raise refusals[0]


def _starts(entry: Entry, given: int | None) -> list[tuple[int | None, Board]]:
    named = deals_named(entry, given)
    dealt = [(number, deal(number)) for number in named if 1 <= number <= LAST_DEAL]
    if entry.board:
        # A number above a board is only a title, unless it deals that very board.
        board = board_from(entry.board)
        return [(next((number for number, start in dealt if start == board), None), board)]
    if not named:
        raise Unreadable(
            f"Line {entry.first_line}: these moves name no deal. Put its number above them, "
            "as in #617, or give the deal number beside the file."
        )
    if not dealt:
        raise Unreadable(f"Line {entry.first_line}: {as_clause(BadDeal())}")
    return [*dealt]


def _read(
    start: Board, moves: Sequence[WrittenMove], budget: Budget, most_events: int, *, literal: bool
) -> Attempt:
    fitting = [] if start.won else moves[: most_events - 1]
    attempt = best_reading(start, fitting, budget, [LITERAL] if literal else READINGS)
    if len(fitting) < len(moves) and not (attempt.won or start.won):
        raise Unreadable(
            f"A game has at most {most_events:,} events; this one has {len(moves):,} moves.",
            "limit_reached",
        )
    return attempt


def _events(start: Board, attempt: Attempt) -> list[LoggedEvent]:
    moves = (
        Arrival("move", Node(depth, depth - 1, depth, turn.steps, turn.board), turn.steps)
        for depth, turn in enumerate(attempt.turns, 1)
    )
    return [LoggedEvent(arrival) for arrival in (begin(start), *moves)]


def _note(entry: Entry, attempt: Attempt) -> str:
    notes = [attempt.reading.description]
    if entry.moves and not attempt.won:
        notes.append("Every move is legal, but the game is not won.")
        if attempt.cut_short:
            notes.append("Not every count onto an empty column was tried.")
        if entry.skipped:
            notes.append(f"Line {entry.skipped.number} was not read as moves.")
    elif not (entry.moves or entry.board):
        notes.append("There are no moves under this deal's number.")
    return " ".join(filter(None, notes))
