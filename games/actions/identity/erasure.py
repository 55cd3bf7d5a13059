"""Erasing a player and all that is theirs.

A big record goes in many small transactions, so that other rooms' moves get their turn. The device
that asked is signed out last, so it can ask again if the server stops halfway.
"""

import secrets
from collections.abc import Callable, Iterator
from functools import partial
from typing import TypeAlias

from django.db.models import Q, QuerySet

from games.actions.abuse.erasure import forget_player
from games.actions.batches import BATCH_COST, GAME_COST, batch_transaction, in_batches
from games.actions.chat.deletion import delete_remarks
from games.actions.games import delete_game
from games.actions.hand_over.hosts import set_host
from games.actions.identity.devices import credentials_of, revoke
from games.actions.players import lock_players_and_rooms
from games.actions.races.results import retire
from games.actions.rooms import delete_room
from games.actions.transactions import Change, check_not_revoked, save_revision, writing
from games.identity.people import ERASED_NAME, Person, guest_id
from games.models import (
    Game,
    Marking,
    Offer,
    Player,
    Racer,
    Remark,
    Restriction,
    RevokedCredential,
    Room,
    TurnRequest,
)
from games.queries.rooms import is_removed

Step: TypeAlias = Callable[[], Change | None]


def erase(
    person: Person,
    announce: Callable[[Change | None], None],
    announce_revoked: Callable[[list[str]], None],
) -> None:
    """The two callbacks are told of each change after its commit."""
    with writing():
        lock_players_and_rooms([person.id])
        check_not_revoked(person)
        others = [each for each in credentials_of(person.id) if each != person.credential]
        revoke(person.id, others)
    announce_revoked(others)

    people = _ids_of(person)
    for step in _steps(people):
        with batch_transaction():
            change = step()
        announce(change)

    with writing():
        lock_players_and_rooms(people)
        # This finds only what was added meanwhile.
        changes = [step() for step in _steps(people)]
        last = [*credentials_of(person.id), person.credential]
        revoke(person.id, last)
        RevokedCredential.objects.filter(person__in=people).update(person="")
        for player in Player.objects.filter(id__in=people):
            forget_player(player)
            player.delete()
    announce_revoked(last)
    for change in changes:
        announce(change)


def _ids_of(person: Person) -> list[str]:
    """Their id, and those under which their devices chatted before joining them."""
    revoked = RevokedCredential.objects.filter(person=person.id).values_list("digest", flat=True)
    return list({person.id, *map(guest_id, [*revoked, person.credential])})


def _steps(people: list[str]) -> Iterator[Step]:
    """Each list is read when the steps before it are done, and each step checks its part again."""
    hosted = Room.objects.filter(host__in=people, is_table=False)
    for room_id in _rooms_with_traces_of(people):
        yield partial(_leave_room, room_id, people)
    for room_id in list(hosted.values_list("id", flat=True)):
        yield partial(_give_up_room, hosted.filter(id=room_id))

    games = Game.objects.filter(host__in=people)
    unshown = games.filter(room=None, race=None, presentations=None)
    for keys in in_batches(unshown, GAME_COST):
        yield partial(_delete_games, unshown.filter(id__in=keys))
    for game_id in list(games.values_list("id", flat=True)):
        yield partial(_delete_game, games.filter(id=game_id))

    remarks = Remark.objects.filter(person__in=people)
    while oldest := remarks.order_by("at").first():
        yield partial(_delete_lines, oldest.room_id, remarks)
    for entry in list(Racer.objects.filter(person__in=people).values_list("id", flat=True)):
        yield partial(_anonymise, entry)


def _rooms_with_traces_of(people: list[str]) -> list[int]:
    named = Room.objects.filter(
        Q(founder__in=people) | Q(heir__in=people) | Q(declined_by__in=people)
    ).exclude(host__in=people)
    racing = Racer.objects.filter(person__in=people, race__ended_at=None)
    others = [rows.values_list("room_id") for rows in _traces_of(people)]
    rooms = named.values_list("id").union(racing.values_list("race__room_id"), *others)
    return [room_id for (room_id,) in rooms if room_id]


def _traces_of(people: list[str]) -> list[QuerySet[Offer | Restriction | Marking | TurnRequest]]:
    return [
        Offer.objects.filter(person__in=people),
        Restriction.objects.filter(person__in=people),
        Marking.objects.filter(player__in=people),
        TurnRequest.objects.filter(player__in=people),
    ]


def _leave_room(room_id: int, people: list[str]) -> Change | None:
    if (room := _lock(Room.objects.filter(id=room_id))) is None:
        return None
    for racer in Racer.objects.filter(person__in=people, race__room=room, race__ended_at=None):
        retire(racer.race, racer.person)
    for rows in _traces_of(people):
        rows.filter(room=room).delete()
    fields = [name for name in ("founder", "heir", "declined_by") if getattr(room, name) in people]
    for name in fields:
        setattr(room, name, "")
    return save_revision(room, *fields)


def _give_up_room(rooms: QuerySet[Room]) -> Change | None:
    """A room that was lent to them goes back to whoever opened it."""
    if (room := _lock(rooms)) is None:
        return None
    founder = Player.objects.filter(id=room.founder).exclude(id=room.host_id).first()
    if founder is None or is_removed(room, founder.id):
        return delete_room(room.id, None)
    return set_host(room, founder)


def _delete_games(games: QuerySet[Game]) -> None:
    games.only("id").delete()


def _delete_game(games: QuerySet[Game]) -> Change | None:
    game_id = games.values_list("id", flat=True).first()
    return delete_game(game_id, None) if game_id else None


def _delete_lines(room_id: int | None, remarks: QuerySet[Remark]) -> Change | None:
    room = _lock(Room.objects.filter(id=room_id or 0))
    keys = list(remarks.filter(room=room).values_list("id", flat=True)[:BATCH_COST])
    batch = Remark.objects.filter(id__in=keys)
    if room:
        return delete_remarks(room, batch)
    batch.delete()
    return None


def _anonymise(entry: int) -> Change | None:
    room = _lock(Room.objects.filter(id__in=Racer.objects.filter(id=entry).values("race__room")))
    Racer.objects.filter(id=entry).update(person=secrets.token_hex(8), name=ERASED_NAME)
    return save_revision(room) if room else None


def _lock(rooms: QuerySet[Room]) -> Room | None:
    return rooms.select_for_update().first()
