"""The shape of the record, our own file format. Version 1."""

from datetime import UTC, datetime
from typing import Annotated, Literal, NamedTuple

from pydantic import AwareDatetime, BaseModel, ConfigDict, Field

from games.rules import Kind
from games.rules.shuffle import LAST_DEAL

FORMAT = "freecell-live-record"
VERSION = 1

_STEP = "[1-8a-dh]{2}:(?:[A2-9TJQK][CDHS]){1,13}"
_EARLIEST = datetime(1970, 1, 1, tzinfo=UTC)
_LATEST = datetime(3000, 1, 1, tzinfo=UTC)
_LONGEST_CLOCK = 2**53 - 1


class RecordedEvent(NamedTuple):
    """An array, so that the longest game fits the largest file."""

    kind: Kind
    node: Annotated[int, Field(ge=0, description="The place in the game's tree where it arrives.")]
    at: Annotated[AwareDatetime, Field(ge=_EARLIEST, lt=_LATEST)]
    clock: Annotated[int, Field(ge=0, le=_LONGEST_CLOCK, description="Milliseconds of play.")]
    advised: bool
    steps: Annotated[
        str,
        Field(
            pattern=f"^(?:{_STEP}(?: {_STEP})*)?$",
            description="Source, target and cards, as in `6b:2C 6h:AC`. Empty for a known node.",
        ),
    ] = ""


class RecordedBoard(BaseModel):
    model_config = ConfigDict(strict=True)

    columns: list[list[str]]
    cells: list[str | None]
    foundations: dict[str, int]


class RecordedGame(BaseModel):
    model_config = ConfigDict(strict=True)

    variant: Literal["freecell"]
    deal: Annotated[int, Field(ge=1, le=LAST_DEAL)] | None
    status: Literal["won", "unfinished"]
    assisted: bool
    start: RecordedBoard
    board: RecordedBoard
    events: list[RecordedEvent] = Field(min_length=1, fail_fast=True)


class Record(BaseModel):
    """Games of FreeCell Live, with every event, branch and time."""

    format: Literal["freecell-live-record"]
    version: Literal[1]
    games: list[RecordedGame]
