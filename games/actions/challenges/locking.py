"""A challenge's lock, which is taken before that of any table or room."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.db.models import F, QuerySet

from games.actions.transactions import writing
from games.identity.people import Person
from games.models import Challenge, Round
from games.queries.access import check_owns
from games.queries.challenges.reading import get_challenge


@contextmanager
def locked_challenge(challenge_id: str) -> Iterator[Challenge]:
    with writing():
        list(Challenge.objects.filter(id=get_challenge(challenge_id).id).select_for_update())
        yield get_challenge(challenge_id)


@contextmanager
def owned_challenge(challenge_id: str, person: Person) -> Iterator[Challenge]:
    with locked_challenge(challenge_id) as challenge:
        check_owns(challenge, person)
        yield challenge


def raise_round_revisions(rounds: QuerySet[Round]) -> None:
    """Voids every process's cached places of these rounds, whose challenges are locked."""
    rounds.update(revision=F("revision") + 1)
