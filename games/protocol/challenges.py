"""A challenge as the HTTP API takes and shows it."""

from datetime import UTC, datetime
from typing import Annotated, TypeAlias

from pydantic import BaseModel, BeforeValidator, Field

from games.protocol.races import Racer, TimeLimit
from games.protocol.values import AnyBoard, DealNumber, PersonId, Someone, Value, VariantName
from games.rules.deal_tables import Difficulty

DEFAULT_SECONDS = 3600


def _read_moment(text: object) -> datetime:
    """Pydantic alone would also take a number, or a time that no database can hold."""
    moment = datetime.fromisoformat(text) if isinstance(text, str) else text
    if not isinstance(moment, datetime) or moment.tzinfo is None:
        raise ValueError("a time is written with its zone, as in 2030-05-01T19:00:00Z")
    if not 2000 <= moment.year < 3000:
        raise ValueError("the year must be from 2000 to 2999")
    return moment.astimezone(UTC)


Moment: TypeAlias = Annotated[datetime, BeforeValidator(_read_moment)]


class NewRound(BaseModel, strict=True):
    """At most one of `deal`, `difficulty`, `board`, `game` and `race`. With none, it is random."""

    variant: VariantName | None = Field(default=None, description="If left out, FreeCell.")
    deal: DealNumber | None = None
    difficulty: Difficulty | None = None
    board: AnyBoard | None = None
    game: str | None = Field(default=None, description="A finished game of the owner's.")
    race: str | None = Field(default=None, description="A finished race.")
    title: str | None = None
    note: str | None = None
    seconds: TimeLimit | None = Field(
        default=None, description=f"The limit of one attempt. If left out, {DEFAULT_SECONDS}."
    )
    closes_at: Moment | None = Field(default=None, description="No attempt starts after it.")


class OwnAttempt(Racer):
    """The caller's own result in a round."""

    ends_at: datetime | None = Field(description="Null for a result that the round began with.")
    table: str | None = Field(description="Null for such a result too, and once it is deleted.")


class Round(Value):
    number: int
    variant: str
    deal: int | None = Field(description="Null while it is hidden, and for a position.")
    board: AnyBoard | None = Field(description="The position, once it is no longer hidden.")
    title: str
    note: str
    seconds: int
    closes_at: datetime | None
    closed: bool
    shows_cards: bool = Field(description="Whether the caller may see its cards.")
    shows_games: bool = Field(description="Whether the caller may see other people's games.")
    entrants: int
    playing: list[PersonId] = Field(description="Whose attempt is under way.")
    winners: list[PersonId] = Field(description="Whose result is a `victory` as things stand.")
    attempt: OwnAttempt | None
    results: list[Racer] = Field(description="In the order of their places.")


class ChallengeStanding(Someone):
    points: int
    place: int = Field(description="Equal points share a place, and the next is skipped.")
    rounds: list[int | None] = Field(description="Their points in each, or null if not played.")


class Challenge(Value):
    id: str
    url: str
    title: str = Field(description="Empty once its owner has been erased.")
    owner: Someone | None
    mine: bool
    rounds: list[Round]
    standings: list[ChallengeStanding] = Field(description="The most points first.")
    removed: list[Someone] = Field(
        description="The owner is told of all, and others of themselves."
    )


class ChallengeListed(Value):
    id: str
    title: str
    mine: bool
    rounds: int
    to_play: int = Field(description="How many rounds the caller can start or carry on.")


class RoundTable(Value):
    person: PersonId
    seq: int
    board: AnyBoard


class RoundOnShow(Value):
    """A round that a host has dealt in their room. It does not give the challenge's link away."""

    game: str = Field(description="It is on show for as long as this is the room's game.")
    number: int
    count: int = Field(description="How many rounds its challenge has.")
    title: str
    note: str
