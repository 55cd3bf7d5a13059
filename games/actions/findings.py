"""Storing what the solver has found."""

from collections.abc import Collection, Mapping

from django.db import connection

from games.actions.transactions import writing
from games.models import Finding, Game, Review
from games.protocol.refusals import no_such_game
from games.queries.findings import StoredSolution


def store_findings(findings: Mapping[tuple[str, int], StoredSolution]) -> None:
    """Stores solutions by game and node, except those of games that have been deleted."""
    # They are sorted so that two processes lock the rows that they share in the same order.
    rows = [
        Finding(game_id=game, node=node, **solution._asdict())
        for (game, node), solution in sorted(findings.items())
    ]
    with writing():
        existing = _keep_from_deletion({row.game_id for row in rows})
        Finding.objects.bulk_create(
            [row for row in rows if row.game_id in existing],
            update_conflicts=True,
            unique_fields=["game", "node"],
            update_fields=["verdict", "packed_line"],
        )


def start_review(game: str) -> None:
    with writing():
        if not _keep_from_deletion([game]):
            raise no_such_game()
        Review.objects.bulk_create([Review(game_id=game)], ignore_conflicts=True)


def _keep_from_deletion(games: Collection[str]) -> set[str]:
    """Returns the games that exist, which stay until the transaction ends."""
    if connection.vendor == "sqlite":
        return set(Game.objects.filter(id__in=games).values_list("id", flat=True))
    # The locks that the ORM offers are stronger, and would hold up the games' moves.
    locking = "SELECT id FROM games_game WHERE id = ANY(%s) ORDER BY id FOR KEY SHARE"
    return {game.id for game in Game.objects.raw(locking, [list(games)])}
