"""Finding the person behind a token."""

from datetime import datetime

from django.db.models import QuerySet
from django.utils import timezone

from games.identity.codes import digest, is_token
from games.identity.people import Person
from games.models import CarryLink, Credential, Player, RevokedCredential
from games.models.statements import find


def person_with(token: str) -> Person | None:
    """The player who holds this token, else the guest that it stands for; None if it is none.

    A token that was signed out stands for nobody.
    """
    if not is_token(token):
        return None
    credential = find(Credential, digest=digest(token))
    player = find(Player, id=credential.player_id) if credential else None
    if not (credential and player):
        return None if is_revoked(digest(token)) else Person.guest(token)
    suspended = player.suspended_at is not None
    return Person(
        player.id,
        player.name,
        credential.digest,
        enrolled=True,
        suspended=suspended,
        used_on=credential.used_on,
    )


def is_revoked(credential: str) -> bool:
    return find(RevokedCredential, digest=credential) is not None


def changed_since(moment: datetime) -> dict[str, Player]:
    """The players who have been renamed, suspended or merged since then, by id."""
    return Player.objects.filter(changed_at__gte=moment).in_bulk()


def carried_by(link_token: str) -> Player | None:
    """Whose identity a carry link gives, unless it is used up or has expired."""
    link = carry_links(link_token).filter(used_by="").select_related("player").first()
    return link.player if link else None


def carry_links(link_token: str) -> QuerySet[CarryLink]:
    """The link with this token, used or not, unless it has expired."""
    if not is_token(link_token):
        return CarryLink.objects.none()
    return CarryLink.objects.filter(digest=digest(link_token), expires_at__gt=timezone.now())
