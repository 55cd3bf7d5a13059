"""Making each watcher wait between lines and offers. It is saved, so it holds in every process."""

from datetime import timedelta
from math import ceil

from django.utils import timezone

from games.models import Player, Room
from games.protocol.refusals import Refusal
from games.wording import _


def start_pause(room: Room, player: Player) -> None:
    """Refuses a line that comes too soon, or starts the next pause. It needs the row lock."""
    if not room.slow_seconds or player.id == room.host_id:
        return
    now, length = timezone.now(), timedelta(seconds=room.slow_seconds)
    room.chat_pauses.filter(since__lte=now - length).delete()
    pause, is_new = room.chat_pauses.get_or_create(player=player, defaults={"since": now})
    if not is_new:
        wait = ceil((pause.since + length - now).total_seconds())
        message = _("The chat is slowed. You can write again in %(seconds)s s.")
        raise Refusal("rate_limited", message % {"seconds": wait}, retry_after=wait)
