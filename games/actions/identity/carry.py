"""Carrying an identity to another device with a one-time link."""

from datetime import datetime, timedelta

from django.db.models import Q
from django.utils import timezone

from games.actions.identity.merging import merge_into
from games.actions.players import add_credential, enrol, lock_players_and_rooms
from games.actions.transactions import Change, writing
from games.identity.codes import digest, new_token
from games.identity.people import Person
from games.models import (
    CarryLink,
    Player,
)
from games.protocol.refusals import Refusal
from games.queries.access import check_not_suspended
from games.queries.identity.players import carry_links
from games.wording import _

CARRY_LINK_LIFE = timedelta(minutes=15)


def create_carry_link(person: Person) -> tuple[str, datetime]:
    """The link's token and when it expires. It replaces the person's earlier link."""
    token, expires_at = new_token(), timezone.now() + CARRY_LINK_LIFE
    with writing():
        player = Player.objects.select_for_update(no_key=True).get(id=enrol(person).id)
        CarryLink.objects.filter(player=player).delete()
        CarryLink.objects.create(digest=digest(token), player=player, expires_at=expires_at)
    return token, expires_at


def redeem_carry_link(
    link_token: str, browser: Person, *, bring: bool = False, cookie: str = ""
) -> tuple[str, list[Change]]:
    """A new token for the link's player. With `bring`, they get the browser's rooms and games.

    The browser that used a link may use it again, because a second press on Continue makes it
    drop the first answer, and the token with it. If the browser's `cookie` has become the
    player's, that is the token, so that one browser is not listed as two devices.
    """
    if bring:
        check_not_suspended(browser)
    with writing():
        link = carry_links(link_token)
        lock_players_and_rooms([*link.values_list("player", flat=True), browser.id])
        link.filter(used_by="").update(used_by=browser.credential)
        # If the first answer did arrive, the browser comes back as the player.
        theirs = link.filter(Q(used_by=browser.credential) | Q(player=browser.id)).first()
        if theirs is None:
            raise Refusal("not_found", _("This link has been used or has expired. Make a new one."))
        player = theirs.player
        changes = merge_into(browser.id, player) if bring else []
        if cookie and player.credentials.filter(digest=digest(cookie)).exists():
            return cookie, changes
        return add_credential(player), changes
