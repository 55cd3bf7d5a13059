"""Opening, joining, leaving, starting, ending and deleting a race. Its room's row locks it."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta

from django.utils import timezone

from games import activity
from games.actions.challenges.attempts import settle_due_attempts
from games.actions.chat.offers import call_off_vote
from games.actions.play import log
from games.actions.play.clock import update_clock
from games.actions.play.deal_choice import chosen_title, random_deals
from games.actions.players.profiles import get_or_create_player
from games.actions.races.results import deal_table, retire, settle, unsettled_race
from games.actions.transactions import hosted_room, save_revision, writing
from games.identity.people import Person
from games.limits.definitions import limits
from games.models import Race, Room
from games.protocol.refusals import Refusal
from games.queries.access import check_not_locked_out, check_not_removed, only_the_host
from games.queries.races.reading import due_races, get_race, read_race
from games.queries.rooms.activity import check_allows
from games.rules.variant import AnyBoard
from games.wording import _


def open_race(
    room_id: int,
    host: Person,
    *,
    variant: str,
    deal: int | None,
    seconds: int,
    board: AnyBoard | None = None,
    title: str | None = None,
) -> Race:
    with hosted_room(room_id, host) as room:
        check_may_open(room, host)
        update_clock(room, running=False)
        call_off_vote(room)
        if last := unsettled_race(room):
            settle(last)
        is_random = deal is None and board is None
        title = chosen_title(title, board, host.id)
        room.race = race = room.races.create(
            variant=variant,
            deal=next(random_deals(variant, [host.id])) if is_random else deal,
            packed_start=board.pack() if board else "",
            title=title,
            titled_by=host.id if title else "",
            random_deal=is_random,
            seconds=seconds,
        )
        activity.record_on_commit("race_opened", room=room.code, race=race.id, variant=variant)
        room.presented_seq = room.marked_seq = 0
        room.active_at = race.created_at
        save_revision(room, "race", "active_at", "presented_seq", "marked_seq")
        return race


def check_may_open(room: Room, host: Person) -> None:
    if room.host_id != host.id:
        raise only_the_host()
    check_allows(room, "open_race")


def join(race_id: str, person: Person) -> None:
    with _locked_race(race_id) as (race, room):
        if room:
            check_not_removed(room, person.id)
        check_not_locked_out(race.room_id, person)
        snapshot = read_race(race)
        if person.id in snapshot.entries:
            return
        if room is None or snapshot.ended_at(timezone.now()):
            raise _over()
        if race.starts_at:
            raise Refusal("forbidden", _("The race has started. You can watch it."))
        if len(snapshot.entries) >= (limit := limits().race_racers):
            full = _("A race has at most %(limit)s racers. You can watch it.")
            raise Refusal("limit_reached", full % {"limit": limit})
        # Someone who is muted keeps their name, or they could speak by renaming themselves.
        kept_name = room.restrictions.filter(person=person.id).values_list("name", flat=True)
        player = get_or_create_player(person)
        race.racers.create(person=player.id, name=kept_name.first() or player.name)
        save_revision(room)


def leave(race_id: str, person: Person) -> None:
    with _locked_race(race_id) as (race, room):
        if not race.racers.filter(person=person.id).exists():
            raise Refusal("forbidden", _("You are not in this race."))
        if room is None or race.ended_at:
            return
        retire(race, person.id)
        save_revision(room)


def start(race_id: str, host: Person) -> None:
    """Deals each racer a table. Its game is dated at the start, when the countdown has run out."""
    with _hosted_race(race_id, host) as (race, room):
        if read_race(race).ended_at(timezone.now()):
            raise _over()
        if race.starts_at:
            return
        if not (racers := list(race.racers.order_by("id"))):
            raise Refusal("bad_message", _("A race needs a racer before it can start."))
        countdown = timedelta(milliseconds=limits().race_countdown_milliseconds)
        race.starts_at = timezone.now() + countdown
        if race.random_deal:
            # Only now is it known who races, and nobody has been shown the deal.
            race.deal = next(random_deals(race.variant, [racer.person for racer in racers]))
        race.save(update_fields=["starts_at", "deal"])
        deals = dict(deal_table(race, racer.person) for racer in racers)
        for racer, deal in zip(racers, deals.values(), strict=True):
            racer.game = deal.game
        log.append(deals)
        activity.record_on_commit("race_started", room=room.code, race=race.id, racers=len(racers))
        race.racers.bulk_update(racers, ["game"])
        room.active_at = timezone.now()
        save_revision(room, "active_at")


def end(race_id: str, host: Person) -> None:
    with _hosted_race(race_id, host) as (race, room):
        _settle(race, room)


def settle_due_races() -> None:
    """Saves the races and attempts that have ended by themselves, or lost their host.

    Call it before reading results, since a race may have run out while no process was up.
    """
    settle_due_attempts()
    for race_id in due_races():
        with _locked_race(race_id) as (race, room):
            # Its host may have come back and started it since the list was read.
            if race_id in due_races():
                _settle(race, room)


def delete_race(race_id: str) -> None:
    """For the server's operator. The racers keep their games."""
    with _locked_race(race_id) as (race, room):
        _settle(race, room)
        Room.objects.filter(is_table=True, games__race=race).delete()
        race.delete()
        if room:
            save_revision(room)


def _settle(race: Race, room: Room | None) -> None:
    if race.ended_at:
        return
    settle(race)
    if room:
        save_revision(room)


@contextmanager
def _locked_race(race_id: str) -> Iterator[tuple[Race, Room | None]]:
    """A race whose room has been deleted was ended then, and needs no lock."""
    with writing():
        room = Room.objects.select_for_update().filter(id=get_race(race_id).room_id or 0).first()
        yield get_race(race_id), room


@contextmanager
def _hosted_race(race_id: str, host: Person) -> Iterator[tuple[Race, Room]]:
    with _locked_race(race_id) as (race, room):
        if room is None or room.host_id != host.id:
            raise only_the_host()
        yield race, room


def _over() -> Refusal:
    return Refusal("game_over", _("The race is over."))
