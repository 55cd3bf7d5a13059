"""Making a player, renaming or erasing the caller, and making their device link."""

from contextlib import suppress
from datetime import datetime

from django.db import DatabaseError
from django.http import HttpRequest
from django.urls import reverse
from ninja import Router, Status

from games.actions.players import device_links, erasure, profiles
from games.actions.text import clean_name
from games.identity.codes import digest
from games.identity.credentials import COOKIE
from games.limits import quotas
from games.limits.gate import leave_gate
from games.protocol.refusals import Refusal
from games.protocol.values import Someone, Value
from games.realtime import from_sync
from games.web.api.bodies import RequestBody
from games.web.api.errors import PROBLEMS
from games.web.identity import adopt, caller_for_write, caller_leaving, known_caller
from games.web.links import absolute, client_address

router = Router(tags=["players"])


class NewPlayer(RequestBody):
    name: str | None = None


class NewName(RequestBody):
    name: str


class PlayerCreated(Someone):
    token: str


class CarryLink(Value):
    url: str
    expires: datetime


@router.post("/players", response={201: PlayerCreated, **PROBLEMS})
def create_player(request: HttpRequest, body: NewPlayer | None = None) -> Status[PlayerCreated]:
    """The token is shown once. Send it as `Authorization: Bearer TOKEN`."""
    name = clean_name(body.name) if body and body.name else None
    quotas.spend("players", client_address(request))
    player, token = profiles.create_player(name)
    return Status(201, PlayerCreated(person=player.id, name=player.name, token=token))


@router.get("/me", response={200: Someone, **PROBLEMS})
def get_me(request: HttpRequest) -> Someone:
    person = known_caller(request)
    return Someone(person=person.id, name=person.name)


@router.patch("/me", response={200: Someone, **PROBLEMS})
def rename_me(request: HttpRequest, body: NewName) -> Someone:
    person = known_caller(request)
    from_sync.spend_rename(person)
    return profiles.rename(caller_for_write(request), body.name)


@router.delete("/me", response={204: None, **PROBLEMS})
def erase_me(request: HttpRequest) -> Status[None]:
    """Erases the caller with their rooms, games and chat lines. Others' games and results stay.

    Every token stops working at once. The rest of a big record goes in the background.
    """
    person = caller_leaving(request)
    leave_gate()
    by_cookie = digest(request.COOKIES.get(COOKIE, "")) == person.credential
    if next_token := erasure.begin_erasure(person, by_cookie=by_cookie):
        adopt(request, next_token)
    # Whatever this leaves, by its size or by failing, the server finishes by itself.
    with suppress(DatabaseError, Refusal):
        erasure.continue_erasure(person.id)
    return Status(204, None)


@router.post("/me/links", response={201: CarryLink, **PROBLEMS})
def create_device_link(request: HttpRequest) -> Status[CarryLink]:
    """A one-time link that makes another browser this player too."""
    known_caller(request)
    token, expires = device_links.create_device_link(caller_for_write(request))
    url = absolute(request, reverse("carry", args=[token]))
    return Status(201, CarryLink(url=url, expires=expires))
