"""Becoming a player, changing one's name, and carrying an identity to another device."""

from datetime import datetime, timedelta

from django.db.models import F, Q, QuerySet
from django.utils import timezone

from games.actions.daily import bring_results
from games.actions.races.results import retire
from games.actions.text import clean_name
from games.actions.transactions import Change, check_not_revoked, writing
from games.identity.codes import digest, new_token
from games.identity.people import Person
from games.models import (
    CarryLink,
    Credential,
    Game,
    Offer,
    Player,
    Race,
    Racer,
    RecoveryKey,
    Restriction,
    RevokedCredential,
    Room,
)
from games.protocol.refusals import Refusal
from games.queries.access import suspended
from games.queries.identity.players import carry_links
from games.wording import _

CARRY_LINK_LIFE = timedelta(minutes=15)


def enrol(person: Person) -> Player:
    """The person's row, which a guest gets with their first write. Call it while `writing`."""
    credential = Credential.objects.select_related("player").filter(digest=person.credential)
    if known := credential.first():
        if known.player.suspended_at:
            raise suspended()
        return known.player
    check_not_revoked(person)
    player, _ = Player.objects.get_or_create(id=person.id, defaults={"name": person.name})
    Credential.objects.get_or_create(
        digest=person.credential, defaults={"player": player, "created_at": timezone.now()}
    )
    return player


def create_player(name: str | None = None) -> tuple[Player, str]:
    """A new player and their token, which is not stored and cannot be shown again."""
    token = new_token()
    guest = Person.guest(token)
    chosen = clean_name(name) if name else guest.name
    with writing():
        return enrol(Person(guest.id, chosen, guest.credential, enrolled=False)), token


def rename(person: Person, name: str) -> tuple[str, list[Change]]:
    """The name as saved, and the rooms that show it: as host, on an offer or in a race."""
    name = clean_name(name)
    with writing():
        player = enrol(person)
        lock_all_of([player.id])
        player.name = name
        player.save(update_fields=["name"])
        offers = Offer.objects.filter(person=player.id)
        offered_in = list(offers.values_list("room_id", flat=True))
        offers.update(name=name)
        restricted_in = Restriction.objects.filter(person=player.id).values("room_id")
        entries = _open_entries([player.id]).exclude(race__room__in=restricted_in)
        shown_in = [*offered_in, *entries.values_list("race__room_id", flat=True)]
        entries.update(name=name)
        return name, _revise(Room.objects.filter(Q(host=player) | Q(id__in=shown_in)))


def create_carry_link(person: Person) -> tuple[str, datetime]:
    """The link's token and when it expires. It replaces the person's earlier link."""
    token, expires_at = new_token(), timezone.now() + CARRY_LINK_LIFE
    with writing():
        player = Player.objects.select_for_update(no_key=True).get(id=enrol(person).id)
        CarryLink.objects.filter(player=player).delete()
        CarryLink.objects.create(digest=digest(token), player=player, expires_at=expires_at)
    return token, expires_at


def redeem_carry_link(
    link_token: str, browser: Person, *, bring: bool = False, cookie: str = ""
) -> tuple[str, list[Change]]:
    """A new token for the link's player. With `bring`, they get the browser's rooms and games.

    The browser that used a link may use it again, because a second press on Continue makes it
    drop the first answer, and the token with it. If the browser's `cookie` has become the
    player's, that is the token, so that one browser is not listed as two devices.
    """
    with writing():
        link = carry_links(link_token)
        lock_all_of([*link.values_list("player", flat=True), browser.id])
        link.filter(used_by="").update(used_by=browser.credential)
        # If the first answer did arrive, the browser comes back as the player.
        theirs = link.filter(Q(used_by=browser.credential) | Q(player=browser.id)).first()
        if theirs is None:
            raise Refusal("not_found", _("This link has been used or has expired. Make a new one."))
        player = theirs.player
        changes = bring_all(browser.id, player) if bring else []
        if cookie and player.credentials.filter(digest=digest(cookie)).exists():
            return cookie, changes
        return add_credential(player), changes


def add_credential(player: Player) -> str:
    """A token for another device of the player."""
    token = new_token()
    player.credentials.create(digest=digest(token), created_at=timezone.now())
    return token


def bring_all(person: str, player: Player) -> list[Change]:
    """Gives the player all that the person has, their devices too. Both are locked."""
    if person == player.id:
        return []
    racing_in = list(_open_entries([person]).values_list("race__room_id", flat=True))
    _bring_races(person, player)
    bring_results(person, player)
    founded = list(Room.objects.filter(founder=person).values_list("id", flat=True))
    Room.objects.filter(id__in=founded).update(founder=player.id)
    Room.objects.filter(host_id=person).update(host=player)
    # Or a host could be shut out of their own room for good.
    Restriction.objects.filter(room__host=player, person=player.id).delete()
    Game.objects.filter(host_id=person).update(host=player)
    Credential.objects.filter(player_id=person).update(player=player)
    RevokedCredential.objects.filter(person=person).update(person=player.id)
    RecoveryKey.objects.filter(player_id=person).update(player=player)
    return _revise(Room.objects.filter(Q(host=player) | Q(id__in=[*racing_in, *founded])))


def _bring_races(person: str, player: Player) -> None:
    """Nobody has two places in one race, so where both have entered the browser's is given up."""
    shared = Race.objects.filter(racers__person=person).filter(racers__person=player.id)
    for race in shared.filter(ended_at=None):
        retire(race, person)
    Racer.objects.filter(person=person).exclude(race__in=shared).update(person=player.id)


def _open_entries(people: list[str]) -> QuerySet[Racer]:
    return Racer.objects.filter(person__in=people, race__ended_at=None)


def lock_all_of(players: list[str]) -> None:
    """Locks the players, then the rooms of which they have any part, each in the order of ids."""
    theirs = Room.objects.filter(Q(host__in=players) | Q(founder__in=players)).values("id")
    played_in = Game.objects.filter(host__in=players).values("room_id")
    offered_in = Offer.objects.filter(person__in=players).values("room_id")
    racing_in = _open_entries(players).values("race__room_id")
    for rows in (
        Player.objects.filter(id__in=players),
        Room.objects.filter(id__in=theirs.union(played_in, offered_in, racing_in)),
    ):
        list(rows.select_for_update(no_key=True).order_by("id").values_list("id"))


def _revise(rooms: QuerySet[Room]) -> list[Change]:
    rooms.update(revision=F("revision") + 1)
    # Relays find the older ones, if anyone is in them, at their next check.
    recent = rooms.order_by("-active_at").values_list("id", "seq", "revision")[:10]
    return [Change(*marks) for marks in recent]
