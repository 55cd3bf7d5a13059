"""Commands that were queued offline, and what becomes of them when they are sent over HTTP."""

from itertools import pairwise
from typing import Annotated, Literal, Self, TypeAlias

from pydantic import Field, model_validator

from games.protocol.commands import Deal, Jump, MakeMove, Redo, Undo
from games.protocol.values import PersonId, Value

Queued: TypeAlias = Annotated[MakeMove | Undo | Redo | Jump | Deal, Field(discriminator="type")]
Place: TypeAlias = Literal["room", "branch", "game"]


class Unsaved(Value):
    """One game's queued commands, as they would have gone up the room's socket."""

    room: str = Field(max_length=64, description="The room's code when they were made.")
    games: list[Annotated[str, Field(max_length=64)]] = Field(
        default=[],
        max_length=4,
        description="The ids of games last seen there. They find a room whose link has gone.",
    )
    person: PersonId | None = Field(default=None, description="Who the caller was at the time.")
    commands: list[Queued] = Field(min_length=1)
    ended: bool = Field(default=False, description="The player dealt again after them.")

    @model_validator(mode="after")
    def _check_one_game(self) -> Self:
        for before, command in pairwise(self.commands):
            if isinstance(command, Deal):
                raise ValueError("only the first command may be a deal")
            if command.after != before.id:
                raise ValueError("each command must name the one before it in `after`")
        if len({command.id for command in self.commands}) < len(self.commands):
            raise ValueError("each command needs an id of its own")
        return self


class SavedMoves(Value):
    game: str | None = Field(description="The game that holds them. Null if none was saved.")
    place: Place = Field(
        description="`room` if they fitted, `branch` if their game had moved on or been left, "
        "and `game` if they are a game of their own."
    )
    won: bool = Field(description="They end in a win.")
    room: str | None = Field(description="The code of the caller's room that shows that game.")
    refused: int = Field(description="So many commands, at the end, were not saved.")
    message: str = Field(description="Why not.")
