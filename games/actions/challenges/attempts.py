"""Starting an attempt at a round, giving it up, and saving those that have ended by themselves."""

from datetime import timedelta

from django.utils import timezone

from games.actions.challenges.entrants import enter
from games.actions.challenges.locking import locked_challenge, raise_round_revisions
from games.actions.play import log
from games.actions.players.profiles import get_or_create_player
from games.actions.races.results import deal_table, end_attempt
from games.actions.transactions import writing
from games.identity.people import Person
from games.models import Racer, Round
from games.protocol.refusals import Refusal
from games.queries.access import check_not_removed_from
from games.queries.challenges.reading import due_attempts, get_round
from games.wording import _


def table_of(round: Round, person: Person) -> str | None:
    """The table that a person already has. It is None if they may start, and else it refuses."""
    check_not_removed_from(round.challenge, person)
    racer = round.race.racers.filter(person=person.id).select_related("game__room").first()
    if racer and racer.game and racer.game.room:
        return racer.game.room.code
    if racer:
        raise Refusal("game_over", _("You have already played this round."))
    if round.is_closed(timezone.now()):
        raise Refusal("game_over", _("This round has closed."))
    return None


def start_attempt(challenge_id: str, number: int, person: Person) -> str:
    """Returns the code of the person's table. Their clock runs from now."""
    with locked_challenge(challenge_id) as challenge:
        round, player = get_round(challenge, number), get_or_create_player(person)
        if code := table_of(round, person):
            return code
        enter(challenge, {player.id: player.name})
        table, deal = deal_table(round.race, player.id)
        log.append({table: deal})
        challenge.active_at = starts_at = deal.game.created_at
        ends_at = starts_at + timedelta(seconds=round.race.seconds)
        round.race.racers.create(person=player.id, game=deal.game, ends_at=ends_at)
        challenge.save(update_fields=["active_at"])
        raise_round_revisions(round.challenge.rounds.filter(pk=round.pk))
        return table.code


def give_up(round: Round, person: Person) -> None:
    """A win stands, and so do the cards that are home."""
    attempts = round.race.racers.filter(person=person.id)
    if not attempts.exists():
        raise Refusal("forbidden", _("You have not started this round."))
    with writing():
        end_attempt(attempts)


def settle_due_attempts() -> None:
    """Readers work out by themselves that an attempt is over. This ends its game too."""
    for key in list(due_attempts().values_list("id", flat=True)):
        with writing():
            end_attempt(Racer.objects.filter(id=key))
