"""Reviews as JSON, kept for a moment so that polling one costs little however long its game is."""

import threading
from functools import partial
from typing import NamedTuple

from cachetools import TLRUCache

from games.models import Game
from games.queries.solver.reviews import EncodedReview, encode_review
from games.wording import _
from games.workers.pool import WorkerPool

# Putting a review together takes about a hundredth of this.
KEPT_SECONDS_PER_EVENT = 0.001
EVENTS_READ_AT_ONCE = 300
JOB_SECONDS = 60


class _Key(NamedTuple):
    game: str
    events: int


_reviews = TLRUCache[_Key, EncodedReview](
    16_000_000,
    ttu=lambda key, _, now: now + key.events * KEPT_SECONDS_PER_EVENT,
    getsizeof=lambda review: len(review.json),
)
_lock = threading.Lock()
_pool = WorkerPool(_("reviewing games"), max_requests=48, uses_django=True)


def encoded_review(game: Game) -> EncodedReview:
    """Covers all of the game's events, but may lack the newest verdicts."""
    key = _Key(game.id, game.last_seq - game.first_seq)
    if review := _find(key):
        return review
    if key.events < EVENTS_READ_AT_ONCE:
        return _keep(key, encode_review(game.id))
    with _pool.reserve() as worker:
        # Whoever was ahead in the queue may have asked for the same.
        return _find(key) or _keep(key, worker.call(partial(encode_review, game.id), JOB_SECONDS))


def _find(key: _Key) -> EncodedReview | None:
    with _lock:
        return _reviews.get(key)


def _keep(key: _Key, review: EncodedReview) -> EncodedReview:
    with _lock:
        _reviews[key] = review
    return review
