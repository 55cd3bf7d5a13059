"""Who a request is from: a browser by its cookie, a program by its bearer token."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from datetime import timedelta
from weakref import WeakKeyDictionary

from django.db import DatabaseError
from django.http import HttpRequest, HttpResponseBase
from django.utils.cache import patch_cache_control

from games.actions.players.devices import note_use
from games.identity.codes import is_token, new_token
from games.identity.credentials import COOKIE, bearer_token, is_same_origin
from games.identity.people import Person
from games.limits import quotas
from games.protocol.refusals import Refusal
from games.queries.access import check_not_suspended, signed_out
from games.queries.players.credentials import person_with
from games.web.links import client_address

# The longest that browsers allow. Every page that is opened renews it.
COOKIE_LIFE = timedelta(days=400)


class UnknownToken(Refusal):
    def __init__(self) -> None:
        super().__init__("forbidden", "That token is not known. POST /api/players gives a new one.")


@dataclass(slots=True)
class _Identity:
    """Who a request is from, and the token of the cookie that its response must set."""

    person: Person | None
    new_cookie: str | None = None
    adopted: bool = False
    """The browser has been given another identity, and not its first."""


_identities: WeakKeyDictionary[HttpRequest, _Identity] = WeakKeyDictionary()


def caller(request: HttpRequest) -> Person | None:
    """Whoever the request proves itself to be."""
    if request not in _identities:
        _identities[request] = _Identity(person := _identify(request))
        if person:
            # A database that cannot be written to can still answer this request.
            with suppress(DatabaseError, Refusal):
                note_use(person, request.headers.get("User-Agent", ""))
    return _identities[request].person


def known_caller(request: HttpRequest) -> Person:
    """Someone who is suspended can still read what is theirs, and delete it."""
    person = _proven_caller(request)
    if request.method not in ("GET", "HEAD", "DELETE"):
        check_not_suspended(person)
    return person


def _proven_caller(request: HttpRequest) -> Person:
    if person := caller(request):
        return person
    if is_token(request.COOKIES.get(COOKIE, "")):
        raise signed_out()
    raise Refusal("forbidden", "This needs a player's cookie or `Authorization: Bearer TOKEN`.")


def caller_or_guest(request: HttpRequest) -> Person:
    """The caller, else a new guest, whose cookie goes out with the answer."""
    if person := caller(request):
        return person
    token = new_token()
    _identities[request] = _Identity(guest := Person.guest(token), token)
    return guest


def caller_for_write(request: HttpRequest) -> Person:
    """The caller or a new guest, about to write. Becoming a player counts against the quota."""
    person = caller_or_guest(request)
    check_not_suspended(person)
    if not person.is_player:
        quotas.spend("players", client_address(request))
    return person


def caller_leaving(request: HttpRequest) -> Person:
    """The caller, about to sign out or be erased. For a guest that is a first write too."""
    person = _proven_caller(request)
    if not person.is_player:
        quotas.spend("players", client_address(request))
    return person


def new_token_of(request: HttpRequest) -> str | None:
    """The token that `caller_or_guest` made for this request, if it made one."""
    identity = _identities.get(request)
    return identity.new_cookie if identity else None


def adopt(request: HttpRequest, token: str) -> None:
    """From this answer on, the browser is the player who holds `token`."""
    _identities[request] = _Identity(person_with(token), token, adopted=True)


def _identify(request: HttpRequest) -> Person | None:
    token = bearer_token(request.headers.get("Authorization", ""))
    if token is not None:
        if (person := person_with(token)) and person.is_player:
            return person
        # On a request for a page it may be a proxy's own, added for whoever has logged in there.
        if request.path.startswith("/api/"):
            raise UnknownToken
    return person_with(request.COOKIES.get(COOKIE, ""))


class IdentityMiddleware:
    """Gives a browser its cookie with any page. No row is written until there is more to save."""

    def __init__(self, get_response: Callable[[HttpRequest], HttpResponseBase]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponseBase:
        response = self.get_response(request)
        if token := _cookie_for(request, response):
            response.set_cookie(
                COOKIE,
                token,
                max_age=COOKIE_LIFE,
                httponly=True,
                samesite="Lax",
            )
            patch_cache_control(response, private=True, no_cache=True)
        return response


def _cookie_for(request: HttpRequest, response: HttpResponseBase) -> str | None:
    # Browsers withhold the cookie from all that another site asks for, except opening a page.
    # The answer could still replace it, and the player would lose all that is theirs.
    if response.status_code >= 400 or (_is_cross_site(request) and not _opens_a_page(request)):
        return None
    identity = _identities.get(request)
    if request.path.startswith("/api/") and not (identity and identity.adopted):
        # Programs are given a token instead. A cookie would make their next request a browser's.
        return None
    is_page = response.get("Content-Type", "").startswith("text/html")
    issued = new_token_of(request)
    if issued or not is_page:
        return issued
    kept = request.COOKIES.get(COOKIE, "")
    is_signed_out = identity and identity.person is None
    if is_token(kept) and not is_signed_out:
        return kept
    return new_token() if _opens_a_page(request) else None


def _opens_a_page(request: HttpRequest) -> bool:
    is_document = request.headers.get("Sec-Fetch-Dest", "document") == "document"
    return is_document and request.method in ("GET", "HEAD")


def _is_cross_site(request: HttpRequest) -> bool:
    """Over plain HTTP browsers send no `Sec-Fetch-Site`, but a form still names its origin."""
    if site := request.headers.get("Sec-Fetch-Site"):
        return site == "cross-site"
    origin = request.headers.get("Origin")
    return not is_same_origin(origin, request.get_host(), secure=request.is_secure())
