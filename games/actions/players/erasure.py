"""Erasing a player and all that is theirs.

`begin_erasure` signs them out everywhere and marks their row, after which nothing can be added in
their name. `continue_erasure` then deletes the rest in many small transactions, so that other
rooms' moves get their turn. Any process can do that, at any time, until the row is gone.
"""

import secrets
from collections.abc import Callable, Iterator
from functools import partial
from itertools import islice
from typing import TypeAlias

from django.db.models import QuerySet
from django.utils import timezone

from games import activity
from games.actions.batches import BATCH_COST, GAME_COST, batch_transaction, in_batches
from games.actions.challenges.entrants import erase_from_challenge
from games.actions.chat.deletion import delete_remarks
from games.actions.play.saved_games import delete_game
from games.actions.players.columns import (
    ROLES_IN_ROOMS,
    STANDING_IN_ROOMS,
    challenges_naming,
    rooms_naming,
)
from games.actions.players.devices import credentials_of, revoke
from games.actions.players.locking import lock_people
from games.actions.players.profiles import get_or_create_player, locked_player
from games.actions.races.results import clear_titles, retire
from games.actions.rooms.hand_over import set_host
from games.actions.rooms.hosting import delete_room
from games.actions.transactions import raise_revisions, save_revision, writing
from games.identity.codes import new_token
from games.identity.people import ERASED_NAME, Person, guest_id
from games.models import (
    Game,
    Player,
    Race,
    Racer,
    Remark,
    Report,
    Restriction,
    RevokedCredential,
    Room,
)
from games.queries.access import is_removed

Step: TypeAlias = Callable[[], None]

# This many take about a second at most, and are all that a small record needs.
STEPS_AT_ONCE = 30
GAMES_IN_A_BATCH = 40


def begin_erasure(person: Person, *, by_cookie: bool = False) -> str | None:
    """Returns the browser's next cookie, if a restriction or a suspension must stay with it."""
    with locked_player(person, even_if_suspended=True) as player:
        revoke(player.id, credentials_of(player.id))
        player.recovery_keys.all().delete()
        player.daily_results.all().delete()
        player.rooms.filter(public=True).update(public=False)
        player.name, player.erased_at = ERASED_NAME, timezone.now()
        player.save(update_fields=["name", "erased_at"])
        if player.suspended_at:
            notice = f"Player {player.id} was suspended, and has been erased."
            Report.objects.create(kind=Report.Kind.ERASURE, text=notice)
        activity.record_on_commit(
            "player_erased", person=player.id, suspended=bool(player.suspended_at)
        )
        restricting = Room.objects.filter(restrictions__person=player.id)
        raise_revisions(restricting)
        return _pass_on_sanctions(player) if by_cookie else None


def unfinished_erasures() -> list[str]:
    return list(Player.objects.filter(erased_at__isnull=False).values_list("id", flat=True))


def continue_erasure(person: str) -> None:
    """Takes the next few steps, and deletes the player's row after the last."""
    marked, people = Player.objects.filter(id=person, erased_at__isnull=False), _ids_of(person)
    taken = 0
    for step in islice(_steps(people), STEPS_AT_ONCE):
        with batch_transaction():
            # Two processes that work on one erasure take turns.
            if not marked.select_for_update(no_key=True):
                break
            step()
            taken += 1
    if taken < STEPS_AT_ONCE:
        with writing():
            lock_people(people)
            # Someone else may have named them meanwhile, as by handing their room back to them.
            if marked.exists() and next(_steps(people), None) is None:
                RevokedCredential.objects.filter(person__in=people).update(person="")
                Player.objects.filter(id__in=people).delete()


def _pass_on_sanctions(player: Player) -> str | None:
    """Moves them to a new guest, whose random id is all that is kept of the player."""
    restrictions = Restriction.objects.filter(person=player.id)
    if not (player.suspended_at or restrictions.exists()):
        return None
    guest = Person.guest(token := new_token())
    restrictions.update(person=guest.id, name="")
    if player.suspended_at:
        Player.objects.filter(id=get_or_create_player(guest).id).update(suspended_at=timezone.now())
    return token


def _ids_of(person: str) -> list[str]:
    """Their id, and those that their devices had before joining them."""
    revoked = RevokedCredential.objects.filter(person=person).values_list("digest", flat=True)
    return list({person, *map(guest_id, revoked)})


