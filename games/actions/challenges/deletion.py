"""Deleting a challenge. Its entrants keep their games.

It is marked first, after which nobody can find it. Its tables are then deleted in small
transactions, so that moves get their turn. Any process can do that, until the row is gone.
"""

from django.utils import timezone

from games.actions.batches import batch_transaction
from games.actions.challenges.locking import locked_challenge
from games.actions.races.results import abandon_games
from games.actions.transactions import lock_rooms, raise_revisions
from games.identity.people import Person
from games.models import Challenge, Game, Room
from games.queries.access import check_owns
from games.queries.challenges.reading import rooms_dealt_from

TABLES_IN_A_BATCH = 20
# This many take about a second at most, and are all that a match between friends needs.
BATCHES_AT_ONCE = 20


def delete_challenge(challenge_id: str, owner: Person | None) -> None:
    """`owner` is None when the server's operator does it."""
    with locked_challenge(challenge_id) as challenge:
        if owner:
            check_owns(challenge, owner)
        challenge.deleted = True
        challenge.save(update_fields=["deleted"])
    continue_deletions()


def continue_deletions() -> bool:
    """Deletes the next few batches, and returns whether any may be left."""
    marked = Challenge.objects.filter(deleted=True).order_by("-active_at")
    for _batch in range(BATCHES_AT_ONCE):
        if not marked.exists():
            return False
        with batch_transaction():
            if challenge := marked.select_for_update().first():
                _delete_a_batch(challenge)
    return True


def _delete_a_batch(challenge: Challenge) -> None:
    if (round := challenge.rounds.select_related("race").first()) is None:
        challenge.delete()
        return
    keys = list(round.race.games.values_list("id", flat=True)[:TABLES_IN_A_BATCH])
    games = Game.objects.filter(id__in=keys)
    tables = Room.objects.filter(id__in=games.values("room"))
    showing = rooms_dealt_from(challenge.rounds.filter(pk=round.pk))
    lock_rooms(tables | showing)
    abandon_games(games, timezone.now())
    tables.delete()
    round.race.racers.filter(game__in=keys).delete()
    games.update(race=None)
    if len(keys) < TABLES_IN_A_BATCH:
        raise_revisions(showing)
        round.race.delete()
