"""What becomes of reports, admissions and a suspension when a player is erased."""

from games import activity
from games.models import Admission, Player, Report


def forget_player(player: Player) -> None:
    """Call it in the transaction that deletes the player, whose reports go with their row."""
    Admission.objects.filter(person=player.id).delete()
    if player.suspended_at:
        notice = f"Player {player.id} was suspended, and has been erased."
        Report.objects.create(kind=Report.Kind.ERASURE, text=notice)
    activity.record_on_commit(
        "player_erased", person=player.id, suspended=bool(player.suspended_at)
    )
