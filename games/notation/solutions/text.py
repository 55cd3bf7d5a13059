"""Games from boards and standard notation, and back to it."""

from collections.abc import Sequence

from games.notation.boards.other_games import is_other_game, klondike_from, not_freecell
from games.notation.boards.text import board_from, write_board
from games.notation.entries import Entry
from games.notation.errors import Unreadable, as_clause, quoted, too_many_moves
from games.notation.game_log import GameLog, LoggedEvent, ReadGame, assume_variant
from games.notation.solutions.headers import EVERY_MOVE_WRITTEN
from games.notation.solutions.moves import WrittenMove, read_moves, write_moves
from games.notation.solutions.positions import moves_through
from games.notation.solutions.readings import LITERAL, READINGS, Attempt, RetryBudget, best_reading
from games.notation.titles import title_in
from games.rules import Arrival, BadDeal, Board, Node, deal
from games.rules.registry import VARIANTS
from games.rules.shuffle import LAST_DEAL
from games.rules.tree import begin
from games.wording import _, sentences


def write_solution(log: GameLog) -> str:
    """Writes the final line, under a remark that stops readers from adding autoplay's moves."""
    remark = f"FreeCell Live, {log.status}, {EVERY_MOVE_WRITTEN}\n"
    head = f"#{log.deal} {remark}" if log.deal else f"# {remark}{write_board(log.start)}\n"
    return head + write_moves(log.start, [step for node in log.line() for step in node.steps])


def deals_named(entry: Entry, given: int | None) -> tuple[int, ...]:
    """The deals that an entry may be of, the likeliest first."""
    beside = () if given is None or entry.board else (given,)
    if entry.header and entry.header.in_sentence:
        return tuple(dict.fromkeys(beside + entry.header.deals))
    return entry.header.deals if entry.header else beside


def read_entry(
    entry: Entry, given: int | None, variant: str | None, budget: RetryBudget, most_events: int
) -> ReadGame:
    if is_other_game(entry.board):
        return _read_klondike(entry, variant)
    if entry.header and entry.header.other_game and not entry.board:
        raise not_freecell(entry.header.line, entry.header.other_game)
    lines = entry.moves
    if entry.positions:
        lines = list(moves_through(board_from(entry.board), entry.positions)) or lines
    moves = read_moves(lines)
    number, start, attempt = play_entry(entry, moves[: most_events - 1], given, budget)
    if not moves and not entry.board and entry.skipped:
        line = entry.skipped[0]
        raise line.refusal(
            _("%(text)s is not a line of moves.") % {"text": quoted(line.text.strip())}
        )
    if len(moves) >= most_events and not (attempt.won or start.won):
        raise too_many_moves(len(moves), most_events)
    # Without a win, nothing shows that a line with digits or cards held no moves, title or board.
    doubtful = [line for line in entry.remarks if any(map(str.isdigit, line.text))]
    doubtful += sorted(set(entry.stray_cards) - set(entry.skipped), key=lambda line: line.number)
    if doubtful and not attempt.won:
        raise doubtful[0].refusal(
            _(
                "%(text)s is not a line of moves. Put `//` before a remark, or the deal's "
                "number, as in #617, above another game."
            )
            % {"text": quoted(doubtful[0].text.strip())}
        )
    log = GameLog(number, _events(start, attempt), title=_title(entry, number))
    return ReadGame(log, "solution" if moves else "board", _note(entry, moves, attempt))


def play_entry(
    entry: Entry, moves: Sequence[WrittenMove], given: int | None, budget: RetryBudget
) -> tuple[int | None, Board, Attempt]:
    """Plays the moves from each start that the entry may mean, and takes the one that fits."""
    readings = [LITERAL] if entry.literal or entry.positions else READINGS
    played, refusals = [], []
    for number, start in _starts(entry, given):
        try:
            attempt = best_reading(start, [] if start.won else moves, budget, readings)
        except Unreadable as refusal:
            refusals.append(refusal)
            continue
        if attempt.won:
            return number, start, attempt
        played.append((number, start, attempt))
    if not played:
        raise refusals[0]
    if played[1:] and entry.header and entry.header.in_sentence and played[0][0] != given:
        raise entry.header.line.refusal(
            _(
                "this may be deal %(played)s or deal %(second)s. Put its number on a line of "
                "its own, as in #617."
            )
            % {"played": played[0][0], "second": played[1][0]}
        )
    return played[0]


def _read_klondike(entry: Entry, variant: str | None) -> ReadGame:
    fitting = [game.name for game in VARIANTS.values() if game.family == "klondike"]
    name, note = assume_variant(fitting, variant)
    start = klondike_from(entry.board, name)
    if entry.moves:
        raise entry.moves[0].refusal(_("only FreeCell's moves are read from text."))
    named = (number for number in deals_named(entry, None) if 1 <= number <= LAST_DEAL)
    number = next((number for number in named if VARIANTS[name].deal(number) == start), None)
    log = GameLog(number, [LoggedEvent(begin(start))], title=_title(entry, number))
    return ReadGame(log, "board", note)


def _title(entry: Entry, number: int | None) -> str:
    """A numbered deal goes by its number."""
    return "" if number else title_in(entry.above_board)


def _starts(entry: Entry, given: int | None) -> list[tuple[int | None, Board]]:
    named = deals_named(entry, given)
    dealt = [(number, deal(number)) for number in named if 1 <= number <= LAST_DEAL]
    if entry.board:
        # A number above a board is only a title, unless it deals that very board.
        board = board_from(entry.board)
        return [(next((number for number, start in dealt if start == board), None), board)]
    if not named:
        raise Unreadable(
            _(
                "Line %(first_line)s: these moves name no deal. Put its number above them, as "
                "in #617, or give the deal number beside the file."
            )
            % {"first_line": entry.first_line}
        )
    if not dealt:
        raise Unreadable(
            _("Line %(first_line)s: %(reason)s")
            % {"first_line": entry.first_line, "reason": as_clause(BadDeal(named[0]))}
        )
    return [*dealt]


def _events(start: Board, attempt: Attempt) -> list[LoggedEvent]:
    moves = (
        Arrival("move", Node(depth, depth - 1, depth, turn.steps, turn.board), turn.steps)
        for depth, turn in enumerate(attempt.turns, 1)
    )
    return [LoggedEvent(arrival) for arrival in (begin(start), *moves)]


def _note(entry: Entry, moves: Sequence[WrittenMove], attempt: Attempt) -> str:
    notes = [attempt.reading.description]
    unread = [line for line in entry.stray_cards[-1:] if line in entry.skipped]
    if (entry.moves or entry.positions) and not attempt.won:
        notes.append(_("Every move is legal, but the game is not won."))
        if attempt.cut_short:
            notes.append(_("Not every count onto an empty column was tried."))
        unread = entry.remarks + entry.skipped
    elif not (entry.moves or entry.board):
        notes.append(_("There are no moves under this deal's number."))
    elif attempt.won and not attempt.only_finishes(moves[len(attempt.turns) :]):
        ignored = _("Move %(number)s wins, so the moves after it were not played.")
        notes.append(ignored % {"number": len(attempt.turns)})
    if unread:
        notes.append(_("Line %(number)s was not read as moves.") % {"number": unread[0].number})
    return sentences(*notes)
