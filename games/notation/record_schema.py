"""The shape of the record, our own file format. Version 1 holds only FreeCell."""

from datetime import UTC, datetime
from typing import Annotated, Any, Literal, NamedTuple

from pydantic import AwareDatetime, BaseModel, ConfigDict, Field

from games.rules import Kind
from games.rules.registry import DEFAULT, VARIANTS
from games.rules.shuffle import LAST_DEAL

FORMAT = "freecell-live-record"
VERSION = 2
READABLE_VERSIONS = (1, VERSION)
OTHER_VARIANTS = tuple(name for name in VARIANTS if name != DEFAULT.name)

_FACE = "[A2-9TJQK][CDHS]"
_PILE = "(?:[1-9][0-9]?|[a-z])"
_SHORT_STEP = f"[1-9a-z]{{2}}:(?:{_FACE}){{1,13}}"
_LONG_STEP = f"~?{_PILE}>{_PILE}:{_FACE}[1-8]?(?:,{_FACE}[1-8]?)*"
_STEP = f"(?:{_SHORT_STEP}|{_LONG_STEP})"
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
            description="Source, target and cards, as in `6b:2C 6h:AC`. Empty for a known node. "
            "Version 2 also has `10>1:TS7,9S2`, with `~` in front if the cards turn over.",
        ),
    ] = ""


class RecordedBoard(BaseModel):
    model_config = ConfigDict(strict=True)

    columns: list[list[str]]
    cells: list[str | None]
    foundations: dict[str, int]


class _RecordedGame(BaseModel):
    model_config = ConfigDict(strict=True)

    deal: Annotated[int, Field(ge=1, le=LAST_DEAL)] | None
    status: Literal["won", "unfinished"]
    assisted: bool
    title: str = Field(default="", description="The name of an imported game, if it has one.")
    events: list[RecordedEvent] = Field(min_length=1, fail_fast=True)


class RecordedGame(_RecordedGame):
    variant: Literal["freecell"]
    start: RecordedBoard
    board: RecordedBoard


class RecordedOtherGame(_RecordedGame):
    """A game that only version 2 holds. Its boards are those of `frames.json`."""

    variant: str = Field(json_schema_extra={"enum": [*OTHER_VARIANTS]})
    start: dict[str, Any]
    board: dict[str, Any]


class Record(BaseModel):
    """Games of FreeCell Live, with every event, branch and time."""

    format: Literal["freecell-live-record"]
    version: Literal[1, 2]
    games: list[RecordedGame | RecordedOtherGame]
