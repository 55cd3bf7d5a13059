"""Reading challenges, their rounds and their attempts from the database."""

from collections.abc import Iterable
from dataclasses import replace
from datetime import datetime

from django.db.models import Count, Exists, OuterRef, Q, QuerySet, Subquery
from django.db.models.functions import Coalesce
from django.utils import timezone

from games.identity.codes import is_game_id
from games.models import Challenge, Entrant, Game, Racer, Room, Round
from games.protocol.challenges import ChallengeListed, RoundOnShow
from games.protocol.refusals import Refusal
from games.queries.races.reading import entry_of
from games.queries.races.snapshot import Entry
from games.wording import _

CHALLENGES_LISTED = 100
_LARGEST_NUMBER = 2**31 - 1


def get_challenge(challenge_id: str) -> Challenge:
    found = Challenge.objects.filter(id=challenge_id if is_game_id(challenge_id) else "")
    if challenge := found.filter(deleted=False).select_related("owner").first():
        return challenge
    raise Refusal("not_found", _("There is no such challenge. It may have been deleted."))


def get_round(challenge: Challenge, number: int) -> Round:
    found = rounds_of(challenge).filter(number=number if 0 < number <= _LARGEST_NUMBER else 0)
    if round := found.first():
        return round
    raise Refusal("not_found", _("This challenge has no such round."))


def rounds_of(challenge: Challenge) -> QuerySet[Round]:
    return challenge.rounds.select_related("race")


def round_played_in(game: Game) -> Round | None:
    """The round that a game is an attempt at. A game that had no table costs no query."""
    return _rounds().filter(race=game.race_id).first() if game.race_id else None


def rounds_begun_with(game: Game) -> QuerySet[Round]:
    return _rounds().filter(race__racers__earlier_game=game)


def rooms_dealt_from(rounds: QuerySet[Round]) -> QuerySet[Room]:
    """The rooms that may have one of these rounds on show."""
    return Room.objects.filter(id__in=Game.objects.filter(from_round__in=rounds).values("room"))


def round_on_show(game: Game) -> RoundOnShow | None:
    round = _rounds().filter(race=game.from_round_id).first() if game.from_round_id else None
    if round is None:
        return None
    return RoundOnShow(
        game=game.id,
        number=round.number,
        count=round.challenge.rounds.count(),
        title=round.title,
        note=round.note,
    )


def attempts_by(person: str | None, rounds: Iterable[Round], now: datetime) -> dict[str, Entry]:
    """Someone's attempts that count, by the key of their round."""
    removed = Entrant.objects.filter(
        challenge=OuterRef("race__round__challenge"), person=person or "", removed=True
    )
    racers = Racer.objects.filter(~Exists(removed), race__in=[each.pk for each in rounds])
    theirs = racers.filter(person=person or "").select_related("game__room")
    return {racer.race_id: attempt_of(racer, now) for racer in theirs}


def attempt_of(racer: Racer, now: datetime) -> Entry:
    """An attempt is over at its time limit, whether or not anyone has saved that yet."""
    entry = entry_of(racer)
    has_run_out = entry.status == "racing" and racer.ends_at is not None and racer.ends_at <= now
    return replace(entry, status="out") if has_run_out else entry


def unsaved_attempts() -> QuerySet[Racer]:
    return Racer.objects.filter(status=Racer.Status.RACING, ends_at__isnull=False)


def due_attempts() -> QuerySet[Racer]:
    """Those that are over, and whose results are not saved yet."""
    return unsaved_attempts().exclude(_under_way())


def attempts_under_way() -> QuerySet[Racer]:
    return unsaved_attempts().filter(_under_way())


def challenges_of(person: str) -> list[ChallengeListed]:
    """The latest that someone owns or plays in. Those with a round to play come first."""
    entered = Entrant.objects.filter(person=person, removed=False).values("challenge")
    owned = Challenge.objects.filter(owner=person).values("id")
    attempted = Racer.objects.filter(race=OuterRef("race"), person=person)
    playing = attempts_under_way().filter(race=OuterRef("race"), person=person)
    is_open = Q(closes_at=None) | Q(closes_at__gt=timezone.now())
    rounds = Round.objects.filter(challenge=OuterRef("pk"))
    theirs = Challenge.objects.filter(id__in=entered.union(owned), deleted=False).annotate(
        count=_count(rounds),
        to_play=_count(rounds.filter((is_open & ~Exists(attempted)) | Exists(playing))),
    )
    listed = [
        ChallengeListed(
            id=each.id,
            title=each.title,
            mine=each.owner_id == person,
            rounds=each.count,
            to_play=each.to_play,
        )
        for each in theirs.order_by("-active_at", "id")[:CHALLENGES_LISTED]
    ]
    return sorted(listed, key=lambda each: not each.to_play)


def _rounds() -> QuerySet[Round]:
    return Round.objects.filter(challenge__deleted=False).select_related("challenge", "race")


def _under_way() -> Q:
    return Q(ends_at__gt=timezone.now(), game__status=Game.Status.PLAYING)


def _count(rounds: QuerySet[Round]) -> Coalesce:
    counted = rounds.order_by().values("challenge").annotate(count=Count("pk")).values("count")
    return Coalesce(Subquery(counted), 0)
