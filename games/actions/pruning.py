"""Deleting what has lain untouched since a cutoff. It happens only when an operator asks.

What is due is listed first, with no lock held. It is then deleted in small batches, so that the
server's moves get their turn in between.
"""

import time
from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from django.db import connection
from django.db.models import Exists, F, OuterRef, Q, QuerySet, Value

from games.actions.batches import BATCH_COST, GAME_COST, batch_transaction, in_batches
from games.actions.races.lifecycle import delete_race
from games.actions.races.results import delete_with_tables
from games.actions.rooms.hosting import delete_room
from games.actions.transactions import raise_revisions
from games.models import (
    Challenge,
    DailyResult,
    Game,
    Guesser,
    Player,
    Race,
    Racer,
    Remark,
    Report,
    Room,
    Round,
)
from games.queries.challenges.reading import unsaved_attempts

_ROOM_COST = Value(200)
_RACE_COST = Value(BATCH_COST)
_CHALLENGE_COST = Value(10)
_REPORT_COST = Value(1)
_PLAYER_COST = Value(10)


@dataclass(frozen=True)
class Deletion:
    """Holds the keys of the rows of one kind that were due, and deletes them."""

    noun: str
    batches: list[list[Any]]
    remove: Callable[[list[Any]], int]
    """Checks each key again under its lock, since someone may have come back."""

    def __len__(self) -> int:
        return sum(map(len, self.batches))

    def delete(self, batch: list[Any], sleep: Callable[[float], object] = time.sleep) -> int:
        """Deletes those of the batch that are still due, and returns how many they were."""
        with batch_transaction(sleep):
            return self.remove(batch)


def plan(
    cutoff: datetime,
    *,
    rooms: bool,
    unfinished: bool,
    won: bool,
    players: bool,
    races: bool = False,
    challenges: bool = False,
    reports: bool = False,
) -> list[Deletion]:
    """In the order of deletion. Each list allows for those before it, so a dry run is exact."""
    recent_chat = Remark.objects.filter(at__gte=cutoff)
    idle_room = Q(~Exists(recent_chat.filter(room=OuterRef("pk"))), active_at__lt=cutoff)
    idle_race = Q(created_at__lt=cutoff, round=None) & ~Q(starts_at__gte=cutoff)
    closes_later = Round.objects.filter(challenge=OuterRef("pk"), closes_at__gte=cutoff)
    idle_challenge = Q(~Exists(closes_later), active_at__lt=cutoff, deleted=False)
    entries = Racer.objects.filter(race__ended_at=None)
    statuses = [each for each in Game.Status if (won if each == Game.Status.WON else unfinished)]

    def idle_game(rooms: QuerySet[Room]) -> Q:
        return Q(
            ~Exists(rooms.filter(pk=OuterRef("room_id"), event__game=OuterRef("pk"))),
            ~Exists(rooms.filter(presentation__game=OuterRef("pk"), presented_seq=F("seq"))),
            ~Exists(Race.objects.filter(pk=OuterRef("race_id"), ended_at=None, round=None)),
            ~Exists(unsaved_attempts().filter(game=OuterRef("pk"))),
            created_at__lt=cutoff,
            active_at__lt=cutoff,
            status__in=statuses,
        )

    def idle_player(
        rooms: QuerySet[Room], games: QuerySet[Game], challenges: QuerySet[Challenge]
    ) -> Q:
        return Q(
            ~Exists(rooms.filter(host=OuterRef("pk"))),
            ~Exists(games.filter(host=OuterRef("pk"))),
            ~Exists(challenges.filter(owner=OuterRef("pk"))),
            ~Exists(challenges.filter(entrants__person=OuterRef("pk"))),
            ~Exists(recent_chat.filter(person=OuterRef("pk"))),
            ~Exists(Report.objects.filter(player=OuterRef("pk"), open=True)),
            Q(suspended_at=None, erased_at=None),
            ~Exists(DailyResult.objects.filter(player=OuterRef("pk"), created_at__gte=cutoff)),
            ~Exists(entries.filter(person=OuterRef("pk"), race__room__in=rooms.values("pk"))),
            ~Exists(Guesser.objects.filter(player=OuterRef("pk"), room__in=rooms.values("pk"))),
            created_at__lt=cutoff,
        )

    # A racer's table is not pruned as a room. It is deleted with its game.
    all_rooms, all_games = Room.objects.filter(is_table=False), Game.objects.all()
    kept_rooms = all_rooms.filter(~idle_room) if rooms else all_rooms
    kept_games = all_games.filter(~idle_game(kept_rooms))
    all_challenges = Challenge.objects.filter(deleted=False)
    kept_challenges = all_challenges.filter(~idle_challenge) if challenges else all_challenges
    deletions = []
    if rooms:
        due = in_batches(all_rooms.filter(idle_room), _ROOM_COST)
        deletions.append(Deletion("room", due, lambda keys: _delete_rooms(keys, idle_room)))
    if statuses:
        due = in_batches(all_games.filter(idle_game(kept_rooms)), GAME_COST)
        unshown = idle_game(all_rooms)
        deletions.append(Deletion("game", due, lambda keys: _delete_games(keys, unshown)))
    if races:
        due = in_batches(Race.objects.filter(idle_race), _RACE_COST)
        deletions.append(Deletion("race", due, lambda keys: _delete_races(keys, idle_race)))
    if challenges:
        due = in_batches(Challenge.objects.filter(idle_challenge), _CHALLENGE_COST)
        deletions.append(
            Deletion("challenge", due, lambda keys: _mark_challenges(keys, idle_challenge))
        )
    if reports:
        closed = Report.objects.filter(open=False, created_at__lt=cutoff)
        due = in_batches(closed, _REPORT_COST)
        deletions.append(
            Deletion("report", due, lambda keys: closed.filter(pk__in=keys).delete()[0])
        )
    if players:
        due = in_batches(
            Player.objects.filter(idle_player(kept_rooms, kept_games, kept_challenges)),
            _PLAYER_COST,
        )
        unused = idle_player(all_rooms, all_games, all_challenges)
        deletions.append(Deletion("player", due, lambda keys: _delete_players(keys, unused)))
    return deletions


