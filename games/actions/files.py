"""Storing the games of a file. All the work is done before a game's transaction begins."""

from collections.abc import Iterator
from dataclasses import dataclass

from django.utils import timezone

from games.actions.play.log import advance
from games.actions.players.profiles import get_or_create_player
from games.actions.text import clean_title
from games.actions.transactions import writing
from games.identity.people import Person
from games.limits.definitions import limits
from games.models import Event, Game, statements
from games.notation import Bounds, Format, FoundGame, ReadGame, RefusedGame, Unreadable, find_games
from games.protocol.refusals import Refusal
from games.wording import _


@dataclass(frozen=True, slots=True)
class PreparedGame:
    """Holds a game that is not yet saved, in a form that can pass between processes."""

    game: Game
    events: list[list[object]]
    """These are plain rows, because `bulk_create` would convert them under the write lock."""
    format: Format
    note: str


def games_in(data: bytes, deal: int | None, bounds: Bounds, variant: str | None) -> list[FoundGame]:
    try:
        return find_games(data, deal=deal, bounds=bounds, variant=variant)
    except Unreadable as fault:
        raise Refusal(fault.fault, str(fault)) from None


def prepare_file(
    data: bytes, deal: int | None, bounds: Bounds, variant: str | None = None
) -> Iterator[int | PreparedGame | RefusedGame]:
    """Yields the number of the file's events, so that it can be refused whole, then its games."""
    games = games_in(data, deal, bounds, variant)
    yield sum(found.events for found in games)
    for found in games:
        read = found.read()
        yield read if isinstance(read, RefusedGame) else prepare(read)


def prepare(read: ReadGame) -> PreparedGame:
    log, now = read.log, timezone.now()
    title = log.title[: limits().title_characters]
    note = read.note if title == log.title else _("Its name was too long, and has been cut short.")
    game = Game(
        title=clean_title(title),
        variant=log.start.variant,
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
    return PreparedGame(game, statements.values_of(events), read.format, note)


def store(prepared: PreparedGame, host: Person | str | None) -> Game:
    """Saves all of a game or none of it. `host` is a person, a player's id, or nobody."""
    game = prepared.game
    with writing():
        game.host_id = get_or_create_player(host).id if isinstance(host, Person) else host
        game.save(force_insert=True)
        statements.insert_values(Event, prepared.events)
    return game
