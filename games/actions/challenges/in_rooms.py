"""Going through a challenge's rounds in a room."""

from games.actions.challenges.locking import locked_challenge
from games.actions.play import log
from games.actions.play.commands import deal_next
from games.actions.transactions import hosted_room, newest_event, save_revision
from games.identity.people import Person
from games.models import Room
from games.protocol.refusals import Refusal
from games.queries.access import check_may_see_cards
from games.queries.challenges.reading import get_round
from games.queries.rooms.activity import check_allows
from games.wording import _


def deal_round(room_id: int, host: Person, challenge_id: str, number: int) -> None:
    """Deals a round's cards as the room's next game, which then has the round's title and note."""
    with locked_challenge(challenge_id) as challenge, hosted_room(room_id, host) as room:
        round, game = get_round(challenge, number), newest_event(room).game
        check_may_see_cards(round, host)
        check_allows(room, "play")
        deal = deal_next(room, game, round.race.deal, board=round.race.start)
        deal.game.from_round = round
        deal.game.save(update_fields=["from_round"])
        log.append({room: deal})
        room.race = None
        save_revision(room, "race")


def challenge_on_show(room: Room) -> str:
    """The id of the challenge that the room's game was dealt from, which no page is given."""
    assert room.event
    round = room.event.game.from_round
    if round is None:
        raise Refusal("bad_message", _("Say which challenge the round is in."))
    return round.challenge_id
