"""What a host can do to a saved game."""

from django.utils import timezone

from games.actions.chat.deletion import delete_remarks
from games.actions.lessons.presenting import end_presentations_of
from games.actions.play import log
from games.actions.play.commands import deal_next
from games.actions.players.tallies import recount
from games.actions.races.results import delete_with_tables, end_attempt, retire, settle
from games.actions.text import clean_title
from games.actions.transactions import newest_event, save_revision, writing
from games.identity.people import Person
from games.models import Game, Race, Room, Round
from games.protocol.refusals import Refusal, no_such_game
from games.queries.access import only_the_host
from games.queries.challenges.reading import attempts_under_way
from games.queries.races.reading import read_race
from games.queries.rooms.activity import check_allows
from games.wording import _


def configure_game(
    game_id: str, host: Person, *, share_chat: bool | None = None, title: str | None = None
) -> None:
    """Changes the settings that are given. Only an imported game can have a title."""
    with writing():
        game = Game.objects.select_for_update().filter(id=game_id, host_id=host.id).first()
        if game is None:
            raise only_the_host()
        if title is not None and not game.imported:
            raise Refusal("bad_message", _("Only an imported game can be named."))
        game.share_chat = game.share_chat if share_chat is None else share_chat
        game.title = game.title if title is None else clean_title(title)
        game.save(update_fields=["share_chat", "title"])


def delete_game(game_id: str, host: Person | None) -> None:
    """A room that is showing the game is dealt a new one. `host` is None for the operator."""
    with writing():
        room_id = Game.objects.filter(id=game_id).values_list("room_id", flat=True).first()
        races = Race.objects.filter(games=game_id)
        # Rooms are locked before the game, and a race's room before its tables. A round has none.
        end_presentations_of(game_id, races.values_list("room_id", flat=True).first() or room_id)
        # This is read after the locks, since the race may have been deleted during that wait.
        if race := races.first():
            _delete_race_game(race, game_id, host)
            return
        room = Room.objects.select_for_update().filter(id=room_id).first() if room_id else None
        game = _deletable(Game.objects.select_for_update().filter(id=game_id).first(), host)

        if room:
            is_on_show = newest_event(room).game_id == game.id
            if is_on_show and host:
                check_allows(room, "delete_game")
            delete_remarks(room, game.remarks.all())
            save_revision(room)
            if is_on_show:
                log.append({room: deal_next(room, game, None)})
        recount(Game.objects.filter(id=game.id))
        game.delete()


def _delete_race_game(race: Race, game_id: str, host: Person | None) -> None:
    """Its table goes with it, and its result stays in the race."""
    room = Room.objects.select_for_update().filter(id=race.room_id or 0).first()
    game = _deletable(Game.objects.filter(id=game_id).first(), host)
    if Round.objects.filter(race=race).exists():
        if host and attempts_under_way().filter(game=game).exists():
            raise _still_racing()
        end_attempt(race.racers.filter(game=game))
    elif race.ended_at is None:
        if read_race(race).ended_at(timezone.now()):
            settle(race)
        elif host:
            raise _still_racing()
        else:
            for racer in race.racers.filter(game=game):
                retire(race, racer.person)
    delete_with_tables(Game.objects.filter(id=game_id))
    if room:
        save_revision(room)


def _still_racing() -> Refusal:
    return Refusal("forbidden", _("You can delete this game when its race is over."))


def _deletable(game: Game | None, host: Person | None) -> Game:
    if game is None:
        raise no_such_game()
    if host and game.host_id != host.id:
        raise only_the_host()
    return game
