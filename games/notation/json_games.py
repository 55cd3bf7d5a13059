"""A board, or a board and a list of moves, as JSON. Only FreeCell has a notation in text."""

from collections.abc import Mapping

from games.notation.boards.json_board import read_json_board, variants_of
from games.notation.boards.solvitaire import TABLEAU
from games.notation.errors import Unreadable, as_clause, too_many_moves
from games.notation.game_log import GameLog, LoggedEvent, ReadGame
from games.notation.record import deal_recorded
from games.rules import History, IllegalMove, Move, tree
from games.rules.moves import DRAW
from games.rules.registry import VARIANTS, variant_of
from games.wording import _


def write_json_solution(log: GameLog) -> dict[str, object]:
    """The start and the final line, in which autoplay's steps are moves of their own."""
    variant, board, moves = variant_of(log.start), log.start, []
    for node in log.line():
        steps = node.steps
        while steps and not board.won:
            moves.append(variant.move_of(steps))
            turn = variant.play(board, moves[-1])
            board, steps = turn.board, steps[len(turn.steps) :]
    return {
        "variant": variant.name,
        "deal": log.deal,
        "board": log.start.to_data(),
        "moves": [move.to_data() for move in moves],
    }


def moves_in(document: Mapping[str, object]) -> list[object]:
    """A State's `moves` is only a count."""
    return moves if isinstance(moves := document.get("moves"), list) else []


def read_json_game(
    document: Mapping[str, object], preferred: str | None, most_events: int
) -> ReadGame:
    """A board that fits several variants must be `preferred`.

    Solvitaire's files cannot name one, so they are read as the first, with a note.
    """
    fitting, note = variants_of(document), ""
    name = preferred if preferred in fitting else None
    if name is None and len(fitting) > 1 and TABLEAU in document:
        name = fitting[0]
        note = _(
            "The file does not say which game this is, so it was read as %(name)s. To have "
            "%(names)s, choose that and import it again."
        ) % {"name": name, "names": " or ".join(fitting[1:])}
    start, moves = read_json_board(document, name), moves_in(document)
    if isinstance(document.get("moves"), str | dict):
        raise Unreadable(_("This JSON's `moves` is not a list."))
    if len(moves) >= most_events:
        raise too_many_moves(len(moves), most_events)
    history = History(start)
    for number, written in enumerate(moves, 1):
        move = _move(written)
        if move is None or not variant_of(start).is_well_formed(move):
            raise Unreadable(
                _("Move %(number)s is not a move of %(game)s.")
                % {"number": number, "game": variant_of(start).title}
            )
        try:
            history.add(tree.move(history, move))
        except IllegalMove as refusal:
            raise Unreadable(
                _("Move %(number)s: %(reason)s") % {"number": number, "reason": as_clause(refusal)},
                "illegal_move",
            ) from None
    # A position from the middle of a numbered deal is a custom board.
    deal = deal_recorded(document)
    deal = deal if deal and VARIANTS[start.variant].deal(deal) == start else None
    log = GameLog(deal, list(map(LoggedEvent, history.arrivals)))
    return ReadGame(log, "solution" if moves else "board", note)


def _move(written: object) -> Move | None:
    match written:
        case {"card": str(card), "to": str(to)} if card:
            return Move(card, to)
        case {"draw": True}:
            return DRAW
    return None
