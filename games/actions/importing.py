"""Storing the games of a file. All the work is done before a game's transaction begins."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from django.db import connections
from django.utils import timezone

from games.actions.log import advance
from games.actions.players import enrol
from games.actions.writing import writing
from games.limits import limits
from games.models import Event, Game
from games.notation import Bounds, Format, FoundGame, ReadGame, RefusedGame, Unreadable, find_games
from games.people import Person
from games.protocol.refusals import Refusal

_Insert = tuple[str, list[Any]]


@dataclass(frozen=True, slots=True)
class PreparedGame:
    """Not yet saved. It can be sent from the process that made it to the one that saves it."""

    game: Game
    inserts: list[_Insert]
    format: Format
    note: str


def import_bounds() -> Bounds:
    return Bounds(limits().import_bytes, limits().import_games, limits().game_events)


def games_in(data: bytes, deal: int | None, bounds: Bounds) -> list[FoundGame]:
    try:
        return find_games(data, deal=deal, bounds=bounds)
    except Unreadable as fault:
        raise Refusal(fault.fault, str(fault)) from None


def prepare_file(
    data: bytes, deal: int | None, bounds: Bounds
) -> Iterator[PreparedGame | RefusedGame]:
    for found in games_in(data, deal, bounds):
        read = found.read()
        yield read if isinstance(read, RefusedGame) else prepare(read)


def prepare(read: ReadGame) -> PreparedGame:
    log, now = read.log, timezone.now()
    game = Game(
        deal=log.deal,
        packed_start=log.start.pack(),
        status=Game.Status.UNFINISHED,
        assisted=log.assisted,
        imported=True,
        created_at=now,
    )
    events = [
        advance(game, e.arrival, seq=seq, at=e.at or now, clock=e.clock, advised=e.advised)
        for seq, e in enumerate(log.events, game.first_seq)
    ]
    # However old a record is, its import is activity: `prune` must not take it the same night.
    game.active_at = now
    return PreparedGame(game, list(_inserts(events)), read.format, read.note)


def store(prepared: PreparedGame, host: Person | str | None) -> Game:
    """All of a game or none of it. `host` is a person, a player's id, or nobody."""
    game = prepared.game
    with writing(), connections["default"].cursor() as cursor:
        game.host_id = enrol(host).id if isinstance(host, Person) else host
        game.save(force_insert=True)
        for statement, values in prepared.inserts:
            cursor.execute(statement, values)
    return game


def _inserts(events: Sequence[Event]) -> Iterator[_Insert]:
    """What `bulk_create` would run. It takes longer to build these than to run them, and it
    would do so while holding SQLite's one write lock."""
    database = connections["default"]
    quote = database.ops.quote_name
    fields = [field for field in Event._meta.concrete_fields if not field.primary_key]
    names = ", ".join(quote(str(field.column)) for field in fields)
    row = f"({', '.join(['%s'] * len(fields))})"
    size = min(500, database.ops.bulk_batch_size(fields, events))
    for batch in (events[at : at + size] for at in range(0, len(events), size)):
        rows = ", ".join([row] * len(batch))
        values = [
            field.get_db_prep_save(getattr(event, field.attname), database)
            for event in batch
            for field in fields
        ]
        yield f"INSERT INTO {quote(Event._meta.db_table)} ({names}) VALUES {rows}", values
