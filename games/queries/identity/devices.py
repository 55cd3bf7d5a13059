"""A player's devices and recovery key."""

from datetime import datetime

from django.db.models import F, Max

from games.identity.codes import digest
from games.identity.people import Person
from games.models import Credential, Game, RecoveryKey, RevokedCredential
from games.protocol.identity import Device, Recovery

WINS_WORTH_A_KEY = 3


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
