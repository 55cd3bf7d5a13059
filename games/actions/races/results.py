"""Dealing a racer's table, taking them out of a race, ending it, and saving its results.

The caller holds the lock of the race's room. Tables are locked after it, as their ids are higher.
An attempt at a round has no such room, and ends under its table's lock alone.
"""

from datetime import datetime

from django.db.models import QuerySet
from django.utils import timezone

from games import activity
from games.actions.play import log
from games.actions.players.tallies import recount
from games.actions.transactions import lock_rooms, raise_revisions
from games.models import Event, Game, Race, Racer, Room
from games.protocol.refusals import Refusal
from games.queries.races.reading import entry_of, read_race
from games.queries.races.snapshot import Entry
from games.wording import _


def unsettled_race(room: Room) -> Race | None:
    return Race.objects.filter(id=room.race_id, ended_at=None).first() if room.race_id else None


def deal_table(race: Race, person: str) -> tuple[Room, Event]:
    """Opens a racer's table, and returns it with its deal for `log.append`."""
    table = Room.objects.create(
        host_id=person, is_table=True, advice=Room.Advice.OFF, verdicts=False
    )
    return table, log.start_game(table, race.start, race.deal, race, title=race.title)


def clear_titles(races: QuerySet[Race]) -> None:
    """Takes the position's title off these races, and off the games that were played in them."""
    titled = races.exclude(title="")
    games = Game.objects.filter(race__in=titled)
    _lock_tables(games)
    raise_revisions(Room.objects.filter(id__in=games.values("room_id")))
    games.update(title="")
    titled.update(title="", titled_by="")


def retire(race: Race, person: str) -> None:
    """Withdraws a racer before the start, and gives up for them after it. A win stands."""
    games = race.games.filter(racer__person=person)
    _lock_tables(games)
    before, now = read_race(race), timezone.now()
    if person not in before.entries or before.ended_at(now):
        return
    if not before.has_run(now):
        delete_with_tables(games)
        race.racers.filter(person=person).delete()
    else:
        _save_result(race.racers.filter(person=person), before.entries[person])
        abandon_games(games, now)
    if race.starts_at and not read_race(race).racing(now):
        settle(race, now)


def end_attempt(attempts: QuerySet[Racer]) -> None:
    """Ends one attempt at a round, unless it is over already, and saves its result."""
    _lock_tables(Game.objects.filter(id__in=attempts.values("game")))
    racer = attempts.filter(status=Racer.Status.RACING).select_related("game__room").first()
    if racer and racer.ends_at:
        _save_result(attempts, entry_of(racer))
        abandon_games(
            Game.objects.filter(id=racer.game_id or ""), min(timezone.now(), racer.ends_at)
        )


def settle(race: Race, ended_at: datetime | None = None) -> None:
    """Ends the race unless it is over already, and saves its results."""
    # A move that holds a table's lock is saved first, and so is counted.
    _lock_tables(race.games.all())
    snapshot, now = read_race(race), timezone.now()
    race.ended_at = ended_at or snapshot.ended_at(now) or now
    if snapshot.has_run(now):
        for each in snapshot.standings(now):
            result = each.model_dump(include={"score", "moves", "time", "place"})
            status = Racer.Status.WON if each.status == "won" else Racer.Status.OUT
            race.racers.filter(person=each.person).update(status=status, **result)
        abandon_games(race.games.all(), race.ended_at)
    else:
        race.starts_at = None
        race.racers.update(status=Racer.Status.OUT)
        delete_with_tables(race.games.all())
    race.save(update_fields=["starts_at", "ended_at"])
    room = race.room.code if race.room else None
    activity.record_on_commit("race_over", room=room, race=race.id, ran=snapshot.has_run(now))


def delete_with_tables(games: QuerySet[Game]) -> None:
    """A table has only its one game, and so cannot outlast it."""
    keys = list(games.values_list("id", flat=True))
    recount(Game.objects.filter(id__in=keys))
    Room.objects.filter(is_table=True, games__in=keys).delete()
    Game.objects.filter(id__in=keys).only("id").delete()


def check_still_racing(game: Game, now: datetime) -> None:
    """Ending a race or leaving it ends the game, so only the two times remain to be checked."""
    assert game.race
    if now < game.created_at:
        raise Refusal("forbidden", _("The race has not started yet."))
    if game.status != Game.Status.PLAYING or now >= game.created_at + game.race.limit:
        raise Refusal("game_over", _("Your race is over."))


def _save_result(racer: QuerySet[Racer], entry: Entry) -> None:
    status = Racer.Status.WON if entry.status == "won" else Racer.Status.OUT
    racer.update(status=status, score=entry.score, moves=entry.moves, time=entry.time)


def _lock_tables(games: QuerySet[Game]) -> None:
    lock_rooms(Room.objects.filter(id__in=games.values("room_id")))


def abandon_games(games: QuerySet[Game], at: datetime) -> None:
    playing = games.filter(status=Game.Status.PLAYING)
    raise_revisions(Room.objects.filter(id__in=playing.values("room_id")))
    playing.update(status=Game.Status.UNFINISHED, ended_at=at)
