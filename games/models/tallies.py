from django.db import models

from games.models.players import Player


class Tally(models.Model):
    """A summary of a player's older games, so that statistics need read only the newer ones.

    A row is never changed, and counts only while it is its player's only one. So adding an empty
    row voids a tally without taking a lock, even one that is being saved at that moment.
    A migration that changes how games count must delete every row.
    """

    player = models.ForeignKey(Player, models.CASCADE, related_name="+", db_constraint=False)
    until = models.DateTimeField(null=True, help_text="It holds the games that ended before this.")
    figures = models.JSONField(default=dict, help_text="By variant.")

    def __str__(self) -> str:
        return f"{self.player_id} until {self.until}"
