"""The points that watchers get for offering the move that is then made."""

from django.db.models import F, QuerySet

from games.models import Guess, Guesser, Offer, Player, Room, statements
from games.rules.choices import position_id
from games.rules.variant import AnyBoard


def score_guesses(room: Room, board: AnyBoard, right: QuerySet[Offer]) -> None:
    """Gives a point for each of these offers, unless its watcher has had one at this position."""
    position, seq = position_id(board), room.seq + 1
    scored = room.guesses.filter(position=position).values("player")
    scoring = Player.objects.filter(id__in=right.values("person")).exclude(id__in=scored)
    if not (people := list(scoring.values_list("id", flat=True))):
        return
    guessers = room.guessers.filter(player__in=scoring)
    known = set(guessers.values_list("player", flat=True))
    guessers.update(points=F("points") + 1, seq=seq)
    if new := [person for person in people if person not in known]:
        statements.insert([Guesser(room_id=room.id, player_id=each, seq=seq) for each in new])
    statements.insert(
        [Guess(room_id=room.id, position=position, player_id=each) for each in people]
    )


def add_up_points(person: str, player: str) -> None:
    """Before a merge, adds the person's points to the player's wherever both have some."""
    for theirs in Guesser.objects.filter(player=person):
        guesses = Guess.objects.filter(room=theirs.room_id)
        positions = guesses.filter(player=player).values("position")
        both = guesses.filter(player=person, position__in=positions).count()
        own = Guesser.objects.filter(room=theirs.room_id, player=player)
        own.update(points=F("points") + theirs.points - both)
