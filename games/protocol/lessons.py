"""The values and frames of going through a game together, and of pointing."""

from operator import not_
from typing import Literal, Self

from pydantic import Field

from games import rules
from games.protocol.values import AnyBoard, Card, CountedMove, LastEvent, Someone, Value


class Mark(Value):
    """A ring on `card`, or with `to` an arrow from it."""

    card: Card
    to: str | None = Field(
        default=None,
        pattern="^[0-9A-Za-z]{1,3}$",
        exclude_if=not_,
        description="A pile, or the card to pair with.",
    )

    @classmethod
    def of(cls, move: rules.Move) -> Self:
        return cls(card=move.card, to=move.to or None)

    def to_rules(self) -> rules.Move:
        return rules.Move(self.card, self.to or "")


class Marks(Someone):
    """Replaces this person's marks. They are on the presented board, if there is one."""

    type: Literal["marks"] = "marks"
    seq: int = Field(description="They lapse when the room's `seq` passes this.")
    host: bool
    marks: list[Mark]


class Presenting(Value):
    """The position that the host is showing. With a null `game` the room is back to live."""

    type: Literal["presenting"] = "presenting"
    game: str | None = None
    at: int | None = None
    moves: list[CountedMove] = []
    board: AnyBoard | None = None
    variant: str | None = Field(default=None, exclude_if=not_)
    deal: int | None = None
    last: LastEvent | None = Field(
        default=None, description="The event `at`. After `moves` it has the last one's steps."
    )
    request: str | None = Field(default=None, description="The id of the `present` command.")
