"""Making a recovery key, and becoming its player on another device."""

from games.actions.players.locking import hold_players
from games.actions.players.profiles import add_credential, locked_player
from games.actions.players.switching import locked_pair, switch
from games.actions.transactions import writing
from games.identity.codes import digest, new_recovery_key, read_recovery_key
from games.identity.people import Person
from games.models import Player
from games.protocol.refusals import Refusal
from games.wording import _


def create_recovery_key(person: Person) -> str:
    """The key, which is not stored and cannot be shown again. It replaces the person's last."""
    key = new_recovery_key()
    with locked_player(person) as player:
        player.recovery_keys.all().delete()
        player.recovery_keys.create(digest=_digest_of(key))
    return key


def recover(key: str) -> tuple[Player, str]:
    """The key's player and a new token for them. The key goes on working."""
    with writing():
        hold_players([holder := holder_of(key).id])
        player = _still_held_by(holder, key)
        return player, add_credential(player)


def become_key_holder(key: str, browser: Person, *, bring: bool) -> str | None:
    """The browser's new token. With `bring` it needs none, since its own goes to the player."""
    holder = holder_of(key).id
    with locked_pair(browser, holder, bring=bring):
        player = _still_held_by(holder, key)
        switch(browser, player, bring=bring)
        return None if bring else add_credential(player)


def holder_of(key: str) -> Player:
    if player := Player.objects.filter(recovery_keys=_digest_of(key)).first():
        return player
    message = _("That key is not known here. Check it for a slip. A newer key replaces an old one.")
    raise Refusal("not_found", message)


def _still_held_by(holder: str, key: str) -> Player:
    """The key may have been replaced, or its player merged, during the wait for their lock."""
    if (player := holder_of(key)).id != holder:
        raise Refusal("forbidden", _("That key has just moved to another player. Try again."))
    return player


def _digest_of(typed: str) -> str:
    if key := read_recovery_key(typed):
        return digest(key)
    message = _("A recovery key has 24 letters and digits. None of them is 0, 1, I, L, O or U.")
    raise Refusal("bad_message", message)
