"""Opening, setting up and deleting rooms."""

from collections.abc import Collection
from datetime import date
from types import EllipsisType

from django.utils import timezone

from games import activity
from games.actions.announcements import Change
from games.actions.chat.offers import drop_offers, set_vote_seconds
from games.actions.chat.posting import release_held_chat
from games.actions.chat.readers import keep_past_private, keep_removals, stop_sharing_chat
from games.actions.daily import begin_attempt
from games.actions.moderation.locks import set_lock
from games.actions.play import log
from games.actions.play.commands import abandon, check_start
from games.actions.play.deal_choice import chosen_title, random_deals
from games.actions.players.profiles import get_or_create_player
from games.actions.races.results import settle, unsettled_race
from games.actions.text import clean_title
from games.actions.transactions import (
    hosted_room,
    locked_room,
    newest_event,
    save_revision,
    writing,
)
from games.identity.codes import new_overlay_key, new_room_code
from games.identity.people import Person
from games.limits.definitions import public_lists_are_on
from games.models import Game, Room
from games.protocol.refusals import Refusal
from games.protocol.values import Advice
from games.queries.access import may_be_listed
from games.queries.rooms.activity import check_allows
from games.rules.deal_tables import Difficulty
from games.rules.registry import DEFAULT, VARIANTS
from games.rules.variant import AnyBoard
from games.wording import _


def open_room(
    host: Person,
    *,
    deal: int | None = None,
    board: AnyBoard | None = None,
    board_title: str | None = None,
    title: str = "",
    public: bool = False,
    variant: str = DEFAULT.name,
    daily: date | None = None,
    listed: bool = False,
    difficulty: Difficulty | None = None,
    any_deal: bool = False,
    utc_offset: int | None = None,
) -> Room:
    """A room with cards dealt: the numbered deal, the set position, or else a random deal.

    `daily` says which day's deal `deal` is.
    """
    title = clean_title(title)
    board_title = chosen_title(board_title, board, host.id)
    check_start(deal, board)
    if board is None:
        deal = deal or next(random_deals(variant, [host.id], difficulty, any_deal=any_deal))
        board = VARIANTS[variant].deal(deal)
    with writing():
        player = get_or_create_player(host)
        public &= public_lists_are_on()
        room = Room.objects.create(host=player, founder=player.id, title=title, public=public)
        activity.record_on_commit("room_opened", room=room.code, by=player.id, variant=variant)
        event = log.start_game(room, board, deal, difficulty=difficulty, title=board_title)
        if daily:
            begin_attempt(event.game, daily, listed=listed, utc_offset=utc_offset)
        log.append({room: event})
    return room


def configure_room(
    room_id: int,
    host: Person,
    *,
    title: str | None = None,
    public: bool | None = None,
    advice: Advice | None = None,
    verdicts: bool | None = None,
    locked: bool | None = None,
    slow_seconds: int | None = None,
    vote_seconds: int | EllipsisType | None = ...,
    present: Collection[str] = (),
) -> None:
    """Changes the settings that are given. A `vote_seconds` of None ends voting.

    The people who are `present` may pass a new lock, and keep the past of a room that goes public.
    """
    with hosted_room(room_id, host) as room:
        if public and not may_be_listed(room):
            raise Refusal("forbidden", _("The operator of this site keeps this room unlisted."))
        if public and not room.public:
            keep_past_private(room, present)
        if locked is not None:
            set_lock(room, present, locked=locked)
        if slow_seconds is not None and slow_seconds != room.slow_seconds:
            room.slow_seconds = slow_seconds
            activity.record_on_commit("chat_slowed", room=room.code, seconds=slow_seconds)
        room.title = room.title if title is None else clean_title(title)
        room.public = room.public if public is None else public
        if room.public:
            room.games.filter(status=Game.Status.PLAYING).update(in_public=True)
        room.advice = advice or room.advice
        room.verdicts = room.verdicts if verdicts is None else verdicts
        is_open = room.advice == Room.Advice.OPEN
        if vote_seconds is ...:
            vote_seconds = room.vote_seconds if is_open else None
        if vote_seconds and not is_open:
            raise Refusal("bad_message", _("The crowd can play only while advice is open."))
        set_vote_seconds(room, vote_seconds)
        if advice == "off":
            drop_offers(room)
            room.markings.exclude(player_id=room.host_id).delete()
        elif advice == "open":
            room.offers.update(held=False)
            room.markings.update(held=False)
            release_held_chat(room, newest_event(room).game)
        settings = ("title", "public", "advice", "verdicts", "locked_at", "slow_seconds")
        save_revision(room, *settings, "vote_seconds", "last_private_line", "listed_at")


def replace_link(room_id: int, host: Person) -> Change:
    """Everyone but the host loses the room until they are given the new link.

    A public room is unlisted, or the home page would give them that link.
    """
    with hosted_room(room_id, host) as room:
        # Without this, those who had the old link could still enter it by its id.
        if (race := unsettled_race(room)) and race.starts_at is None:
            settle(race)
        check_allows(room, "replace_link")
        stop_sharing_chat(room, newest_event(room).game)
        was, room.code, room.heir = room.code, new_room_code(), ""
        room.overlay_key = new_overlay_key()
        activity.record_on_commit("link_replaced", room=room.code, was=was, by=host.id)
        room.link_replaced_at, room.public = timezone.now(), False
        room.turn_requests.all().delete()
        room.guessers.all().delete()
        room.guesses.all().delete()
        drop_offers(room)
        return save_revision(room, "code", "heir", "link_replaced_at", "overlay_key", "public")


def delete_room(room_id: int, host: Person | None) -> None:
    """Its games and races stay. `host` is None when the server's operator does it."""
    with hosted_room(room_id, host) if host else locked_room(room_id) as room:
        for race in room.races.filter(ended_at=None):
            settle(race)
        game = newest_event(room).game
        abandon(game)
        release_held_chat(room, game)
        keep_removals(room)
        save_revision(room)
        if not room.is_table:
            activity.record_on_commit("room_deleted", room=room.code, by=host and host.id)
        room.delete()
