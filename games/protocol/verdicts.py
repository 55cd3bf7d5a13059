"""The solver's review of a game, as the HTTP API gives it."""

from pydantic import Field

from games.protocol.values import Move, Value, Verdict


class LosingMove(Value):
    """A place where a line went from winnable to lost."""

    seq: int = Field(description="The move that first reached the lost position.")
    earliest_seq: int = Field(
        description="Equal to `seq` when that move lost the game. When it is lower, unknown "
        "positions lie between the two, and the losing move is one of those on that line."
    )
    node: int = Field(description="The last position on the line that is known to be winnable.")
    line: list[Move] = Field(description="Wins from `node`, played without autoplay.")


class Review(Value):
    done: bool
    judged: int
    total: int = Field(description="The positions in the game, those of abandoned lines included.")
    verdicts: dict[str, Verdict] = Field(description="By node.")
    losing_moves: list[int] = Field(description="The seq of each move from winnable to lost.")
    turns: list[LosingMove]
