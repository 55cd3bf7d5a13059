"""The caller's games and imported boards, and the records that a game has set for them."""

from typing import Annotated

from django.http import HttpRequest
from ninja import Query, Router, Schema
from pydantic import Field

from games.actions.players.tallies import update_tally
from games.protocol.values import ALL_VARIANTS, AnyBoard, Status, Value, VariantFilter, board_of
from games.queries.access import check_may_see_records
from games.queries.play.games import get_game
from games.queries.players.history import games_of, imported_boards, is_counted_win, statistics_of
from games.web.api.errors import PROBLEMS
from games.web.identity import known_caller

router = Router(by_alias=True)

OWN_GAMES_LISTED = 50


class Records(Value):
    fastest: bool = Field(description="Whether it is the fastest of its player's several wins.")
    shortest: bool = Field(description="Whether it took the fewest moves of them.")
    streak: int = Field(description="Their wins in a row by now, or 0 if this game adds nothing.")


class ImportedBoard(Value):
    id: str
    title: str
    variant: str
    deal: int | None
    start: AnyBoard


class ImportedBoards(Value):
    boards: list[ImportedBoard]


class OwnGame(Value):
    id: str
    variant: str
    deal: int | None
    status: Status
    title: str


class WantedGames(Schema):
    variant: VariantFilter = ALL_VARIANTS
    id: list[Annotated[str, Field(pattern="^[0-9A-Za-z_-]{1,64}$")]] = Field(
        default=[], max_length=OWN_GAMES_LISTED, description="Only these games, however old."
    )


class OwnGames(Value):
    games: list[OwnGame]


@router.get("/games/{game_id}/records", response={200: Records, **PROBLEMS}, tags=["games"])
def show_records(request: HttpRequest, game_id: str) -> Records:
    """How a game stands in its player's statistics. Only they may ask."""
    game, person = get_game(game_id), known_caller(request)
    check_may_see_records(game, person)
    update_tally(person.id)
    figures = statistics_of(person.id, game.variant)
    counts = is_counted_win(game)
    # A first win has beaten nothing.
    has_others = figures.wins > 1
    return Records(
        fastest=has_others and figures.fastest == game,
        shortest=has_others and figures.shortest == game,
        streak=figures.streak if counts else 0,
    )


@router.get("/me/boards", response={200: ImportedBoards, **PROBLEMS}, tags=["players"])
def list_my_boards(request: HttpRequest, variant: VariantFilter = ALL_VARIANTS) -> ImportedBoards:
    """The caller's imported boards and named imports: the newest 200, with the named first."""
    games = imported_boards(known_caller(request).id, variant)
    boards = [
        ImportedBoard(
            id=game.id,
            title=game.title,
            variant=game.variant,
            deal=game.deal,
            start=board_of(game.start),
        )
        for game in games
    ]
    return ImportedBoards(boards=boards)


@router.get("/me/games", response={200: OwnGames, **PROBLEMS}, tags=["players"])
def list_my_games(request: HttpRequest, wanted: Query[WantedGames]) -> OwnGames:
    """The caller's newest 50 games, without the deals that they left untouched."""
    games = games_of(known_caller(request).id, wanted.variant)
    if wanted.id:
        games = games.filter(id__in=wanted.id)
    rows = games.values(*OwnGame.model_fields)[:OWN_GAMES_LISTED]
    return OwnGames.model_validate({"games": list(rows)})
