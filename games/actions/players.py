"""Becoming a player, changing one's name, and carrying an identity to another device."""

from datetime import datetime, timedelta

from django.db.models import F
from django.utils import timezone

from games.actions.text import clean_name
from games.actions.writing import Change, writing
from games.codes import digest, new_token
from games.models import CarryLink, Credential, Game, Player, Restriction, Room
from games.people import Person
from games.protocol.refusals import Refusal
from games.queries.players import carried_by

CARRY_LINK_LIFE = timedelta(minutes=15)


def enrol(person: Person) -> Player:
    """The person's row, which a guest gets with their first write. Call it while `writing`."""
    credential = Credential.objects.select_related("player").filter(digest=person.credential)
    if known := credential.first():
        return known.player
    player, _ = Player.objects.get_or_create(id=person.id, defaults={"name": person.name})
    Credential.objects.get_or_create(digest=person.credential, defaults={"player": player})
    return player


def create_player(name: str | None = None) -> tuple[Player, str]:
    """A new player and their token, which is not stored and cannot be shown again."""
    token = new_token()
    guest = Person.guest(token)
    chosen = clean_name(name) if name else guest.name
    with writing():
        return enrol(Person(guest.id, chosen, guest.credential, enrolled=False)), token


def rename(person: Person, name: str) -> tuple[str, list[Change]]:
    """The name as saved, and the rooms that show it as their host's."""
    name = clean_name(name)
    with writing():
        player = enrol(person)
        _lock_all_of([player.id])
        player.name = name
        player.save(update_fields=["name"])
        return name, _revise_rooms_of(player)


def create_carry_link(person: Person) -> tuple[str, datetime]:
    """The link's token and when it expires. It replaces the person's earlier link."""
    token, expires_at = new_token(), timezone.now() + CARRY_LINK_LIFE
    with writing():
        player = Player.objects.select_for_update(no_key=True).get(id=enrol(person).id)
        CarryLink.objects.filter(player=player).delete()
        CarryLink.objects.create(digest=digest(token), player=player, expires_at=expires_at)
    return token, expires_at


def redeem_carry_link(link_token: str, *, bring: Person | None = None) -> tuple[str, list[Change]]:
    """A new token for the link's player. The rooms and games of `bring` become theirs too."""
    token = new_token()
    with writing():
        player = carried_by(link_token)
        if player:
            _lock_all_of([player.id, bring.id] if bring else [player.id])
        # Whoever deletes the row has used the link, also when two redeem it at once.
        if player is None or not CarryLink.objects.filter(digest=digest(link_token)).delete()[0]:
            raise Refusal("not_found", "This link has been used or has expired. Make a new one.")
        Credential.objects.create(digest=digest(token), player=player)
        if bring is None or bring.id == player.id:
            return token, []
        Room.objects.filter(host_id=bring.id).update(host=player)
        # Or a host could be shut out of their own room for good.
        Restriction.objects.filter(room__host=player, person=player.id).delete()
        Game.objects.filter(host_id=bring.id).update(host=player)
        Credential.objects.filter(player_id=bring.id).update(player=player)
        return token, _revise_rooms_of(player)


def _lock_all_of(players: list[str]) -> None:
    """Locks the players, then their rooms and those of their games, each in the order of ids."""
    theirs = Room.objects.filter(host__in=players).values("id")
    played_in = Game.objects.filter(host__in=players).values("room_id")
    for rows in (
        Player.objects.filter(id__in=players),
        Room.objects.filter(id__in=theirs.union(played_in)),
    ):
        list(rows.select_for_update(no_key=True).order_by("id").values_list("id"))


def _revise_rooms_of(player: Player) -> list[Change]:
    player.rooms.update(revision=F("revision") + 1)
    # Relays find the older ones, if anyone is in them, at their next check.
    recent = player.rooms.order_by("-active_at").values_list("id", "seq", "revision")[:10]
    return [Change(*marks) for marks in recent]
