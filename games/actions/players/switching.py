"""A browser becoming another player, by a recovery key or a device link, and merging the two."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, date, datetime

from django.utils import timezone

from games.actions.announcements import announce
from games.actions.challenges.entrants import merge_entrants
from games.actions.chat.guesses import add_up_points
from games.actions.moderation.restrictions import pass_on_restrictions
from games.actions.players.columns import COLUMNS, RACERS, rooms_naming
from games.actions.players.locking import lock_people
from games.actions.players.profiles import (
    create_player_if_guest,
    get_or_create_player,
)
from games.actions.players.tallies import void_tallies
from games.actions.races.results import retire
from games.actions.transactions import raise_revisions, writing
from games.identity.people import Person, friendly_name
from games.models import CarryLink, DailyResult, Game, Offer, Player, Race, Restriction, TurnRequest
from games.protocol.players import Reconnect
from games.queries.access import check_not_suspended

NEVER = datetime.max.replace(tzinfo=UTC)


@contextmanager
def locked_pair(browser: Person, player: str, *, bring: bool) -> Iterator[None]:
    """Opens the transaction for `switch`."""
    check_not_suspended(browser)
    if bring:
        create_player_if_guest(browser)
    with writing():
        # A game whose room is gone has no lock but its own.
        lock_people([browser.id, player], Game.objects.filter(host=browser.id, room=None))
        yield


def switch(browser: Person, player: Player, *, bring: bool) -> None:
    """With `bring` the player gets all that the browser has. Its restrictions go along anyway."""
    if player.credentials.filter(digest=browser.credential).exists():
        return
    if bring:
        merge_into(get_or_create_player(browser).id, player)
    else:
        announce(Reconnect(credentials=frozenset([browser.credential])))
        pass_on_restrictions(browser.id, player.id)


def merge_into(person: str, player: Player) -> None:
    """Gives the player all that the person has, their devices too. Both are locked.

    The person's row stays, empty, to tell other processes and open pages who they have become.
    """
    if person == player.id:
        return
    # Nobody has two places in one race, so where both have entered the person's is given up.
    shared = Race.objects.filter(racers__person=person).filter(racers__person=player.id)
    for race in shared.filter(ended_at=None, round=None):
        retire(race, person)
    merge_entrants(person, player.id, player.name)
    _keep_first_attempts(person, player.id)
    # Each direction ends the offers and race entries of one of the two.
    pass_on_restrictions(person, player.id, merging=True)
    pass_on_restrictions(player.id, person, merging=True)
    CarryLink.objects.filter(player=person).delete()
    void_tallies([person, player.id])
    add_up_points(person, player.id)

    for column in COLUMNS:
        clashing = column.clashing(person, player.id)
        if column is not RACERS:
            clashing.delete()
        rows = column.naming([person]).exclude(pk__in=clashing.values("pk"))
        rows.update(**{column.name: player.id})
    Player.objects.filter(id=person).update(
        name=friendly_name(person), merged_into=player, changed_at=timezone.now()
    )
    _stop_watching_own_rooms(player)
    announce(Reconnect(people=frozenset([person])))
    raise_revisions(rooms_naming([person, player.id]))


def _stop_watching_own_rooms(player: Player) -> None:
    """Without this, a host could be shut out of their own room, or be asking for it."""
    Restriction.objects.filter(room__host=player, person=player.id).delete()
    Offer.objects.filter(room__host=player, person=player.id).delete()
    TurnRequest.objects.filter(room__host=player, player=player).delete()
    player.rooms.filter(heir=player.id).update(heir="")


def _keep_first_attempts(person: str, player: str) -> None:
    """Where both have a result for one daily deal, the one that was played first is kept."""
    seen: dict[tuple[str, date], DailyResult] = {}
    for result in DailyResult.objects.filter(player__in=[person, player]).order_by("id"):
        other = seen.setdefault((result.variant, result.date), result)
        if other is not result:
            first, second = sorted([other, result], key=_first_played_at)
            first.won_at = min(filter(None, [first.won_at, second.won_at]), default=None)
            first.barred |= second.barred
            first.save(update_fields=["won_at", "barred"])
            second.delete()


def _first_played_at(result: DailyResult) -> datetime:
    """Opening a deal is not playing it. Where the game was deleted, only a win is known of."""
    if result.game is None:
        return result.created_at if result.won_at else NEVER
    moves = result.game.events.filter(seq__gt=result.game.first_seq).order_by("seq")
    return moves.values_list("at", flat=True).first() or NEVER
