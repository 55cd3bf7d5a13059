"""A race as the HTTP API and a room's socket show it."""

from datetime import datetime
from typing import Annotated, Literal, TypeAlias

from pydantic import Field

from games.protocol.values import Someone, Value

RaceStatus: TypeAlias = Literal["open", "countdown", "running", "over"]
RacerStatus: TypeAlias = Literal["racing", "won", "out"]
TimeLimit: TypeAlias = Annotated[int, Field(ge=10, le=3600)]


class Racer(Someone):
    status: RacerStatus
    score: int
    moves: int
    time: int | None = Field(description="Milliseconds from their start to the saving of the win.")
    place: int = Field(description="Equal results share a place, and the next is skipped.")
    points: int = Field(description="One for each racer below, and one for winning the deal.")
    victory: bool = Field(description="A first place that won the deal, or is ahead of someone.")
    game: str | None = Field(
        description="Null before the start, once deleted, and to a rival who is still racing."
    )


class Race(Value):
    id: str
    variant: str
    status: RaceStatus
    deal: int | None = Field(description="Null until it runs, and for a position.")
    title: str = Field(description="That of its position. It may be empty.")
    seconds: int = Field(description="The time limit.")
    starts_at: datetime | None = Field(description="Null while it is open, and if it never ran.")
    ends_at: datetime | None = Field(description="When the time limit is reached.")
    ended_at: datetime | None = Field(description="When it was over, which may be sooner.")
    timed_out: bool = Field(description="Whether the time limit ended it.")
    table: str | None = Field(description="The code of the caller's own table, from the start on.")
    racers: list[Racer] = Field(description="In the order of their places.")
