"""Making a recovery key, and becoming its player on another device."""

from games.actions.identity.merging import merge_into
from games.actions.players import add_credential, enrol, lock_players_and_rooms
from games.actions.transactions import Change, writing
from games.identity.codes import digest, new_recovery_key, read_recovery_key
from games.identity.people import Person
from games.models import Player
from games.protocol.refusals import Refusal
from games.wording import _


def create_recovery_key(person: Person) -> str:
    """The key, which is not stored and cannot be shown again. It replaces the person's last."""
    key = new_recovery_key()
    with writing():
        player = Player.objects.select_for_update(no_key=True).get(id=enrol(person).id)
        player.recovery_keys.all().delete()
        player.recovery_keys.create(digest=_digest_of(key))
    return key


def recover(key: str) -> tuple[Player, str]:
    """The key's player and a new token for them. The key goes on working."""
    with writing():
        lock_players_and_rooms([holder_of(key).id])
        # The key may have been replaced during the wait for that lock.
        player = holder_of(key)
        return player, add_credential(player)


def merge_into_key_holder(key: str, browser: Person) -> list[Change]:
    """Gives the key's player all that the browser has, its cookie included."""
    with writing():
        lock_players_and_rooms([holder_of(key).id, enrol(browser).id])
        return merge_into(browser.id, holder_of(key))


def holder_of(key: str) -> Player:
    if player := Player.objects.filter(recovery_keys=_digest_of(key)).first():
        return player
    message = _("That key is not known here. Check it for a slip. A newer key replaces an old one.")
    raise Refusal("not_found", message)


def _digest_of(typed: str) -> str:
    if key := read_recovery_key(typed):
        return digest(key)
    message = _("A recovery key has 24 letters and digits. None of them is 0, 1, I, L, O or U.")
    raise Refusal("bad_message", message)
