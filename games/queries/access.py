"""Every decision on who may see or do what. `tests/access` holds each route and frame to them.

A `may_` function answers, and a `check_` function raises the refusal that says why not.
"""

from datetime import datetime, timedelta
from hmac import compare_digest

from django.db.models import F, Q
from django.db.models.functions import Coalesce
from django.utils import timezone

from games.identity.people import Person
from games.limits.definitions import public_lists_are_on
from games.models import Challenge, Game, Presentation, Race, Reader, Restriction, Room, Round
from games.models.statements import find
from games.protocol.refusals import Refusal
from games.queries.challenges.reading import (
    attempts_by,
    attempts_under_way,
    round_played_in,
    rounds_begun_with,
)
from games.queries.daily import may_be_spoilt, open_days
from games.queries.players.credentials import is_revoked
from games.queries.races.reading import (
    is_being_raced,
    is_racing,
    is_racing_anywhere,
    is_racing_in,
    read_race,
)
from games.queries.races.snapshot import Entry
from games.rules.daily import daily_deal
from games.wording import _

# Every process closes a signed-out device's sockets well within this, whatever its clock says.
SIGN_OUT_MARGIN = timedelta(minutes=1)

# Identity


def check_not_suspended(person: Person | None) -> None:
    if person and person.suspended:
        raise suspended()


def suspended() -> Refusal:
    return Refusal("forbidden", _("The operator of this site has suspended you."))


def signed_out() -> Refusal:
    return Refusal("forbidden", _("This device has been signed out."))


# Hosting


def check_is_host(room: Room, person: Person) -> None:
    """It costs a query only just after a sign-out, when another process may not know of it yet."""
    if room.host_id != person.id:
        raise only_the_host()
    if room.signed_out_at and timezone.now() - room.signed_out_at < SIGN_OUT_MARGIN:
        check_not_revoked(person)


def check_not_revoked(person: Person) -> None:
    if is_revoked(person.credential):
        raise signed_out()


def only_the_host() -> Refusal:
    return Refusal("forbidden", _("Only the host can do that."))


def not_at_a_table() -> Refusal:
    return Refusal("forbidden", _("That cannot be done at a racer's table."))


def check_may_take_back(room: Room, person: Person) -> None:
    if room.founder != person.id or is_removed(room, person.id):
        raise Refusal("forbidden", _("Only the person who opened this room can take it back."))


def check_is_offered_room(room: Room, person: Person) -> None:
    if room.heir != person.id:
        raise Refusal("forbidden", _("The room is not being offered to you."))


# Public lists


def may_be_listed(room: Room) -> bool:
    return public_lists_are_on() and not room.barred


def is_listed(room: Room) -> bool:
    return room.public and may_be_listed(room)


def publicly_won() -> Q:
    """Selects the games whose room is public, and already was when they ended."""
    since_listed = Q(room__listed_at=None) | Q(ended_at__gt=F("room__listed_at"))
    return since_listed & Q(room__public=True, host__suspended_at=None)


# Entering a room


def check_may_enter(room: Room, person: Person | None, overlay_key: str = "") -> None:
    if person:
        check_not_removed(room, person.id)
    check_not_suspended(person)
    if room.locked_at and not is_overlay_key(overlay_key, room.overlay_key):
        check_not_locked_out(room.id, person)


def is_removed(room: Room, person: str) -> bool:
    return _removal(room.id, person) is not None


def check_not_removed(room: Room, person: str) -> None:
    if person != room.host_id and is_removed(room, person):
        raise Refusal("forbidden", _("The host has removed you from this room."))


def admitted_to(room: Room) -> frozenset[str]:
    """A lock lets in the host, the founder, those who were there, and those let in since."""
    if room.locked_at is None:
        return frozenset()
    admitted = room.admissions.values_list("person", flat=True)
    return frozenset([room.host_id, room.founder, *admitted])


