from django.db import models
from django.utils import timezone

from games.models.play import Game
from games.models.players import Player


class DailyResult(models.Model):
    """A player's result for one day's deal.

    It stays when its game is deleted, so that a second attempt cannot become the first.
    """

    player = models.ForeignKey(Player, models.CASCADE, related_name="daily_results", db_index=False)
    date = models.DateField()
    variant = models.CharField(max_length=16)
    created_at = models.DateTimeField(default=timezone.now)

    game = models.OneToOneField(
        Game, models.SET_NULL, null=True, blank=True, help_text="The first attempt."
    )
    rankable = models.BooleanField(
        default=False, help_text="It was dealt on the day, unpractised, and never handed over."
    )
    set_aside = models.BooleanField(
        default=False, help_text="A page dealt over the first attempt before it was touched."
    )
    utc_offset = models.SmallIntegerField(
        null=True,
        blank=True,
        help_text="The player's, in minutes. Null keeps the day open while it is anywhere.",
    )
    time = models.PositiveIntegerField(
        null=True, blank=True, help_text="Milliseconds from the deal to the win, if it is ranked."
    )
    moves = models.PositiveIntegerField(null=True, blank=True)
    listed = models.BooleanField(
        default=False, help_text="The player chose to be in the standings."
    )
    barred = models.BooleanField(default=False, help_text="The operator took it off the standings.")

    won_at = models.DateTimeField(null=True, blank=True, help_text="The first win, in any attempt.")

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["player", "variant", "date"], name="one_result_a_day")
        ]
        indexes = [
            models.Index(
                fields=["date", "variant", "time"],
                condition=models.Q(listed=True),
                name="daily_standings",
            )
        ]

    def __str__(self) -> str:
        return f"{self.player} on {self.date}"
