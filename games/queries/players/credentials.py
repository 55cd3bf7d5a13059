"""The person behind a token, and a player's devices and recovery key."""

from datetime import datetime

from django.db.models import F, Max, QuerySet
from django.utils import timezone

from games.identity.codes import digest, is_token
from games.identity.people import Person
from games.models import CarryLink, Credential, Game, Player, RecoveryKey, RevokedCredential
from games.models.statements import find
from games.protocol.players import Device, Recovery

WINS_WORTH_A_KEY = 3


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
        is_player=True,
        suspended=suspended,
        used_on=credential.used_on,
    )


def is_revoked(credential: str) -> bool:
    return find(RevokedCredential, digest=credential) is not None


def changed_since(moment: datetime) -> dict[str, Player]:
    """The players who have been renamed, suspended or merged since then, by id."""
    return Player.objects.filter(changed_at__gte=moment).in_bulk()


def device_link_owner(link_token: str) -> Player | None:
    """Whose identity a device link gives, unless it is used up or has expired."""
    link = device_links_with(link_token).filter(used_by="").select_related("player").first()
    return link.player if link else None


def device_links_with(link_token: str) -> QuerySet[CarryLink]:
    """The link with this token, used or not, unless it has expired."""
    if not is_token(link_token):
        return CarryLink.objects.none()
    return CarryLink.objects.filter(digest=digest(link_token), expires_at__gt=timezone.now())


def device_id(credential: str) -> str:
    return digest(f"device:{credential}")[:16]


def devices_of(person: Person) -> list[Device]:
    """The person's own device, then the others, most recently used first."""
    rows = Credential.objects.filter(player=person.id).order_by(
        F("used_on").desc(nulls_last=True), F("created_at").desc(nulls_last=True), "digest"
    )
    devices = [
        Device(
            id=device_id(row.digest),
            current=row.digest == person.credential,
            software=row.software or None,
            system=row.system or None,
            created_at=row.created_at,
            used_on=row.used_on,
        )
        for row in list(rows) or [Credential(digest=person.credential)]
    ]
    return sorted(devices, key=lambda device: not device.current)


def recovery_of(person: str) -> Recovery:
    made = RecoveryKey.objects.filter(player=person).aggregate(at=Max("created_at"))["at"]
    wins = Game.objects.filter(host=person, status=Game.Status.WON, imported=False)
    suggested = (
        made is None and wins.order_by("ended_at")[:WINS_WORTH_A_KEY].count() == WINS_WORTH_A_KEY
    )
    return Recovery(created_at=made, suggested=suggested)


def revoked_since(moment: datetime) -> frozenset[str]:
    recent = RevokedCredential.objects.filter(revoked_at__gte=moment)
    return frozenset(recent.values_list("digest", flat=True))
