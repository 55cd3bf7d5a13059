"""Files of JSON, in which a game is a board, or a board and a list of moves."""

import json
import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress

from games.notation.boards.json_board import read_json_board, respelt, variants_of
from games.notation.boards.solvitaire import TABLEAU
from games.notation.entries import split_into_entries
from games.notation.errors import Unreadable, as_clause, too_many_moves
from games.notation.game_log import GameLog, LoggedEvent, ReadGame, assume_variant
from games.notation.text_lines import lines_of, without_email_quotes
from games.notation.titles import title_in
from games.rules import BadDeal, History, IllegalMove, Move, read_deal_number, tree
from games.rules.moves import DRAW
from games.rules.registry import VARIANTS, variant_of
from games.wording import _

_OPENING = r'(?:\[\s*+)?\{\s*+"'
# Within a line, only a whole field's name tells JSON from a remark.
_JSON_START = re.compile(rf'^[ \t]*+{_OPENING}|{_OPENING}[a-z ]{{1,20}}" ?:', re.MULTILINE)
_NOT_BLANK = re.compile(r"\S")


def write_documents(documents: Iterable[Mapping[str, object]], *, many: bool) -> Iterator[str]:
    """Yields the text of one object, or of an array with an object on each line."""
    yield "[\n" if many else ""
    for index, document in enumerate(documents):
        yield (",\n" if index else "") + json.dumps(document, separators=(",", ":"))
    yield "\n]\n" if many else "\n"


def title_above_json(text: str) -> str:
    start = _JSON_START.search(text := without_email_quotes(text))
    above = lines_of(text[: start.start()] if start else "")
    lines = [line for line in above if line.words and "```" not in line.text]
    return title_in(lines[-1] if lines else None)


def json_in(text: str) -> list[object] | None:
    """The JSON documents in a file, which has one, an array, or several in a row. None if none.

    A title, an email's `>` and a chat app's code fence are left out.
    """
    text = without_email_quotes(text)
    start = _JSON_START.search(text)
    if not start:
        return None
    _check_is_title(text[: start.start()])
    blank_lines = "\n" * text.count("\n", 0, start.start())
    text = blank_lines + text[start.start() :].rstrip().rstrip("`")
    documents, at, decoder = [], 0, json.JSONDecoder()
    try:
        while more := _NOT_BLANK.search(text, at):
            document, at = decoder.raw_decode(text, more.start())
            documents += document if isinstance(document, list) else [document]
    except json.JSONDecodeError as fault:
        cause = as_clause(fault.msg.removesuffix(" at").removesuffix(" starting"))
        raise Unreadable(
            _("Line %(lineno)s: this file is cut short or is not valid JSON (%(cause)s).")
            % {"lineno": fault.lineno, "cause": cause}
        ) from None
    except (ValueError, RecursionError):
        raise Unreadable("This JSON is nested too deeply, or has too long a number.") from None
    return documents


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


def deal_in(document: object) -> int | None:
    """The deal that a game names, as a number or as text."""
    written = document.get("deal") if isinstance(document, dict) else None
    if isinstance(written, int | float | str):
        with suppress(BadDeal):
            return read_deal_number(str(written).removesuffix(".0"))
    return None


def moves_in(document: Mapping[str, object]) -> list[object]:
    """A State's `moves` is only a count."""
    return moves if isinstance(moves := document.get("moves"), list) else []


def read_json_game(
    document: Mapping[str, object], preferred: str | None, most_events: int, title_above: str
) -> ReadGame:
    """A board that fits several variants must be `preferred`.

    Solvitaire's files cannot name one, so they are read as the first, with a note.
    """
    fitting, note = variants_of(document), ""
    name = preferred if preferred in fitting else None
    if TABLEAU in document:
        name, note = assume_variant(fitting, preferred)
    start, moves = read_json_board(document, name), moves_in(document)
    if isinstance(document.get("moves"), str | dict):
        raise Unreadable(_("This JSON's `moves` is not a list."))
    if len(moves) >= most_events:
        raise too_many_moves(len(moves), most_events)
    history = History(start)
    for number, written in enumerate(moves, 1):
        # Other solvers go on to play the cards that go home by themselves here.
        if history.current.board.won:
            break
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
    # A position from the middle of a numbered deal is a set position.
    deal = deal_in(document)
    deal = deal if deal and VARIANTS[start.variant].deal(deal) == start else None
    own_title = document.get("title")
    title = own_title if isinstance(own_title, str) else "" if deal else title_above
    log = GameLog(deal, list(map(LoggedEvent, history.arrivals)), title=title)
    return ReadGame(log, "solution" if moves else "board", note)


def _move(written: object) -> Move | None:
    match written:
        case {"card": str(card), "to": str() | int() | float() as to} if card:
            return Move(str(respelt(card)), "h" if to == "H" else str(respelt(to)))
        case {"draw": True}:
            return DRAW
    return None


def _check_is_title(text: str) -> None:
    """A stray card or number may be part of a title, but a whole game would be lost."""
    for entry in split_into_entries(lines_of(text)):
        if (entry.board and not entry.lacks_cards) or (entry.header and entry.moves):
            raise Unreadable(
                _("Line %(line)s: this file has a game as text, and then JSON. Import each alone.")
                % {"line": entry.first_line}
            )
