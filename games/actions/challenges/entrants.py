"""Who is in a challenge: entering, being removed, and being merged or erased."""

import secrets
from collections.abc import Collection, Mapping
from datetime import UTC, datetime

from django.db.models import QuerySet

from games.actions.challenges.locking import owned_challenge, raise_round_revisions
from games.actions.races.results import end_attempt
from games.actions.transactions import lock_rooms, raise_revisions
from games.identity.people import ERASED_NAME, Person
from games.limits.definitions import limits
from games.models import Challenge, Entrant, Racer, Room, Round
from games.protocol.refusals import Refusal
from games.queries.challenges.reading import rooms_dealt_from, unsaved_attempts
from games.wording import _

_NEVER = datetime.max.replace(tzinfo=UTC)


def enter(challenge: Challenge, names: Mapping[str, str]) -> None:
    """Adds people to a locked challenge, unless they are in it."""
    known = set(challenge.entrants.filter(person__in=names).values_list("person", flat=True))
    if new := [person for person in names if person not in known]:
        _check_has_places(challenge, len(new))
        Entrant.objects.bulk_create(
            Entrant(challenge=challenge, person=person, name=names[person]) for person in new
        )


def set_removed(challenge_id: str, owner: Person, person: str, *, removed: bool) -> None:
    """Someone who is removed keeps their games, and gets their results back if they return."""
    with owned_challenge(challenge_id, owner) as challenge:
        entrant = challenge.entrants.filter(person=person).first()
        if entrant is None:
            raise Refusal("not_found", _("That person is not in this challenge."))
        if person == owner.id:
            raise Refusal("bad_message", _("You cannot remove yourself from your own challenge."))
        if removed:
            _end_attempts(challenge, [person])
        elif entrant.removed:
            _check_has_places(challenge, 1)
        entrant.removed = removed
        entrant.save(update_fields=["removed"])
        raise_round_revisions(challenge.rounds.all())


def merge_entrants(person: str, player: str, name: str) -> None:
    """Leaves the two with one attempt at each round, before the person's rows go to the player.

    Both people are locked, with their challenges and tables.
    """
    both = Racer.objects.filter(person__in=[person, player], race__round__isnull=False)
    seen: dict[str, Racer] = {}
    for racer in both.select_related("game", "earlier_game").order_by("id"):
        if (other := seen.setdefault(racer.race_id, racer)) is not racer:
            _kept, later = sorted([other, racer], key=_first_played_at)
            end_attempt(Racer.objects.filter(id=later.id))
            later.delete()
    entrants = Entrant.objects.filter(person__in=[person, player])
    removed_from = list(entrants.filter(removed=True).values_list("challenge", flat=True))
    entrants.filter(challenge__in=removed_from).update(removed=True)
    entrants.filter(challenge__owner__in=[person, player]).update(removed=False)
    entrants.update(name=name)
    raise_round_revisions(Round.objects.filter(challenge__in=entrants.values("challenge")))


def erase_from_challenge(challenge_id: str, people: Collection[str]) -> None:
    """Leaves the people's results without a name, since others' points depend on them.

    A challenge of theirs loses its owner and their words, and is deleted if nobody else is in it.
    """
    challenge = Challenge.objects.select_for_update().filter(id=challenge_id).first()
    if challenge is None:
        return
    entrants = challenge.entrants.filter(person__in=people)
    if challenge.owner_id in people:
        challenge.deleted |= not challenge.entrants.exclude(person__in=people).exists()
        challenge.owner, challenge.title = None, ""
        challenge.save(update_fields=["owner", "title", "deleted"])
        challenge.rounds.update(title="", note="")
        # Rooms must stop showing those words. The tables that end below are locked with them.
        showing = rooms_dealt_from(challenge.rounds.all())
        tables = _unsaved_attempts_of(challenge, people).values("game__room")
        lock_rooms(showing | Room.objects.filter(id__in=tables))
        raise_revisions(showing)
    _end_attempts(challenge, people)
    for entrant in entrants:
        results = Racer.objects.filter(race__round__challenge=challenge, person=entrant.person)
        entrant.person, entrant.name = secrets.token_hex(8), ERASED_NAME
        results.update(person=entrant.person)
        entrant.save(update_fields=["person", "name"])
    raise_round_revisions(challenge.rounds.all())


def _check_has_places(challenge: Challenge, wanted: int) -> None:
    limit = limits().challenge_entrants
    if challenge.entrants.filter(removed=False).count() + wanted > limit:
        message = _("A challenge has at most %(limit)s entrants.")
        raise Refusal("limit_reached", message % {"limit": limit})


def _unsaved_attempts_of(challenge: Challenge, people: Collection[str]) -> QuerySet[Racer]:
    return unsaved_attempts().filter(race__round__challenge=challenge, person__in=people)


def _end_attempts(challenge: Challenge, people: Collection[str]) -> None:
    theirs = _unsaved_attempts_of(challenge, people)
    for key in theirs.order_by("game__room").values_list("id", flat=True):
        end_attempt(Racer.objects.filter(id=key))


def _first_played_at(racer: Racer) -> datetime:
    """When an attempt began, for keeping the earlier of two. One with no move sorts last."""
    if game := racer.game or racer.earlier_game:
        return game.created_at if game.nodes > 1 else _NEVER
    # Its game has been deleted, so only its result is known.
    if not racer.moves:
        return _NEVER
    # A result that the round began with is older than any attempt at it.
    return racer.ends_at - racer.race.limit if racer.ends_at else racer.race.created_at
