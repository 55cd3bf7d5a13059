"""What a room has played: its games and races, and who has won them."""

from datetime import datetime

from pydantic import Field

from games.protocol.values import PersonId, Someone, Status, Value


class PlayedGame(Value):
    id: str
    variant: str
    deal: int | None
    title: str
    status: Status
    name: str = Field(description="Who played it.")
    person: PersonId | None = Field(description="Their id.")
    race: str | None = Field(description="The race that it was part of.")
    place: int | None = Field(description="Its place in that race.")
    score: int
    moves: int
    untouched: bool = Field(description="Whether no move was ever made.")
    assisted: bool
    created_at: datetime


class PlayedRace(Value):
    """It is listed whole even when its racers have deleted their games."""

    id: str
    variant: str
    deal: int | None
    starts_at: datetime
    racers: int = Field(description="How many took part.")
    winners: list[Someone] = Field(description="Those for whom it counts in `wins`.")


class Score(Someone):
    points: int = Field(description="Those of their races, and one for each unassisted solo win.")
    wins: int = Field(description="Those solo wins, and their victories in races.")


class Scoreboard(Value):
    games: list[PlayedGame] = Field(description="Newest first. A race's are in order of place.")
    races: list[PlayedRace] = Field(description="Newest first.")
    more: bool = Field(description="Whether older ones were left out. `scores` counts them too.")
    scores: list[Score] = Field(description="Everyone who has a point, the most points first.")
