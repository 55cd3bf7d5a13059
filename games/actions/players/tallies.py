"""Saving a player's tally, and voiding it when a game that it may hold changes."""

from collections.abc import Iterable
from datetime import timedelta

from django.db.models import Min, QuerySet
from django.utils import timezone

from games.actions.transactions import writing
from games.models import Game, Tally
from games.queries.players.tallies import Totals, ended_since, games_in_play, valid_tally

GAMES_WORTH_A_TALLY = 50
# A game's end is committed well within this of its `ended_at`.
COMMIT_MARGIN = timedelta(minutes=1)


def update_tally(person: str) -> None:
    """Adds the games that have ended since, once there are enough. Statistics only get quicker."""
    until = timezone.now() - COMMIT_MARGIN
    # A race that is settled late ends its games in the past.
    racing = games_in_play(person).exclude(race=None).aggregate(since=Min("created_at"))
    until = min(until, racing["since"] or until)
    rows = list(Tally.objects.filter(player=person))
    tally = valid_tally(rows)
    games = ended_since(person, tally).filter(ended_at__lt=until)
    if games[:GAMES_WORTH_A_TALLY].count() < GAMES_WORTH_A_TALLY:
        return
    totals = Totals(tally).add(games)
    figures = {variant: each.model_dump(mode="json") for variant, each in totals.items()}
    with writing():
        deleted, _by_model = Tally.objects.filter(id__in=[row.id for row in rows]).delete()
        # Otherwise another request has just saved one, and a second would void it.
        if deleted == len(rows):
            Tally.objects.create(player_id=person, until=until, figures=figures)


def recount(games: QuerySet[Game]) -> None:
    """Voids the tallies that may hold these games, in the transaction that will change them."""
    ended = games.filter(imported=False, ended_at__isnull=False, host__isnull=False)
    void_tallies(ended.order_by().values_list("host", flat=True).distinct())


def void_tallies(people: Iterable[str]) -> None:
    Tally.objects.bulk_create(Tally(player_id=person) for person in people)
