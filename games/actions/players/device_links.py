"""Taking an identity to another device with a one-time link."""

from datetime import datetime, timedelta

from django.db.models import Q
from django.utils import timezone

from games.actions.players.profiles import add_credential, locked_player
from games.actions.players.switching import locked_pair, switch
from games.identity.codes import digest, new_token
from games.identity.people import Person
from games.models import CarryLink
from games.protocol.refusals import Refusal
from games.queries.players.credentials import device_links_with
from games.wording import _

DEVICE_LINK_LIFE = timedelta(minutes=15)


def create_device_link(person: Person) -> tuple[str, datetime]:
    """The link's token and when it expires. It replaces the person's earlier link."""
    token, expires_at = new_token(), timezone.now() + DEVICE_LINK_LIFE
    with locked_player(person) as player:
        CarryLink.objects.filter(player=player).delete()
        CarryLink.objects.create(digest=digest(token), player=player, expires_at=expires_at)
    return token, expires_at


def redeem_device_link(
    link_token: str, browser: Person, *, bring: bool = False, cookie: str = ""
) -> str:
    """A new token for the link's player. With `bring`, they get the browser's rooms and games.

    The browser that used a link may use it again, because a second press on Continue makes it
    drop the first answer, and the token with it. If the browser's `cookie` has become the
    player's, that is the token, so that one browser is not listed as two devices.
    """
    link = device_links_with(link_token)
    if (owner := link.values_list("player", flat=True).first()) is None:
        raise _used_or_expired()
    with locked_pair(browser, owner, bring=bring):
        link.filter(used_by="").update(used_by=browser.credential)
        # If the first answer did arrive, the browser comes back as the player.
        theirs = link.filter(Q(used_by=browser.credential) | Q(player=browser.id)).first()
        if theirs is None:
            raise _used_or_expired()
        player = theirs.player
        switch(browser, player, bring=bring)
        if cookie and player.credentials.filter(digest=digest(cookie)).exists():
            return cookie
        return add_credential(player)


def _used_or_expired() -> Refusal:
    return Refusal("not_found", _("This link has been used or has expired. Make a new one."))