def is_locked_out(room_id: int | None, person: str | None) -> bool:
    """Asks about one person what `admitted_to` says of all."""
    locked = Room.objects.filter(id=room_id or 0, locked_at__isnull=False)
    if person:
        locked = locked.exclude(Q(host=person) | Q(founder=person) | Q(admissions__person=person))
    return locked.exists()


def check_not_locked_out(room_id: int | None, person: Person | None) -> None:
    if is_locked_out(room_id, person.id if person else None):
        raise LockedOut


def is_overlay_key(given: str, key: str) -> bool:
    return compare_digest(given.encode(errors="replace"), key.encode())


class LockedOut(Refusal):
    def __init__(self) -> None:
        message = _("The host has locked this room to newcomers. Ask them to let you in.")
        super().__init__("forbidden", message)


def may_find_room_of_game(game: Game, person: str) -> bool:
    """A replay's link must not give away the link of a private room, or one that was replaced."""
    if game.room is None or game.status != Game.Status.PLAYING:
        return False
    return person == game.host_id or (is_listed(game.room) and game.last_shared_line is None)


def may_find_room_of_race(race: Race, person: str) -> bool:
    """Nor must a race's link."""
    if (room := race.room) is None:
        return False
    if person == room.host_id:
        return True
    if room.link_replaced_at and room.link_replaced_at > race.created_at:
        return False
    invited = is_listed(room) or race.racers.filter(person=person).exists()
    return invited and not is_removed(room, person)


# Games


def check_may_see_game(game: Game, person: Person | None) -> None:
    """A game's id opens it, except past a lock while it is in play, or if it would spoil a deal."""
    if game.status == Game.Status.PLAYING:
        check_not_locked_out(game.watched_room_id, person)
    if person and person.id != game.host_id and is_racing(person.id, game.race_id):
        raise Refusal("forbidden", _("You can see the other games when your race is over."))
    if (round := round_played_in(game)) and not _may_see_attempt(game, round, person):
        raise _play_the_round_first()


def check_may_review(game: Game, reader: Person | None) -> None:
    """While its room has verdicts off, a game in play is reviewed only for its host."""
    if reader and is_racing(reader.id, game.race_id):
        raise Refusal("forbidden", _("You can review this game when your race is over."))
    if (round := round_played_in(game)) and _is_racing(_attempt(round, reader)):
        raise Refusal("forbidden", _("You can review this game when your race is over."))
    if reader and _has_table_with_cards_of(game, reader):
        check_may_analyse(reader)
    if game.status != Game.Status.PLAYING or (reader and reader.id == game.host_id):
        return
    # A table has no verdicts of its own: the room in which its race is watched decides.
    if Room.objects.filter(id=game.watched_room_id or 0, verdicts=False).exists():
        raise Refusal(
            "forbidden",
            _("The host has turned verdicts off. You can review this game when it ends."),
        )


def _has_table_with_cards_of(game: Game, person: Person) -> bool:
    """Any game's review has a best line, which wins every game that has the same cards."""
    at_tables = Game.objects.filter(host=person.id, status=Game.Status.PLAYING, room__is_table=True)
    return at_tables.filter(packed_start=game.packed_start).exists()


def check_may_analyse(person: Person) -> None:
    if is_racing_anywhere(person.id) or attempts_under_way().filter(person=person.id).exists():
        raise Refusal("forbidden", _("The solver answers you when your race is over."))


def check_may_watch_win(variant: str, deal: int, person: Person) -> None:
    """Refuses the solver's win of a deal to racers, and where it would spoil a race or a day.

    A round's deal is not refused, since that refusal would tell which deal a hidden round has.
    """
    check_may_analyse(person)
    if is_being_raced(variant, deal):
        raise Refusal("forbidden", _("This deal is being raced. Ask again when the race is over."))
    days = (day for day in open_days() if daily_deal(variant, day) == deal)
    if any(may_be_spoilt(day, variant, person.id) for day in days):
        raise Refusal("forbidden", _("This is a daily deal that is still open. Play it first."))


