"""Becoming a player, and changing one's name."""

from collections.abc import Collection, Iterator
from contextlib import contextmanager

from django.db.models import Q
from django.utils import timezone

from games.actions.announcements import announce
from games.actions.players.locking import hold_players, lock_people
from games.actions.text import clean_name
from games.actions.transactions import raise_revisions, writing
from games.identity.codes import digest, new_token
from games.identity.people import Person
from games.models import Credential, Entrant, Guesser, Offer, Player, Racer, Restriction, Room
from games.protocol.players import Renamed
from games.protocol.refusals import Refusal
from games.protocol.values import Someone
from games.queries.access import check_not_revoked, suspended
from games.wording import _


def get_or_create_player(person: Person) -> Player:
    """The person's row, which a guest gets with their first write.

    Every transaction that adds a row in someone's name calls this. They then cannot be erased,
    merged, renamed or suspended until it ends.
    """
    if (player := _own_row(person)).suspended_at:
        raise suspended()
    return player


def known_players(people: Collection[Person]) -> dict[Person, Player]:
    """Does the same with one query, for those who have a row and would not be refused."""
    hold_players([person.id for person in people])
    credentials = Credential.objects.select_related("player").filter(
        digest__in=[person.credential for person in people], player__suspended_at=None
    )
    players = {(each.digest, each.player_id): each.player for each in credentials}
    return {each: players[key] for each in people if (key := (each.credential, each.id)) in players}


@contextmanager
def locked_player(person: Person, *, even_if_suspended: bool = False) -> Iterator[Player]:
    """Opens a transaction that has the person and their rooms to itself."""
    create_player_if_guest(person)
    with writing():
        lock_people([person.id])
        yield _own_row(person) if even_if_suspended else get_or_create_player(person)


def create_player_if_guest(person: Person) -> None:
    """Gives a guest a row that can be locked. That takes a transaction of its own."""
    if not person.is_player:
        with writing():
            _own_row(person)


def current_id(person: str) -> str:
    """Who an id now stands for, since a page may show one that has been merged. It is held."""
    hold_players([person])
    became = Player.objects.filter(id=person).values_list("merged_into", flat=True).first()
    return current_id(became) if became else person


def create_player(name: str | None = None) -> tuple[Player, str]:
    """A new player and their token, which is not stored and cannot be shown again."""
    token = new_token()
    guest = Person.guest(token)
    chosen = clean_name(name) if name else guest.name
    with writing():
        return get_or_create_player(
            Person(guest.id, chosen, guest.credential, is_player=False)
        ), token


def rename(person: Person, name: str) -> Someone:
    """Changes their name wherever it is shown: as host, guesser, racer or entrant, or on offers."""
    name = clean_name(name)
    with locked_player(person) as player:
        player.name, player.changed_at = name, timezone.now()
        player.save(update_fields=["name", "changed_at"])
        offers = Offer.objects.filter(person=player.id)
        offered_in = list(offers.values_list("room_id", flat=True))
        # A host who takes no advice may still be showing an offer from before.
        offers.filter(Q(held=True) | Q(room__advice=Room.Advice.OPEN)).update(name=name)
        restricted_in = Restriction.objects.filter(person=player.id).values("room_id")
        racing = Racer.objects.filter(person=player.id, race__ended_at=None, race__round=None)
        entries = racing.exclude(race__room__in=restricted_in)
        shown_in = [*offered_in, *entries.values_list("race__room_id", flat=True)]
        entries.update(name=name)
        Entrant.objects.filter(person=player.id).update(name=name)
        guessed_in = Guesser.objects.filter(player=player).values("room_id")
        rooms = Room.objects.filter(Q(host=player) | Q(id__in=shown_in) | Q(id__in=guessed_in))
        renamed = Someone(person=player.id, name=name)
        announce(Renamed(someone=renamed))
        raise_revisions(rooms)
        return renamed


def add_credential(player: Player) -> str:
    """A token for another device of the player."""
    token = new_token()
    player.credentials.create(digest=digest(token), created_at=timezone.now())
    return token


def _own_row(person: Person) -> Player:
    if not person.is_player:
        Player.objects.get_or_create(id=person.id, defaults={"name": person.name})
    hold_players([person.id])
    credential = (
        Credential.objects.select_related("player").filter(digest=person.credential).first()
    )
    if credential is None:
        check_not_revoked(person)
        # The row of a player who was idle for long may have been pruned.
        player, _is_new = Player.objects.get_or_create(id=person.id, defaults={"name": person.name})
        credential, _is_new = Credential.objects.get_or_create(
            digest=person.credential, defaults={"player": player, "created_at": timezone.now()}
        )
    if credential.player_id != person.id:
        raise Refusal("forbidden", _("This device has just become another player. Try again."))
    return credential.player
