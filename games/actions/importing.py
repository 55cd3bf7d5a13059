"""Storing the games of a file. All the work is done before a game's transaction begins."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from django.db import connection
from django.utils import timezone

from games.actions.log import advance
from games.actions.players import enrol
from games.actions.transactions import writing
from games.identity.people import Person
from games.models import Event, Game
from games.models.statements import Statement, inserting
from games.notation import Bounds, Format, FoundGame, ReadGame, RefusedGame, Unreadable, find_games
from games.protocol.refusals import Refusal


@dataclass(frozen=True, slots=True)
class PreparedGame:
    """Not yet saved. It can be sent from the process that made it to the one that saves it."""

    game: Game
    inserts: list[Statement]
    format: Format
    note: str


def games_in(data: bytes, deal: int | None, bounds: Bounds) -> list[FoundGame]:
    try:
        return find_games(data, deal=deal, bounds=bounds)
    except Unreadable as fault:
        raise Refusal(fault.fault, str(fault)) from None


def prepare_file(
    data: bytes, deal: int | None, bounds: Bounds
) -> Iterator[int | PreparedGame | RefusedGame]:
    """First the number of the file's events, so that it can be refused whole, then its games."""
    games = games_in(data, deal, bounds)
    yield sum(found.events for found in games)
    for found in games:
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
    with writing(), connection.cursor() as cursor:
        game.host_id = enrol(host).id if isinstance(host, Person) else host
        game.save(force_insert=True)
        for statement, values in prepared.inserts:
            cursor.execute(statement, values)
    return game


def _inserts(events: Sequence[Event]) -> Iterator[Statement]:
    """`bulk_create` would build these while holding SQLite's one write lock."""
    size = min(500, connection.ops.bulk_batch_size(Event._meta.concrete_fields, events))
    return (inserting(events[at : at + size]) for at in range(0, len(events), size))