def _lock(rows: QuerySet[Any], due: Q) -> list[Any]:
    """Locks the rows, and returns the keys of those that are due."""
    # In a statement of its own: after waiting, PostgreSQL would not run the subqueries anew.
    if connection.features.has_select_for_update:
        list(rows.select_for_update().order_by("pk").values("pk"))
    return list(rows.filter(due).values_list("pk", flat=True))


def _delete_rooms(keys: list[int], due: Q) -> int:
    keys = _lock(Room.objects.filter(pk__in=keys), due)
    for key in keys:
        delete_room(key, None)
    return len(keys)


def _delete_games(keys: list[str], due: Q) -> int:
    # Rooms before games, in the order in which every other action locks them.
    _lock(Room.objects.filter(pk__in=Game.objects.filter(pk__in=keys).values("room_id")), Q())
    keys = _lock(Game.objects.filter(pk__in=keys), due)
    # The games' chat goes with them, which the rooms' open pages must learn.
    raise_revisions(Room.objects.filter(id__in=Game.objects.filter(pk__in=keys).values("room_id")))
    delete_with_tables(Game.objects.filter(pk__in=keys))
    return len(keys)


def _delete_races(keys: list[str], due: Q) -> int:
    _lock(Room.objects.filter(pk__in=Race.objects.filter(pk__in=keys).values("room_id")), Q())
    keys = _lock(Race.objects.filter(pk__in=keys), due)
    for key in keys:
        delete_race(key)
    return len(keys)


def _mark_challenges(keys: list[str], due: Q) -> int:
    """`continue_deletions` then deletes their rounds, in batches of its own."""
    keys = _lock(Challenge.objects.filter(pk__in=keys), due)
    return Challenge.objects.filter(pk__in=keys).update(deleted=True)


def _delete_players(keys: list[str], due: Q) -> int:
    keys = _lock(Player.objects.filter(pk__in=keys), due)
    Player.objects.filter(pk__in=keys).only("pk").delete()
    return len(keys)
