"""Reading a room as it stands."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass, replace
from datetime import datetime
from typing import TypeAlias

from django.db.models import F, QuerySet

from games.identity.codes import read_room_code
from games.identity.people import friendly_name
from games.limits.definitions import public_lists_are_on
from games.models import Credential, Event, Game, Player, Reader, Restriction, Room, TurnRequest
from games.models.statements import find, select_in
from games.protocol.frames import GuessScore, Line, Offers, RoomInfo, State, Vote
from games.protocol.refusals import no_such_room
from games.protocol.values import Role, Someone
from games.queries.access import (
    admitted_to,
    is_listed,
    last_hidden_lines,
    lines_for_role,
    may_be_listed,
)
from games.queries.challenges.reading import round_on_show
from games.queries.chat import best_guessers, offers_frame, open_offers, recent_lines, votes_of
from games.queries.lessons import Lesson, lesson_of
from games.queries.play.games import state_after
from games.queries.players.history import of_variant
from games.queries.races.reading import read_watched_race
from games.queries.races.snapshot import WatchedRace
from games.queries.rooms.activity import activity_of

PUBLIC_ROOMS_LISTED = 24

EntryTerms: TypeAlias = tuple[str, datetime | None, int]
"""A room's `code`, `locked_at` and `last_private_line`, which decide what a newcomer is sent."""


@dataclass(frozen=True, slots=True)
class VisibleChat:
    """Holds the chat lines and offers that one role may see."""

    lines: list[Line]
    offers: Offers
    releases: int = 0
    """How often held lines have been released to this role."""


@dataclass(frozen=True, slots=True)
class Snapshot:
    """Holds all that is needed to serve a room's sockets without asking the database again."""

    room_id: int
    revision: int
    state: State
    info: RoomInfo
    removed: frozenset[str]
    kept_names: dict[str, str]
    """The names that muted and removed watchers had when they were restricted."""
    cleared_line: int
    deletions: int
    deleted_lines: list[int]
    """The last few of those `deletions`."""
    chat: dict[Role, VisibleChat]
    last_private_line: int
    last_hidden_lines: dict[str, int]
    """The people for whom the readable lines do not begin after `last_private_line`."""
    votes: dict[str, Vote]
    guessers: list[GuessScore]
    race: WatchedRace | None
    earlier_race: WatchedRace | None
    """The race that the reader was following, if the room has left it behind."""
    lesson: Lesson
    is_table: bool
    host_suspended: bool
    locked_at: datetime | None
    admitted: frozenset[str]
    """Who may enter while the room is locked."""
    waiting: list[Someone]
    """Who has asked to."""
    overlay_key: str
    merged_host: str = ""
    """The host whom the reader knew, if their devices have since become another player's."""

    @property
    def entry_terms(self) -> EntryTerms:
        return self.info.code, self.locked_at, self.last_private_line


def find_room(typed_code: str) -> Room | None:
    """The room, with its host, newest event and game.

    Every visit starts here, and four plain statements take a fraction of the ORM's time for one.
    """
    code = read_room_code(typed_code)
    room = find(Room, code=code) if code else None
    if room is None:
        return None
    host, event = find(Player, id=room.host_id), find(Event, id=room.event_id)
    game = find(Game, id=event.game_id) if event else None
    if not (host and event and game):
        # One of them was deleted between those reads, so the room has moved on or gone too.
        return find_room(typed_code)
    # A won game stays with its winner when the room is handed over.
    game.host = host if game.host_id == host.id else find(Player, id=game.host_id)
    room.host, room.event, event.game = host, event, game
    return room


def get_room(typed_code: str) -> Room:
    if room := find_room(typed_code):
        return room
    raise no_such_room()


def public_rooms(variant: str) -> list[Room]:
    if not public_lists_are_on():
        return []
    rooms = _rooms().filter(
        of_variant(variant, "event__game__variant"), public=True, locked_at=None
    )
    return list(rooms.order_by("-active_at")[:PUBLIC_ROOMS_LISTED])


def state_of(room: Room) -> State:
    assert room.event is not None
    return state_after(room.event)


def info_of(room: Room) -> RoomInfo:
    return _info(room, _restrictions(room))


def snapshot_by_code(code: str) -> Snapshot | None:
    room = find_room(code)
    return _snapshot(room) if room else None