def _steps(people: list[str]) -> Iterator[Step]:
    """What others can see goes first. Each step is chosen once the one before it is done."""
    for room_id in _rooms_to_leave(people):
        yield partial(_leave_room, room_id, people)

    for challenge_id in challenges_naming(people).values_list("id", flat=True)[:STEPS_AT_ONCE]:
        yield partial(erase_from_challenge, challenge_id, people)

    remarks = Remark.objects.filter(person__in=people)
    while room_ids := list(remarks.values_list("room_id", flat=True)[:1]):
        yield partial(_delete_lines, room_ids[0], remarks)

    titled = Race.objects.filter(titled_by__in=people)
    for race_id in titled.values_list("id", flat=True)[:STEPS_AT_ONCE]:
        yield partial(_clear_title, titled.filter(id=race_id))

    hosted = Room.objects.filter(host__in=people, is_table=False).order_by("-active_at")
    for room_id in hosted.values_list("id", flat=True)[:STEPS_AT_ONCE]:
        yield partial(_give_up_room, hosted.filter(id=room_id))

    entries = Racer.objects.filter(person__in=people)
    for entry in entries.values_list("id", flat=True)[:STEPS_AT_ONCE]:
        yield partial(_anonymise, entries.filter(id=entry))

    handed_over = Game.objects.filter(former_host__in=people)
    for game_id in handed_over.values_list("id", flat=True)[:STEPS_AT_ONCE]:
        yield partial(_forget_former_host, handed_over.filter(id=game_id))

    games = Game.objects.filter(host__in=people)
    unshown = games.filter(room=None, race=None, presentations=None)
    while batches := in_batches(unshown[:GAMES_IN_A_BATCH], GAME_COST):
        yield partial(_delete_games, unshown.filter(id__in=batches[0]))
    for game_id in games.values_list("id", flat=True)[:STEPS_AT_ONCE]:
        yield partial(_delete_game, games.filter(id=game_id))


def _rooms_to_leave(people: list[str]) -> set[int]:
    named = rooms_naming(people, ROLES_IN_ROOMS).exclude(host__in=people)
    racing = Racer.objects.filter(person__in=people, race__ended_at=None).exclude(race__room=None)
    return {
        *named.values_list("id", flat=True),
        *rooms_naming(people, STANDING_IN_ROOMS).values_list("id", flat=True),
        *racing.values_list("race__room_id", flat=True),
    }


def _leave_room(room_id: int, people: list[str]) -> None:
    if (room := _lock(Room.objects.filter(id=room_id))) is None:
        return
    for racer in Racer.objects.filter(person__in=people, race__room=room, race__ended_at=None):
        retire(racer.race, racer.person)
        _anonymise(Racer.objects.filter(id=racer.id))
    room.refresh_from_db()
    for column in STANDING_IN_ROOMS:
        column.naming(people).filter(room=room).delete()
    fields = [role.name for role in ROLES_IN_ROOMS if getattr(room, role.name) in people]
    for name in fields:
        setattr(room, name, "")
    save_revision(room, *fields)


def _clear_title(races: QuerySet[Race]) -> None:
    room = _lock(Room.objects.filter(id__in=races.values("room")))
    clear_titles(races)
    if room:
        save_revision(room)


def _give_up_room(rooms: QuerySet[Room]) -> None:
    """A room that was lent to them goes back to whoever opened it."""
    if (room := _lock(rooms)) is None:
        return
    founder = Player.objects.filter(id=room.founder, erased_at=None).first()
    if founder is None or is_removed(room, founder.id):
        delete_room(room.id, None)
        return
    set_host(room, founder)


def _forget_former_host(games: QuerySet[Game]) -> None:
    games.update(former_host="")


def _delete_games(games: QuerySet[Game]) -> None:
    batch = Game.objects.filter(id__in=list(games.values_list("id", flat=True)))
    # Without the lock, the solver could store a verdict for a game that is half deleted.
    list(batch.select_for_update().order_by("id").values_list("id"))
    batch.only("id").delete()


def _delete_game(games: QuerySet[Game]) -> None:
    game_id = games.values_list("id", flat=True).first()
    if game_id:
        delete_game(game_id, None)


def _delete_lines(room_id: int | None, remarks: QuerySet[Remark]) -> None:
    room = _lock(Room.objects.filter(id=room_id or 0))
    keys = list(remarks.filter(room=room).values_list("id", flat=True)[:BATCH_COST])
    batch = Remark.objects.filter(id__in=keys)
    if room:
        delete_remarks(room, batch)
        return
    batch.delete()


def _anonymise(entries: QuerySet[Racer]) -> None:
    room = _lock(Room.objects.filter(id__in=entries.values("race__room")))
    entries.update(person=secrets.token_hex(8), name=ERASED_NAME)
    if room:
        save_revision(room)


def _lock(rooms: QuerySet[Room]) -> Room | None:
    return rooms.select_for_update().first()
