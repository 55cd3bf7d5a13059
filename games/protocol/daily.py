"""The daily deal, and the other ways in which a deal may be asked for."""

import re
from contextlib import suppress
from datetime import date
from typing import Annotated, TypeAlias

from pydantic import BaseModel, BeforeValidator, Field

from games.protocol.values import AnyBoard, DealNumber, Someone, Value
from games.rules.deal_tables import Difficulty


def read_day(text: object) -> date:
    """Pydantic alone would also take a number of seconds, or a date with a time."""
    if isinstance(text, date):
        return text
    if isinstance(text, str) and re.fullmatch("[0-9]{4}-[0-9]{2}-[0-9]{2}", text):
        with suppress(ValueError):
            return date.fromisoformat(text)
    raise ValueError("a date is written as YYYY-MM-DD")


Day: TypeAlias = Annotated[date, BeforeValidator(read_day)]
UtcOffset: TypeAlias = Annotated[int, Field(ge=-12 * 60, le=14 * 60)]


class DealChoice(BaseModel):
    """At most one of `deal`, `board`, `daily` and `difficulty`. With none, the deal is random."""

    deal: DealNumber | None = None
    board: AnyBoard | None = None
    board_title: str | None = Field(
        default=None,
        description="What the position is called. Left out, a `board` has the title under which "
        "the host saved or imported it.",
    )
    any_deal: bool = Field(default=False, description="A random deal need not be winnable.")
    daily: Day | None = Field(default=None, description="Deals that day's deal.")
    listed: bool | None = Field(
        default=False, description="A first attempt at `daily` may appear in its standings."
    )
    utc_offset: UtcOffset | None = Field(
        default=None,
        description="With `daily`: the minutes by which the player's clock is ahead of UTC. "
        "Their day then ends at their own midnight, and not when it ends everywhere.",
    )
    difficulty: Difficulty | None = Field(
        default=None, description="FreeCell only: by how few free cells the solver needs."
    )


class Standing(Someone):
    time: int = Field(description="The server's milliseconds from the deal to the win.")
    moves: int
    game: str | None = Field(
        description="Null until the caller has finished their own attempt or the day is over, "
        "and once it is deleted."
    )


class Daily(Value):
    date: Day
    variant: str
    deal: int
    standings: list[Standing] = Field(description="The 100 fastest of those who are listed.")


class Attempt(Value):
    """A player's first attempt at a day's deal."""

    time: int | None = Field(description="Null, like `moves`, unless it is ranked.")
    moves: int | None
    rankable: bool = Field(description="It is ranked, or will be if it is won.")
    listed: bool
    barred: bool = Field(description="The operator has taken it off the standings.")
    set_aside: bool = Field(description="It was left untouched, and the next deal resumes it.")


class OwnDaily(Value):
    date: Day
    attempt: Attempt | None
    room: str | None = Field(description="The code of a room in which that deal is in play.")
    won: list[Day] = Field(description="Every day whose deal was won on the day, in any attempt.")
    caught_up: list[Day] = Field(description="Every day whose deal was won later.")