def snapshot_by_id(
    room_id: int, followed_race: str | None = None, known_host: str = ""
) -> Snapshot | None:
    if (room := _rooms().filter(id=room_id).first()) is None:
        return None
    snapshot = _snapshot(room, followed_race)
    if known_host in ("", room.host_id) or Credential.objects.filter(player=known_host).exists():
        return snapshot
    return replace(snapshot, merged_host=known_host)


def room_versions(room_ids: Collection[int]) -> dict[int, tuple[int, int]]:
    """The seq and revision of each room that still exists, in one query."""
    found = Room.objects.filter(id__in=room_ids).values_list("id", "seq", "revision")
    return {room_id: (seq, revision) for room_id, seq, revision in found}


def entry_terms(room_id: int) -> EntryTerms | None:
    room = find(Room, id=room_id)
    return (room.code, room.locked_at, room.last_private_line) if room else None


def _rooms() -> QuerySet[Room]:
    return Room.objects.select_related("host", "event__game__host")


def _snapshot(room: Room, followed_race: str | None = None) -> Snapshot:
    # The room's row was read first. Whatever changes during the reads below also raises its
    # revision, so the room will be read again.
    restrictions = _restrictions(room)
    offers = open_offers(room)

    def chat(role: Role) -> VisibleChat:
        shown = [offer for offer in offers if role == "watcher" or not offer.held]
        return VisibleChat(
            recent_lines(room, lines_for_role(room, host=role == "host")),
            offers_frame(room, shown),
            room.releases if role == "host" else 0,
        )

    chats: dict[Role, VisibleChat] = {"host": chat("host"), "watcher": chat("watcher")}
    return Snapshot(
        room_id=room.id,
        revision=room.revision,
        state=state_of(room),
        info=_info(room, restrictions),
        removed=frozenset(each.person for each in restrictions if each.removed),
        kept_names={each.person: each.name or friendly_name(each.person) for each in restrictions},
        cleared_line=room.cleared_line,
        deletions=room.deletions,
        deleted_lines=[int(line) for line in room.deleted_lines.split()],
        chat=chats,
        last_private_line=room.last_private_line,
        last_hidden_lines=_last_hidden_lines(room, chats.values()),
        votes=votes_of(offers, room.seq),
        guessers=best_guessers(room),
        race=read_watched_race(room.race_id),
        earlier_race=read_watched_race(followed_race if followed_race != room.race_id else None),
        lesson=lesson_of(room),
        is_table=room.is_table,
        host_suspended=room.host.suspended_at is not None,
        locked_at=room.locked_at,
        admitted=admitted_to(room),
        waiting=_waiting(room),
        overlay_key=room.overlay_key,
    )


def _waiting(room: Room) -> list[Someone]:
    if room.locked_at is None:
        return []
    requests = room.entry_requests.filter(open=True).order_by("id")
    rows = requests.values_list("player", "player__name")
    return [Someone(person=person, name=name) for person, name in rows]


def _last_hidden_lines(room: Room, chats: Iterable[VisibleChat]) -> dict[str, int]:
    oldest = min((chat.lines[0].line for chat in chats if chat.lines), default=0)
    return last_hidden_lines(room, oldest) if oldest and _has_any(Reader, room) else {}


def _restrictions(room: Room) -> list[Restriction]:
    return list(room.restrictions.order_by("id")) if _has_any(Restriction, room) else []


def _asking(room: Room) -> list[object]:
    if not _has_any(TurnRequest, room):
        return []
    requests = room.turn_requests.filter(open=True).order_by("id")
    return list(requests.values(person=F("player"), name=F("player__name")))


def _has_any(model: type[Reader | Restriction | TurnRequest], room: Room) -> bool:
    """Most rooms have none, and a plain statement tells each visit so in a fraction of the time."""
    return bool(select_in(model, ("room_id",), [room.id]))


def _info(room: Room, restrictions: list[Restriction]) -> RoomInfo:
    return RoomInfo.model_validate(
        {
            "code": room.code,
            "title": room.title,
            "activity": activity_of(room),
            "race": room.race_id,
            "round": room.event and round_on_show(room.event.game),
            "public": is_listed(room),
            "listable": may_be_listed(room),
            "locked": room.locked_at is not None,
            "slow_seconds": room.slow_seconds,
            "vote_seconds": room.vote_seconds,
            "advice": room.advice,
            "verdicts": room.verdicts,
            "host": {"person": room.host_id, "name": room.host.name},
            "founder": room.founder or None,
            "asking": _asking(room),
            "heir": room.heir or None,
            "declined_by": room.declined_by or None,
            "muted": [each.person for each in restrictions if not each.removed],
        }
    )
