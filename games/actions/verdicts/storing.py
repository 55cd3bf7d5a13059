"""Storing what the solver has found."""

from collections.abc import Collection, Mapping

from django.db import connection

from games.actions.transactions import writing
from games.models import Finding, Game, Review, statements
from games.protocol.refusals import no_such_game
from games.queries.verdicts.positions import StoredVerdict

# An `unknown` never replaces a verdict, which another process may have stored meanwhile.
_ON_CONFLICT = """
    ON CONFLICT (game_id, node) DO UPDATE SET
    verdict = COALESCE(NULLIF(excluded.verdict, 'unknown'), games_finding.verdict),
    packed_line = COALESCE(NULLIF(excluded.packed_line, ''), games_finding.packed_line),
    packed_choices = COALESCE(NULLIF(excluded.packed_choices, ''), games_finding.packed_choices)"""


def store_verdicts(verdicts: Mapping[tuple[str, int], StoredVerdict]) -> None:
    """Stores them by game and node, except those of games that have been deleted."""
    # They are sorted so that two processes lock the rows that they share in the same order.
    models = [
        Finding(game_id=game, node=node, **found._asdict())
        for (game, node), found in sorted(verdicts.items())
    ]
    rows = list(zip(models, statements.values_of(models), strict=True))
    with writing():
        existing = _keep_from_deletion({game for game, _ in verdicts})
        if kept := [values for model, values in rows if model.game_id in existing]:
            statements.insert_values(Finding, kept, _ON_CONFLICT)


def start_review(game: str) -> None:
    with writing():
        if not _keep_from_deletion([game]):
            raise no_such_game()
        Review.objects.bulk_create([Review(game_id=game)], ignore_conflicts=True)


def store_shortcuts(game: str, last_node: int, shortcuts: str) -> None:
    with writing():
        if _keep_from_deletion([game]):
            Review.objects.filter(game_id=game).update(last_node=last_node, shortcuts=shortcuts)


def _keep_from_deletion(games: Collection[str]) -> set[str]:
    """Returns the games that exist, which stay until the transaction ends."""
    if connection.vendor == "sqlite":
        return {game for (game,) in statements.select_in(Game, ("id",), list(games))}
    # The locks that the ORM offers are stronger, and would hold up the games' moves.
    locking = "SELECT id FROM games_game WHERE id = ANY(%s) ORDER BY id FOR KEY SHARE"
    return {game.id for game in Game.objects.raw(locking, [list(games)])}
