"""What a room has played: its games and races, and who has won them."""

from datetime import datetime

from pydantic import Field

from games.protocol.values import PersonId, Someone, Status, Value


class PlayedGame(Value):
    id: str
    variant: str
    deal: int | None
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


class Score(Someone):
    wins: int


class Scoreboard(Value):
    games: list[PlayedGame] = Field(description="Newest first. A race's are in order of place.")
    more: bool = Field(description="Whether older games were left out. `scores` counts them too.")
    scores: list[Score] = Field(description="Everyone who has a win, the highest score first.")
