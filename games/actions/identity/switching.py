"""A browser becoming another player, by a recovery key or a carry link."""

from collections.abc import Iterator
from contextlib import contextmanager

from games.actions.identity.locking import lock_people
from games.actions.identity.merging import merge_into
from games.actions.identity.restrictions import pass_on_restrictions
from games.actions.players import enrol, enrol_guest
from games.actions.transactions import Change, writing
from games.identity.people import Person
from games.models import Game, Player
from games.queries.access import check_not_suspended


@contextmanager
def locked_pair(browser: Person, player: str, *, bring: bool) -> Iterator[None]:
    """Opens the transaction for `switch`."""
    check_not_suspended(browser)
    if bring:
        enrol_guest(browser)
    with writing():
        # A game whose room is gone has no lock but its own.
        lock_people([browser.id, player], Game.objects.filter(host=browser.id, room=None))
        yield


def switch(browser: Person, player: Player, *, bring: bool) -> list[Change]:
    """With `bring` the player gets all that the browser has. Its restrictions go along anyway."""
    if player.credentials.filter(digest=browser.credential).exists():
        return []
    if bring:
        return merge_into(enrol(browser).id, player)
    return pass_on_restrictions(browser.id, player.id)