def check_may_present(game: Game, host: Person) -> None:
    check_may_see_game(game, host)
    if round := round_played_in(game):
        is_over = game.status != Game.Status.PLAYING and not _is_racing(_attempt(round, host))
    else:
        # One of its racers may be watching this room too.
        is_over = game.race is None or bool(read_race(game.race).ended_at(timezone.now()))
    if not is_over:
        raise Refusal("forbidden", _("This game can be shown when its race is over."))


def check_may_see_records(game: Game, person: Person) -> None:
    if game.host_id != person.id:
        raise Refusal("forbidden", _("Only its player can see a game's records."))


def check_may_ask_solver(*, named_watcher: bool, racing: bool, verdicts: bool) -> None:
    """A socket knows these of itself, so this costs no query."""
    if not named_watcher:
        raise Refusal("forbidden", _("Only a watcher with a cookie or a token can ask that."))
    if racing:
        raise Refusal("forbidden", _("The solver answers you when your race is over."))
    if not verdicts:
        raise Refusal("forbidden", _("The host has turned verdicts off."))


def games_listed_since(room: Room, person: str | None) -> datetime | None:
    """A room lists its games since its link was replaced, and to a newcomer since it was public."""
    reader = _reader(room, person)
    limits = (room.link_replaced_at, reader.since if reader else room.listed_at)
    return max(filter(None, limits), default=None)


# Challenges


def check_owns(challenge: Challenge, person: Person) -> None:
    if challenge.owner_id != person.id:
        raise Refusal("forbidden", _("Only the owner of this challenge can do that."))


def check_not_removed_from(challenge: Challenge, person: Person) -> None:
    if challenge.entrants.filter(person=person.id, removed=True).exists():
        raise Refusal("forbidden", _("The owner has removed you from this challenge."))


def check_may_copy_game(game: Game, person: Person) -> None:
    if game.host_id != person.id:
        raise Refusal("forbidden", _("Only a game of your own can become a round."))


def may_see_cards(round: Round, person: str | None, attempt: Entry | None, now: datetime) -> bool:
    return round.is_closed(now) or may_see_round_games(round, person, attempt, now)


def may_see_round_games(
    round: Round, person: str | None, attempt: Entry | None, now: datetime
) -> bool:
    """Someone who started before the round closed is still kept from the others' solutions."""
    if person is not None and person == round.challenge.owner_id and not round.race.random_deal:
        return True
    return attempt.status != "racing" if attempt else round.is_closed(now)


def check_may_see_cards(round: Round, person: Person) -> None:
    if not may_see_cards(round, person.id, _attempt(round, person), timezone.now()):
        raise _play_the_round_first()


def check_may_see_round_games(round: Round, person: Person | None) -> None:
    if not _may_see_games(round, person):
        raise _play_the_round_first()


def _may_see_attempt(game: Game, round: Round, person: Person | None) -> bool:
    """A game is also open through a round that began with it, and while a room is shown it."""
    if (person and person.id == game.host_id) or _may_see_games(round, person):
        return True
    on_show = Presentation.objects.filter(game=game, room__presented_seq=F("room__seq"))
    return not _is_racing(_attempt(round, person)) and (
        on_show.exists() or any(_may_see_games(each, person) for each in rounds_begun_with(game))
    )


def _may_see_games(round: Round, person: Person | None) -> bool:
    reader = person.id if person else None
    return may_see_round_games(round, reader, _attempt(round, person), timezone.now())


def _attempt(round: Round, person: Person | None) -> Entry | None:
    return attempts_by(person.id, [round], timezone.now()).get(round.pk) if person else None


def _is_racing(attempt: Entry | None) -> bool:
    return attempt is not None and attempt.status == "racing"


def _play_the_round_first() -> Refusal:
    message = _(
        "That belongs to a round of a challenge. Finish the round first, or wait for it to close."
    )
    return Refusal("forbidden", message)


# Chat


def check_may_speak(room: Room, person: Person) -> None:
    _check_has_voice(room, restricted=bool(restricted_among(room, [person.id])))


