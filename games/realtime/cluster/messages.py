"""What processes tell one another. Any message may be lost, so none is the only record."""

import time
from typing import Annotated, Literal, TypeAlias

from pydantic import Field, TypeAdapter

from games.limits.definitions import limits
from games.protocol.frames import ChoicesGiven, Hold, LosingMoveGiven, Reactions, State
from games.protocol.players import Reconnect, Renamed
from games.protocol.values import Value, Verdict

# Every process subscribes to this topic, and to that of each room that it has open.
ALL_PROCESSES = "all"


def room_topic(room_id: int) -> str:
    return f"room.{room_id}"


def report_expiry() -> float:
    """A `CrowdShare` or `Headcount` is repeated on every beat, and expires after missing two."""
    return time.monotonic() + 2.4 * limits().beat_milliseconds / 1000


class Changed(Value):
    """An action was saved. Without a State, the receiver reads the room again."""

    kind: Literal["changed"] = "changed"
    seq: int
    revision: int
    state: State | None


class TableChanged(Value):
    """To the room in which a race is watched: an event was saved at one of its tables."""

    kind: Literal["table_changed"] = "table_changed"
    table_id: int
    state: State


class CrowdShare(Value):
    """The part of a room's crowd that is connected to one process."""

    kind: Literal["share"] = "share"
    anonymous: int
    names: dict[str, str]
    host_online: bool
    asking: bool = Field(default=False, description="The sender wants the others' shares now.")

    @property
    def watched(self) -> bool:
        return bool(self.anonymous or self.names)


class Gesture(Value):
    kind: Literal["gesture"] = "gesture"
    frame: Annotated[Hold | Reactions, Field(discriminator="type")]


class Judged(Value):
    kind: Literal["judged"] = "judged"
    game: str
    seq: int
    verdict: Verdict


class ChoicesJudged(Value):
    kind: Literal["choices_judged"] = "choices_judged"
    game: str
    frame: Annotated[ChoicesGiven | LosingMoveGiven, Field(discriminator="type")]


class Headcount(Value):
    """A public room's crowd, for the home page of every process."""

    kind: Literal["headcount"] = "headcount"
    room_id: int
    watchers: int
    host_online: bool


class HeadcountRequest(Value):
    """A process has just connected, and wants every `Headcount` now."""

    kind: Literal["headcount_request"] = "headcount_request"


Message: TypeAlias = (
    Changed
    | TableChanged
    | CrowdShare
    | Gesture
    | Judged
    | ChoicesJudged
    | Renamed
    | Reconnect
    | Headcount
    | HeadcountRequest
)

read_message = TypeAdapter[Message](Annotated[Message, Field(discriminator="kind")]).validate_json
