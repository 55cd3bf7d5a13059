"""What the solver says of a position's choices, and its review of a game."""

from typing import Self

from pydantic import Field

from games.protocol.values import CountedMove, Move, Value, Verdict
from games.solver import choices


class Choices(Value):
    """A position's legal moves, one for each different position that they lead to.

    A move off a foundation is listed only when no other is safe. Autoplay is off.
    """

    safe: list[Move] = Field(description="The position after it is winnable.")
    losing: list[Move] = Field(description="The position after it is lost.")
    unknown: list[Move]

    @classmethod
    def of(cls, judged: choices.Choices) -> Self:
        safe, losing, unknown = (
            [Move.of(move) for move in moves]
            for moves in (judged.safe, judged.losing, judged.unknown)
        )
        return cls(safe=safe, losing=losing, unknown=unknown)


class Analysis(Choices):
    verdict: Verdict
    line: list[Move] = Field(description="Wins when played without autoplay, or is empty.")


class ChoiceCounts(Value):
    safe: int
    losing: int
    unknown: int


class Detour(Value):
    """A stretch of the final line, and fewer moves that reach the same position."""

    start: int = Field(alias="from", description="A node.")
    to: int = Field(description="A later node. Which cell or column holds what may differ.")
    moves: list[CountedMove]


class Shortcuts(Value):
    detours: list[Detour] = Field(description="In the order of play. None overlaps another.")
    best: list[CountedMove] | None = Field(description="The shortest known win from the deal.")


class LosingMove(Value):
    """A place where a line went from winnable to lost."""

    seq: int = Field(description="The move that first reached the lost position.")
    earliest_seq: int = Field(
        description="Equal to `seq` when that move lost the game. When it is lower, unknown "
        "positions lie between the two, and the losing move is one of those on that line."
    )
    node: int = Field(description="The last position on the line that is known to be winnable.")
    line: list[Move] = Field(description="Wins from `node`, played without autoplay.")


class Review(Shortcuts):
    done: bool
    progress: float = Field(description="The share of the work that is done, from 0 to 1.")
    judged: int
    total: int = Field(description="The positions in the game, those of abandoned lines included.")
    verdicts: dict[str, Verdict] = Field(description="By node.")
    losing_moves: list[int] = Field(description="The seq of each move from winnable to lost.")
    turns: list[LosingMove]
    choices: dict[str, ChoiceCounts] = Field(
        description="By node, for each position of the final line that has a choice."
    )
