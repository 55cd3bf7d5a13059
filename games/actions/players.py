"""Becoming a player, and changing one's name."""

from django.db.models import Q, QuerySet
from django.utils import timezone

from games.actions.text import clean_name
from games.actions.transactions import Change, check_not_revoked, raise_revisions, writing
from games.identity.codes import digest, new_token
from games.identity.people import Person
from games.models import (
    Admission,
    Credential,
    Game,
    Offer,
    Player,
    Racer,
    Restriction,
    Room,
)
from games.queries.access import suspended

# Relays find the changes to older rooms, if anyone is in them, at their next check.
ROOMS_ANNOUNCED = 10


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
        lock_players_and_rooms([player.id])
        player.name = name
        player.save(update_fields=["name"])
        offers = Offer.objects.filter(person=player.id)
        offered_in = list(offers.values_list("room_id", flat=True))
        offers.update(name=name)
        restricted_in = Restriction.objects.filter(person=player.id).values("room_id")
        entries = open_entries([player.id]).exclude(race__room__in=restricted_in)
        shown_in = [*offered_in, *entries.values_list("race__room_id", flat=True)]
        entries.update(name=name)
        rooms = Room.objects.filter(Q(host=player) | Q(id__in=shown_in))
        return name, raise_revisions(rooms, announced=ROOMS_ANNOUNCED)


def add_credential(player: Player) -> str:
    """A token for another device of the player."""
    token = new_token()
    player.credentials.create(digest=digest(token), created_at=timezone.now())
    return token


def open_entries(people: list[str]) -> QuerySet[Racer]:
    return Racer.objects.filter(person__in=people, race__ended_at=None)


def lock_players_and_rooms(players: list[str]) -> None:
    """Locks the players, then the rooms of which they have any part, each in the order of ids."""
    theirs = Room.objects.filter(Q(host__in=players) | Q(founder__in=players)).values("id")
    played_in = Game.objects.filter(host__in=players).values("room_id")
    offered_in = Offer.objects.filter(person__in=players).values("room_id")
    racing_in = open_entries(players).values("race__room_id")
    admitted_to = Admission.objects.filter(person__in=players).values("room_id")
    for rows in (
        Player.objects.filter(id__in=players),
        Room.objects.filter(id__in=theirs.union(played_in, offered_in, racing_in, admitted_to)),
    ):
        list(rows.select_for_update(no_key=True).order_by("id").values_list("id"))
