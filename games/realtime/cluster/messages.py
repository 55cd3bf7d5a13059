"""What relays tell one another. Any note may be lost, so none is the only record of anything."""

from typing import Annotated, Literal, TypeAlias

from pydantic import Field, TypeAdapter

from games.protocol.frames import Hold, Reactions, State
from games.protocol.values import Someone, Value, Verdict


class Changed(Value):
    """An action was saved. Without a State, the relay reads the room again."""

    kind: Literal["changed"] = "changed"
    seq: int
    revision: int
    state: State | None


class Share(Value):
    """The part of a room's crowd that sits in one process."""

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


class Renamed(Value):
    kind: Literal["renamed"] = "renamed"
    someone: Someone


class Carried(Value):
    """A browser has used a carry link, so the sockets that it had open name the wrong person."""

    kind: Literal["carried"] = "carried"
    person: str
    credential: str | None = Field(description="Null when all of that person's devices follow.")


class Headcount(Value):
    """A public room's crowd, for the home page of every process."""

    kind: Literal["headcount"] = "headcount"
    room_id: int
    watchers: int
    host_online: bool


class RollCall(Value):
    kind: Literal["roll_call"] = "roll_call"


Message: TypeAlias = Changed | Share | Gesture | Judged | Renamed | Carried | Headcount | RollCall

read_message = TypeAdapter[Message](Annotated[Message, Field(discriminator="kind")]).validate_json
