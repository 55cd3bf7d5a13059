"""What a host can do to a saved game."""

from games.actions import log
from games.actions.play import deal_next
from games.actions.transactions import Change, newest_event, only_the_host, save_revision, writing
from games.identity.people import Person
from games.models import Game, Room
from games.protocol.refusals import no_such_game


def share_chat(game_id: str, host: Person, *, shared: bool) -> None:
    with writing():
        if not Game.objects.filter(id=game_id, host_id=host.id).update(share_chat=shared):
            raise only_the_host()


def delete_game(game_id: str, host: Person | None) -> Change | None:
    """A room that is showing the game is dealt a new one. `host` is None for the operator."""
    with writing():
        # The room before the game, in the order in which every other action locks them.
        room_id = Game.objects.filter(id=game_id).values_list("room_id", flat=True).first()
        room = Room.objects.select_for_update().filter(id=room_id).first() if room_id else None
        game = Game.objects.select_for_update().filter(id=game_id).first()
        if game is None:
            raise no_such_game()
        if host and game.host_id != host.id:
            raise only_the_host()

        change = None
        if room:
            game.remarks.all().delete()
            change = save_revision(room)
            if newest_event(room).game_id == game.id:
                [change] = log.append({room: deal_next(room, game, None)})
        game.delete()
        return change
