"""Making two players one."""

from django.db.models import Q

from games.actions.daily import bring_results
from games.actions.players import ROOMS_ANNOUNCED, open_entries
from games.actions.races.results import retire
from games.actions.tallies import void_tallies
from games.actions.transactions import Change, raise_revisions
from games.models import (
    Admission,
    Credential,
    Game,
    Player,
    Race,
    Racer,
    RecoveryKey,
    Restriction,
    RevokedCredential,
    Room,
)


def merge_into(person: str, player: Player) -> list[Change]:
    """Gives the player all that the person has, their devices too. Both are locked."""
    if person == player.id:
        return []
    racing_in = list(open_entries([person]).values_list("race__room_id", flat=True))
    _bring_races(person, player)
    bring_results(person, player)
    founded = list(Room.objects.filter(founder=person).values_list("id", flat=True))
    Room.objects.filter(id__in=founded).update(founder=player.id)
    Room.objects.filter(host_id=person).update(host=player)
    # Without this, a host could be shut out of their own room for good.
    Restriction.objects.filter(room__host=player, person=player.id).delete()
    Game.objects.filter(host_id=person).update(host=player)
    void_tallies([person, player.id])
    Credential.objects.filter(player_id=person).update(player=player)
    RevokedCredential.objects.filter(person=person).update(person=player.id)
    RecoveryKey.objects.filter(player_id=person).update(player=player)
    admitted_to = _bring_admissions(person, player)
    rooms = Room.objects.filter(Q(host=player) | Q(id__in=[*racing_in, *founded, *admitted_to]))
    return raise_revisions(rooms, announced=ROOMS_ANNOUNCED)


def _bring_races(person: str, player: Player) -> None:
    """Nobody has two places in one race, so where both have entered the browser's is given up."""
    shared = Race.objects.filter(racers__person=person).filter(racers__person=player.id)
    for race in shared.filter(ended_at=None):
        retire(race, person)
    Racer.objects.filter(person=person).exclude(race__in=shared).update(person=player.id)


def _bring_admissions(person: str, player: Player) -> list[int]:
    """Returns the locked rooms that had let the person in."""
    rooms = list(Admission.objects.filter(person=person).values_list("room_id", flat=True))
    rows = [Admission(room_id=room, person=player.id) for room in rooms]
    Admission.objects.bulk_create(rows, ignore_conflicts=True)
    return rooms
