"""Games into and out of files."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import closing
from functools import partial
from typing import Annotated, cast

from django.db import Error as DatabaseError
from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.utils.http import content_disposition_header
from ninja import Query, Router
from pydantic import Field

from games import activity, rules
from games.actions.files import PreparedGame, prepare_file, store
from games.identity.people import Person
from games.languages import translate
from games.limits import quotas
from games.limits.definitions import limits
from games.notation import Format, RefusedGame
from games.protocol import values
from games.protocol.refusals import ErrorCode, Refusal, unavailable
from games.protocol.values import Value, VariantName
from games.queries import files
from games.web.api.errors import PROBLEMS
from games.web.identity import caller, caller_for_write, known_caller, new_token_of
from games.web.links import absolute, client_address
from games.web.lookups import game_for_caller
from games.wording import _
from games.workers import pool

router = Router(tags=["files"], by_alias=True)

_BYTES_IN_A_SMALL_IMPORT = 32_768
_EVENTS_WRITTEN_AT_ONCE = 300
_EVENTS_IN_A_SMALL_EXPORT = 30_000

_FILE = {"schema": {"type": "string", "format": "binary"}}
_TAKES_A_FILE = {
    "requestBody": {
        "required": True,
        "content": {
            "text/plain": {"schema": {"type": "string"}},
            "application/octet-stream": _FILE,
        },
    }
}
_GIVES_A_FILE = {
    "responses": {200: {"content": {"text/plain": _FILE, "application/json": {"schema": {}}}}}
}


class Imported(Value):
    id: str
    url: str
    title: str
    variant: str
    deal: int | None
    status: values.Status
    format: Format
    moves: int
    score: int
    start: values.AnyBoard
    note: str = Field(description="What the reader had to assume, if anything.")


class NotImported(Value):
    deal: int | None
    error: ErrorCode
    message: str


class Import(Value):
    games: list[Imported | NotImported]
    token: Annotated[str | None, Field(exclude_if=lambda token: token is None)] = None
    """Only for a caller who had no identity."""


@router.post("/games/import", response={200: Import, **PROBLEMS}, openapi_extra=_TAKES_A_FILE)
def import_games(
    request: HttpRequest, deal: str = "", variant: VariantName | None = None
) -> HttpResponse:
    """The body is a file of boards or solutions, or a record.

    `deal` is for moves with none, and `variant` for a Klondike board that does not say how many
    cards it turns. Without it such a board is refused, but Solvitaire's or PySolFC's is read as
    `klondike`, and its `note` says so.
    """
    try:
        number = rules.read_deal_number(deal) if deal.strip() else None
    except rules.BadDeal as error:
        raise Refusal("bad_message", str(error)) from None
    caller(request)
    data = _file_in(request)
    quotas.spend("imports", client_address(request))
    host = caller_for_write(request)
    job = partial(prepare_file, data, number, files.import_bounds(), variant)
    seconds = limits().import_seconds
    queue = pool.SMALL_IMPORTS if len(data) < _BYTES_IN_A_SMALL_IMPORT else pool.LARGE_IMPORTS
    with queue.reserve() as worker, closing(worker.stream(job, seconds)) as prepared:
        quotas.spend("imported_events", client_address(request), cast(int, next(prepared)))
        games = list(_stored(request, cast(Iterator[PreparedGame | RefusedGame], prepared), host))
    stored = any(isinstance(game, Imported) for game in games)
    answer = Import(games=games, token=new_token_of(request) if stored else None)
    # Ninja would check a thousand boards again, in Python, while moves wait.
    return HttpResponse(answer.model_dump_json(), content_type="application/json")


@router.get("/games/export", response={200: None, **PROBLEMS}, openapi_extra=_GIVES_A_FILE)
def export_my_games(
    request: HttpRequest,
    format: Query[files.ManyFormat] = "record",
    part: int | None = None,
    variant: values.VariantFilter = values.ALL_VARIANTS,
) -> HttpResponse:
    """The caller's games, oldest first, in a file that an import can take.

    If they need several, ask for each `part`, counted from 1. The one after the last is
    `not_found`, and leaving it out is `limit_reached`.
    """
    player = known_caller(request).id
    job = partial(files.export_games_of, player, format, part, variant)
    ending, *pieces = _written(job, files.export_size(player))
    name = f"freecell-games-{part}" if part and part > 1 else "freecell-games"
    return _download("".join(pieces), name + ending)


@router.get(
    "/games/{game_id}/export", response={200: None, **PROBLEMS}, openapi_extra=_GIVES_A_FILE
)
def export_game(
    request: HttpRequest, game_id: str, format: Query[Format] = "record", at: int | None = None
) -> HttpResponse:
    """`at` is the seq of the position for `board`, which is otherwise the last."""
    game = game_for_caller(request, game_id)
    if format == "board":
        text = files.export_position(game, at)
    elif at is not None:
        raise Refusal("bad_message", "`at` goes only with format=board.")
    else:
        job = partial(files.export_games, [game], format)
        text = "".join(_written(job, game.last_seq - game.first_seq))
    return _download(text, files.export_name(game, format))


def _file_in(request: HttpRequest) -> bytes:
    if request.content_type == "multipart/form-data":
        raise Refusal("bad_message", "Send the file itself as the body, not in a form.")
    return request.body


def _stored(
    request: HttpRequest, games: Iterable[PreparedGame | RefusedGame], host: Person
) -> Iterator[Imported | NotImported]:
    """A failure after the first game is saved goes into the answer, which says what was saved."""
    saved, failed = 0, False
    try:
        for game in games:
            if isinstance(game, RefusedGame):
                yield NotImported(deal=game.deal, error=game.error, message=translate(game.message))
                continue
            try:
                if not failed:
                    store(game, host)
                    saved += 1
            except (DatabaseError, Refusal):
                if not saved:
                    raise
                failed = True
            if failed:
                message = str(unavailable())
                yield NotImported(deal=game.game.deal, error="unavailable", message=message)
            else:
                yield _imported(request, game)
    except Refusal as refusal:
        if not saved:
            raise
        message = translate(
            _("The rest of the file was not read. %(reason)s") % {"reason": refusal.message}
        )
        yield NotImported(deal=None, error=refusal.code, message=message)
    activity.record("imported", games=saved, by=host.id)


def _imported(request: HttpRequest, prepared: PreparedGame) -> Imported:
    game = prepared.game
    return Imported(
        id=game.id,
        url=absolute(request, reverse("replay", args=[game.id])),
        title=game.title,
        variant=game.variant,
        deal=game.deal,
        status="won" if game.board.won else "unfinished",
        format=prepared.format,
        moves=game.moves,
        score=game.score,
        start=values.board_of(game.start),
        note=translate(prepared.note),
    )


def _written(job: Callable[[], Iterable[str]], events: int) -> list[str]:
    if events < _EVENTS_WRITTEN_AT_ONCE:
        return list(job())
    queue = pool.SMALL_EXPORTS if events < _EVENTS_IN_A_SMALL_EXPORT else pool.LARGE_EXPORTS
    with queue.reserve() as worker:
        return list(worker.stream(job, limits().export_seconds))


def _download(text: str, name: str) -> HttpResponse:
    kind = "application/json" if name.endswith(".json") else "text/plain; charset=utf-8"
    disposition = content_disposition_header(as_attachment=True, filename=name)
    return HttpResponse(text, content_type=kind, headers={"Content-Disposition": disposition})
