"""Playing and storing a line in which any move may have autoplay."""

from collections.abc import Iterable

from games.protocol.values import CountedMove, play_line
from games.rules.moves import pack_moves, unpack_moves
from games.rules.variant import AnyBoard, Turn

_AUTOPLAY = "+"


def play_counted(board: AnyBoard, line: list[CountedMove]) -> Turn[AnyBoard]:
    """Returns the last turn, and refuses an illegal move."""
    with_autoplay = {number for number, move in enumerate(line, 1) if move.autoplay}
    return play_line(board, (move.to_rules() for move in line), with_autoplay)


def pack_line(line: Iterable[CountedMove]) -> str:
    return " ".join(pack_moves([move.to_rules()]) + _AUTOPLAY * move.autoplay for move in line)


def unpack_line(text: str) -> list[CountedMove]:
    moves = unpack_moves(text.replace(_AUTOPLAY, ""))
    return [
        CountedMove.of(move).model_copy(update={"autoplay": word.endswith(_AUTOPLAY)})
        for move, word in zip(moves, text.split(), strict=True)
    ]
