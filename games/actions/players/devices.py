"""Noting which devices a player uses, and signing them out."""

from collections.abc import Collection

from django.utils import timezone

from games.actions.announcements import announce
from games.actions.players.profiles import locked_player
from games.actions.transactions import raise_revisions, writing
from games.identity.people import Person
from games.identity.user_agents import software_of, system_of
from games.models import CarryLink, Credential, RevokedCredential, Room
from games.protocol.players import Reconnect
from games.protocol.refusals import Refusal
from games.queries.players.credentials import device_id
from games.wording import _


def note_use(person: Person, user_agent: str) -> None:
    """Writes at most once a day for each device."""
    if person.is_player and person.used_on != (today := timezone.now().date()):
        with writing():
            Credential.objects.filter(digest=person.credential).update(
                used_on=today, software=software_of(user_agent), system=system_of(user_agent)
            )


def sign_out(person: Person, device: str) -> None:
    """Revokes one of the person's credentials, which may be their own."""
    with locked_player(person, even_if_suspended=True):
        for credential in credentials_of(person.id):
            if device_id(credential) == device:
                revoke(person.id, [credential])
                return
    raise Refusal("not_found", _("You have no such device. It may have been signed out."))


def credentials_of(player: str) -> list[str]:
    return list(Credential.objects.filter(player=player).values_list("digest", flat=True))


def revoke(player: str, credentials: Collection[str]) -> None:
    """The player and their rooms are locked."""
    RevokedCredential.objects.bulk_create(
        [RevokedCredential(digest=each, person=player) for each in credentials],
        ignore_conflicts=True,
    )
    Credential.objects.filter(digest__in=credentials).delete()
    # The device may know the link, and could come back through it.
    CarryLink.objects.filter(player=player).delete()
    announce(Reconnect(credentials=frozenset(credentials)))
    raise_revisions(Room.objects.filter(host=player), signed_out_at=timezone.now())
