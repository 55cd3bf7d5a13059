"""Storing what the solver has found."""

from collections.abc import Mapping

from django.db import IntegrityError

from games.actions.writing import writing
from games.models import Finding, Game, Review
from games.queries.findings import Found
from games.rules.moves import pack_moves


def store_findings(findings: Mapping[tuple[str, int], Found]) -> None:
    """By game and node. A game may have been deleted while the solver was at work on it."""
    rows = [
        Finding(
            game_id=game,
            node=node,
            verdict=solution.verdict,
            packed_board=board,
            packed_line=pack_moves(solution.moves),
        )
        for (game, node), (board, solution) in findings.items()
    ]
    try:
        _store(rows)
    except IntegrityError:
        # One was deleted just now. Locking the games against that would hold up their moves.
        _store(rows)


def _store(rows: list[Finding]) -> None:
    with writing():
        games = Game.objects.filter(id__in={row.game_id for row in rows})
        existing = set(games.values_list("id", flat=True))
        Finding.objects.bulk_create(
            [row for row in rows if row.game_id in existing],
            update_conflicts=True,
            unique_fields=["game", "node"],
            update_fields=["verdict", "packed_line"],
        )


def start_review(game: str) -> None:
    with writing():
        if Game.objects.filter(id=game).exists():
            Review.objects.bulk_create([Review(game_id=game)], ignore_conflicts=True)