def check_may_suggest(room: Room, person: Person, *, restricted: bool) -> None:
    if room.host_id == person.id:
        raise Refusal("forbidden", _("Only watchers suggest lines. You can play yours."))
    _check_has_voice(room, restricted=restricted)


def restricted_among(room: Room, people: list[str]) -> set[str]:
    return set(room.restrictions.filter(person__in=people).values_list("person", flat=True))


def _check_has_voice(room: Room, *, restricted: bool) -> None:
    if room.advice == Room.Advice.OFF:
        raise Refusal("forbidden", _("The host has turned chat and offers off."))
    if restricted:
        raise muted()


def check_may_delete_line(room: Room, person: Person, line: int) -> None:
    others = room.remarks.filter(line=line).exclude(person=person.id)
    if person.id != room.host_id and others.exists():
        raise Refusal("forbidden", _("Only the host or its author can delete a line."))


def muted() -> Refusal:
    return Refusal("forbidden", _("The host has muted you."))


def holds_advice(room: Room, game: Game) -> bool:
    return room.advice == Room.Advice.HELD and game.status == Game.Status.PLAYING


def lines_for_role(room: Room, *, host: bool) -> Q | None:
    """Selects a room's lines that its host or its watchers may read, or is None for none.

    With advice off the host can still read what was said earlier, and so gets what was held.
    """
    if host:
        return Q(held=False)
    return None if room.advice == Room.Advice.OFF else Q()


def room_lines_for(room: Room, person: str | None) -> Q | None:
    """Selects the lines that someone who may enter a room may read there."""
    of_role = lines_for_role(room, host=person == room.host_id)
    if of_role is None or is_racing_in(person, room.id):
        return None
    return of_role & Q(line__gt=_last_hidden_line(room, person))


def last_hidden_lines(room: Room, oldest: int) -> dict[str, int]:
    """The people who may read more or less than a newcomer, of the lines from `oldest` on."""
    readers = room.readers.all()
    if oldest > room.last_private_line:
        readers = readers.filter(last_hidden_line__gte=oldest)
    return dict(readers.values_list("person", "last_hidden_line"))


def game_lines_for(game: Game, person: str | None) -> Q | None:
    """Selects the lines that someone who has a game's id may read.

    It never gives held lines, whoever asks: the host could ask without their cookie.
    """
    room, is_host = game.room, person is not None and person == game.host_id
    if is_racing_in(person, game.room_id) or (not is_host and is_locked_out(game.room_id, person)):
        return None
    # The bounds are read in the same statement as the lines, since they may change at any time.
    unreplaced = Q(line__lte=Coalesce("game__last_shared_line", "line"))
    readable = unreplaced & (Q(public=True) | Q(game__share_chat=True))
    if is_host:
        # Only someone who came to a public room, and was handed a game in play, has a start here.
        start = min(_last_hidden_line(room, person), room.last_private_line) if room else 0
        readable |= Q(line__gt=start, line__lte=Coalesce("game__last_hosted_line", "line"))
    if room and person:
        if _holds_link(room, person):
            readable |= Q(line__gt=_last_hidden_line(room, person), room__code=room.code)
        if removal := _removal(room.id, person):
            readable &= Q(line__lte=removal.last_line)
    # A line that is newer than this reading of the room could follow a removal.
    return readable & Q(held=False) & (Q(line__lte=room.last_line) if room else Q())


def _holds_link(room: Room, person: str) -> bool:
    """Watching leaves no trace, so only a host or someone who has spoken is known to hold it."""
    spoken = room.remarks.filter(person=person, at__gt=room.link_replaced_at or room.created_at)
    return person == room.host_id or spoken.exists()


def _last_hidden_line(room: Room, person: str | None) -> int:
    reader = _reader(room, person)
    return reader.last_hidden_line if reader else room.last_private_line


def _reader(room: Room, person: str | None) -> Reader | None:
    return find(Reader, room_id=room.id, person=person) if person else None


def _removal(room_id: int, person: str) -> Restriction | None:
    return find(Restriction, room_id=room_id, person=person, flag="removed")
