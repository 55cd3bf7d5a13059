"""Recovery keys, and the caller's devices."""

from django.http import HttpRequest
from ninja import Router, Status

from games.actions.players import devices, recovery
from games.limits import quotas
from games.protocol.players import Device, Recovery
from games.protocol.values import Value
from games.queries.players.credentials import devices_of, recovery_of
from games.web.api.bodies import RequestBody
from games.web.api.errors import PROBLEMS
from games.web.api.players.profiles import PlayerCreated
from games.web.identity import caller_for_write, caller_leaving, known_caller
from games.web.links import client_address

router = Router(tags=["players"])


class RecoveryKey(Value):
    key: str


class TypedKey(RequestBody):
    key: str


class Devices(Value):
    devices: list[Device]


@router.get("/me/recovery", response={200: Recovery, **PROBLEMS})
def get_recovery(request: HttpRequest) -> Recovery:
    return recovery_of(known_caller(request).id)


@router.post("/me/recovery", response={201: RecoveryKey, **PROBLEMS})
def create_recovery_key(request: HttpRequest) -> Status[RecoveryKey]:
    """The key is shown once, and replaces the last."""
    known_caller(request)
    return Status(201, RecoveryKey(key=recovery.create_recovery_key(caller_for_write(request))))


@router.post("/players/recover", response={201: PlayerCreated, **PROBLEMS})
def recover_player(request: HttpRequest, body: TypedKey) -> Status[PlayerCreated]:
    """A new token for the key's player. Letter case, spaces and dashes do not matter."""
    quotas.spend("recoveries", client_address(request))
    player, token = recovery.recover(body.key)
    return Status(201, PlayerCreated(person=player.id, name=player.name, token=token))


@router.get("/me/devices", response={200: Devices, **PROBLEMS})
def list_devices(request: HttpRequest) -> Devices:
    return Devices(devices=devices_of(known_caller(request)))


@router.delete("/me/devices/{device_id}", response={204: None, **PROBLEMS})
def sign_out_device(request: HttpRequest, device_id: str) -> Status[None]:
    """Its token stops working, and its sockets are closed with 4000. It may be the caller's own."""
    devices.sign_out(caller_leaving(request), device_id)
    return Status(204, None)
